package hanoi

// On three pegs, questions about a position are answered for all disks at once.
//
// To build a tower, its largest disk has to go to the tower's peg. If a disk stands
// on p and has to go to t, the next smaller one has to go to the third peg, to make
// way, or to t as well if p is t. With the pegs as 0, 1 and 2, both are -p-t mod 3.
// So each disk's target is the tower's peg plus the pegs of all larger disks, summed
// mod 3 with alternating signs. Two diskSets hold a digit for each of 64 disks, and
// six shifts and additions give all 64 sums, with no branch to mispredict.
//
// A disk that is not on its target moves once, and then the smaller tower follows
// it. For disk d that makes 2^(d-1) moves, which is its bit in a diskSet. So the set
// of those disks, read as a number, is the distance to the tower.

// A placing gives each disk one of three pegs, as a digit mod 3.
type placing struct {
	b, c diskSet // all other disks have A
}

// allOn has the placing with every disk on one peg.
var allOn = [3]placing{B: {b: upTo(MaxDisks)}, C: {c: upTo(MaxDisks)}}

func (x placing) pegOf(disk uint8) Peg {
	return Peg(x.b>>(disk-1)&1)*B + Peg(x.c>>(disk-1)&1)*C
}

// within returns x with A for all but the given disks.
func (x placing) within(disks diskSet) placing {
	return placing{x.b & disks, x.c & disks}
}

// plus adds the two digits of each disk, mod 3.
func (x placing) plus(y placing) placing {
	unequal := (x.b | y.c) ^ (x.c | y.b)
	return placing{(x.c | y.c) ^ unequal, (x.b | y.b) ^ unequal}
}

func (x placing) minus(y placing) placing {
	return x.plus(placing{y.c, y.b})
}

// alternated negates the digit of every other disk, but not that of disk n.
func (x placing) alternated(n uint8) placing {
	const oddDisks diskSet = 0x5555_5555_5555_5555
	swapped := (x.b | x.c) & (oddDisks << (n % 2))
	return placing{x.b ^ swapped, x.c ^ swapped}
}

// sumsOfLarger gives each disk the sum of the digits of all larger disks.
func (x placing) sumsOfLarger() placing {
	sums := placing{x.b >> 1, x.c >> 1}
	for summed := 1; summed < MaxDisks; summed *= 2 {
		sums = sums.plus(placing{sums.b >> summed, sums.c >> summed})
	}
	return sums
}

// placing returns the pegs of a three-peg position.
func (s *State) placing() placing {
	return placing{s.on[B], s.on[C]}
}

// A gathering is the task of building a tower from the smallest disks, on any peg.
type gathering struct {
	disks diskSet
	stays placing // for each disk, the tower's peg that makes its own peg its target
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
