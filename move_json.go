package hanoi

// Move has no MarshalJSON, which would be promoted into any struct that embeds
// a Move, and drop its other fields. The field tags do that job.
//
// Pegs are decoded through pointers, because encoding/json takes a null or a
// missing value for zero, and zero is peg A.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// UnmarshalJSON accepts what [json.Marshal] writes for a Move, an object like
// {"disk":1,"from":"A","to":"C"} in which "disk" is optional, in any letter
// case. It also accepts an array like [1,0,2], the form of language-model
// evaluations: disk, from and to, with pegs counted from 0.
//
// Anything else is an error, and leaves m unchanged: null, a missing peg, an
// unknown key, an array of another length, or a disk that is given as anything
// but 1 to [MaxDisks].
func (m *Move) UnmarshalJSON(data []byte) error {
	if err := checkLength("move", len(data)); err != nil {
		return err
	}
	decode := decodeMoveArray // which also finds any text after the value, as a Decoder does not
	if json.Valid(data) && bytes.TrimSpace(data)[0] == '{' {
		decode = decodeMoveObject
	}
	move, err := decode(data)
	if err != nil {
		return fmt.Errorf(`hanoi: bad JSON move %s: %w; want a form like {"disk":1,"from":"A","to":"C"} or [1,0,2]`,
			quote(data), plainCause(err))
	}
	*m = move
	return nil
}

// A namedDisk is a disk that is given, and so can be neither null nor 0.
type namedDisk int

func (d *namedDisk) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*int)(d)) != nil || !isDisk(int(*d)) {
		return errors.New(notADisk)
	}
	return nil
}

func decodeMoveArray(data []byte) (Move, error) {
	var numbers []*int
	switch err := json.Unmarshal(data, &numbers); {
	case err != nil:
		return Move{}, err
	case numbers == nil, slices.Contains(numbers, nil):
		return Move{}, errors.New("unexpected null")
	case len(numbers) != 3:
		return Move{}, fmt.Errorf("its length is %d, not 3", len(numbers))
	}
	disk, from, to := *numbers[0], *numbers[1], *numbers[2]
	switch {
	case !isDisk(disk):
		return Move{}, errors.New(notADisk)
	case min(from, to) < 0 || max(from, to) >= MaxPegs:
		return Move{}, fmt.Errorf("a peg is not 0 to %d", MaxPegs-1)
	}
	return Move{disk, Peg(from), Peg(to)}, nil
}

func decodeMoveObject(data []byte) (Move, error) {
	var m struct {
		Disk     namedDisk
		From, To *Peg
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&m); {
	case err != nil:
		return Move{}, err
	case m.From == nil:
		return Move{}, errors.New(`"from" is missing or null`)
	case m.To == nil:
		return Move{}, errors.New(`"to" is missing or null`)
	}
	return Move{int(m.Disk), *m.From, *m.To}, nil
}

// plainCause returns an error from decoding without its prefix, its Go types,
// or the whole of a long input.
func plainCause(err error) error {
	if errors.As(err, new(*json.SyntaxError)) {
		return err
	}
	if e := new(json.UnmarshalTypeError); errors.As(err, &e) {
		return fmt.Errorf("unexpected %.*s", maxQuote, e.Value)
	}
	if cause, ok := strings.CutPrefix(err.Error(), "json: "); ok {
		return fmt.Errorf("%.*s", maxQuote, cause)
	}
	return errors.New(strings.TrimPrefix(err.Error(), "hanoi: "))
}
