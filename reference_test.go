package hanoi_test

// Slow and plain versions of the library, which the tests hold it against.

import (
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"example.com/hanoi"
)

// third returns the peg that is neither p nor q.
func third(p, q hanoi.Peg) hanoi.Peg {
	r := A
	for r == p || r == q {
		r++
	}
	return r
}

// recursion is the textbook solution.
func recursion(n int, from, to hanoi.Peg) iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		var solve func(n int, from, to, spare hanoi.Peg) bool
		solve = func(n int, from, to, spare hanoi.Peg) bool {
			return n == 0 ||
				solve(n-1, from, spare, to) && yield(move(n, from, to)) && solve(n-1, spare, to, from)
		}
		solve(n, from, to, third(from, to))
	}
}

// A model is a position as slices, each bottom to top. It has three pegs, and
// as many more as are not nil.
type model [hanoi.MaxPegs][]int

// modelOf returns the position with disk i+1 on peg on[i].
func modelOf(on []hanoi.Peg, pegs int) model {
	var m model
	for p := range pegs {
		m[p] = []int{}
	}
	for i, p := range slices.Backward(on) {
		m[p] = append(m[p], i+1)
	}
	return m
}

// pegOfEach undoes modelOf.
func (m model) pegOfEach() []hanoi.Peg {
	on := make([]hanoi.Peg, len(slices.Concat(m[:]...)))
	for p, disks := range m {
		for _, disk := range disks {
			on[disk-1] = hanoi.Peg(p)
		}
	}
	return on
}

func modelTower(n int, p hanoi.Peg) model {
	return modelOf(slices.Repeat([]hanoi.Peg{p}, n), 3)
}

func (m model) pegs() []hanoi.Peg {
	n := 3
	for n < len(m) && m[n] != nil {
		n++
	}
	return allPegs[:n]
}

func (m model) String() string {
	return strings.ReplaceAll(fmt.Sprint(m[:len(m.pegs())]), " ", ",")
}

func (m *model) top(p hanoi.Peg) int {
	if len(m[p]) == 0 {
		return 0
	}
	return m[p][len(m[p])-1]
}

// legal reports whether mv can be made and names the right disk.
func (m *model) legal(mv hanoi.Move) bool {
	return mv.From != mv.To && (mv.To <= C || m[mv.To] != nil) && mv.Disk != 0 && mv.Disk == m.top(mv.From) &&
		(m.top(mv.To) == 0 || m.top(mv.To) > mv.Disk)
}

// after returns the position after a legal move.
func (m model) after(mv hanoi.Move) model {
	m[mv.To] = append(slices.Clip(m[mv.To]), m.top(mv.From))
	m[mv.From] = m[mv.From][:len(m[mv.From])-1]
	return m
}

// play makes the moves, which must all be legal.
func (m *model) play(t failer, moves []hanoi.Move) {
	for p := range m {
		m[p] = slices.Clone(m[p]) // other models may share them
	}
	for i, mv := range moves {
		if !m.legal(mv) {
			t.Helper()
			t.Fatalf("move %d, %v, is illegal in %v", i+1, mv, m)
		}
		m[mv.From], m[mv.To] = m[mv.From][:len(m[mv.From])-1], append(m[mv.To], mv.Disk)
	}
}

// legalMoves returns the legal moves, by From and then To.
func (m model) legalMoves() []hanoi.Move {
	var moves []hanoi.Move
	for _, from := range m.pegs() {
		for _, to := range m.pegs() {
			if mv := move(m.top(from), from, to); m.legal(mv) {
				moves = append(moves, mv)
			}
		}
	}
	return moves
}

func (m model) state(t failer) hanoi.State {
	s, err := hanoi.NewState(m[A], m[B], m[C], m[3:len(m.pegs())]...)
	noError(t, err)
	return s
}

// allModels returns the pegs^n positions of n disks.
func allModels(n, pegs int) []model {
	all := []model{modelOf(nil, pegs)}
	for disk := n; disk > 0; disk-- {
		var longer []model
		for _, m := range all {
			for p := range pegs {
				next := m
				next[p] = append(slices.Clip(m[p]), disk)
				longer = append(longer, next)
			}
		}
		all = longer
	}
	return all
}

// A graph has every position of a small puzzle, joined by the legal moves.
type graph struct {
	models []model
	states []hanoi.State
	edges  []map[hanoi.Move]int // from each position, to an index in states
}

func newGraph(t failer, n, pegs int) graph {
	g, index := graph{models: allModels(n, pegs)}, map[int]int{}
	key := func(m model) (key int) {
		for _, p := range m.pegOfEach() {
			key = key*pegs + int(p)
		}
		return key
	}
	for i, m := range g.models {
		index[key(m)] = i
	}
	for _, m := range g.models {
		edges := map[hanoi.Move]int{}
		for _, mv := range m.legalMoves() {
			edges[mv] = index[key(m.after(mv))]
		}
		g.states, g.edges = append(g.states, m.state(t)), append(g.edges, edges)
	}
	return g
}

// search returns the distance from start to every position, breadth first.
func (g graph) search(start int) map[int]uint64 {
	distance := map[int]uint64{start: 0}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range g.edges[queue[0]] {
			if _, seen := distance[next]; !seen {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}

// bigCandidates returns the lengths of the best paths that move the largest
// misplaced disk once and twice. Disk i+1 goes from a[i] to b[i].
func bigCandidates(a, b []hanoi.Peg) (once, twice *big.Int) {
	i := len(a) - 1
	switch {
	case i < 0:
		return new(big.Int), new(big.Int)
	case a[i] == b[i]:
		return bigCandidates(a[:i], b[:i])
	}
	one, via := big.NewInt(1), third(a[i], b[i])
	once = bigSum(bigGather(a[:i], via), one, bigGather(b[:i], via))
	twice = bigSum(bigGather(a[:i], b[i]), one, bigTower(i), one, bigGather(b[:i], a[i]))
	return once, twice
}

// bigGather returns the number of moves that bring all of the disks to peg to.
func bigGather(disks []hanoi.Peg, to hanoi.Peg) *big.Int {
	i := len(disks) - 1
	switch {
	case i < 0:
		return new(big.Int)
	case disks[i] == to:
		return bigGather(disks[:i], to)
	}
	return bigSum(bigGather(disks[:i], third(disks[i], to)), big.NewInt(1), bigTower(i))
}

func bigTower(n int) *big.Int {
	return bigSum(new(big.Int).SetBit(new(big.Int), n, 1), big.NewInt(-1))
}

func bigSum(terms ...*big.Int) *big.Int {
	sum := new(big.Int)
	for _, term := range terms {
		sum.Add(sum, term)
	}
	return sum
}

// nextTarget gives the next smaller disk's target, by a disk's target and its peg.
// The loops below are also what the benchmarks have to beat, and with this table
// they have no branch for a random position to mispredict.
var nextTarget = [3][3]hanoi.Peg{A: {A, C, B}, B: {C, B, A}, C: {B, A, C}}

// differs returns 1 if p is not q, and otherwise 0.
func differs(p, q hanoi.Peg) uint64 {
	if p != q {
		return 1
	}
	return 0
}

// onePass is the plain loop that counts the moves from a position to a tower on
// target. Disk i+1 stands on pegOf[i].
func onePass(pegOf []hanoi.Peg, target hanoi.Peg) (moves uint64) {
	for i := len(pegOf) - 1; i >= 0; i-- {
		moves = 2*moves + differs(pegOf[i], target)
		target = nextTarget[target][pegOf[i]]
	}
	return moves
}

// A plainRoute tells how the largest misplaced disk travels, and how long the path is.
type plainRoute struct {
	disk        int
	hop         hanoi.Peg // where it goes first
	length      uint64
	tie, detour bool
}

// routeOf measures both ways for the largest misplaced disk, with onePass.
func routeOf(a, b []hanoi.Peg) plainRoute {
	i := len(a) - 1
	for i >= 0 && a[i] == b[i] {
		i--
	}
	if i < 0 {
		return plainRoute{}
	}
	via := A + B + C - a[i] - b[i]
	once := onePass(a[:i], via) + onePass(b[:i], via)
	twice := onePass(a[:i], b[i]) + onePass(b[:i], a[i]) // and 2^i more, which could overflow
	if once >= 1<<i && twice < once-1<<i {
		return plainRoute{disk: i + 1, hop: via, length: twice + 1<<i + 1, detour: true}
	}
	return plainRoute{disk: i + 1, hop: b[i], length: once + 1, tie: once >= 1<<i && twice == once-1<<i}
}

// plainHint returns the first move from a to b, or the zero Move.
func plainHint(a, b []hanoi.Peg) hanoi.Move {
	r := routeOf(a, b)
	var smallest [2]hanoi.Move // of the disks that are on their targets, and of the others
	target := r.hop
	for i := r.disk - 1; i >= 0; i-- {
		smallest[differs(a[i], target)] = move(i+1, a[i], target)
		target = nextTarget[target][a[i]]
	}
	return smallest[1]
}

// plainStateAt fills pegOf with the position after k moves of a tower.
func plainStateAt(pegOf []hanoi.Peg, k uint64, from, to hanoi.Peg) {
	for i := len(pegOf) - 1; i >= 0; i-- {
		pegs := [3]hanoi.Peg{from, A + B + C - from - to, to}
		crossed := k >> i & 1
		pegOf[i] = pegs[2*crossed]
		from, to = pegs[crossed], pegs[crossed+1]
	}
}
