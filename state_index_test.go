package hanoi_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func TestRandomAccessAgreesWithSolve(t *testing.T) {
	for n := range hanoi.MaxDisks + 1 {
		s, k := hanoi.Tower(n, A), uint64(0)
		same(t, s, hanoi.StateAt(n, 0))
		for _, m := range take(hanoi.Solve(n, hanoi.Cyclic), 1100) {
			s, k = apply(t, s, m), k+1
			same(t, m, hanoi.MoveAt(n, k))
			same(t, s, hanoi.StateAt(n, k))
		}
		same(t, hanoi.Tower(n, C), hanoi.StateAt(n, hanoi.Count(n)))
	}
}

// descend finds move k by following the recursion into the half that has it.
func descend(n int, k uint64, from, to hanoi.Peg) hanoi.Move {
	switch middle := uint64(1) << (n - 1); {
	case k < middle:
		return descend(n-1, k, from, third(from, to))
	case k > middle:
		return descend(n-1, k-middle, third(from, to), to)
	}
	return move(n, from, to)
}

func checkMoveAt(t failer, n int, k uint64) {
	t.Helper()
	m, s := descend(n, k, A, C), hanoi.StateAt(n, k)
	same(t, m, hanoi.MoveAt(n, k))
	same(t, s, apply(t, hanoi.StateAt(n, k-1), m))
	index, ok := s.Index()
	same(t, true, ok)
	same(t, k, index)
}

func TestRandomAccessHoldsWhereIntegersOverflow(t *testing.T) {
	for _, k := range []uint64{1 << 31, 1 << 32, 1 << 63, 3 << 62, math.MaxUint64 - 8} {
		for i := range uint64(17) {
			checkMoveAt(t, 64, k-8+i)
		}
	}
	same(t, move(64, A, C), hanoi.MoveAt(64, 1<<63))
	same(t, move(1, B, C), hanoi.MoveAt(64, math.MaxUint64))
	rapid.Check(t, func(t *rapid.T) {
		n := hanoi.MaxDisks - rapid.IntRange(0, 63).Draw(t, "fewer")
		k := rapid.Uint64Range(1, hanoi.Count(n)).Draw(t, "k")
		checkMoveAt(t, n, k)
		checkMoveAt(t, n, hanoi.Count(n)-k+1)
	})
}

func TestIndexFindsOnlyPositionsOnTheSolution(t *testing.T) {
	for n := range 7 {
		position, k := modelTower(n, A), uint64(0)
		index := map[string]uint64{position.String(): 0}
		for m := range recursion(n, A, C) {
			position, k = position.after(m), k+1
			index[position.String()] = k
		}
		for _, m := range allModels(n, 3) {
			want, wantOK := index[m.String()]
			got, ok := m.state(t).Index()
			same(t, wantOK, ok)
			same(t, want, got)
		}
	}
}

func TestRandomAccessRefusesArgumentsOutOfRange(t *testing.T) {
	for _, k := range []uint64{0, 8, math.MaxUint64} {
		wantError(t, panicOf(t, func() { hanoi.MoveAt(3, k) }), nil, fmt.Sprint("number ", k), "1 to 7")
	}
	wantError(t, panicOf(t, func() { hanoi.MoveAt(0, 1) }), nil, "number 1 is out of range; the puzzle has no disks")
	wantError(t, panicOf(t, func() { hanoi.MoveAt(1, 2) }), nil, "number 2 is out of range; want 1 to 1")
	wantError(t, panicOf(t, func() { hanoi.StateAt(3, 8) }), nil, "number 8", "0 to 7")
	wantError(t, panicOf(t, func() { hanoi.MoveAt(65, 1) }), hanoi.ErrDiskCount, "65")
	wantError(t, panicOf(t, func() { hanoi.StateAt(-1, 0) }), hanoi.ErrDiskCount, "-1")
}

// A call would take a large part of MoveAt's few nanoseconds.
func TestCheckOfAMoveNumberInlines(t *testing.T) {
	checkCompilerSays(t, ".", `state_index\.go:\d+:\d+: inlining call to checkRange\b`)
}
