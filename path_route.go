package hanoi

// A route is a shortest path on three pegs, told in a few long legs.
//
// Disks larger than the largest misplaced disk stay where they are. That disk
// can move only while all smaller ones form a tower on the third peg, and it
// never pays to bring it back to a peg it has left. This leaves two candidates:
//
//   - It moves once. The smaller disks gather on the spare peg, it crosses, and
//     they scatter to their places.
//   - It moves twice, by way of the spare peg. The smaller disks gather on its
//     target, change to its first peg between its moves, and scatter from there.
//
// The second can be shorter when the smaller disks start near its target and
// end near its first peg. So both are measured, and the shorter is taken.

import (
	"math/bits"
	"slices"
)

// A leg moves one disk, or the whole tower that has that disk at the bottom.
type leg struct {
	frame
	tower bool
}

type route struct {
	legs  [4 * MaxDisks]leg // a disk adds at most two to gather and two to scatter
	count int
}

// A crossing is how the largest misplaced disk travels.
type crossing struct {
	disk          uint8 // 0 if there is none
	from, hop, to Peg   // it goes to hop first, which is to unless it moves twice
}

// measure returns the length of the route between two positions of the same
// disks, and its crossing. On a tie, the disk moves once.
func measure(start, goal *State) (length uint64, c crossing) {
	disk := start.misplaced(goal)
	if disk == 0 {
		return 0, crossing{}
	}
	from, to := start.placing().pegOf(disk), goal.placing().pegOf(disk)
	via, n := spare(from, to), disk-1
	before, after := start.gathering(n), goal.gathering(n)

	// Moving twice adds a tower of n disks and one move, which makes 2^n. Only
	// that sum can be too large to count, and then it cannot win.
	direct := before.distance(via) + after.distance(via)
	detour, overflow := bits.Add64(before.distance(to)+after.distance(from), 1<<n, 0)
	if direct <= detour || overflow != 0 {
		return direct + 1, crossing{disk, from, to, to}
	}
	return detour + 1, crossing{disk, from, via, to}
}

// towers returns the pegs on which the smaller disks stand at the disk's first
// move, and at its last.
func (c crossing) towers() (first, last Peg) {
	if c.hop == c.to {
		via := spare(c.from, c.to)
		return via, via
	}
	return c.to, c.from
}

// along returns the position that is made moves from start, and left from goal.
func (c crossing) along(start, goal *State, made, left uint64) (s State) {
	n := c.disk - 1
	first, last := c.towers()
	switch gathered := start.gathering(n).distance(first); {
	case made <= gathered:
		s = *start
		s.advanceToTower(n, first, made)
	case left <= goal.gathering(n).distance(last): // scattering is gathering, played backwards
		s = *goal
		s.advanceToTower(n, last, left)
	default: // between the disk's two moves
		s = *start
		s.carry(only(c.disk), c.from, c.hop)
		s.advance(frame{n, first, last}, made-gathered-1)
	}
	return s
}

// plan fills an empty route with the legs between two positions of the same disks.
func (r *route) plan(start, goal *State) {
	length, c := measure(start, goal)
	if length == 0 {
		return
	}
	n := c.disk - 1
	first, last := c.towers()
	r.gather(n, start, first)
	r.addDisk(c.disk, c.from, c.hop)
	if c.hop != c.to {
		r.addTower(n, first, last)
		r.addDisk(c.disk, c.hop, c.to)
	}
	r.scatter(n, last, goal)
}

// scatter adds the legs that take a tower of n disks to their places in goal.
func (r *route) scatter(n uint8, from Peg, goal *State) {
	for disk := n; disk > 0; disk-- {
		to := goal.pegOf(disk)
		if to == from {
			continue
		}
		if upTo(disk)&^goal.on[to] == 0 { // all that are left go to one peg
			r.addTower(disk, from, to)
			return
		}
		via := spare(from, to)
		r.addTower(disk-1, from, via)
		r.addDisk(disk, from, to)
		from = via
	}
}

// gather begins an empty route with the legs that build a tower from disks 1
// to n of start. That is scattering, played backwards.
func (r *route) gather(n uint8, start *State, to Peg) {
	r.scatter(n, to, start)
	legs := r.legs[:r.count]
	slices.Reverse(legs)
	for i, l := range legs {
		legs[i].from, legs[i].to = l.to, l.from
	}
}

// addDisk adds a leg that moves one disk.
func (r *route) addDisk(disk uint8, from, to Peg) {
	r.legs[r.count] = leg{frame: frame{disk, from, to}}
	r.count++
}

// addTower adds a leg that moves disks 1 to n, unless there are none.
func (r *route) addTower(n uint8, from, to Peg) {
	if n > 0 {
		r.legs[r.count] = leg{frame: frame{n, from, to}, tower: true}
		r.count++
	}
}
