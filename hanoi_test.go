package hanoi_test

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// algorithms drives every test and benchmark of the solver.
var algorithms = []hanoi.Algorithm{hanoi.Replay, hanoi.Cyclic, hanoi.FrameStack}

func eachAlgorithm(t *testing.T, test func(*testing.T, hanoi.Algorithm)) {
	for _, algo := range algorithms {
		t.Run(algo.String(), func(t *testing.T) { test(t, algo) })
	}
}

func TestSmallSolutionsArePinned(t *testing.T) {
	pinned := []string{
		0: "[]",
		1: "[disk 1: A->C]",
		2: "[disk 1: A->B disk 2: A->C disk 1: B->C]",
		3: "[disk 1: A->C disk 2: A->B disk 1: C->B disk 3: A->C disk 1: B->A disk 2: B->C disk 1: A->C]",
	}
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		for n, want := range pinned {
			same(t, want, fmt.Sprint(take(hanoi.Solve(n, algo), 100)))
		}
	})
}

func TestWholeSolutionIsTheRecursions(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		for n := range 17 {
			sameMoves(t, slices.Collect(recursion(n, A, C)), take(hanoi.Solve(n, algo), 1<<n))
		}
	})
}

// This reaches past a 32-bit count at 32 disks, and past 100 frames at 51.
func TestEveryTowerStartsLikeTheRecursion(t *testing.T) {
	const prefix = 5000
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		for n := range hanoi.MaxDisks + 1 {
			sameMoves(t, take(recursion(n, A, C), prefix), take(hanoi.Solve(n, algo), prefix))
		}
	})
}

func TestOddAndEvenTowersArriveOnCByLegalMoves(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		rapid.Check(t, func(t *rapid.T) {
			n := rapid.IntRange(0, 12).Draw(t, "n")
			moves := take(hanoi.Solve(n, algo), 1<<n)
			same(t, hanoi.Count(n), uint64(len(moves)))

			position := modelTower(n, A)
			position.play(t, moves)
			same(t, modelTower(n, C).String(), position.String())

			times := make([]int, n+1)
			for _, m := range moves {
				times[m.Disk]++
			}
			for disk := 1; disk <= n; disk++ {
				same(t, 1<<(n-disk), times[disk])
			}
		})
	})
}

func TestBreakStopsAtOnceAndRangeStartsAfresh(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		// Every stop in 9 disks, which covers both edges of each kind of run.
		want, seq := slices.Collect(recursion(9, A, C)), hanoi.Solve(9, algo)
		for k := 1; k <= len(want); k++ {
			sameMoves(t, want[:k], take(seq, k))
		}
		rapid.Check(t, func(t *rapid.T) {
			n := rapid.IntRange(0, hanoi.MaxDisks).Draw(t, "n")
			seq := hanoi.Solve(n, algo)
			for _, k := range rapid.SliceOfN(rapid.IntRange(1, 2000), 2, 3).Draw(t, "stops") {
				sameMoves(t, take(recursion(n, A, C), k), take(seq, k))
			}
		})
	})
}

func TestPullsOfOneIteratorAreIndependent(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		rapid.Check(t, func(t *rapid.T) {
			n := rapid.IntRange(0, 9).Draw(t, "n")
			seq := hanoi.Solve(n, algo)
			next, stop := iter.Pull(seq)
			defer stop()
			var got []hanoi.Move
			for m, ok := next(); ok && len(got) < 1<<n; m, ok = next() {
				got = append(got, m)
				other, stopOther := iter.Pull(seq)
				other()
				stopOther()
			}
			sameMoves(t, slices.Collect(recursion(n, A, C)), got)
		})
	})
}

func TestGoroutinesShareAnIteratorFromFirstUse(t *testing.T) {
	// Only a new process is sure to find Replay's table still empty.
	const marker = "HANOI_TEST_NEW_PROCESS"
	if os.Getenv(marker) == "" {
		cmd := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), marker+"=1")
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS") {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		seq := hanoi.Solve(12, algo)
		results := make([][]hanoi.Move, 8)
		begin := make(chan struct{})
		var wg sync.WaitGroup
		for i := range results {
			wg.Add(1)
			go func() {
				defer wg.Done()
				<-begin
				results[i] = take(seq, 1<<12)
			}()
		}
		close(begin)
		wg.Wait()
		for _, got := range results {
			sameMoves(t, slices.Collect(recursion(12, A, C)), got)
		}
	})
}

func TestCountIsExactUpTo64Disks(t *testing.T) {
	var want uint64
	for n := range hanoi.MaxDisks + 1 {
		same(t, want, hanoi.Count(n))
		noError(t, hanoi.CheckDisks(n))
		want = 2*want + 1
	}
	same(t, 4294967295, hanoi.Count(32))
	same(t, math.MaxUint64, hanoi.Count(64))
}

func TestBadDiskCountIsRefusedAtTheCall(t *testing.T) {
	for _, n := range []int{-1, 65, 259, math.MinInt, math.MaxInt} {
		errs := []error{hanoi.CheckDisks(n), panicOf(t, func() { hanoi.Count(n) })}
		for _, algo := range algorithms {
			errs = append(errs, panicOf(t, func() { hanoi.Solve(n, algo) }))
		}
		for _, err := range errs {
			wantError(t, err, hanoi.ErrDiskCount, fmt.Sprint(n), "0 to 64")
		}
	}
}

func TestUnknownAlgorithmIsRefusedAtTheCall(t *testing.T) {
	for _, algo := range []hanoi.Algorithm{hanoi.Algorithm(len(algorithms)), 256} {
		_, marshalErr := algo.MarshalText()
		for _, err := range []error{marshalErr, panicOf(t, func() { hanoi.Solve(3, algo) })} {
			wantError(t, err, nil, fmt.Sprint(int(algo)), "0 to 2", "replay, cyclic or framestack")
			same(t, false, errors.Is(err, hanoi.ErrDiskCount))
		}
	}
	same(t, "Algorithm(7)", hanoi.Algorithm(7).String())
}

func TestAlgorithmTextIsPinned(t *testing.T) {
	same(t, hanoi.Replay, hanoi.Algorithm(0))
	for i, name := range []string{"replay", "cyclic", "framestack"} {
		checkText(t, algorithms[i], name)
	}
}

func TestUnknownAlgorithmTextListsTheChoices(t *testing.T) {
	for _, text := range []string{"", "fast", "1", "%d", long} {
		algo := hanoi.Cyclic
		wantError(t, algo.UnmarshalText([]byte(text)), nil, text[:min(len(text), 80)], "replay, cyclic or framestack")
		same(t, hanoi.Cyclic, algo)
	}
}

func TestMoveStringTakesAnyMove(t *testing.T) {
	same(t, "disk 12: B->A", move(12, B, A).String())
	same(t, "A->C", move(0, A, C).String())
	same(t, "disk -1: Peg(8)->H", move(-1, 8, 7).String())
}
