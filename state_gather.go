package hanoi

// On three pegs, questions about a position are answered for all disks at once. The
// plain loop that this replaces is onePass, in reference_test.go. Read that first.
//
// To build a tower, its largest disk has to go to the tower's peg, T. If a disk stands
// on p and has to go to t, the next smaller one has to go to the third peg, to make
// way, or to t as well if p is t. With the pegs as 0, 1 and 2, both are -(t+p) mod 3.
//
// A disk that is not on its target moves once, and then the smaller tower follows
// it. For disk d that makes 2^(d-1) moves, which is its bit in a diskSet. So the set
// of those disks, the movers, read as a number is the distance to the tower. From
// [[],[3,1],[2]] to a tower on C, so that T is 2, it is binary 110, or six moves:
//
//	Disk  Peg    Target             Mover  Sign  Signed peg  Sum of larger  Stays if T is
//	3     B = 1    T     = 2 = C    yes    +     +1          0              +1-0 = 1 = B
//	2     C = 2  -(T+1)  = 0 = A    yes    -     -2          +1             -2-1 = 0 = A
//	1     B = 1    T+1-2 = 1 = B    no     +     +1          +1-2           +1+1 = 2 = C
//
// The target itself changes sign from disk to disk, and so does each peg that is added
// to it. So give the disks alternating signs. Then a disk's signed target is T plus
// the sum of the signed pegs of all larger disks. A placing holds a digit for each of
// 64 disks, and six shifts and additions give all 64 sums, with no branch to mispredict.
//
// A disk stays if its peg is its target: that is, if T is its signed peg minus its
// sum. That last column does not depend on T, so it serves for a tower on any peg.

// A gathering is the task of building a tower from the smallest disks, on any peg.
type gathering struct {
	disks diskSet
	stays placing // for each disk, the tower's peg for which it is no mover
}

// gathering returns the task for disks 1 to n.
func (s *State) gathering(n uint8) gathering {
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

// advanceToTower makes the first k moves toward a tower of disks 1 to n on p.
func (s *State) advanceToTower(n uint8, p Peg, k uint64) {
	// Seen from the tower, the movers leave for their pegs, the largest first. The
	// moves that are left tell which of them is under way, and how far it has got.
	g, pegs := s.gathering(n), s.placing()
	left := g.distance(p) - k
	if disk := (g.movers(p) ^ diskSet(left)).bottom(); disk > 0 {
		s.advance(frame{disk, g.targets(pegs, p).pegOf(disk), pegs.pegOf(disk)}, left)
	}
}
