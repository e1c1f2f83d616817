package hanoi

import "iter"

// Solve returns an iterator over the shortest solution for a tower of n disks:
// the [Count](n) moves that take it from A to C, each with its Disk set.
// For no disks, the sequence is empty.
//
// A loop over Solve is fastest in the function that calls it. A defer or go
// statement in its body, or a very large body, makes each move cost several
// times as much.
//
// Solve panics unless n is 0 to [MaxDisks] and algo is a known [Algorithm].
func Solve(n int, algo Algorithm) iter.Seq[Move] {
	must(CheckDisks(n))
	if !algo.known() {
		panic(algorithmError(algo))
	}

	// The compiler inlines this closure, and the caller's loop body into it,
	// as long as Solve is small and returns one closure that yields in one
	// place. See docs/performance.md before changing its shape.
	return func(yield func(Move) bool) {
		var s solver
		s.start(n, algo)
		for run := s.next(); len(run) > 0; run = s.next() {
			for _, m := range run {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// runLength is how many moves Cyclic and FrameStack work out at a time. It must
// be even. A longer run gains little, and every Solve has to zero its buffer.
const runLength = 32

// A solver is a cursor over the moves of any algorithm. It holds all three by
// value, because one behind an interface would escape to the heap. FrameStack
// uses the stack inside replay, so that Solve has less memory to zero.
type solver struct {
	algo   Algorithm
	replay replay
	cyclic cyclic
	buf    [runLength]Move
}

// start readies a zero cursor to move n disks from A to C.
func (s *solver) start(n int, algo Algorithm) {
	s.algo = algo
	switch algo {
	case Cyclic:
		s.cyclic.start(n)
	case FrameStack:
		s.replay.tower.start(frame{uint8(n), A, C})
	default:
		s.replay.start(frame{uint8(n), A, C})
	}
}

// next returns the next run of moves, which is good until the next call.
// It returns none once the tower has arrived.
func (s *solver) next() []Move {
	switch s.algo {
	case Cyclic:
		return s.cyclic.next(&s.buf)
	case FrameStack:
		return s.replay.tower.next(s.buf[:])
	default:
		return s.replay.next()
	}
}
