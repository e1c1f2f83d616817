package hanoi_test

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"testing"

	"example.com/hanoi"
)

// mix is the loop body of every benchmark. It uses each field of a move, and
// is cheap enough not to hide the cost of producing one.
func mix(sum uint64, m hanoi.Move) uint64 {
	return sum + (uint64(m.Disk)<<4 | uint64(m.From)<<2 | uint64(m.To))
}

// Each loop over moves stands in a function of its own, as it would in a
// user's program: Go 1.24 inlines nothing in the body of a b.Loop.

func sumSolve(n int, algo hanoi.Algorithm) (sum uint64) {
	for m := range hanoi.Solve(n, algo) {
		sum = mix(sum, m)
	}
	return sum
}

func sumPath(from, to hanoi.State) (sum uint64) {
	for m := range hanoi.Path(from, to) {
		sum = mix(sum, m)
	}
	return sum
}

func sumRecursion(n int) (sum uint64) {
	callBack(n, A, C, B, func(m hanoi.Move) { sum = mix(sum, m) })
	return sum
}

// callBack is the recursion, for n > 0. It stops at a single disk, which saves
// half the calls, and it does not pay for being able to break.
func callBack(n int, from, to, spare hanoi.Peg, visit func(hanoi.Move)) {
	if n == 1 {
		visit(hanoi.Move{Disk: 1, From: from, To: to})
		return
	}
	callBack(n-1, from, spare, to, visit)
	visit(hanoi.Move{Disk: n, From: from, To: to})
	callBack(n-1, spare, to, from, visit)
}

func sumFormula(n int) (sum uint64) {
	for m := range formula(n) {
		sum = mix(sum, m)
	}
	return sum
}

// formula works out each move from the bits of its number, for n < 64.
func formula(n int) iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		pegs := [3]hanoi.Peg{A, B, C}
		if n%2 == 0 {
			pegs = [3]hanoi.Peg{A, C, B}
		}
		for k := uint64(1); k < 1<<n; k++ {
			from, to := pegs[(k&(k-1))%3], pegs[((k|(k-1))+1)%3]
			if !yield(hanoi.Move{Disk: bits.TrailingZeros64(k) + 1, From: from, To: to}) {
				return
			}
		}
	}
}

// ready takes 16 KiB, so it stays in the fastest cache.
var ready = slices.Collect(formula(10))

// sumSlice ranges over as many ready moves as n disks take.
func sumSlice(n int) (sum uint64) {
	for left := 1<<n - 1; left > 0; left -= len(ready) {
		for _, m := range ready[:min(left, len(ready))] {
			sum = mix(sum, m)
		}
	}
	return sum
}

// A contender sums the moves for n disks.
type contender struct {
	name string
	sum  func(n int) uint64
}

func contenders() []contender {
	all := []contender{
		{"recursion", sumRecursion},
		{"formula", sumFormula},
		{"slice", sumSlice},
		{"Path", func(n int) uint64 { return sumPath(hanoi.Tower(n, A), hanoi.Tower(n, C)) }},
	}
	for _, algo := range algorithms {
		all = append(all, contender{algo.String(), func(n int) uint64 { return sumSolve(n, algo) }})
	}
	return all
}

func TestBenchmarksDoTheSameWork(t *testing.T) {
	for _, c := range contenders() {
		if got, want := c.sum(10), sumRecursion(10); got != want {
			t.Errorf("%s sums to %d, want %d", c.name, got, want)
		}
	}
}

// perMove times job, which handles the moves for n disks.
func perMove(b *testing.B, name string, n int, job func()) {
	b.Run(fmt.Sprintf("disks=%d/by=%s", n, name), func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			job()
		}
		reportPerMove(b, n)
	})
}

func reportPerMove(b *testing.B, n int) {
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(hanoi.Count(n)), "ns/move")
}

// With 3 disks, ns/op is the cost of one whole small call.
func BenchmarkMoves(b *testing.B) {
	for _, n := range []int{3, 10, 20} {
		for _, c := range contenders() {
			perMove(b, c.name, n, func() { sink = c.sum(n) })
		}
		perMove(b, "Verify", n, func() { verifySolve(b, n) })
	}
}

// BenchmarkLoops has the ways to write a loop that do and do not lose its speed.
func BenchmarkLoops(b *testing.B) {
	const n = 16
	for _, c := range []contender{
		{"call", func(n int) uint64 { return sumSolve(n, hanoi.Replay) }},
		{"local", sumLocal},
		{"passed", func(n int) uint64 { return sumPassed(hanoi.Solve(n, hanoi.Replay)) }},
		{"defer", sumDefer},
		{"go", sumGo},
		{"large", sumLarge},
	} {
		same(b, sumRecursion(n), c.sum(n))
		perMove(b, c.name, n, func() { sink = c.sum(n) })
	}
}

func sumLocal(n int) (sum uint64) {
	moves := hanoi.Solve(n, hanoi.Replay)
	for m := range moves {
		sum = mix(sum, m)
	}
	return sum
}

//go:noinline
func sumPassed(moves iter.Seq[hanoi.Move]) (sum uint64) {
	for m := range moves {
		sum = mix(sum, m)
	}
	return sum
}

// In the next three, what is in the if statement never runs.

func sumDefer(n int) (sum uint64) {
	for m := range hanoi.Solve(n, hanoi.Replay) {
		if sum = mix(sum, m); m.Disk > n {
			defer fmt.Println(n)
		}
	}
	return sum
}

func sumGo(n int) (sum uint64) {
	for m := range hanoi.Solve(n, hanoi.Replay) {
		if sum = mix(sum, m); m.Disk > n {
			go fmt.Println(n)
		}
	}
	return sum
}

func sumLarge(n int) (sum uint64) {
	for m := range hanoi.Solve(n, hanoi.Replay) {
		if sum = mix(sum, m); m.Disk > n {
			fmt.Println(fmt.Sprint(1, n), fmt.Sprint(2, n), fmt.Sprint(3, n), fmt.Sprint(4, n), fmt.Sprint(5, n), fmt.Sprint(6, n))
			fmt.Println(fmt.Sprint(n, 1), fmt.Sprint(n, 2), fmt.Sprint(n, 3), fmt.Sprint(n, 4), fmt.Sprint(n, 5), fmt.Sprint(n, 6))
		}
	}
	return sum
}

func verifySolve(t failer, n int) {
	_, err := hanoi.Verify(hanoi.Tower(n, A), hanoi.Tower(n, C), hanoi.Solve(n, hanoi.Replay))
	noError(t, err)
}

// The searches were picked from random trials for being slow.
func BenchmarkMorePegs(b *testing.B) {
	for _, c := range []struct{ name, from, to string }{
		{"search/pegs=4/disks=10", "[[10,9,6,5,3,2],[8,7,4,1],[],[]]", "[[9,7,6,5,4,2,1],[10,8,3],[],[]]"},
		{"search/pegs=4/disks=12", "[[12,9,6,3,2],[11,10,8,7,5,4,1],[],[]]", "[[11,9,8,7,6,3,2,1],[12,10,5,4],[],[]]"},
		{"search/pegs=5/disks=10", "[[10,9,7,6,5,2,1],[8,4,3],[],[],[]]", "[[9,7,2],[10,8,6,5,4,3,1],[],[],[]]"},
		{"search/pegs=6/disks=9", "[[9,8,7,6,5,4,3,2,1],[],[],[],[],[]]", "[[8,7,6,5,4,3,2,1],[9],[],[],[],[]]"},
		{"search/pegs=7/disks=8", "[[8,7,6,5,4,3,2,1],[],[],[],[],[],[]]", "[[7,6,5,4,3,2,1],[8],[],[],[],[],[]]"},
		{"search/pegs=8/disks=8", "[[8,7,6,5,4,3,2,1],[],[],[],[],[],[],[]]", "[[7,6,5,4,3,2,1],[8],[],[],[],[],[],[]]"},
		{"towers/pegs=4/disks=64", tower(b, 64, 4, A).String(), tower(b, 64, 4, D).String()},
	} {
		from, err := hanoi.ParseState(c.from)
		noError(b, err)
		to, err := hanoi.ParseState(c.to)
		noError(b, err)
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				sink = sumPath(from, to)
			}
		})
	}
}

// sink keeps the compiler from dropping a result.
var sink uint64
