package hanoi_test

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

func written(t failer, n *hanoi.Notation, moves iter.Seq[hanoi.Move]) string {
	t.Helper()
	var text strings.Builder
	noError(t, n.Write(&text, moves))
	return text.String()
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
	check(judge, move(1, A, D), "no name for any but A, B or C", "1 3\n")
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

func TestWriteFlushesALargeBufferThatItIsGiven(t *testing.T) {
	for size, want := range map[int]string{4095: "", 4096: "1 3\n"} {
		var text strings.Builder
		noError(t, judge.notation(t).Write(bufio.NewWriterSize(&text, size), hanoi.Solve(1, hanoi.Replay)))
		same(t, want, text.String())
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

func TestLayoutWithUnreadFieldsIsNotWritten(t *testing.T) {
	var text strings.Builder
	wantError(t, unread.notation(t).Write(&text, hanoi.Solve(1, hanoi.Replay)), nil, "{_}")
	same(t, "", text.String())
}

func TestFormatGivesOneLineForAnyMove(t *testing.T) {
	same(t, "1 B->A", numbered.notation(t).Format(move(2, B, A)))
	same(t, "12,1,0", csv.notation(t).Format(move(12, B, A)))
	same(t, "B->A", csv.notation(t).Format(move(0, B, A)))
	same(t, "disk 2: B->A", unread.notation(t).Format(move(2, B, A)))
	for m := range unwritable {
		same(t, m.String(), judge.notation(t).Format(m))
	}
}
