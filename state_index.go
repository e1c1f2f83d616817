package hanoi

// A tower of d disks takes 2^(d-1) moves to get its bottom disk across, and
// the rest to bring the smaller tower after it. So a number of moves, written
// in binary, describes a position: bit d-1 says whether disk d has crossed,
// and with that, which way the smaller tower is going.

import "math/bits"

// rings are the two ways round the pegs, from A and back to it. The largest disk
// takes the first, and each smaller one turns against the one below it. They are
// a table because a processor cannot predict a branch on the disk.
var rings = [2][4]Peg{{A, C, B, A}, {A, B, C, A}}

// MoveAt returns move k of the solution for n disks, in constant time.
// It panics unless n is 0 to [MaxDisks] and k is 1 to [Count](n).
func MoveAt(n int, k uint64) Move {
	must(checkRange("move number", k, 1, Count(n)))

	// Disk d first moves at k = 2^(d-1), and then every 2^d moves, always
	// one step round the same ring.
	disk := bits.TrailingZeros64(k) + 1
	ring := &rings[(n-disk)&1]
	at := (k >> disk) % 3
	return Move{disk, ring[at], ring[at+1]}
}

// StateAt returns the position after k moves of the solution for n disks.
// It panics unless n is 0 to [MaxDisks] and k is 0 to [Count](n).
func StateAt(n int, k uint64) State {
	must(checkRange("move number", k, 0, Count(n)))
	s := State{disks: uint8(n)}
	s.advance(frame{uint8(n), A, C}, k)
	return s
}

// advance puts the disks of task where they are after its first k moves, with k
// taken mod 2^disks.
func (s *State) advance(task frame, k uint64) {
	// As digits mod 3, a disk that crosses takes a step, and all smaller ones have
	// taken the opposite step to make way. Steps alternate from one disk to the next.
	step := allOn[task.to].minus(allOn[task.from])
	steps := step.alternated(task.disks).within(diskSet(k) & upTo(task.disks))
	s.place(task.disks, allOn[task.from].plus(steps).minus(steps.sumsOfLarger()))
}

// Index returns the k for which s is [StateAt](s.Len(), k).
// It returns 0, false if the solution from A to C never passes through s,
// as when s has more than three pegs.
func (s State) Index() (k uint64, ok bool) {
	if s.Pegs() > 3 {
		return 0, false
	}
	// The solution has the positions whose distances to its two ends add up to its
	// length. Each disk is a mover for one end at least, so none may be for both.
	g := s.gathering(s.disks)
	if g.movers(A)&g.movers(C) != 0 {
		return 0, false
	}
	return g.distance(A), true
}
