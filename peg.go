package hanoi

import (
	"fmt"
	"strings"
)

// MaxDisks is the most disks that a puzzle can have.
// It is the tallest tower whose moves a uint64 can count.
const MaxDisks = 64

// A Peg is one of the three places where disks stand.
type Peg uint8

// The classic puzzle moves a tower from A to C, with B as the spare.
const (
	A Peg = iota
	B
	C
)

// pegNames are what a text calls the pegs, from A on.
type pegNames []string

var letters = pegNames{"A", "B", "C"}

// of returns the name of p, or else its letter.
func (names pegNames) of(p Peg) string {
	if int(p) >= len(names) {
		return p.String()
	}
	return names[p]
}

// choices lists the names for an error.
func (names pegNames) choices() string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quote(name)
	}
	return either(quoted)
}

// String returns "A", "B" or "C", or a text like "Peg(7)" for an unknown peg.
func (p Peg) String() string {
	if p > C {
		return fmt.Sprintf("Peg(%d)", p)
	}
	return letters[p]
}

// MarshalText returns the peg's letter, or an error for an unknown peg.
func (p Peg) MarshalText() ([]byte, error) {
	if err := p.check(); err != nil {
		return nil, err
	}
	return []byte(p.String()), nil
}

// UnmarshalText accepts A, B or C, in either letter case.
func (p *Peg) UnmarshalText(text []byte) error {
	for i, name := range letters {
		if strings.EqualFold(string(text), name) {
			*p = Peg(i)
			return nil
		}
	}
	return fmt.Errorf("hanoi: unknown peg %s; want A, B or C", quote(string(text)))
}

func (p Peg) check() error {
	if p > C {
		return fmt.Errorf("hanoi: unknown peg %d; want 0 to 2 (A, B or C)", p)
	}
	return nil
}

// spare returns the peg that is neither p nor q, which must differ.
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
