package hanoi

// Arithmetic mod 3 on the pegs of all disks at once. state_gather.go says what for.

// A placing gives each disk one of three pegs, as a digit mod 3.
type placing struct {
	b, c diskSet // all other disks have A
}

// allOn has the placing with every disk on one peg.
var allOn = [3]placing{B: {b: ^diskSet(0)}, C: {c: ^diskSet(0)}}

func (x placing) pegOf(disk uint8) Peg {
	return Peg(x.b>>(disk-1)&1)*B + Peg(x.c>>(disk-1)&1)*C
}

// within returns x with A for all but the given disks.
func (x placing) within(disks diskSet) placing {
	return placing{x.b & disks, x.c & disks}
}

// plus adds the two digits of each disk, mod 3. The sum is B if they are both C, or
// are unequal and neither is C. The same holds with B and C swapped.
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

// place puts disks 1 to n where x has them.
func (s *State) place(n uint8, x placing) {
	disks := upTo(n)
	s.on[A] = s.on[A]&^disks | disks&^(x.b|x.c)
	s.on[B] = s.on[B]&^disks | disks&x.b
	s.on[C] = s.on[C]&^disks | disks&x.c
}
