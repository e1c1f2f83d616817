package hanoi_test

import (
	"encoding"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/hanoi"
)

const A, B, C, D = hanoi.A, hanoi.B, hanoi.C, hanoi.D

var allPegs = []hanoi.Peg{A, B, C, D, 4, 5, 6, 7}

func drawPegCount(t *rapid.T) int {
	return rapid.IntRange(3, hanoi.MaxPegs).Draw(t, "pegs")
}

// A failer is a *testing.T, *testing.B or *rapid.T.
type failer = rapid.TB

func move(disk int, from, to hanoi.Peg) hanoi.Move {
	return hanoi.Move{Disk: disk, From: from, To: to}
}

// allMoves returns all pairs of pegs with each disk from first to last.
func allMoves(first, last, pegs int) []hanoi.Move {
	var moves []hanoi.Move
	for disk := first; disk <= last; disk++ {
		for i := range pegs * pegs {
			moves = append(moves, move(disk, allPegs[i/pegs], allPegs[i%pegs]))
		}
	}
	return moves
}

// unwritable has moves that no form can hold, and the cause to be named.
var unwritable = map[hanoi.Move]string{
	move(1, 8, A):   "unknown peg",
	move(1, A, 256): "unknown peg",
	move(-1, A, C):  "not 1 to 64",
	move(65, A, C):  "not 1 to 64",
	move(257, A, C): "not 1 to 64",
}

const (
	limit     = 64 * 1024 // bytes in one State or Move
	lineLimit = 1024 * 1024
)

func padded(text string, size int) string {
	return text + strings.Repeat(" ", size-len(text))
}

// allocatedBy returns the bytes that f allocates, garbage included.
func allocatedBy(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// drawPegs returns a peg for each of n disks. They come in runs, so that whole
// towers and long runs on one peg are as common as scattered disks.
func drawPegs(t *rapid.T, n, pegs int) []hanoi.Peg {
	longest := rapid.SampledFrom([]int{1, 8, 64, 1000}).Draw(t, "longest run")
	var drawn []hanoi.Peg
	for len(drawn) < n {
		p := rapid.SampledFrom(allPegs[:pegs]).Draw(t, "peg")
		run := longest - rapid.IntRange(0, longest-1).Draw(t, "shorter by")
		drawn = append(drawn, slices.Repeat([]hanoi.Peg{p}, run)...)
	}
	if n > 0 { // the largest disk often stands apart from the rest
		drawn[n-1] = rapid.SampledFrom(allPegs[:pegs]).Draw(t, "peg of the largest")
	}
	return drawn[:n]
}

// scattered returns a peg for each of n disks, for samples that are the same in every run.
func scattered(r *rand.Rand, n, pegs int) []hanoi.Peg {
	pegOf := make([]hanoi.Peg, n)
	for i := range pegOf {
		pegOf[i] = hanoi.Peg(r.IntN(pegs))
	}
	return pegOf
}

func drawModel(t *rapid.T, n, pegs int) model {
	return modelOf(drawPegs(t, n, pegs), pegs)
}

func drawState(t *rapid.T, n, pegs int) hanoi.State {
	return drawModel(t, n, pegs).state(t)
}

func apply(t failer, s hanoi.State, m hanoi.Move) hanoi.State {
	s, err := s.Apply(m)
	noError(t, err)
	return s
}

// take returns at most the first k moves, k > 0, and then breaks.
// The runtime panics if seq goes on after that.
func take(seq iter.Seq[hanoi.Move], k int) []hanoi.Move {
	var moves []hanoi.Move
	for m := range seq {
		if moves = append(moves, m); len(moves) == k {
			break
		}
	}
	return moves
}

// same compares with ==, which is far quicker than cmp.Diff, and only shows
// the difference with that.
func same[T comparable](t failer, want, got T) {
	if want != got {
		t.Helper()
		t.Fatalf("(-want +got):\n%s", cmp.Diff(want, got))
	}
}

func sameMoves(t failer, want, got []hanoi.Move) {
	if slices.Equal(want, got) {
		return
	}
	t.Helper()
	i := 0
	for i < len(want) && i < len(got) && want[i] == got[i] {
		i++
	}
	diff := cmp.Diff(want[i:min(i+4, len(want))], got[i:min(i+4, len(got))])
	t.Fatalf("want %d moves, got %d; from move %d (-want +got):\n%s", len(want), len(got), i+1, diff)
}

func noError(t failer, err error) {
	if err != nil {
		t.Helper()
		t.Fatalf("unexpected error: %v", err)
	}
}

var long = strings.Repeat("x", 1000)

// wantError checks that err has the form of all the package's errors, wraps
// target unless that is nil, and holds each of parts. Of an input made from
// long, it may quote only 80 characters.
func wantError(t failer, err, target error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error; want %v with %q", target, parts)
		return
	}
	text := err.Error()
	switch {
	case strings.LastIndex(text, "hanoi: ") != 0:
		t.Fatalf("error %q does not have the prefix exactly once", text)
	case strings.Contains(text, strings.Repeat("x", 81)):
		t.Fatalf("error %.200q quotes too much", text)
	case target != nil && !errors.Is(err, target):
		t.Fatalf("error %q does not wrap %q", text, target)
	}
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("error %q lacks %q", text, part)
		}
	}
}

// checkFuzzError checks an error that may quote anything, even its own prefix.
// It may quote two lines and a sample, and a character takes at most 10 bytes.
func checkFuzzError(t failer, err error) {
	if text := err.Error(); !strings.HasPrefix(text, "hanoi: ") || len(text) > 3*80*10+300 {
		t.Helper()
		t.Fatalf("error %q lacks the prefix, or is too long", text)
	}
}

// panicOf returns the error that f must panic with.
func panicOf(t failer, f func()) (err error) {
	t.Helper()
	defer func() {
		t.Helper()
		value := recover()
		if err, _ = value.(error); err == nil {
			t.Fatalf("recovered %v; want a panic with an error", value)
		}
	}()
	f()
	return nil
}

// checkText checks that v prints and is stored as text, and is read back from
// it in either letter case.
func checkText[T interface {
	comparable
	fmt.Stringer
	encoding.TextMarshaler
}, P interface {
	*T
	encoding.TextUnmarshaler
}](t failer, v T, text string) {
	t.Helper()
	same(t, text, v.String())
	stored, err := v.MarshalText()
	noError(t, err)
	same(t, text, string(stored))
	for _, typed := range slices.Compact([]string{strings.ToLower(text), strings.ToUpper(text)}) {
		var got T
		noError(t, P(&got).UnmarshalText([]byte(typed)))
		same(t, v, got)
	}
}

// textOf joins from least to most atoms.
func textOf(least, most int, atoms ...string) *rapid.Generator[string] {
	parts := rapid.SliceOfN(rapid.SampledFrom(atoms), least, most)
	return rapid.Map(parts, func(s []string) string { return strings.Join(s, "") })
}
