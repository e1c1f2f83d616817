package hanoi

// The cyclic algorithm sets the pegs in a ring and takes two moves in turn:
//
//  1. Move the smallest disk one step round the ring.
//  2. Make the only legal move between the other two pegs.
//
// Why it is right: a shortest solution never moves one disk twice in a row,
// and only one move is legal without the smallest disk, so the two kinds
// alternate and the second is forced. As for the first, a tower goes one step
// round the ring when the tower above its bottom disk goes two steps the
// other way. So each smaller tower turns against the one below it, and the
// smallest disk always turns one way: that of the whole tower (A, C, B) when
// n is odd, and the opposite (A, B, C) when n is even.

// floor lies at the bottom of each peg and is larger than any disk, so an
// empty peg is no special case. It takes the slot of the disk in hand.
const floor = MaxDisks + 1

// A cyclic is a cursor over the moves of the cyclic algorithm.
type cyclic struct {
	pegs        [3]stack // all disks but the smallest, which stays in hand
	here, ahead Peg      // where the smallest disk is, and where it goes next
	done        bool
}

// start readies a zero cursor to move n disks from A to C.
func (c *cyclic) start(n int) {
	for p := range c.pegs {
		c.pegs[p].push(floor)
	}
	for disk := n; disk > 1; disk-- {
		c.pegs[A].push(uint8(disk))
	}
	c.here, c.ahead = A, B
	if n%2 == 1 {
		c.ahead = C
	}
	c.done = n == 0
}

// next writes the next moves into buf and returns them. It returns none once
// the tower has arrived. An array, unlike a slice, needs no bounds checks here.
func (c *cyclic) next(buf *[runLength]Move) []Move {
	if c.done {
		return nil
	}
	here, ahead, behind := c.here, c.ahead, spare(c.here, c.ahead)
	for i := 0; i < len(buf)-1; i += 2 {
		buf[i] = Move{1, here, ahead}

		// Of the other two top disks, the smaller goes onto the larger.
		p, q := &c.pegs[here], &c.pegs[behind]
		switch onP, onQ := p.top(), q.top(); {
		case onP < onQ:
			p.pop()
			q.push(onP)
			buf[i+1] = Move{int(onP), here, behind}
		case onQ < onP:
			q.pop()
			p.push(onQ)
			buf[i+1] = Move{int(onQ), behind, here}
		default: // two floors: every disk is under the smallest
			c.done = true
			return buf[:i+1]
		}
		here, ahead, behind = ahead, behind, here
	}
	c.here, c.ahead = here, ahead
	return buf[:]
}
