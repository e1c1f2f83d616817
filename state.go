package hanoi

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math/bits"
)

// A State is a legal position: disks 1 to n on three to [MaxPegs] pegs, none of
// them on a smaller one. The zero value has three pegs and no disks.
//
// A State is an immutable value. Equal positions are ==, however they were
// reached, so a State can be a map key. Like a [time.Time], it goes in a struct
// as a named field: embedded, it would be encoded in place of the whole struct.
type State struct {
	// The order on a peg follows from the sizes, so a set of disks says it all,
	// and a whole tower moves in one step.
	on        [MaxPegs]diskSet
	disks     uint8
	extraPegs uint8 // beyond three
}

// The ways in which a move can be illegal, in the order that [State.Apply]
// looks for them. Use [errors.Is] to tell them apart.
var (
	ErrInvalidMove     = errors.New("hanoi: invalid move")                  // a peg that the position lacks, or From == To
	ErrEmptyPeg        = errors.New("hanoi: empty peg")                     // From has no disk
	ErrWrongDisk       = errors.New("hanoi: wrong disk")                    // Disk is named, and is not on top of From
	ErrLargerOnSmaller = errors.New("hanoi: larger disk on a smaller disk") // To has a smaller disk on top
)

// Tower returns the three-peg position with all n disks on peg p.
// It panics unless n is 0 to [MaxDisks] and p is A, B or C.
func Tower(n int, p Peg) (s State) {
	must(CheckDisks(n))
	must(p.check(3))
	s.disks, s.on[p] = uint8(n), upTo(uint8(n))
	return s
}

// NewTower returns the position with the given numbers of disks and pegs, and
// all the disks on peg p. It returns an error unless there are 0 to [MaxDisks]
// disks ([ErrDiskCount]) and 3 to [MaxPegs] pegs, of which p is one.
func NewTower(disks, pegs int, p Peg) (State, error) {
	if err := cmp.Or(CheckDisks(disks), checkPegs(pegs)); err != nil {
		return State{}, err
	}
	if err := p.check(pegs); err != nil {
		return State{}, err
	}
	s := State{disks: uint8(disks), extraPegs: uint8(pegs - 3)}
	s.on[p] = upTo(uint8(disks))
	return s, nil
}

// NewState returns the position with the given disks, each peg listed bottom
// to top. It does not keep the slices.
//
// It returns an error unless there are at most [MaxPegs] pegs and the disks are
// exactly 1 to n. The error wraps [ErrDiskCount] if n is more than [MaxDisks],
// and [ErrLargerOnSmaller] if a disk is on a smaller one.
func NewState(a, b, c []int, more ...[]int) (State, error) {
	if err := checkPegs(3 + len(more)); err != nil {
		return State{}, err
	}
	pegs := [MaxPegs][]int{a, b, c} // append would move the caller's slices to the heap
	copy(pegs[3:], more)
	return stateOf(pegs[:3+len(more)])
}

func stateOf(pegs [][]int) (State, error) {
	n := 0
	for _, disks := range pegs {
		n += len(disks)
	}
	if err := cmp.Or(checkPegs(len(pegs)), CheckDisks(n)); err != nil {
		return State{}, err
	}
	s := State{disks: uint8(n), extraPegs: uint8(len(pegs) - 3)}
	var seen diskSet
	for p, disks := range pegs {
		for i, disk := range disks {
			switch {
			case !isDisk(disk):
				return State{}, fmt.Errorf("hanoi: disk %d on peg %v is out of range; want 1 to %d", disk, Peg(p), n)
			case seen&only(uint8(disk)) != 0:
				return State{}, fmt.Errorf("hanoi: disk %d is repeated on peg %v", disk, Peg(p))
			case i > 0 && disk > disks[i-1]:
				return State{}, fmt.Errorf("%w: disk %d is on disk %d on peg %v; list each peg bottom to top",
					ErrLargerOnSmaller, disk, disks[i-1], Peg(p))
			}
			seen |= only(uint8(disk))
			s.on[p] |= only(uint8(disk))
		}
	}
	if want := upTo(uint8(n)); seen != want {
		return State{}, fmt.Errorf("hanoi: disk %d is missing, and disk %d is out of range; want 1 to %d",
			(want &^ seen).top(), (seen &^ want).top(), n)
	}
	return s, nil
}

// Len returns the number of disks.
func (s State) Len() int {
	return int(s.disks)
}

// Pegs returns the number of pegs.
func (s State) Pegs() int {
	return 3 + int(s.extraPegs)
}

// Disks returns a new slice of the disks on peg p, bottom to top.
// A peg that s lacks is empty. Disks panics unless p is less than [MaxPegs].
func (s State) Disks(p Peg) []int {
	must(p.check(MaxPegs))
	disks := make([]int, 0, bits.OnesCount64(uint64(s.on[p])))
	for set := s.on[p]; set != 0; set &^= only(set.bottom()) {
		disks = append(disks, int(set.bottom()))
	}
	return disks
}

// Top returns the top disk of peg p, or 0 if p is empty.
// A peg that s lacks is empty. Top panics unless p is less than [MaxPegs].
func (s State) Top(p Peg) int {
	must(p.check(MaxPegs))
	return s.on[p].top()
}

// PegOf returns the peg that holds disk.
// It panics unless disk is 1 to s.Len().
func (s State) PegOf(disk int) Peg {
	must(checkRange("disk", disk, 1, s.Len()))
	return s.pegOf(uint8(disk))
}

func (s *State) pegOf(disk uint8) Peg {
	p := A
	for s.on[p]&only(disk) == 0 {
		p++
	}
	return p
}

// hasTower reports whether disks 1 to n are all on one peg.
func (s *State) hasTower(n uint8) bool {
	return upTo(n)&^s.on[s.pegOf(n)] == 0
}

// misplaced returns the largest disk that is not on the same peg in s and t, or 0.
func (s *State) misplaced(t *State) uint8 {
	var disks diskSet
	for p := range s.Pegs() {
		disks |= s.on[p] ^ t.on[p]
	}
	return disks.bottom()
}

// Equal reports whether s == t. It lets packages such as go-cmp compare states.
func (s State) Equal(t State) bool {
	return s == t
}

// LegalMoves returns an iterator over the moves that can be made in s, ordered
// by From and then To, each with its Disk set. With no disks, there are none.
func (s State) LegalMoves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for from := range Peg(s.Pegs()) {
			for to := range Peg(s.Pegs()) {
				if s.on[from].fitsOn(s.on[to]) && !yield(Move{s.on[from].top(), from, to}) {
					return
				}
			}
		}
	}
}

// Apply returns the position after m. If m is illegal, it returns s and an
// error that wraps [ErrInvalidMove], [ErrEmptyPeg], [ErrWrongDisk] or
// [ErrLargerOnSmaller].
func (s State) Apply(m Move) (State, error) {
	err := s.apply(m, letters)
	return s, err
}

// play makes m in place, or returns the bare error for the first rule it breaks.
func (s *State) play(m Move) error {
	if max(m.From, m.To) > C+Peg(s.extraPegs) || m.From == m.To {
		return ErrInvalidMove
	}
	from := s.on[m.From]
	switch {
	case from == 0:
		return ErrEmptyPeg
	case m.Disk != 0 && m.Disk != from.top():
		return ErrWrongDisk
	case !from.fitsOn(s.on[m.To]):
		return ErrLargerOnSmaller
	}
	s.carry(from.topSet(), m.From, m.To)
	return nil
}

// carry takes a set of disks from one peg to another.
func (s *State) carry(disks diskSet, from, to Peg) {
	s.on[from] &^= disks
	s.on[to] |= disks
}

// apply is Apply in place, with the given names.
func (s *State) apply(m Move, names pegNames) error {
	if fault := s.play(m); fault != nil {
		return s.explain(fault, m, names)
	}
	return nil
}

// explain adds the disks and pegs concerned to the fault that play found in m.
func (s State) explain(fault error, m Move, names pegNames) error {
	from, to := names.of(m.From), names.of(m.To)
	switch fault {
	case ErrEmptyPeg:
		return fmt.Errorf("%w: peg %s has no disk to move to peg %s", fault, from, to)
	case ErrWrongDisk:
		return fmt.Errorf("%w: disk %d is on top of peg %s, not disk %d", fault, s.Top(m.From), from, m.Disk)
	case ErrLargerOnSmaller:
		return fmt.Errorf("%w: disk %d from peg %s cannot go onto disk %d on peg %s", fault, s.Top(m.From), from, s.Top(m.To), to)
	default:
		pegs := names[:min(len(names), s.Pegs())]
		return fmt.Errorf("%w: %s->%s; want two different pegs out of %s", fault, from, to, either(pegs))
	}
}
