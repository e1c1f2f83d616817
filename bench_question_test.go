package hanoi_test

// Questions about positions, each beside the code that a user would write for it.
// They cycle through more random inputs than a processor can learn the branches of.

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/hanoi"
)

const freshInputs = 1 << 14

// samples are random inputs for n disks, as the library and as plain code keep them.
type samples struct {
	n                int
	from, to, solved []hanoi.State // the last are on the classic solution
	fromPegs, toPegs [][]hanoi.Peg
	stacks           [][3][]int   // of from
	moves            []hanoi.Move // legal in from
	k, along         []uint64     // move numbers of the solution, and of the path
}

func newSamples(t failer, n, count int) *samples {
	r := rand.New(rand.NewPCG(1883, uint64(n)))
	s := &samples{n: n}
	for range count {
		a, b, k := scattered(r, n, 3), scattered(r, n, 3), 1+r.Uint64N(hanoi.Count(n))
		from := modelOf(a, 3)
		legal := from.legalMoves()
		s.from, s.fromPegs = append(s.from, from.state(t)), append(s.fromPegs, a)
		s.to, s.toPegs = append(s.to, modelOf(b, 3).state(t)), append(s.toPegs, b)
		s.solved, s.k = append(s.solved, hanoi.StateAt(n, k)), append(s.k, k)
		s.stacks = append(s.stacks, [3][]int{slices.Grow(from[A], 1), slices.Grow(from[B], 1), slices.Grow(from[C], 1)})
		s.moves = append(s.moves, legal[r.IntN(len(legal))])
		s.along = append(s.along, r.Uint64N(max(routeOf(a, b).length, 1)))
	}
	return s
}

// A question is a call that answers without playing the moves, for sample i.
type question struct {
	name string
	ask  func(i int)
}

// cycle times q on each sample in turn.
func (q question) cycle(b *testing.B) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i = (i + 1) % freshInputs {
		q.ask(i)
	}
}

var (
	stateSink hanoi.State
	okSink    bool
)

func (s *samples) questions() []question {
	pegOf := make([]hanoi.Peg, s.n)
	return []question{
		{"onePass", func(i int) { sink = onePass(s.fromPegs[i], C) }},
		{"Index", func(i int) { sink, _ = s.solved[i].Index() }},
		{"Distance", func(i int) { sink = hanoi.Distance(s.from[i], s.to[i]) }},
		{"Distance-hand", func(i int) { sink = routeOf(s.fromPegs[i], s.toPegs[i]).length }},
		{"Hint", func(i int) { m, _ := hanoi.Hint(s.from[i], s.to[i]); sink = mix(0, m) }},
		{"Hint-hand", func(i int) { sink = mix(0, plainHint(s.fromPegs[i], s.toPegs[i])) }},
		{"MoveAt", func(i int) { sink = mix(0, hanoi.MoveAt(s.n, s.k[i])) }},
		{"MoveAt-hand", func(i int) { sink = mix(0, moveAtByHand(s.n, s.k[i])) }},
		{"StateAt", func(i int) { stateSink = hanoi.StateAt(s.n, s.k[i]) }},
		{"StateAt-hand", func(i int) { plainStateAt(pegOf, s.k[i], A, C) }},
		{"StateAlong", func(i int) { stateSink = hanoi.StateAlong(s.from[i], s.to[i], s.along[i]) }},
		{"StateAlong-hand", func(i int) { stateAlongByHand(pegOf, s.fromPegs[i], s.toPegs[i], s.along[i]) }},
		{"Apply", func(i int) { stateSink, _ = s.from[i].Apply(s.moves[i]) }},
		{"Apply-hand", func(i int) { stacks := s.stacks[i]; okSink = applyByHand(&stacks, s.moves[i]) }},
		{"LegalMoves", func(i int) { sink = sumLegalMoves(s.from[i]) }},
		{"LegalMoves-hand", func(i int) { sink = sumLegalMovesByHand(&s.stacks[i]) }},
	}
}

func BenchmarkQuestions(b *testing.B) {
	for _, n := range []int{3, 8, 20, 64} {
		for _, q := range newSamples(b, n, freshInputs).questions() {
			b.Run(fmt.Sprintf("disks=%d/by=%s", n, q.name), q.cycle)
		}
	}
}

func moveAtByHand(n int, k uint64) hanoi.Move {
	pegs := [3]hanoi.Peg{A, B, C}
	if n%2 == 0 {
		pegs = [3]hanoi.Peg{A, C, B}
	}
	return move(bits.TrailingZeros64(k)+1, pegs[(k&(k-1))%3], pegs[((k|(k-1))%3+1)%3])
}

// stateAlongByHand fills pegOf with the position after k moves from a to b.
func stateAlongByHand(pegOf, a, b []hanoi.Peg, k uint64) {
	copy(pegOf, a)
	r := routeOf(a, b)
	if r.disk == 0 {
		return
	}
	i := r.disk - 1
	first, last := A+B+C-a[i]-r.hop, A+B+C-a[i]-b[i] // where the smaller disks gather, and scatter from
	if r.detour {
		last = a[i]
	}
	gathering := onePass(a[:i], first)
	switch left := r.length - k; {
	case k <= gathering:
		scatterByHand(pegOf[:i], first, a, gathering-k)
	case r.detour && k-gathering <= 1<<i:
		pegOf[i] = r.hop
		plainStateAt(pegOf[:i], k-gathering-1, first, last)
	default:
		pegOf[i] = b[i]
		scatterByHand(pegOf[:i], last, b, onePass(b[:i], last)-left)
	}
}

// scatterByHand fills pegOf with the position after k moves from a tower toward goal.
func scatterByHand(pegOf []hanoi.Peg, from hanoi.Peg, goal []hanoi.Peg, k uint64) {
	for i := len(pegOf) - 1; i >= 0; i-- {
		moves := differs(goal[i], from) << i
		if k < moves {
			plainStateAt(pegOf[:i+1], k, from, goal[i])
			return
		}
		k -= moves
		from = nextTarget[from][goal[i]]
		pegOf[i] = goal[i]
	}
}

// applyByHand plays m in place, on three slices.
func applyByHand(stacks *[3][]int, m hanoi.Move) bool {
	if m.From > C || m.To > C || len(stacks[m.From]) == 0 {
		return false
	}
	from, to := stacks[m.From], stacks[m.To]
	disk := from[len(from)-1]
	if disk != m.Disk || len(to) > 0 && to[len(to)-1] <= disk {
		return false
	}
	stacks[m.From], stacks[m.To] = from[:len(from)-1], append(to, disk)
	return true
}

func sumLegalMoves(s hanoi.State) (sum uint64) {
	for m := range s.LegalMoves() {
		sum = mix(sum, m)
	}
	return sum
}

func sumLegalMovesByHand(stacks *[3][]int) (sum uint64) {
	for p, from := range stacks {
		for q, to := range stacks {
			if len(from) > 0 && (len(to) == 0 || to[len(to)-1] > from[len(from)-1]) {
				sum = mix(sum, move(from[len(from)-1], hanoi.Peg(p), hanoi.Peg(q)))
			}
		}
	}
	return sum
}

func TestCodeByHandGivesTheSameAnswers(t *testing.T) {
	for _, n := range []int{3, 8, 64} {
		s, pegOf := newSamples(t, n, 300), make([]hanoi.Peg, n)
		for i, from := range s.from {
			same(t, hanoi.MoveAt(n, s.k[i]), moveAtByHand(n, s.k[i]))
			plainStateAt(pegOf, s.k[i], A, C)
			same(t, s.solved[i], modelOf(pegOf, 3).state(t))
			stateAlongByHand(pegOf, s.fromPegs[i], s.toPegs[i], s.along[i])
			same(t, hanoi.StateAlong(from, s.to[i], s.along[i]), modelOf(pegOf, 3).state(t))
			same(t, sumLegalMoves(from), sumLegalMovesByHand(&s.stacks[i]))
			stacks := &s.stacks[i]
			same(t, true, applyByHand(stacks, s.moves[i]))
			same(t, apply(t, from, s.moves[i]), model{stacks[A], stacks[B], stacks[C]}.state(t))
		}
	}
}

// A game is a random walk, as a player might make one.
type game struct {
	start, goal hanoi.State
	stacks      [3][]int // of start
	goalStacks  [3][]int
	moves       []hanoi.Move
}

func randomGames(t failer, n, count, length int) (games []game) {
	r := rand.New(rand.NewPCG(1883, uint64(length)))
	s := newSamples(t, n, count)
	for i, start := range s.from {
		g := game{start: start, goal: start, stacks: s.stacks[i]}
		for range length {
			legal := slices.Collect(g.goal.LegalMoves())
			m := legal[r.IntN(len(legal))]
			g.goal, g.moves = apply(t, g.goal, m), append(g.moves, m)
		}
		g.goalStacks = [3][]int{g.goal.Disks(A), g.goal.Disks(B), g.goal.Disks(C)}
		games = append(games, g)
	}
	return games
}

// verifyByHand only tells whether g is a solution, and reuses the room of stacks.
func verifyByHand(g *game, stacks *[3][]int) bool {
	for p := range stacks {
		stacks[p] = append(stacks[p][:0], g.stacks[p]...)
	}
	for _, m := range g.moves {
		if !applyByHand(stacks, m) {
			return false
		}
	}
	return slices.EqualFunc(stacks[:], g.goalStacks[:], slices.Equal)
}

func BenchmarkVerify(b *testing.B) {
	for _, c := range []struct{ disks, games, moves int }{{3, freshInputs, 8}, {64, 256, 1024}} {
		games := randomGames(b, c.disks, c.games, c.moves)
		run := func(name string, solves func(*game) bool) {
			b.Run(fmt.Sprintf("disks=%d/moves=%d/by=%s", c.disks, c.moves, name), func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i = (i + 1) % len(games) {
					same(b, true, solves(&games[i]))
				}
			})
		}
		var stacks [3][]int
		run("hand", func(g *game) bool { return verifyByHand(g, &stacks) })
		run("Verify", func(g *game) bool {
			_, err := hanoi.Verify(g.start, g.goal, slices.Values(g.moves))
			return err == nil
		})
	}
}
