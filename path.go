package hanoi

import (
	"fmt"
	"iter"
)

// CheckPath returns nil if [Path], [Distance], [Hint] and [StateAlong] accept
// the two positions, and otherwise the error that they would panic with. It
// does not search.
//
// The positions must have the same numbers of disks and of pegs. On three pegs,
// that is all. On more, take the largest misplaced disk and all smaller ones.
// Unless those form a tower in both positions, the path has to be searched for,
// and they may be at most:
//
//	Pegs   4   5   6  7  8
//	Disks  12  10  9  8  8
//
// A game of up to that many disks is always in reach. A larger one can go out
// of reach with any move, so check before each hint.
func CheckPath(from, to State) error {
	return checkPath(&from, &to)
}

// checkPath saves its callers from copying the positions.
func checkPath(from, to *State) error {
	if err := checkMatch(from, to); err != nil || from.Pegs() == 3 {
		return err
	}
	disks, limit := from.misplaced(to), searchLimit[from.Pegs()]
	if disks > limit && !(from.hasTower(disks) && to.hasTower(disks)) {
		return fmt.Errorf("%w: %d disks are too many to search; the limit on %d pegs is %d", ErrDiskCount, disks, from.Pegs(), limit)
	}
	return nil
}

func checkMatch(from, to *State) error {
	switch {
	case from.Len() != to.Len():
		return fmt.Errorf("%w: positions of %d and %d disks; want the same number", ErrDiskCount, from.Len(), to.Len())
	case from.Pegs() != to.Pegs():
		return fmt.Errorf("hanoi: bad number of pegs: positions of %d and %d pegs; want the same number", from.Pegs(), to.Pegs())
	}
	return nil
}

// mustReach stays a call, so that Path is small enough to inline.
//
//go:noinline
func mustReach(from, to State) {
	must(checkPath(&from, &to))
}

// Path returns an iterator over a shortest path from one position to another,
// each move with its Disk set. If from == to, the sequence is empty. The same
// positions always get the same path. Where two paths tie on three pegs, it
// takes the one that moves the largest misplaced disk only once.
//
// On four pegs or more, a tower moves by the Frame-Stewart algorithm. That is
// proved shortest for four pegs (Bousch, 2014); for more it is the shortest
// known. Any other path is found by a search, and is shortest.
//
// Path panics where [CheckPath] fails.
func Path(from, to State) iter.Seq[Move] {
	mustReach(from, to)

	// This has the shape of Solve's closure, for the same reason.
	return func(yield func(Move) bool) {
		var w walker
		w.start(from, to)
		for run := w.next(); len(run) > 0; run = w.next() {
			for _, m := range run {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// listPath returns the path between two positions of four pegs or more. None is
// long: the longest, for 64 disks on four pegs, has 18,433 moves.
func listPath(from, to *State) []Move {
	switch disks := from.misplaced(to); {
	case disks == 0:
		return nil
	case from.hasTower(disks) && to.hasTower(disks):
		return stewart(int(disks), from.Pegs(), from.pegOf(disks), to.pegOf(disks))
	default:
		return search(from, to, disks)
	}
}

// A walker is a cursor over the moves of a path.
type walker struct {
	route route   // on three pegs
	begun int     // number of legs
	tower replay  // the rest of the current leg
	disk  [1]Move // the run of a leg that moves one disk
	list  []Move  // on more pegs: all the moves, as one run
}

// start readies a zero cursor.
func (w *walker) start(from, to State) {
	if from.Pegs() > 3 {
		w.list = listPath(&from, &to)
	} else {
		w.route.plan(&from, &to)
	}
}

// next returns the next run of moves, or none at the end of the path.
func (w *walker) next() (run []Move) {
	if run = w.tower.next(); len(run) > 0 {
		return run
	}
	if w.begun == w.route.count {
		run, w.list = w.list, nil
		return run
	}
	l := w.route.legs[w.begun]
	w.begun++
	if l.tower {
		w.tower.start(l.frame)
		return w.tower.next()
	}
	w.disk[0] = Move{int(l.disks), l.from, l.to}
	return w.disk[:]
}

// Distance returns the number of moves in [Path](from, to).
// It panics where [CheckPath] fails.
func Distance(from, to State) uint64 {
	must(checkPath(&from, &to))
	if from.Pegs() > 3 {
		return uint64(len(listPath(&from, &to)))
	}
	length, _ := measure(&from, &to)
	return length
}

// Hint returns the first move of [Path](from, to), or false if from == to.
// It panics where [CheckPath] fails.
func Hint(from, to State) (Move, bool) {
	must(checkPath(&from, &to))
	switch {
	case from == to:
		return Move{}, false
	case from.Pegs() > 3:
		return listPath(&from, &to)[0], true
	}
	// Up to the first move of the largest misplaced disk, the path is the way to a
	// tower on the peg that it goes to.
	_, c := measure(&from, &to)
	return from.firstMove(c.disk, c.hop), true
}

// StateAlong returns the position after k moves of [Path](from, to). It panics
// where [CheckPath] fails, or if k is more than the [Distance].
func StateAlong(from, to State, k uint64) State {
	must(checkPath(&from, &to))
	s := from
	if from.Pegs() > 3 {
		moves := listPath(&from, &to)
		must(checkRange("move number", k, 0, uint64(len(moves))))
		for _, m := range moves[:k] {
			s.carry(only(uint8(m.Disk)), m.From, m.To)
		}
		return s
	}
	length, c := measure(&from, &to)
	must(checkRange("move number", k, 0, length))
	if k == length {
		return to
	}
	return c.along(&from, &to, k, length-k)
}
