package hanoi_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/hanoi"
)

func TestVerifyGradesAFile(t *testing.T) {
	solution := func(disks int) string { return written(t, judge.notation(t), recursion(disks, A, C)) }
	for _, c := range []struct {
		disks  int
		text   string
		made   uint64
		target error
		parts  []string // of the error; none for an optimal solution
	}{
		{0, "", 0, nil, nil},
		{1, "1\n" + solution(1), 1, nil, nil},
		{5, "31\n" + solution(5), 31, nil, nil},
		{12, strings.ReplaceAll(solution(12), "\n", ", "), 4095, nil, nil},
		{2, "3\n1 2\n1 2\n", 1, hanoi.ErrLargerOnSmaller, []string{"(move 2)", `(line 3: "1 2")`}},
		{2, "1 2, 1 2, 1 3\n", 1, hanoi.ErrLargerOnSmaller, []string{"(move 2)", `(line 1: "1 2, 1 2, 1 3")`}},
		{1, "1 1\r\n1 x\r\n", 0, hanoi.ErrInvalidMove, []string{"(move 1)", `(line 1: "1 1")`}},
		{1, "1 3\n\n1 3", 1, hanoi.ErrEmptyPeg, []string{"(move 2)", "line 3"}},
		{1, "1\r\n\r\n1 2\r\r2 3\n\n2 3", 2, hanoi.ErrEmptyPeg, []string{"(move 3)", "line 7"}},
		{2, "1 2\n", 1, hanoi.ErrUnsolved, []string{"distance 2", "disk 2 is on peg 1 but should be on peg 3"}},
		{2, "\n,;\n", 0, hanoi.ErrUnsolved, []string{"distance 3"}},
		{0, "\ntitle\nmore\n", 0, hanoi.ErrNoMove, []string{`(line 2: "title")`}},
	} {
		t.Run(c.text[:min(len(c.text), 30)], func(t *testing.T) {
			report, err := judge.notation(t).Verify(hanoi.Tower(c.disks, A), hanoi.Tower(c.disks, C), iotest.OneByteReader(strings.NewReader(c.text)))
			if c.parts == nil {
				noError(t, err)
			} else {
				wantError(t, err, c.target, c.parts...)
			}
			same(t, c.parts != nil && c.target != hanoi.ErrUnsolved, errors.As(err, new(*hanoi.LineError)))
			same(t, c.parts == nil, report.Optimal)
			same(t, c.made, report.Moves)
		})
	}
	report, err := judge.notation(t).Verify(hanoi.Tower(1, A), hanoi.Tower(2, C), strings.NewReader("1 x"))
	wantError(t, err, hanoi.ErrDiskCount)
	same(t, hanoi.Report{State: hanoi.Tower(1, A)}, report)
}

func TestFailureNamesTheOneLineSkippedBetweenMoves(t *testing.T) {
	for text, want := range map[string]string{ // "" for no such line
		"Title\nA->B\n\n%d?\nB->C\nDone": `disk 2 is on peg A but should be on peg C; no move was found on line 4, "%d?"`,
		"A->B\nhm\nA->B":                 `(move 2); no move was found on line 2, "hm" (line 3: "A->B")`,
		"A->B\nhm\nA->C\nso\nB->D":       `; no move was found on line 2, "hm" (line 5: "B->D")`,
		"4\nA->B\nhm\nA->C\nB->C":        `which is 3; no move was found on line 3, "hm" (line 1: "4")`,
		"A->B\n13\nA->B":                 `; no move was found on line 2, "13" (line 3: "A->B")`,
		"A->B\nA->C\nBee -> Sea now":     "",
		"Bee -> Sea now\nA->C\nDone":     "",
		"A->B\nA->C\nDone":               "",
		"Bee -> Sea now":                 "",
		"A->B\n13\nA->C\nB->C":           "",
		"A->B\nhm\nA->C\nso\nA->C":       "",
		"Title\nA->B\nA->C\nDone":        "",
		"A->B\nA->B\nhm\nA->C":           "",
	} {
		t.Run(text, func(t *testing.T) {
			_, err := letters.grade(t, 2, text)
			wantError(t, err, nil, want)
			same(t, want != "", strings.Contains(err.Error(), "no move was found"))
			_, isLineError := err.(*hanoi.LineError)
			same(t, !errors.Is(err, hanoi.ErrUnsolved), isLineError)
		})
	}
}

func TestTextWithNoMoveFailsAtTheFirstLineThatNamesTwoPegs(t *testing.T) {
	for f, texts := range map[form]map[string]int{
		english: {
			"Tower of Hanoi\nDisk 1 moved from A to B":                         2,
			"Title\n\nDisk 1 goes A to B\nDisk 2 goes A to C":                  3,
			"Pegs A, B and C\nAll start on A\nA small disk goes from A onto B": 3,
			"\nTower of Hanoi\nAll start on A, yes, A\nPegs A, B and C":        2,
		},
		sentence: {"Title\n[[2],[1],[]]\nthe top of 1 goes onto 3": 3},
		prefixed: {"Title\npegA gives its top disk to pegB": 2},
		prose:    {"Title\nleft and right\nOnto the right peg, off the left peg": 3},
	} {
		for text, line := range texts {
			t.Run(text, func(t *testing.T) {
				_, err := f.grade(t, 2, text)
				e := wantLineError(t, err, hanoi.ErrNoMove, line, "no other line has a move")
				same(t, strings.Split(text, "\n")[line-1], e.Text)
			})
		}
	}
}

func TestIllegalFirstMoveNamesTheLineOfTwoPegsBeforeIt(t *testing.T) {
	const reworded, illegal = "Move top disk from A to B\n", "Move disk 2 from A to C\n"
	const hint = `; no move was found on line %d, "Move top disk from A to B"`
	for text, line := range map[string]int{ // 0 for no such line
		reworded + illegal:                               1,
		reworded + " \n" + illegal:                       1,
		"Goal: A, then C\n" + reworded + illegal:         2,
		"Tower of Hanoi\n" + illegal:                     0,
		"Pegs A, B and C\n" + illegal:                    0,
		reworded + "Ready\n" + illegal:                   0,
		reworded + "Move disk 2 from A to D":             0,
		reworded + "Move disk 1 from A to C\n" + illegal: 0,
	} {
		t.Run(text, func(t *testing.T) {
			_, err := english.grade(t, 2, text)
			if line == 0 {
				same(t, false, strings.Contains(err.Error(), "no move was found"))
				return
			}
			wantLineError(t, err, hanoi.ErrWrongDisk, strings.Count(text, "\n"), fmt.Sprintf(hint, line))
		})
	}
}

func TestFailureDoesNotBlameTheOpeningOfAList(t *testing.T) {
	_, err := brackets.grade(t, 2, "moves = [\n[1,0,1],\n[2,0,1]\n]")
	wantLineError(t, err, hanoi.ErrLargerOnSmaller, 3)
	same(t, false, strings.Contains(err.Error(), "line 1"))
}

// keystrokes returns line with each key added, dropped, changed or swapped with the next.
func keystrokes(line string) (typos []string) {
	runes := []rune(line)
	for i := range len(runes) + 1 {
		head, rest := string(runes[:i]), runes[i:]
		for _, key := range "adex0149 .,-:>#([]" {
			typos = append(typos, head+string(key)+string(rest))
			if len(rest) > 0 {
				typos = append(typos, head+string(key)+string(rest[1:]))
			}
		}
		if len(rest) > 0 {
			typos = append(typos, head+string(rest[1:]))
		}
		if len(rest) > 1 {
			typos = append(typos, head+string(rest[1])+string(rest[0])+string(rest[2:]))
		}
	}
	return typos
}

func TestMistypedLineNeverPassesAndIsMostlyNamed(t *testing.T) {
	for _, f := range append([]form{english, brackets, sides, chinese}, commonForms...) {
		t.Run(f.layout, func(t *testing.T) {
			lines, named, tried := f.lines(slices.Collect(recursion(3, A, C))), 0, 0
			for i, line := range lines {
				for _, typo := range keystrokes(line) {
					if _, err := f.notation(t).Parse(typo); err == nil {
						continue
					}
					_, err := f.grade(t, 3, strings.Join(slices.Replace(slices.Clone(lines), i, i+1, typo), "\n"))
					if tried++; err == nil {
						t.Errorf("%q passes as line %d", typo, i+1)
					} else if strings.Contains(err.Error(), fmt.Sprint("line ", i+1)) {
						named++
					}
				}
			}
			t.Logf("%d of %d errors name the line", named, tried)
			same(t, true, 100*named >= 85*tried)
		})
	}
}

func TestLineErrorKeepsOnlyTheStartOfALongLine(t *testing.T) {
	_, err := readAll(judge.notation(t), strings.NewReader("  1 3 "+long))
	same(t, "1 3 "+long[:156], wantLineError(t, err, hanoi.ErrBadMove, 1, `"...`).Text)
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
		wantLineError(t, err, errBroken, 2)
	}
	report, err := n.Verify(hanoi.Tower(1, A), hanoi.Tower(1, C), failing("1 3\n"))
	wantError(t, err, errBroken)
	same(t, hanoi.Report{Moves: 1, State: hanoi.Tower(1, C), Shortest: 1}, report)
}

func TestReadersOwnErrorIsNoLongLine(t *testing.T) {
	for _, own := range []error{bufio.ErrTooLong, fmt.Errorf("upstream: %w", bufio.ErrTooLong)} {
		_, err := readAll(judge.notation(t), io.MultiReader(strings.NewReader("1 2\n"), iotest.ErrReader(own)))
		wantLineError(t, err, own, 2, "reading moves: "+own.Error())
	}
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

func TestReadLimitsEachLineTo1MiB(t *testing.T) {
	n := judge.notation(t)
	for _, end := range []string{"", "\n", "\r\n", "\r"} {
		moves, err := readAll(n, strings.NewReader("1 2\r\n"+padded("1 3", lineLimit)+end))
		noError(t, err)
		same(t, 2, len(moves))
		moves, err = readAll(n, strings.NewReader("1 2\n"+padded("1 3", lineLimit+1)+end))
		wantLineError(t, err, nil, 2, "longer than 1 MiB")
		same(t, 1, len(moves))
	}
	_, err := readAll(n, &endless{text: long})
	wantLineError(t, err, nil, 1, "longer than 1 MiB (line 1)")
}

func TestRulesHoldForTheLongestLayout(t *testing.T) {
	middle, other := strings.Repeat("+", 62), strings.Repeat("word ", 140)
	f := form{"{from}" + middle + "{to}", ""}
	for line, want := range map[string]error{
		other + ": D" + middle + "E":    hanoi.ErrBadMove,
		"(D" + middle + "A) " + other:   hanoi.ErrBadMove,
		other + ": A" + middle[:40]:     hanoi.ErrBadMove,
		other + "A" + middle[:40] + " ": hanoi.ErrNoMove,
	} {
		_, err := f.notation(t).Parse(line)
		wantError(t, err, want)
	}
}

// liveHeap returns the bytes that are still in use.
func liveHeap() int64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestReadKeepsNothingOfEarlierLines(t *testing.T) {
	const lines = 20_000
	var before int64
	count := 0
	for _, err := range judge.notation(t).Read(&endless{text: "1 3             \n7\ntitle\n"}) {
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
	seq := judge.notation(t).Read(strings.NewReader("1 2, 1 3, 3 1\ntitle\n2 3, 2 4\n3 2\n"))
	var moves []hanoi.Move
	var errs []error
	for range 7 {
		for m, err := range seq {
			moves, errs = append(moves, m), append(errs, err)
			break
		}
	}
	sameMoves(t, []hanoi.Move{move(0, A, B), move(0, A, C), move(0, C, A), move(0, B, C), {}}, moves)
	wantLineError(t, errors.Join(errs...), hanoi.ErrBadMove, 3)
}

func TestReadThatHasEndedYieldsNothing(t *testing.T) {
	readers := map[string]func(io.Reader) io.Reader{
		"whole":         func(r io.Reader) io.Reader { return r },
		"one byte":      iotest.OneByteReader,
		"half":          iotest.HalfReader,
		"end with data": iotest.DataErrReader,
	}
	for _, c := range []struct {
		text          string
		last          error // of the reader
		moves, errors int
	}{
		{"⏎", io.EOF, 0, 0},
		{"A -> C⏎", io.EOF, 1, 0},
		{"A -> B⏎A -> C, B -> C⏎⏎", io.EOF, 3, 0},
		{"A -> B⏎A -> C", io.EOF, 2, 0},
		{"A -> B⏎A -> D⏎B -> C⏎", io.EOF, 1, 1},
		{"2⏎A -> C⏎", io.EOF, 1, 1},
		{"title⏎", io.EOF, 0, 1},
		{"A -> C⏎", errBroken, 1, 1},
		{"A -> C⏎C ->", errBroken, 1, 1},
	} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			text := strings.ReplaceAll(c.text, "⏎", end)
			for name, wrap := range readers {
				for _, batch := range []int{1, 2, 10} {
					t.Run(fmt.Sprintf("%q/%v/%s/by %d", text, c.last, name, batch), func(t *testing.T) {
						r := wrap(io.MultiReader(strings.NewReader(text), &endsOnce{t: t, err: c.last}))
						moves, errors := readBatches(letters.notation(t).Read(r), batch)
						same(t, c.moves, moves)
						same(t, c.errors, errors)
					})
				}
			}
		}
	}
}

// endsOnce is an empty reader, which must not be read again after its error.
type endsOnce struct {
	t     *testing.T
	err   error
	ended bool
}

func (e *endsOnce) Read([]byte) (int, error) {
	same(e.t, false, e.ended)
	e.ended = true
	return 0, e.err
}

// readBatches ranges over seq more often than the texts need, and counts what it yields.
func readBatches(seq iter.Seq2[hanoi.Move, error], size int) (moves, errors int) {
	for range 8 {
		left := size
		for _, err := range seq {
			if err != nil {
				errors++
			} else {
				moves++
			}
			if left--; left == 0 {
				break
			}
		}
	}
	return moves, errors
}

func TestCleanLinesAreReadWithoutAllocating(t *testing.T) {
	for _, f := range []form{sentence, numbered} {
		n := f.notation(t)
		text := written(t, n, hanoi.Solve(12, hanoi.Replay))
		allocs := testing.AllocsPerRun(2, func() {
			_, err := n.Verify(hanoi.Tower(12, A), hanoi.Tower(12, C), strings.NewReader(text))
			noError(t, err)
		})
		if allocs > 20 {
			t.Errorf("%q: %v allocations for 4095 moves", f.layout, allocs)
		}
	}
}

// FuzzRead holds Read against Parse, against itself on other buffer edges, and
// against Strict, which may refuse a text but never reads other moves in it.
func FuzzRead(f *testing.F) {
	forms := slices.Concat([]form{digits}, chatterForms, touchingForms)
	var notations [][2]*hanoi.Notation
	for i, form := range forms {
		notations = append(notations, [2]*hanoi.Notation{form.notation(f), form.notation(f).Strict()})
		for _, text := range slices.Concat(decoratedSolutions[form], rawOutputs[form], badLines[form], listedSolutions[form]) {
			f.Add(uint8(i), form.expand(text))
		}
		f.Add(uint8(i), form.expand("Enter #disks: §\nMove # №: §\n# of disks? §\n"))
		f.Add(uint8(i), "Enter #disks: [[1")
		f.Add(uint8(i), form.expand("How many disks…"))
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		pair := notations[int(i)%len(forms)]
		touches := slices.Contains(touchingForms, forms[int(i)%len(forms)])
		moves, err := checkRead(t, pair[0], touches, text)
		if strictMoves, strictErr := checkRead(t, pair[1], touches, text); strictErr == nil {
			sameMoves(t, strictMoves, moves)
			same(t, true, err == nil || errors.Is(err, hanoi.ErrNoMove))
		}
	})
}

func checkRead(t *testing.T, n *hanoi.Notation, touches bool, text string) ([]hanoi.Move, error) {
	moves, err := readAll(n, strings.NewReader(text))
	slowly, slowErr := readAll(n, iotest.OneByteReader(strings.NewReader(text)))
	sameMoves(t, moves, slowly)
	same(t, fmt.Sprint(err), fmt.Sprint(slowErr))
	if _, err := n.Verify(hanoi.Tower(2, A), hanoi.Tower(2, C), strings.NewReader(text)); err != nil {
		checkFuzzError(t, err)
	}
	if err == nil {
		return moves, nil
	}
	checkFuzzError(t, err)
	var e *hanoi.LineError
	same(t, true, errors.As(err, &e))
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	line := lines[e.Line-1]
	same(t, true, strings.Contains(line, e.Text))
	above, _ := readAll(n, strings.NewReader(strings.Join(lines[:e.Line-1], "\n")))
	promptMayHideMove := len(above) == 0 && touches // in "disksAden", Parse sees only a word
	if errors.Is(err, hanoi.ErrBadMove) && !promptMayHideMove {
		_, err := n.Parse(line)
		mayBePrompt := len(moves) == 0 && strings.ContainsAny(line, "#＃") // in which Parse sees a comment
		same(t, true, errors.Is(err, hanoi.ErrBadMove) || mayBePrompt && errors.Is(err, hanoi.ErrNoMove))
	}
	return moves, err
}
