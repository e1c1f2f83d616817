package hanoi

import (
	"fmt"
	"iter"
)

// Path returns an iterator over a shortest path from one position to another,
// each move with its Disk set. If from == to, the sequence is empty. Where two
// paths tie, it takes the one that moves the largest misplaced disk only once.
//
// Path panics if the positions have different numbers of disks.
func Path(from, to State) iter.Seq[Move] {
	mustMatch(from, to)

	// This has the shape of Solve's closure, for the same reason.
	return func(yield func(Move) bool) {
		var w walker
		w.route.plan(&from, &to)
		for run := w.next(); len(run) > 0; run = w.next() {
			for _, m := range run {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// A walker is a cursor over the moves of a route.
type walker struct {
	route route
	begun int     // number of legs
	tower replay  // the rest of the current leg
	disk  [1]Move // the run of a leg that moves one disk
}

// next returns the next run of moves, or none at the end of the route.
func (w *walker) next() []Move {
	if run := w.tower.next(); len(run) > 0 || w.begun == w.route.count {
		return run
	}
	l := w.route.legs[w.begun]
	w.begun++
	if l.tower {
		w.tower.start(l.task())
		return w.tower.next()
	}
	w.disk[0] = l.first()
	return w.disk[:]
}

// Distance returns the number of moves in [Path](from, to), without making them.
// It panics if the positions have different numbers of disks.
func Distance(from, to State) uint64 {
	mustMatch(from, to)
	length, _ := measure(&from, &to)
	return length
}

// Hint returns the first move of [Path](from, to), or false if from == to.
// It panics if the positions have different numbers of disks.
func Hint(from, to State) (Move, bool) {
	mustMatch(from, to)
	var r route
	if r.plan(&from, &to) == 0 {
		return Move{}, false
	}
	return r.legs[0].first(), true
}

// StateAlong returns the position after k moves of [Path](from, to), without
// making them. It panics if the positions have different numbers of disks, or
// if k is more than their [Distance].
func StateAlong(from, to State, k uint64) State {
	mustMatch(from, to)
	var r route
	must(checkMoveNumber(k, 0, r.plan(&from, &to)))
	s := from
	for i := 0; k > 0; i++ {
		l := r.legs[i]
		if k < l.length() { // so l has more than one move, and is a tower's
			s.advance(l.task(), k)
			break
		}
		s.carry(l.set(), l.from, l.to)
		k -= l.length()
	}
	return s
}

// mustMatch stays a call, so that Path is small enough to inline.
//
//go:noinline
func mustMatch(from, to State) {
	must(checkMatch(from, to))
}

func checkMatch(from, to State) error {
	if from.Len() != to.Len() {
		return fmt.Errorf("%w: positions of %d and %d disks; want the same number", ErrDiskCount, from.Len(), to.Len())
	}
	return nil
}
