package hanoi

import "math/bits"

// A placement is a position as three sets of disks, in which disk d is bit
// d-1. The order on a peg follows from the sizes, so nothing is lost, and a
// whole tower moves in one step.
type placement [3]uint64

// diskSet returns the set of one disk.
func diskSet(disk uint8) uint64 {
	return 1 << (disk - 1)
}

// towerSet returns the set of disks 1 to n.
func towerSet(n uint8) uint64 {
	return 1<<n - 1
}

func (s *State) placement() placement {
	var pl placement
	for p := range s.pegs {
		for _, disk := range s.pegs[p].all() {
			pl[p] |= diskSet(disk)
		}
	}
	return pl
}

func (pl *placement) state() State {
	var s State
	for p, set := range pl {
		for set != 0 {
			disk := largest(set)
			s.pegs[p].push(disk)
			set &^= diskSet(disk)
		}
	}
	return s
}

// largest returns the largest disk in set, or 0 if there is none.
func largest(set uint64) uint8 {
	return uint8(bits.Len64(set))
}

func (pl *placement) pegOf(disk uint8) Peg {
	p := A
	for pl[p]&diskSet(disk) == 0 {
		p++
	}
	return p
}

// move carries a set of disks from one peg to another.
func (pl *placement) move(set uint64, from, to Peg) {
	pl[from] &^= set
	pl[to] |= set
}
