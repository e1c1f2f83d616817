package hanoi

import (
	"bytes"
	"fmt"
)

// An Algorithm is a way for [Solve] to work out its moves.
// All give the same moves, and none recurses.
type Algorithm uint16 // not a byte, or encoders would take a slice of them for binary data

const (
	// Replay treats the smallest disks as one, and replays their moves from
	// a table. It is the fastest, and the zero value.
	Replay Algorithm = iota

	// Cyclic sends the smallest disk round a ring of pegs, and between its
	// steps makes the only other legal move. It solves the ordinary puzzle, not
	// the variant of that name in which disks may only move clockwise.
	Cyclic

	// FrameStack is the textbook recursion, with its call stack in an array.
	FrameStack
)

var algorithmNames = [...]string{Replay: "replay", Cyclic: "cyclic", FrameStack: "framestack"}

// String returns "replay", "cyclic" or "framestack", or a text like
// "Algorithm(7)" for an unknown algorithm.
func (a Algorithm) String() string {
	if !a.known() {
		return fmt.Sprintf("Algorithm(%d)", a)
	}
	return algorithmNames[a]
}

// MarshalText returns the algorithm's name in lower case, or an error for an
// unknown algorithm.
func (a Algorithm) MarshalText() ([]byte, error) {
	if !a.known() {
		return nil, algorithmError(a)
	}
	return []byte(a.String()), nil
}

// UnmarshalText accepts an algorithm's name, in any letter case.
func (a *Algorithm) UnmarshalText(text []byte) error {
	for i, name := range algorithmNames {
		if bytes.EqualFold(text, []byte(name)) {
			*a = Algorithm(i)
			return nil
		}
	}
	return fmt.Errorf("hanoi: unknown algorithm %s; want %s", quote(text), either(algorithmNames[:]))
}

func (a Algorithm) known() bool {
	return int(a) < len(algorithmNames)
}

// An algorithmError is a type for the same reason as a diskCountError.
type algorithmError Algorithm

func (a algorithmError) Error() string {
	return fmt.Sprintf("hanoi: unknown algorithm %d; want 0 to %d (%s)", int(a), len(algorithmNames)-1, either(algorithmNames[:]))
}
