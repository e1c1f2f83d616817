package hanoi_test

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func TestEveryPathIsAsShortAsSearchFinds(t *testing.T) {
	for n := range 6 {
		g := newGraph(t, n, 3)
		for i, from := range g.states {
			for j, distance := range g.search(i) {
				to := g.states[j]
				same(t, distance, hanoi.Distance(from, to))
				same(t, from, hanoi.StateAlong(from, to, 0))
				hint, ok := hanoi.Hint(from, to)
				same(t, i != j, ok)

				at, k := i, uint64(0)
				for m := range hanoi.Path(from, to) {
					if at, ok = g.edges[at][m]; !ok {
						t.Fatalf("%v to %v: move %d, %v, is illegal", from, to, k+1, m)
					}
					if k++; k == 1 {
						same(t, m, hint)
					}
					same(t, g.states[at], hanoi.StateAlong(from, to, k))
				}
				same(t, distance, k)
				same(t, to, g.states[at])
			}
		}
	}
}

func TestLargestDiskMovesTwiceWhenThatIsShorter(t *testing.T) {
	from, to := model{{2, 1}, {3}}.state(t), model{{3}, {2, 1}}.state(t)
	same(t, 5, hanoi.Distance(from, to))
	want := []hanoi.Move{move(3, B, C), move(1, A, C), move(2, A, B), move(1, C, B), move(3, C, A)}
	sameMoves(t, want, slices.Collect(hanoi.Path(from, to)))
}

func TestLargestDiskMovesOnceOnATie(t *testing.T) {
	// Moving disk 2 to C, disk 1 to A, and disk 2 to B also takes three.
	from, to := model{{2}, {1}}.state(t), model{{1}, {2}}.state(t)
	want := []hanoi.Move{move(1, B, C), move(2, A, B), move(1, C, A)}
	sameMoves(t, want, slices.Collect(hanoi.Path(from, to)))
}

func TestLosingCandidateMayExceedUint64(t *testing.T) {
	// One move is enough; going round takes 3 * 2^63 - 1.
	smaller := modelTower(63, C)[C]
	same(t, 1, hanoi.Distance(model{{64}, {}, smaller}.state(t), model{{}, {64}, smaller}.state(t)))
	same(t, math.MaxUint64, hanoi.Distance(hanoi.Tower(64, B), hanoi.Tower(64, A)))
}

func TestLargePathsAgreeWithBigArithmetic(t *testing.T) {
	check := func(t *rapid.T, a, b []hanoi.Peg) {
		from, to := modelOf(a, 3).state(t), modelOf(b, 3).state(t)
		want, twice := bigCandidates(a, b)
		if twice.Cmp(want) < 0 {
			want = twice
		}
		d := hanoi.Distance(from, to)
		same(t, want.String(), fmt.Sprint(d))
		same(t, d, hanoi.Distance(to, from))

		for m := range from.LegalMoves() {
			if e := hanoi.Distance(apply(t, from, m), to); max(d, e)-min(d, e) > 1 {
				t.Fatalf("%v changes the distance from %d to %d", m, d, e)
			}
		}
		if m, ok := hanoi.Hint(from, to); d > 0 {
			same(t, true, ok)
			same(t, d-1, hanoi.Distance(apply(t, from, m), to))
		}
		drawn := rapid.Uint64Range(0, d).Draw(t, "k")
		for _, k := range []uint64{drawn, d - drawn, d / 2} {
			s := hanoi.StateAlong(from, to, k)
			same(t, k, hanoi.Distance(from, s))
			same(t, d-k, hanoi.Distance(s, to))
		}
		position, moves := modelOf(a, 3), take(hanoi.Path(from, to), 600)
		same(t, min(d, 600), uint64(len(moves)))
		position.play(t, moves)
		same(t, position.state(t), hanoi.StateAlong(from, to, min(d, 600)))
	}

	// Chance seldom draws these two: moving twice overflows, and moving twice wins.
	under := func(tower, largest hanoi.Peg) []hanoi.Peg {
		return append(slices.Repeat([]hanoi.Peg{tower}, 63), largest)
	}
	_, twice := bigCandidates(under(A, A), under(B, B))
	same(t, false, twice.IsUint64())
	once, twice := bigCandidates(under(B, A), under(A, B))
	same(t, -1, twice.Cmp(once))

	rapid.Check(t, func(t *rapid.T) {
		check(t, under(A, A), under(B, B))
		check(t, under(B, A), under(A, B))
		for range 3 {
			n := hanoi.MaxDisks - rapid.IntRange(0, 4).Draw(t, "fewer")
			check(t, drawPegs(t, n, 3), drawPegs(t, n, 3))
		}
	})
}

// Path plans its whole route before the first move, and this one has the most legs:
// 125 to gather 63 disks, one for the largest, and 125 to scatter them.
func TestPathMayMoveEveryDiskAtBothEnds(t *testing.T) {
	a, b := make([]hanoi.Peg, hanoi.MaxDisks), make([]hanoi.Peg, hanoi.MaxDisks)
	a[63], b[63] = A, C
	for i := range 63 { // no disk is on its target, nor on the next larger one
		a[62-i] = []hanoi.Peg{A, B, C}[i%3]
		b[62-i] = []hanoi.Peg{C, B, A}[i%3]
	}
	same(t, plainRoute{disk: 64, hop: C, length: math.MaxUint64}, routeOf(a, b))

	position := modelOf(a, 3)
	moves := take(hanoi.Path(position.state(t), modelOf(b, 3).state(t)), 600)
	position.play(t, moves)
	same(t, math.MaxUint64-600, routeOf(position.pegOfEach(), b).length)
}

func TestPathWithTallTowersEndsOnTheGoal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(8, 12).Draw(t, "n")
		position, to := drawModel(t, n, 3), drawState(t, n, 3)
		from := position.state(t)
		moves := take(hanoi.Path(from, to), 1<<n)
		position.play(t, moves)
		same(t, to, position.state(t))
		same(t, hanoi.Distance(from, to), uint64(len(moves)))
	})
}

func TestPathBetweenTowersIsTheRecursion(t *testing.T) {
	for _, from := range allPegs[:3] {
		for _, to := range allPegs[:3] {
			if from != to {
				got := hanoi.Path(hanoi.Tower(11, from), hanoi.Tower(11, to))
				sameMoves(t, slices.Collect(recursion(11, from, to)), slices.Collect(got))
			}
		}
	}
}

func TestShardsJoinUpIntoSolve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := 12 - rapid.IntRange(0, 12).Draw(t, "fewer")
		cuts := rapid.SliceOfN(rapid.Uint64Range(0, hanoi.Count(n)), 0, 6).Draw(t, "cuts")
		cuts = append(cuts, 0, hanoi.Count(n))
		slices.Sort(cuts)
		var joined []hanoi.Move
		for i := range len(cuts) - 1 {
			joined = slices.AppendSeq(joined, hanoi.Path(hanoi.StateAt(n, cuts[i]), hanoi.StateAt(n, cuts[i+1])))
		}
		sameMoves(t, slices.Collect(hanoi.Solve(n, hanoi.FrameStack)), joined)
	})
}

func TestShardsOf64DisksHoldWhereIntegersOverflow(t *testing.T) {
	for _, middle := range []uint64{1 << 32, 1 << 63, math.MaxUint64 - 600} {
		var want []hanoi.Move
		for i := range uint64(1200) {
			want = append(want, descend(64, middle-599+i, A, C))
		}
		sameMoves(t, want, take(hanoi.Path(hanoi.StateAt(64, middle-600), hanoi.StateAt(64, middle+600)), 2000))
	}
}

func TestPathStopsAtBreakAndCanBeShared(t *testing.T) {
	seq := hanoi.Path(hanoi.StateAt(10, 100), hanoi.StateAt(10, 900))
	want := slices.Collect(recursion(10, A, C))[100:900]
	got := make([][]hanoi.Move, len(want))
	var wg sync.WaitGroup
	for i := range got {
		wg.Add(1)
		go func() {
			defer wg.Done()
			got[i] = take(seq, i+1)
		}()
	}
	wg.Wait()
	for i := range got {
		sameMoves(t, want[:i+1], got[i])
	}
}

// checkRefused checks that CheckPath refuses a pair, and that the rest panic at the call.
func checkRefused(t failer, a, b hanoi.State, target error, cause string) {
	t.Helper()
	wantError(t, hanoi.CheckPath(a, b), target, cause)
	for _, call := range []func(){
		func() { hanoi.Path(a, b) },
		func() { hanoi.Distance(a, b) },
		func() { hanoi.Hint(a, b) },
		func() { hanoi.StateAlong(a, b, 0) },
	} {
		wantError(t, panicOf(t, call), target, cause)
	}
}

func TestPathsRefuseBadArgumentsAtTheCall(t *testing.T) {
	a := hanoi.Tower(3, A)
	checkRefused(t, a, hanoi.Tower(4, A), hanoi.ErrDiskCount, "3 and 4 disks")
	checkRefused(t, a, tower(t, 3, 5, A), nil, "3 and 5 pegs")
	wantError(t, panicOf(t, func() { hanoi.StateAlong(a, hanoi.Tower(3, B), 8) }), nil, "number 8", "0 to 7")
}

func TestQuestionsAndPathsDoNotAllocate(t *testing.T) {
	for _, q := range newSamples(t, 64, 1).questions() {
		if allocs := testing.AllocsPerRun(5, func() { q.ask(0) }); allocs != 0 {
			t.Errorf("%s allocates %v times", q.name, allocs)
		}
	}
	from, to := hanoi.StateAt(12, 585), hanoi.StateAt(12, 3276) // a route of many legs
	same(t, 0, testing.AllocsPerRun(5, func() { sink = sumPath(from, to) }))
}

func TestPathInlines(t *testing.T) {
	checkInlines(t, "hanoi.Path(hanoi.Tower(n, hanoi.A), hanoi.Tower(n, hanoi.B))")
}
