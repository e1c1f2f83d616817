package hanoi

import (
	"bytes"
	"fmt"
)

// MaxPegs is the most pegs that a puzzle can have. The fewest is three.
const MaxPegs = 8

// A Peg is a place where disks stand. Pegs go by the letters A to H.
type Peg uint16 // not a byte, or encoders would take a slice of them for binary data

// The classic puzzle moves a tower from A to C, with B as the spare.
// The pegs after D are Peg(4) to Peg(7).
const (
	A Peg = iota
	B
	C
	D
)

// pegNames are what a text calls the pegs, from A on.
type pegNames []string

var letters = pegNames{"A", "B", "C", "D", "E", "F", "G", "H"}

// of returns the name of p, or else its letter.
func (names pegNames) of(p Peg) string {
	if int(p) >= len(names) {
		return p.String()
	}
	return names[p]
}

// String returns the peg's letter, or a text like "Peg(9)" for an unknown peg.
func (p Peg) String() string {
	if p >= MaxPegs {
		return fmt.Sprintf("Peg(%d)", p)
	}
	return letters[p]
}

// MarshalText returns the peg's letter, or an error for an unknown peg.
func (p Peg) MarshalText() ([]byte, error) {
	if err := p.check(MaxPegs); err != nil {
		return nil, err
	}
	return []byte(p.String()), nil
}

// UnmarshalText accepts a letter from A to H, in either case.
func (p *Peg) UnmarshalText(text []byte) error {
	for i, name := range letters {
		if bytes.EqualFold(text, []byte(name)) {
			*p = Peg(i)
			return nil
		}
	}
	return fmt.Errorf("hanoi: unknown peg %s; want A to H", quote(text))
}

// check returns an error unless p is a peg of a puzzle that has so many.
func (p Peg) check(pegs int) error {
	if int(p) >= pegs {
		return fmt.Errorf("hanoi: unknown peg %d; want 0 to %d (%s)", p, pegs-1, either(letters[:pegs]))
	}
	return nil
}

func checkPegs(n int) error {
	if n < 3 || n > MaxPegs {
		return fmt.Errorf("hanoi: bad number of pegs: %d; want 3 to %d", n, MaxPegs)
	}
	return nil
}

// spare returns the one of three pegs that is neither p nor q, which must differ.
func spare(p, q Peg) Peg {
	return A + B + C - p - q
}

// A stack holds the disks on one peg of the cyclic algorithm, bottom to top.
type stack struct {
	disks  [MaxDisks]uint8
	height uint8
}

// top returns the top disk of a stack that is not empty.
func (s *stack) top() uint8 {
	return s.disks[s.height-1]
}

func (s *stack) push(disk uint8) {
	s.disks[s.height] = disk
	s.height++
}

func (s *stack) pop() {
	s.height--
}
