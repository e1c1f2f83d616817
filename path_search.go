package hanoi

// On four pegs or more, no formula is known for the way between any two
// positions, so it has to be searched for. A breadth-first search finds all the
// positions that are one move away, then all that are two, and so on. Here two
// of them take turns, one from each end, since two small balls hold far fewer
// positions than one that has twice the radius.
//
// Why it is right: while the balls do not touch, every path is longer than
// their two radii together. So the first move that joins them, when one grows,
// completes a shortest path. Each position remembers the move that reached it,
// and undoing those moves leads back to its end.

import "slices"

// searchLimit is the most disks to search, by the number of pegs. It keeps
// pegs^disks, the number of positions, within 2^24.
var searchLimit = [MaxPegs + 1]uint8{4: 12, 5: 10, 6: 9, 7: 8, 8: 8}

// A code numbers a position. Written in base pegs, its digits are the pegs of
// the disks, with that of disk 1 last.
type code = uint32

// A trace is what the search knows of a position, in one byte: which end has
// reached it, if any, and by a move between which pegs.
type trace uint8

const (
	fromStart trace = 1 << 6
	fromGoal  trace = 2 << 6
)

func traceOf(end trace, from, to Peg) trace { return end | trace(from*MaxPegs+to) }
func (t trace) pegs() (from, to Peg)        { return Peg(t / MaxPegs % MaxPegs), Peg(t % MaxPegs) }

type searcher struct {
	pegs   code
	place  []code // the value of each disk's digit, from disk 1 on
	traces []trace
}

// search returns a shortest path between two positions, given the largest disk
// that is misplaced.
func search(start, goal *State, disks uint8) []Move {
	s := searcher{pegs: code(start.Pegs())}
	var first, last code
	size := code(1)
	for disk := uint8(1); disk <= disks; disk++ {
		s.place = append(s.place, size)
		first += size * code(start.pegOf(disk))
		last += size * code(goal.pegOf(disk))
		size *= s.pegs
	}
	s.traces = make([]trace, size)
	s.traces[first], s.traces[last] = fromStart, fromGoal

	// A rim is the outermost positions of a ball. The smaller one grows next.
	rim, otherRim, end := []code{first}, []code{last}, fromStart
	var grown []code
	for {
		if len(rim) > len(otherRim) {
			rim, otherRim, end = otherRim, rim, end^(fromStart|fromGoal)
		}
		grown = grown[:0]
		for _, here := range rim {
			tops := s.tops(here)
			for p := range Peg(s.pegs) {
				for q := range p { // between two pegs, the smaller top disk can move
					m := Move{int(tops[p]), p, q}
					if tops[q] < tops[p] {
						m = Move{int(tops[q]), q, p}
					}
					if m.Disk == floor {
						continue
					}
					switch there := s.after(here, m); {
					case s.traces[there] == 0:
						s.traces[there] = traceOf(end, m.From, m.To)
						grown = append(grown, there)
					case s.traces[there]&end != 0: // it is in this ball already
					case end == fromStart:
						return s.join(here, m, there)
					default:
						return s.join(there, m.Reverse(), here)
					}
				}
			}
		}
		rim, grown = grown, rim
	}
}

// tops returns the top disk of each peg. An empty peg has the floor.
func (s *searcher) tops(c code) (tops [MaxPegs]uint8) {
	tops = [MaxPegs]uint8{floor, floor, floor, floor, floor, floor, floor, floor}
	for disk := len(s.place); disk > 0; disk-- {
		place := s.place[disk-1]
		tops[c/place], c = uint8(disk), c%place
	}
	return tops
}

// after returns the position after m, which changes one digit.
func (s *searcher) after(c code, m Move) code {
	place := s.place[m.Disk-1]
	return c - place*code(m.From) + place*code(m.To)
}

// join returns the path that leads from the start to here, by m to there, and on
// to the goal.
func (s *searcher) join(here code, m Move, there code) []Move {
	path := s.wayBack(here)
	slices.Reverse(path)
	for i := range path {
		path[i] = path[i].Reverse()
	}
	return append(append(path, m), s.wayBack(there)...)
}

// wayBack returns the moves from a position to the end that reached it.
func (s *searcher) wayBack(c code) (moves []Move) {
	for {
		from, to := s.traces[c].pegs()
		if from == to {
			return moves
		}
		m := Move{int(s.tops(c)[to]), to, from}
		moves, c = append(moves, m), s.after(c, m)
	}
}
