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

// checkCompilerSays builds target, and looks for pattern in the compiler's report on inlining.
func checkCompilerSays(t *testing.T, target, pattern string) {
	t.Helper()
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("the go command is needed:", err)
	}
	out, err := exec.Command("go", "build", "-gcflags=-m", target).CombinedOutput()
	if err != nil || !regexp.MustCompile(pattern).Match(out) {
		t.Errorf("the compiler does not say %q (error: %v):\n%.4000s", pattern, err, out)
	}
}

// checkInlines compiles a package that ranges over call, and checks that the
// loop's body is inlined, so that no call is left for each move.
func checkInlines(t *testing.T, call string) {
	t.Helper()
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
	checkCompilerSays(t, file, `inlining call to Sum-range1\b`)
}

func TestSolveInlines(t *testing.T) {
	checkInlines(t, "hanoi.Solve(n, algo)")
}
