package hanoi

import (
	"errors"
	"fmt"
	"strings"
)

// A Move takes the top disk of one peg to another. Disk 1 is the smallest.
type Move struct {
	Disk int `json:"disk,omitempty"` // 0: not named, whichever disk is on top of From
	From Peg `json:"from"`
	To   Peg `json:"to"`
}

// String returns a text like "disk 1: A->C", or "A->C" if no disk is named.
// It is meant for people, and is not a form to store.
func (m Move) String() string {
	if m.Disk == 0 {
		return fmt.Sprintf("%v->%v", m.From, m.To)
	}
	return fmt.Sprintf("disk %d: %v->%v", m.Disk, m.From, m.To)
}

// Reverse returns the move that undoes m.
func (m Move) Reverse() Move {
	return Move{m.Disk, m.To, m.From}
}

// check returns an error if no puzzle has m's disk or pegs.
func (m Move) check() error {
	switch {
	case max(m.From, m.To) >= MaxPegs:
		return fmt.Errorf("hanoi: cannot write %v: unknown peg; want A to H", m)
	case m.Disk < 0 || m.Disk > MaxDisks:
		return fmt.Errorf("hanoi: cannot write %v: the disk is not 1 to %d", m, MaxDisks)
	}
	return nil
}

// An Algorithm is a way for [Solve] to work out its moves.
// All give the same moves, and none recurses.
type Algorithm uint8

const (
	// Replay treats the smallest disks as one, and replays their moves from
	// a table. It is the fastest, and the zero value.
	Replay Algorithm = iota

	// Cyclic sends the smallest disk round a ring of pegs, and between its
	// steps makes the only other legal move.
	Cyclic

	// FrameStack is the textbook recursion, with its call stack in an array.
	FrameStack
)

var algorithmNames = [...]string{Replay: "replay", Cyclic: "cyclic", FrameStack: "framestack"}

const algorithmChoices = "replay, cyclic or framestack"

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
		if strings.EqualFold(string(text), name) {
			*a = Algorithm(i)
			return nil
		}
	}
	return fmt.Errorf("hanoi: unknown algorithm %s; want %s", quote(string(text)), algorithmChoices)
}

func (a Algorithm) known() bool {
	return int(a) < len(algorithmNames)
}

// runLength is how many moves Cyclic and FrameStack work out at a time. It must
// be even. A longer run gains little, and every Solve has to zero its buffer.
const runLength = 32

// ErrDiskCount is wrapped by every error and panic about a number of disks.
var ErrDiskCount = errors.New("hanoi: bad number of disks")

// CheckDisks returns an error that wraps [ErrDiskCount] unless n is 0 to
// [MaxDisks]. Call it on a number from outside the program, where [Solve]
// would panic.
func CheckDisks(n int) error {
	if n < 0 || n > MaxDisks {
		return diskCountError(n)
	}
	return nil
}

// Count returns 2^n - 1, the number of moves that solve a tower of n disks.
// It panics unless n is 0 to [MaxDisks].
func Count(n int) uint64 {
	must(CheckDisks(n))
	return 1<<n - 1 // for 64 disks the shift gives 0, and 0 - 1 wraps to 2^64 - 1
}

// must panics if an argument failed its check.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// These errors are types that format themselves only when asked, because a
// call to fmt.Errorf would make Solve too large to inline.
type (
	diskCountError int
	algorithmError Algorithm
)

func (n diskCountError) Error() string {
	return fmt.Sprintf("%v: %d; want 0 to %d", ErrDiskCount, int(n), MaxDisks)
}

func (diskCountError) Unwrap() error { return ErrDiskCount }

func (a algorithmError) Error() string {
	return fmt.Sprintf("hanoi: unknown algorithm %d; want 0 to %d (%s)", uint8(a), len(algorithmNames)-1, algorithmChoices)
}
