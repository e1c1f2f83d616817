package hanoi

// On three pegs, questions about a position are answered for all disks at once.
//
// To build a tower, its largest disk has to go to the tower's peg. If a disk stands
// on p and has to go to t, the next smaller one has to go to the third peg, to make
// way, or to t as well if p is t. With the pegs as 0, 1 and 2, both are -p-t mod 3.
// So each disk's target is the tower's peg plus the pegs of all larger disks, summed
// mod 3 with alternating signs. A placing holds a digit for each of 64 disks, and
// six shifts and additions give all 64 sums, with no branch to mispredict.
//
// A disk that is not on its target moves once, and then the smaller tower follows
// it. For disk d that makes 2^(d-1) moves, which is its bit in a diskSet. So the set
// of those disks, the movers, read as a number is the distance to the tower.

// A gathering is the task of building a tower from the smallest disks, on any peg.
type gathering struct {
	disks diskSet
	stays placing // for each disk, the tower's peg for which it is no mover
}

// gathering returns the task for disks 1 to n.
func (s *State) gathering(n uint8) gathering {
	// With the signs, a disk's target is the tower's peg plus its sum. So its own peg
	// minus that sum is the one tower's peg for which it stays.
	signed := s.placing().within(upTo(n)).alternated(n)
	return gathering{upTo(n), signed.minus(signed.sumsOfLarger())}
}

// movers returns the disks that are not on their targets, for a tower on p.
func (g gathering) movers(p Peg) diskSet {
	return g.disks & ((g.stays.b ^ allOn[p].b) | (g.stays.c ^ allOn[p].c))
}

// distance returns the number of moves to a tower on p.
func (g gathering) distance(p Peg) uint64 {
	return uint64(g.movers(p))
}

// targets returns the target of each disk, for a tower on p. The disks stand on pegs.
func (g gathering) targets(pegs placing, p Peg) placing {
	return pegs.plus(allOn[p].minus(g.stays).alternated(g.disks.bottom()))
}

// firstMove returns the first move toward a tower of disks 1 to n on p. There must be one.
func (s *State) firstMove(n uint8, p Peg) Move {
	g, pegs := s.gathering(n), s.placing()
	disk := uint8(g.movers(p).top())
	return Move{int(disk), pegs.pegOf(disk), g.targets(pegs, p).pegOf(disk)}
}

// gather makes the first k moves toward a tower of disks 1 to n on p.
func (s *State) gather(n uint8, p Peg, k uint64) {
	// Seen from the tower, the movers leave for their pegs, the largest first. The
	// moves that are left tell which of them is under way, and how far it has got.
	g, pegs := s.gathering(n), s.placing()
	left := g.distance(p) - k
	if disk := (g.movers(p) ^ diskSet(left)).bottom(); disk > 0 {
		s.advance(frame{disk, g.targets(pegs, p).pegOf(disk), pegs.pegOf(disk)}, left)
	}
}
