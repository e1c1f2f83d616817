package hanoi_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"example.com/hanoi"
)

func TestSolveDoesNotAllocate(t *testing.T) {
	eachAlgorithm(t, func(t *testing.T, algo hanoi.Algorithm) {
		for _, n := range []int{0, 3, 14} {
			same(t, 0, testing.AllocsPerRun(5, func() { sink = sumSolve(n, algo) }))
		}
	})
}

// checkInlines compiles a package that ranges over call, and checks that the
// loop's body is inlined, so that no call is left for each move.
func checkInlines(t *testing.T, call string) {
	t.Helper()
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("the go command is needed:", err)
	}
	file := filepath.Join(t.TempDir(), "user.go")
	noError(t, os.WriteFile(file, []byte(`package user

import "example.com/hanoi"

func Sum(n int, algo hanoi.Algorithm) (sum int) {
	for m := range `+call+` {
		sum += m.Disk
	}
	return sum
}
`), 0o600))
	out, err := exec.Command("go", "build", "-gcflags=-m", file).CombinedOutput()
	if err != nil || !regexp.MustCompile(`inlining call to Sum-range1\b`).Match(out) {
		t.Errorf("a loop over %s is not inlined (error: %v):\n%s", call, err, out)
	}
}

func TestSolveInlines(t *testing.T) {
	checkInlines(t, "hanoi.Solve(n, algo)")
}
