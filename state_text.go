package hanoi

// A State has one written form, which serves as its text, JSON and binary form.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// String returns the disks of each peg from A on, bottom to top, in the form
// "[[3,2,1],[],[]]".
func (s State) String() string {
	text := make([]byte, 0, 256) // room for any position, on the stack
	text = append(text, '[')
	for p, disks := range s.on[:s.Pegs()] {
		if p > 0 {
			text = append(text, ',')
		}
		text = appendDisks(text, disks)
	}
	return string(append(text, ']'))
}

// appendDisks appends the disks of one peg, in the form "[3,2,1]".
func appendDisks(text []byte, disks diskSet) []byte {
	text = append(text, '[')
	for rest := disks; rest != 0; rest &^= only(rest.bottom()) {
		if rest != disks {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(rest.bottom()), 10)
	}
	return append(text, ']')
}

// ParseState returns the position written in s, in the form of [State.String]:
// "[[3,2,1],[],[]]". White space may stand around any number or bracket. The
// pegs and disks must meet the rules of [NewState].
func ParseState(s string) (State, error) {
	if err := checkLength("position", len(s)); err != nil {
		return State{}, err
	}
	var pegs [][]int
	err := json.Unmarshal(bytes.Join(bytes.FieldsFunc([]byte(s), isSpace), []byte(" ")), &pegs)
	if err == nil && strings.Contains(s, "null") { // which was decoded as an empty peg, or as disk 0
		err = errors.New("unexpected null")
	}
	if err != nil {
		return State{}, fmt.Errorf("hanoi: bad position %s: %w; want a form like [[3,2,1],[],[]]", quote(s), plainCause(err))
	}
	return stateOf(pegs)
}

// MarshalText returns the text of [State.String].
func (s State) MarshalText() ([]byte, error) {
	return []byte(s.String()), nil
}

// UnmarshalText accepts what [ParseState] does. On an error, s is unchanged.
func (s *State) UnmarshalText(text []byte) error {
	if err := checkLength("position", len(text)); err != nil {
		return err
	}
	parsed, err := ParseState(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}

// MarshalBinary returns the text of [State.String], so that [encoding/gob] can
// store a State.
func (s State) MarshalBinary() ([]byte, error) {
	return s.MarshalText()
}

// UnmarshalBinary is the same as [State.UnmarshalText].
func (s *State) UnmarshalBinary(data []byte) error {
	return s.UnmarshalText(data)
}

// MarshalJSON returns the text of [State.String], which is a JSON array.
func (s State) MarshalJSON() ([]byte, error) {
	return s.MarshalText()
}

// UnmarshalJSON accepts what [ParseState] does, either bare or in a JSON
// string, which is how a State is stored as a map key. Anything else is an
// error, null included, and leaves s unchanged.
func (s *State) UnmarshalJSON(data []byte) error {
	var text *string
	if len(data) <= maxInput && json.Unmarshal(data, &text) == nil && text != nil {
		data = []byte(*text)
	}
	return s.UnmarshalText(data)
}
