package hanoi

// The Frame-Stewart algorithm moves a tower of n disks on four pegs or more:
//
//  1. Park the smallest t disks on a spare peg, using all the pegs.
//  2. Move the other n-t disks to the target, without that peg.
//  3. Bring the t disks onto them, using all the pegs.
//
// Each task is a smaller puzzle of the same kind. On three pegs t has to be
// n-1, which is the textbook recursion. On more, try every t and keep the best.
//
// Why it is legal: only the parked disks are smaller than those of task 2, and
// that task keeps away from their peg. That no other way is shorter is proved
// for four pegs (Bousch, 2014). For more, none shorter is known.

import "sync"

// A split is the best way to move a tower.
type split struct {
	parked int
	moves  uint64
}

// splits returns the best split for each number of pegs and of disks.
var splits = sync.OnceValue(func() *[MaxPegs + 1][MaxDisks + 1]split {
	var best [MaxPegs + 1][MaxDisks + 1]split
	for n := 1; n <= MaxDisks; n++ {
		best[3][n] = split{n - 1, Count(n)}
		for pegs := 4; pegs <= MaxPegs; pegs++ {
			best[pegs][n] = split{0, best[pegs-1][n].moves}
			for t := 1; t < n; t++ {
				if moves := 2*best[pegs][t].moves + best[pegs-1][n-t].moves; moves < best[pegs][n].moves {
					best[pegs][n] = split{t, moves}
				}
			}
		}
	}
	return &best
})

// roles lists pegs by their part in a task: from, to, and then the spares.
type roles [MaxPegs]Peg

func (r roles) swapped(i, j int) roles {
	r[i], r[j] = r[j], r[i]
	return r
}

// stewart returns the moves that take disks 1 to n from one peg to another.
func stewart(n, pegs int, from, to Peg) []Move {
	r, next := roles{from, to}, 2
	for p := range Peg(pegs) {
		if p != from && p != to {
			r[next] = p
			next++
		}
	}
	return appendStewart(make([]Move, 0, splits()[pegs][n].moves), 1, n, r, pegs)
}

// appendStewart appends the moves for the n disks from smallest up, which may
// use the first pegs of r.
func appendStewart(moves []Move, smallest, n int, r roles, pegs int) []Move {
	const from, to = 0, 1
	switch n {
	case 0:
		return moves
	case 1:
		return append(moves, Move{smallest, r[from], r[to]})
	}
	t, park := splits()[pegs][n].parked, pegs-1
	moves = appendStewart(moves, smallest, t, r.swapped(to, park), pegs)
	moves = appendStewart(moves, smallest+t, n-t, r, pegs-1)
	return appendStewart(moves, smallest, t, r.swapped(from, park), pegs)
}
