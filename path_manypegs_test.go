package hanoi_test

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func tower(t failer, disks, pegs int, p hanoi.Peg) hanoi.State {
	s, err := hanoi.NewTower(disks, pegs, p)
	noError(t, err)
	return s
}

// checkPath checks Path, Distance, Hint and StateAlong against a known length.
func checkPath(t failer, from model, to hanoi.State, length uint64, along func(int) int) {
	t.Helper()
	start := from.state(t)
	noError(t, hanoi.CheckPath(start, to))
	moves := slices.Collect(hanoi.Path(start, to))
	if d := hanoi.Distance(start, to); uint64(len(moves)) != length || d != length {
		t.Fatalf("%v to %v: %d moves and distance %d, want %d", start, to, len(moves), d, length)
	}
	hint, ok := hanoi.Hint(start, to)
	same(t, length > 0, ok)
	if ok {
		same(t, moves[0], hint)
	}
	k := along(len(moves))
	from.play(t, moves[:k])
	same(t, from.state(t), hanoi.StateAlong(start, to, uint64(k)))
	from.play(t, moves[k:])
	same(t, to, from.state(t))
}

func TestEveryPathOnMorePegsIsAsShortAsSearchFinds(t *testing.T) {
	for pegs, most := range map[int]int{4: 4, 5: 3} {
		for n := range most + 1 {
			g := newGraph(t, n, pegs)
			for i, from := range g.models {
				for j, distance := range g.search(i) {
					checkPath(t, from, g.states[j], distance, func(moves int) int { return (i + j) % (moves + 1) })
				}
			}
		}
	}
}

func TestSmallDisksMoveOnTopOfLargerOnesThatAreInPlace(t *testing.T) {
	for pegs, n := range map[int]int{4: 6, 5: 5, 6: 4, 7: 4, 8: 4} {
		t.Run(fmt.Sprint(pegs, " pegs"), func(t *testing.T) {
			g := newGraph(t, n, pegs)
			distances := map[int]map[int]uint64{} // from a few starts, since each takes a search
			rapid.Check(t, func(t *rapid.T) {
				i := rapid.IntRange(0, 7).Draw(t, "start") * (len(g.models) - 1) / 11
				j := rapid.IntRange(0, len(g.models)-1).Draw(t, "goal")
				if distances[i] == nil {
					distances[i] = g.search(i)
				}
				larger := drawPegs(t, rapid.SampledFrom([]int{0, 1, 20, hanoi.MaxDisks - n}).Draw(t, "larger"), pegs)
				from, to := modelOf(append(g.models[i].pegOfEach(), larger...), pegs), modelOf(append(g.models[j].pegOfEach(), larger...), pegs)
				checkPath(t, from, to.state(t), distances[i][j], func(moves int) int { return rapid.IntRange(0, moves).Draw(t, "k") })
			})
		})
	}
}

// frameStewart returns the recurrence's number of moves for 0 to 64 disks.
func frameStewart(pegs int) []*big.Int {
	moves := []*big.Int{new(big.Int), big.NewInt(1)}
	var fewer []*big.Int
	if pegs > 3 {
		fewer = frameStewart(pegs - 1)
	}
	for n := 2; n <= hanoi.MaxDisks; n++ {
		if pegs == 3 {
			moves = append(moves, bigTower(n))
			continue
		}
		var ways []*big.Int
		for parked := 1; parked < n; parked++ {
			ways = append(ways, bigSum(moves[parked], fewer[n-parked], moves[parked]))
		}
		moves = append(moves, slices.MinFunc(ways, (*big.Int).Cmp))
	}
	return moves
}

func TestTowersTakeTheFrameStewartNumberOfMoves(t *testing.T) {
	for pegs := 4; pegs <= hanoi.MaxPegs; pegs++ {
		for n, want := range frameStewart(pegs) {
			for i := range pegs * pegs {
				from, to := hanoi.Peg(i/pegs), hanoi.Peg(i%pegs)
				if from == to {
					same(t, 0, hanoi.Distance(tower(t, n, pegs, from), tower(t, n, pegs, to)))
					continue
				}
				moves := slices.Collect(hanoi.Path(tower(t, n, pegs, from), tower(t, n, pegs, to)))
				position := modelOf(slices.Repeat([]hanoi.Peg{from}, n), pegs)
				if position.play(t, moves); uint64(len(moves)) != want.Uint64() || len(position[to]) != n {
					t.Fatalf("%d disks from %v to %v of %d pegs: %d moves lead to %v; want %v", n, from, to, pegs, len(moves), position, want)
				}
			}
		}
	}
	for n, want := range frameStewart(3) {
		same(t, want.Uint64(), hanoi.Distance(tower(t, n, 3, C), tower(t, n, 3, B)))
	}
}

func TestFourPegNumbersArePinned(t *testing.T) {
	for n, want := range map[int]uint64{1: 1, 2: 3, 3: 5, 4: 9, 5: 13, 6: 17, 7: 25, 8: 33, 64: 18433} {
		checkPath(t, modelOf(make([]hanoi.Peg, n), 4), tower(t, n, 4, D), want, func(moves int) int { return moves / 3 })
	}
}

// On four pegs or more many paths tie, and the other tests accept any of them. But Path
// promises the same one for the same positions, and stored data sets rely on that. So
// these checksums of its moves must never change.
func TestChoiceAmongShortestPathsIsPinned(t *testing.T) {
	for pegs, want := range map[int]string{
		4: "towers 805ebae9, searches c68c66ad",
		5: "towers 9e5be255, searches f8bfc17a",
		6: "towers 58673bd2, searches 081ba431",
		7: "towers 60b12557, searches 862923c5",
		8: "towers a4b89ed9, searches 1b18c6bd",
	} {
		t.Run(fmt.Sprint(pegs, " pegs"), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			position := func(disks int) hanoi.State { return modelOf(scattered(random, disks, pegs), pegs).state(t) }
			towers, searches := crc32.NewIEEE(), crc32.NewIEEE()
			for n := range hanoi.MaxDisks + 1 {
				from, to := allPegs[n%pegs], allPegs[(n+1+random.IntN(pegs-1))%pegs]
				fmt.Fprint(towers, slices.Collect(hanoi.Path(tower(t, n, pegs, from), tower(t, n, pegs, to))))
				fmt.Fprint(searches, slices.Collect(hanoi.Path(position(2+n%5), position(2+n%5))))
			}
			same(t, want, fmt.Sprintf("towers %08x, searches %08x", towers.Sum32(), searches.Sum32()))
		})
	}
}

func TestTallTowerMovesOnTopOfLargerDisksThatAreInPlace(t *testing.T) {
	larger := []hanoi.Peg{A, D, B, C, D}
	from, to := modelOf(append(make([]hanoi.Peg, 40), larger...), 4), modelOf(append(slices.Repeat([]hanoi.Peg{C}, 40), larger...), 4)
	checkPath(t, from, to.state(t), frameStewart(4)[40].Uint64(), func(moves int) int { return moves })
}

// searchLimits gives the most disks to search, by the number of pegs.
var searchLimits = map[int]int{4: 12, 5: 10, 6: 9, 7: 8, 8: 8}

// oneMoveApart returns positions of 64 disks that differ only in where disk m is.
func oneMoveApart(m, pegs int) (from, to model) {
	on := slices.Repeat([]hanoi.Peg{C}, hanoi.MaxDisks)
	on[m-1] = A
	from = modelOf(on, pegs)
	on[m-1] = B
	return from, modelOf(on, pegs)
}

func TestSearchGoesToItsLimitAndNoFurther(t *testing.T) {
	for pegs, limit := range searchLimits {
		t.Run(fmt.Sprint(pegs, " pegs"), func(t *testing.T) {
			from, to := oneMoveApart(limit, pegs)
			checkPath(t, from, to.state(t), 1, func(int) int { return 1 })

			from, to = oneMoveApart(limit+1, pegs)
			cause := fmt.Sprintf("%d disks are too many to search; the limit on %d pegs is %d", limit+1, pegs, limit)
			checkRefused(t, from.state(t), to.state(t), hanoi.ErrDiskCount, cause)
			checkRefused(t, tower(t, 64, pegs, C), to.state(t), hanoi.ErrDiskCount, cause)
			checkRefused(t, from.state(t), tower(t, 64, pegs, C), hanoi.ErrDiskCount, cause)
		})
	}
}

// One move along a shortest path between towers, the rest has to be searched for.
func TestLongSearchAgreesWithFrameStewart(t *testing.T) {
	for pegs, n := range map[int]int{4: 10, 5: 8, 6: 7, 7: 6, 8: 6} {
		position, goal := modelOf(make([]hanoi.Peg, n), pegs), tower(t, n, pegs, D)
		position.play(t, take(hanoi.Path(position.state(t), goal), 1))
		checkPath(t, position, goal, frameStewart(pegs)[n].Uint64()-1, func(moves int) int { return moves / 2 })
	}
}

func TestPathOnMorePegsStopsAtBreakAndStartsAfresh(t *testing.T) {
	from, _ := oneMoveApart(3, 4)
	for _, seq := range []func(func(hanoi.Move) bool){
		hanoi.Path(tower(t, 6, 5, A), tower(t, 6, 5, B)),
		hanoi.Path(from.state(t), tower(t, 64, 4, C)),
	} {
		want := slices.Collect(seq)
		for k := range want {
			sameMoves(t, want[:k+1], take(seq, k+1))
		}
	}
	wantError(t, panicOf(t, func() { hanoi.StateAlong(tower(t, 3, 4, A), tower(t, 3, 4, B), 6) }), nil, "number 6", "0 to 5")
}

func TestVerifyJudgesMovesAtAnySize(t *testing.T) {
	const unknown = math.MaxUint64
	start, goal := tower(t, 40, 4, A), tower(t, 40, 4, D)
	solution := slices.Collect(hanoi.Path(start, goal))
	shortest := frameStewart(4)[40].Uint64()
	at := func(k int) hanoi.State { return hanoi.StateAlong(start, goal, uint64(k)) }
	last := len(solution)
	for _, c := range []struct {
		name      string
		from, to  int // of the moves in the solution
		target    error
		remaining uint64
		shortest  uint64
		optimal   bool
	}{
		{"solved", 0, last, nil, 0, shortest, true},
		{"nearly solved", 0, last - 3, hanoi.ErrUnsolved, 3, shortest, false},
		{"out of reach", 0, 100, hanoi.ErrUnsolved, unknown, shortest, false},
		{"solved from out of reach", 100, last, nil, 0, unknown, false},
		{"nearly solved from out of reach", 100, last - 3, hanoi.ErrUnsolved, unknown, unknown, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := hanoi.Verify(at(c.from), goal, slices.Values(solution[c.from:c.to]))
			if c.target == nil {
				noError(t, err)
			} else {
				wantError(t, err, c.target)
				same(t, c.remaining != unknown, strings.Contains(err.Error(), "at distance"))
			}
			same(t, hanoi.Report{
				Moves: uint64(c.to - c.from), State: at(c.to), Remaining: c.remaining, Shortest: c.shortest, Optimal: c.optimal,
			}, got)
			same(t, got.Shortest == unknown, hanoi.CheckPath(at(c.from), goal) != nil)
		})
	}
}

func TestLargestDistanceOnThreePegsIsNotUnknown(t *testing.T) {
	got, err := hanoi.Verify(hanoi.Tower(64, A), hanoi.Tower(64, C), hanoi.Solve(0, hanoi.Replay))
	wantError(t, err, hanoi.ErrUnsolved, "at distance 18446744073709551615")
	same(t, hanoi.Report{State: hanoi.Tower(64, A), Remaining: math.MaxUint64, Shortest: math.MaxUint64}, got)
}

func TestPegThatThePuzzleLacksIsAnInvalidMove(t *testing.T) {
	_, err := hanoi.Verify(tower(t, 1, 4, A), tower(t, 1, 4, D), slices.Values([]hanoi.Move{move(1, A, 4)}))
	wantError(t, err, hanoi.ErrInvalidMove, "A->E", "A, B, C or D")

	_, err = form{"{from} {to}", "1|2|3|4"}.grade(t, 1, "1 4")
	wantLineError(t, err, hanoi.ErrInvalidMove, 1, "1->4", "out of 1, 2 or 3")
	_, err = judge.notation(t).Verify(tower(t, 1, 4, A), tower(t, 1, 4, D), strings.NewReader("1 1"))
	wantLineError(t, err, hanoi.ErrInvalidMove, 1, "out of 1, 2 or 3")
}

func TestNewTowerNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		disks, pegs int
		peg         hanoi.Peg
		target      error
		cause       string
	}{
		{-1, 4, A, hanoi.ErrDiskCount, "-1; want 0 to 64"},
		{65, 4, A, hanoi.ErrDiskCount, "65; want 0 to 64"},
		{3, 2, A, nil, "pegs: 2; want 3 to 8"},
		{3, 9, A, nil, "pegs: 9; want 3 to 8"},
		{3, 259, A, nil, "pegs: 259"},
		{3, math.MinInt, A, nil, "number of pegs"},
		{3, 4, 4, nil, "peg 4; want 0 to 3 (A, B, C or D)"},
		{0, 8, 8, nil, "peg 8; want 0 to 7"},
	} {
		s, err := hanoi.NewTower(c.disks, c.pegs, c.peg)
		wantError(t, err, c.target, c.cause)
		same(t, hanoi.State{}, s)
	}
	_, err := hanoi.NewState(nil, nil, nil, make([][]int, 6)...)
	wantError(t, err, nil, "pegs: 9; want 3 to 8")
}

func TestNumberOfPegsIsPartOfAPosition(t *testing.T) {
	same(t, 3, hanoi.State{}.Pegs())
	same(t, hanoi.Tower(5, B), tower(t, 5, 3, B))
	same(t, false, hanoi.Tower(5, B).Equal(tower(t, 5, 4, B)))
	_, ok := tower(t, 5, 4, A).Index()
	same(t, false, ok)
}
