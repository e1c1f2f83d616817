package hanoi_test

import (
	"errors"
	"io"
	"iter"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func written(t failer, n *hanoi.Notation, moves iter.Seq[hanoi.Move]) string {
	t.Helper()
	var text strings.Builder
	noError(t, n.Write(&text, moves))
	return text.String()
}

func readAll(n *hanoi.Notation, r io.Reader) (moves []hanoi.Move, err error) {
	for m, e := range n.Read(r) {
		if err != nil {
			panic("Read went on after an error")
		}
		if err = e; err == nil {
			moves = append(moves, m)
		}
	}
	return moves, err
}

func TestListingsArePinned(t *testing.T) {
	for f, want := range map[form]string{
		numbered: "1 A->C\n2 A->B\n3 C->B\n4 A->C\n5 B->A\n6 B->C\n7 A->C\n",
		arrow:    "a -> c\na -> b\nc -> b\na -> c\nb -> a\nb -> c\na -> c\n",
		judge:    "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n",
		csv:      "1,0,2\n2,0,1\n1,2,1\n3,0,2\n1,1,0\n2,1,2\n1,0,2\n",
		sentence: `Move disk 1 from Peg 1 to Peg 3
Move disk 2 from Peg 1 to Peg 2
Move disk 1 from Peg 3 to Peg 2
Move disk 3 from Peg 1 to Peg 3
Move disk 1 from Peg 2 to Peg 1
Move disk 2 from Peg 2 to Peg 3
Move disk 1 from Peg 1 to Peg 3
`,
	} {
		for _, algo := range algorithms {
			same(t, want, written(t, f.notation(t), hanoi.Solve(3, algo)))
		}
	}
}

func TestWriteLeavesUsersTextAlone(t *testing.T) {
	n := form{"%d {from} #{step} $1 {to}", "{to}|%s|\\n"}.notation(t)
	same(t, "%d {to} #1 $1 %s\n%d {to} #2 $1 \\n\n%d %s #3 $1 \\n\n", written(t, n, hanoi.Solve(2, hanoi.Replay)))
}

func TestWriteRefusesAMoveAndKeepsThoseBefore(t *testing.T) {
	check := func(f form, m hanoi.Move, cause, kept string) {
		t.Helper()
		var text strings.Builder
		err := f.notation(t).Write(&text, slices.Values([]hanoi.Move{move(1, A, C), m, move(1, C, B)}))
		wantError(t, err, nil, m.String(), cause, "(move 2)")
		same(t, kept, text.String())
	}
	for m, cause := range unwritable {
		check(judge, m, cause, "1 3\n")
		check(csv, m, cause, "1,0,2\n")
	}
	check(csv, move(0, A, B), "names no disk", "1,0,2\n")
	check(form{"{from}{to}", "ab|aba|b"}, move(1, A, A), "read back as another move", "abb\n")
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

var errBroken = errors.New("broken device")

func TestWriteStopsAtAFailedOrShortWrite(t *testing.T) {
	for fault, want := range map[error]error{errBroken: errBroken, nil: io.ErrShortWrite} {
		for _, n := range []int{1, 64} { // at the last flush, and in the middle
			writes := 0
			w := writerFunc(func([]byte) (int, error) { writes++; return 1, fault })
			wantError(t, judge.notation(t).Write(w, hanoi.Solve(n, hanoi.Replay)), want)
			same(t, 1, writes)
		}
	}
}

func TestWriteAllocatesNothingPerMove(t *testing.T) {
	for _, f := range []form{numbered, sentence} {
		notation := f.notation(t)
		allocs := testing.AllocsPerRun(2, func() { noError(t, notation.Write(io.Discard, hanoi.Solve(16, hanoi.Replay))) })
		if allocs > 16 {
			t.Errorf("%q: %v allocations for 65535 moves", f.layout, allocs)
		}
	}
}

func replacing(old, new string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, new) }
}

func rewriting(pattern, template string) func(string) string {
	re := regexp.MustCompile(pattern)
	return func(text string) string { return re.ReplaceAllString(text, template) }
}

// habits are ways of typing and saving. Each group is applied after those above
// it, and offers a choice.
var habits = [][]func(string) string{
	{strings.ToUpper, strings.ToLower},
	{rewriting(`\b(\d+|[a-cA-C])\b`, `"$1"`)},
	{replacing(",", ";"), replacing(",", "\t"), replacing(",", " , ")},
	{replacing(" -> ", "->"), replacing("->", " -> ")},
	{replacing("\n", ".\n"), replacing("\n", ",\n"), replacing("\n", " ;\n")},
	{replacing("\n", " \n  "), replacing("\n", "\n\n"), replacing("\n", "\n ;,\n")},
	{replacing(" ", "   "), replacing(" ", "\t"), replacing(" ", "\u00A0")},
	{rewriting(`^`, "My homework\n\n15\n")},
	{rewriting(`^`, "\uFEFF")},
	{rewriting(`\s+$`, "")},
	{replacing("\n", "\r\n"), replacing("\n", "\r")},
}

func TestTextAsSavedGivesTheSameMoves(t *testing.T) {
	for _, f := range commonForms {
		n := f.notation(t)
		clean := written(t, n, recursion(4, A, C))
		check := func(t failer, text string) {
			got, err := readAll(n, iotest.HalfReader(strings.NewReader(text)))
			noError(t, err)
			sameMoves(t, asRead(f.layout, slices.Collect(recursion(4, A, C))), got)
		}
		for _, habit := range slices.Concat(habits...) {
			check(t, habit(clean))
		}
		rapid.Check(t, func(t *rapid.T) {
			text := clean
			for _, group := range habits {
				if i := rapid.IntRange(-1, len(group)-1).Draw(t, "habit"); i >= 0 {
					text = group[i](text)
				}
			}
			check(t, text)
		})
	}
}

func TestVerifyGradesAFile(t *testing.T) {
	n := judge.notation(t)
	solution := func(disks int) string { return written(t, n, recursion(disks, A, C)) }
	for _, c := range []struct {
		disks  int
		text   string
		made   uint64
		target error
		parts  []string // of the error; none for an optimal solution
	}{
		{0, "", 0, nil, nil},
		{1, "1\n" + solution(1), 1, nil, nil},
		{2, "3\n" + solution(2), 3, nil, nil},
		{5, "31\n" + solution(5), 31, nil, nil},
		{3, "Homework 3\n\n" + solution(3), 7, nil, nil},
		{2, "1 x\n" + solution(2), 0, nil, []string{`"1 x"`, "(line 1)"}},
		{2, "4 5\n" + solution(2), 0, nil, []string{`"4 5"`, "(line 1)"}},
		{2, "1,3\n" + solution(2), 0, nil, []string{`"1,3"`, "(line 1)"}},
		{2, "1 3 2\n" + solution(2), 0, nil, []string{`"1 3 2"`, "(line 1)"}},
		{2, solution(2) + "done\n", 3, hanoi.ErrNoMove, []string{`"done"`, "(line 4)"}},
		{2, "3\n1 2\n1 2\n", 1, hanoi.ErrLargerOnSmaller, []string{"(move 2)", `(line 3: "1 2")`}},
		{1, "1 1\r\nnonsense\r\n", 0, hanoi.ErrInvalidMove, []string{"(move 1)", `(line 1: "1 1")`}},
		{1, "1 3\n\n1 3", 1, hanoi.ErrEmptyPeg, []string{"(move 2)", "line 3"}},
		{1, "1\r\n\r\n1 2\r\r2 3\n\n2 3", 2, hanoi.ErrEmptyPeg, []string{"(move 3)", "line 7"}},
		{2, "1 2\n", 1, hanoi.ErrUnsolved, []string{"distance 2"}},
		{2, "\n,;\n", 0, hanoi.ErrUnsolved, []string{"distance 3"}},
		{1, "a -> c", 0, hanoi.ErrNoMove, []string{`"a -> c"`, `want a line like "1 3"`, "line 1"}},
		{0, "\ntitle\nmore\n", 0, hanoi.ErrNoMove, []string{`"title"`, "line 2"}},
	} {
		report, err := n.Verify(hanoi.Tower(c.disks, A), hanoi.Tower(c.disks, C), strings.NewReader(c.text))
		if c.parts == nil {
			noError(t, err)
		} else {
			wantError(t, err, c.target, c.parts...)
		}
		same(t, c.parts == nil, report.Optimal)
		same(t, c.made, report.Moves)
	}
	report, err := n.Verify(hanoi.Tower(1, A), hanoi.Tower(2, C), strings.NewReader("1 x"))
	wantError(t, err, hanoi.ErrDiskCount)
	same(t, hanoi.Report{State: hanoi.Tower(1, A)}, report)
}

func TestReadPassesOverHeadingsButNeverABadMove(t *testing.T) {
	moves, err := readAll(sides.notation(t), strings.NewReader("from,to\nleft,right\n"))
	noError(t, err)
	sameMoves(t, []hanoi.Move{move(0, A, C)}, moves)

	for f, text := range map[form]string{arrow: "a -> bb\na -> c\n", numbered: "1A->B\n2 A->C\n", judge: "a -> c\n"} {
		moves, err := readAll(f.notation(t), strings.NewReader(text))
		wantError(t, err, nil, "line 1", "want a line like")
		sameMoves(t, nil, moves)
	}
}

func TestReadNeverTakesALineCutShort(t *testing.T) {
	n := judge.notation(t)
	failing := func(text string) io.Reader {
		return io.MultiReader(strings.NewReader(text), iotest.ErrReader(errBroken))
	}
	// The error may come after the last data, or with it.
	for _, r := range []io.Reader{failing("1 2\n1 3"), iotest.DataErrReader(failing("1 2\n1 3"))} {
		moves, err := readAll(n, r)
		sameMoves(t, []hanoi.Move{move(0, A, B)}, moves)
		wantError(t, err, errBroken, "(line 2)")
	}
	report, err := n.Verify(hanoi.Tower(1, A), hanoi.Tower(1, C), failing("1 3\n"))
	wantError(t, err, errBroken)
	same(t, hanoi.Report{Moves: 1, State: hanoi.Tower(1, C), Shortest: 1}, report)
}

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestReadLimitsEachLineTo64KiB(t *testing.T) {
	n := judge.notation(t)
	for _, end := range []string{"", "\n", "\r\n", "\r"} {
		moves, err := readAll(n, strings.NewReader("1 2\n"+padded("1 3", limit)+end))
		noError(t, err)
		same(t, 2, len(moves))
		moves, err = readAll(n, strings.NewReader("1 2\n"+padded("1 3", limit+1)+end))
		wantError(t, err, nil, "longer than 64 KiB", "(line 2)")
		same(t, 1, len(moves))
	}
	_, err := readAll(n, &endless{text: long})
	wantError(t, err, nil, "longer than 64 KiB", "(line 1)")
}

// liveHeap returns the bytes that are still in use.
func liveHeap() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestReadKeepsNothingOfEarlierLines(t *testing.T) {
	const lines = 50_000
	var before int64
	count := 0
	for _, err := range judge.notation(t).Read(&endless{text: "1 3             \n"}) {
		noError(t, err)
		switch count++; count {
		case 1:
			before = liveHeap()
		case lines:
			if grown := liveHeap() - before; grown > 8*lines {
				t.Errorf("the heap grew by %d bytes in %d lines", grown, lines)
			}
			return
		}
	}
	t.Errorf("Read ended after %d lines", count)
}

func TestReadResumesAfterBreakAndEndsOnce(t *testing.T) {
	seq := judge.notation(t).Read(strings.NewReader("1 2\n1 3\ntitle\n2 3\n"))
	var moves []hanoi.Move
	var errs []error
	for range 5 {
		for m, err := range seq {
			moves, errs = append(moves, m), append(errs, err)
			break
		}
	}
	sameMoves(t, []hanoi.Move{move(0, A, B), move(0, A, C), {}}, moves)
	wantError(t, errors.Join(errs...), hanoi.ErrNoMove, "(line 3)")
}
