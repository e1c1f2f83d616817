package hanoi_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func TestVerifyJudgesKnownTraps(t *testing.T) {
	ab, ac, bc, cb := move(0, A, B), move(0, A, C), move(0, B, C), move(0, C, B)
	for _, c := range []struct {
		name      string
		n         int
		moves     []hanoi.Move
		err       error
		text      string
		made      uint64
		end       model
		remaining uint64
		optimal   bool
	}{
		{name: "no disks", optimal: true},
		{"shortest", 2, []hanoi.Move{ab, ac, bc}, nil, "", 3, model{C: {2, 1}}, 0, true},
		{"detour", 1, []hanoi.Move{ab, bc}, nil, "", 2, model{C: {1}}, 0, false},
		{"no moves", 2, nil, hanoi.ErrUnsolved, "after 0 moves, at distance 3 from the goal, disk 2 is on peg A but should be on peg C", 0, model{A: {2, 1}}, 3, false},
		{"leaves the goal", 1, []hanoi.Move{ac, cb}, hanoi.ErrUnsolved, "distance 1", 2, model{B: {1}}, 1, false},
		{"right count, wrong peg", 1, []hanoi.Move{ab}, hanoi.ErrUnsolved, "after 1 move, at distance 1 from the goal, disk 1 is on peg B but", 1, model{B: {1}}, 1, false},
		{"peg to itself", 2, []hanoi.Move{ab, move(0, B, B), ac, bc}, hanoi.ErrInvalidMove, "(move 2)", 1, model{{2}, {1}}, 2, false},
		{"illegal after the goal", 1, []hanoi.Move{ac, ac}, hanoi.ErrEmptyPeg, "to peg C, and the goal had been reached (move 2)", 1, model{C: {1}}, 0, false},
		{"larger on smaller", 2, []hanoi.Move{ac, ac}, hanoi.ErrLargerOnSmaller, "on peg C (move 2)", 1, model{{2}, {}, {1}}, 3, false},
		{"disk 257", 1, []hanoi.Move{move(257, A, C)}, hanoi.ErrWrongDisk, "(move 1)", 0, model{A: {1}}, 1, false},
		{"disk -1", 1, []hanoi.Move{move(-1, A, C)}, hanoi.ErrWrongDisk, "(move 1)", 0, model{A: {1}}, 1, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := hanoi.Verify(hanoi.Tower(c.n, A), hanoi.Tower(c.n, C), slices.Values(c.moves))
			if c.err == nil {
				noError(t, err)
			} else {
				wantError(t, err, c.err, c.text)
			}
			same(t, hanoi.Report{
				Moves: c.made, State: c.end.state(t), Remaining: c.remaining, Shortest: 1<<c.n - 1, Optimal: c.optimal,
			}, got)
		})
	}
}

func TestVerifyReadsNothingPastAnIllegalMove(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, hanoi.MaxDisks).Draw(t, "n")
		position, goal := drawModel(t, n, 3), drawState(t, n, 3)
		start, legal := position.state(t), rapid.IntRange(0, 30).Draw(t, "legal moves")
		got, err := hanoi.Verify(start, goal, func(yield func(hanoi.Move) bool) {
			for range legal {
				m := rapid.SampledFrom(position.legalMoves()).Draw(t, "move")
				position = position.after(m)
				same(t, true, yield(m))
			}
			same(t, false, yield(move(0, A, A)))
		})
		wantError(t, err, hanoi.ErrInvalidMove, fmt.Sprintf("(move %d)", legal+1))
		end := position.state(t)
		same(t, hanoi.Report{
			Moves: uint64(legal), State: end, Remaining: hanoi.Distance(end, goal), Shortest: hanoi.Distance(start, goal),
		}, got)
	})
}

func TestVerifyRefusesPositionsOfDifferentSizes(t *testing.T) {
	start := hanoi.Tower(3, A)
	unread := func(func(hanoi.Move) bool) { t.Error("moves were read") }
	got, err := hanoi.Verify(start, hanoi.Tower(4, C), unread)
	wantError(t, err, hanoi.ErrDiskCount, "3 and 4 disks")
	same(t, hanoi.Report{State: start}, got)

	got, err = hanoi.Verify(start, tower(t, 3, 4, C), unread)
	wantError(t, err, nil, "3 and 4 pegs")
	same(t, hanoi.Report{State: start}, got)
}

func TestVerifyAllocatesNothingPerMove(t *testing.T) {
	allocs := func(n int) float64 {
		return testing.AllocsPerRun(5, func() { verifySolve(t, n) })
	}
	same(t, allocs(1), allocs(12))
}
