package hanoi

// Values are decoded by way of json.RawMessage, because encoding/json takes a
// null or a missing value for zero, and zero is peg A.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ParseState returns the position written in s, in the form of [State.String]:
// "[[3,2,1],[],[]]". White space may stand around any number or bracket. The
// disks must meet the rules of [NewState].
func ParseState(s string) (State, error) {
	if err := checkLength("position", len(s)); err != nil {
		return State{}, err
	}
	pegs, err := decodePegs(bytes.Join(bytes.FieldsFunc([]byte(s), isSpace), []byte(" ")))
	if err != nil {
		return State{}, fmt.Errorf("hanoi: bad position %s: %w; want a form like [[3,2,1],[],[]]", quote(s), err)
	}
	return NewState(pegs[A], pegs[B], pegs[C])
}

func decodePegs(data []byte) (pegs [3][]int, err error) {
	lists, err := decodeTriple(data)
	if err != nil {
		return pegs, err
	}
	for p, list := range lists {
		var disks []json.RawMessage
		if json.Unmarshal(list, &disks) != nil || disks == nil {
			return pegs, fmt.Errorf("peg %v is not an array", Peg(p))
		}
		for _, raw := range disks {
			disk, err := strconv.Atoi(string(raw))
			if err != nil {
				return pegs, fmt.Errorf("a disk on peg %v is not 1 to %d in plain digits", Peg(p), MaxDisks)
			}
			pegs[p] = append(pegs[p], disk)
		}
	}
	return pegs, nil
}

// decodeTriple returns the elements of an array that must have three.
func decodeTriple(data []byte) ([]json.RawMessage, error) {
	var elements []json.RawMessage
	err := json.Unmarshal(data, &elements)
	var syntax *json.SyntaxError
	switch {
	case errors.As(err, &syntax):
		return nil, err
	case err != nil || elements == nil:
		return nil, errors.New("it is not an array")
	case len(elements) != 3:
		return nil, fmt.Errorf("its length is %d, not 3", len(elements))
	}
	return elements, nil
}

// MarshalText returns the text of [State.String].
func (s State) MarshalText() ([]byte, error) {
	return []byte(s.String()), nil
}

// UnmarshalText accepts what [ParseState] does. On an error, s is unchanged.
func (s *State) UnmarshalText(text []byte) error {
	parsed, err := ParseState(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}

// MarshalJSON returns the text of [State.String], which is a JSON array.
func (s State) MarshalJSON() ([]byte, error) {
	return s.MarshalText()
}

// UnmarshalJSON accepts what [ParseState] does, either bare or in a JSON
// string, which is how a State is stored as a map key. Anything else is an
// error, null included, and leaves s unchanged.
func (s *State) UnmarshalJSON(data []byte) error {
	if err := checkLength("position", len(data)); err != nil {
		return err
	}
	var text *string
	if json.Unmarshal(data, &text) == nil && text != nil {
		data = []byte(*text)
	}
	return s.UnmarshalText(data)
}

// MarshalJSON returns m in the form {"disk":1,"from":"A","to":"C"}, without
// "disk" if Disk is 0. It refuses an unknown peg, and any other disk that is
// not 1 to [MaxDisks], but it does not judge whether the move is legal.
func (m Move) MarshalJSON() ([]byte, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	type fields Move // without this method
	return json.Marshal(fields(m))
}

// UnmarshalJSON accepts the object of [Move.MarshalJSON]. Keys and pegs may be
// in any letter case, and of repeated keys the last one wins. It also accepts
// an array like [1,0,2], the form of language-model evaluations: disk, from and
// to, with pegs counted from 0.
//
// Anything else is an error, and leaves m unchanged: null, a missing peg, an
// unknown key, an array of another length, or a disk that is given as anything
// but 1 to [MaxDisks].
func (m *Move) UnmarshalJSON(data []byte) error {
	if err := checkLength("move", len(data)); err != nil {
		return err
	}
	decode := decodeMoveArray
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		decode = decodeMoveObject
	}
	move, err := decode(data)
	if err != nil {
		return fmt.Errorf(`hanoi: bad move: %w; want a form like {"disk":1,"from":"A","to":"C"} or [1,0,2]`, err)
	}
	*m = move
	return nil
}

func decodeMoveArray(data []byte) (m Move, err error) {
	raw, err := decodeTriple(data)
	if err != nil {
		return m, fmt.Errorf("%s: %w", quote(string(data)), err)
	}
	for i, p := range []*Peg{&m.From, &m.To} {
		number := slices.Index([]string{"0", "1", "2"}, string(raw[i+1]))
		if number < 0 {
			return m, fmt.Errorf("peg %s is not the number 0, 1 or 2", quote(string(raw[i+1])))
		}
		*p = Peg(number)
	}
	m.Disk, err = decodeDisk(raw[0])
	return m, err
}

func decodeMoveObject(data []byte) (m Move, err error) {
	// A Decoder, which is needed to find unknown keys, ignores trailing text.
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return m, fmt.Errorf("%s: %w", quote(string(data)), err)
	}
	var raw struct{ Disk, From, To json.RawMessage }
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&raw); err != nil { // it quotes the whole key
		return m, fmt.Errorf("%.*s", maxQuote, strings.TrimPrefix(err.Error(), "json: "))
	}
	if m.From, err = decodePegName("from", raw.From); err != nil {
		return m, err
	}
	if m.To, err = decodePegName("to", raw.To); err != nil {
		return m, err
	}
	if raw.Disk != nil {
		m.Disk, err = decodeDisk(raw.Disk)
	}
	return m, err
}

func decodePegName(key string, raw json.RawMessage) (Peg, error) {
	if raw == nil {
		return 0, fmt.Errorf("%q is missing", key)
	}
	var p *Peg
	if json.Unmarshal(raw, &p) != nil || p == nil {
		return 0, fmt.Errorf(`%q peg %s is not "A", "B" or "C"`, key, quote(strings.Trim(string(raw), `"`)))
	}
	return *p, nil
}

func decodeDisk(raw json.RawMessage) (int, error) {
	disk, err := strconv.Atoi(string(raw))
	if err != nil || disk < 1 || disk > MaxDisks {
		return 0, fmt.Errorf("disk %s is not 1 to %d in plain digits", quote(string(raw)), MaxDisks)
	}
	return disk, nil
}
