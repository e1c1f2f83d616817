package hanoi_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

func TestStrictTakesMarksAndTheCount(t *testing.T) {
	eachText(t, map[form][]string{
		letters:  {"3\n…", "…\n3", "```\n…\n```", "```\n3\n…\n```", `["A->B", "A->C", "B->C"]`, "- **§**.\n", "## §\n---\n"},
		english:  {"\x1b[1m§\x1b[m\r\n", "Move disk 1 () from A to B, move disk 2 from A to C; MOVE DISK 1 FROM B TO C"},
		brackets: {"[\n§,\n]\n", "[[1,0,1],[2,0,2]]\n([1,1,2])"},
		judge:    {"…", "3\n…", "…\n3"},
		numbered: {"…"},
		unread:   {"…"},
	}, func(t *testing.T, f form, text string) {
		report, err := f.gradeStrictly(t, text)
		noError(t, err)
		lenient, err := f.grade(t, 2, f.expand(text))
		noError(t, err)
		same(t, true, report.Optimal && lenient.Optimal)
	})
	report, err := letters.gradeStrictly(t, "```\n3\n…\n```")
	noError(t, err)
	same(t, 2, report.Skipped)
	_, err = letters.gradeStrictly(t, "```\n4\n…\n```")
	wantLineError(t, err, nil, 2, "wrong count")
}

// Each line passes where it is put, unless the notation is strict.
func TestStrictRefusesEveryOtherWordAndNumber(t *testing.T) {
	check := func(target error, add func(lines []string, at int, text string) []string) func(*testing.T, form, string) {
		return func(t *testing.T, f form, text string) {
			for at := range 3 {
				lines := add(strings.Split(f.expand("…"), "\n"), at, text)
				made := at
				if strings.HasPrefix(text, "¶") { // the move comes before the fault
					made++
				}
				report, err := f.gradeStrictly(t, strings.Join(lines, "\n"))
				wantLineError(t, err, target, at+1, "want a line like")
				same(t, uint64(made), report.Moves)
				same(t, false, report.Optimal)
				_, err = f.notation(t).Strict().Parse(lines[at])
				wantError(t, err, target)
				moves, err := readAll(f.notation(t).Strict(), strings.NewReader(strings.Join(lines, "\n")))
				wantLineError(t, err, target, at+1)
				same(t, made, len(moves))
				checkOptimal(t, f, strings.Join(lines, "\n"))
			}
		}
	}
	eachText(t, map[form][]string{
		letters: {"Title", "Then put it back.", "```text", "from -> to", "0.5", "[3]", "[[2,1],[],[]]", "  [1]  |  |", "A, B, C", "\xc4\xe0", "①", "Ⅳ", "²", "½"},
		chinese: {"完成"},
	}, check(hanoi.ErrNoMove, func(lines []string, at int, text string) []string { return slices.Insert(lines, at, text) }))

	eachText(t, map[form][]string{
		letters:  {"¶ (wrong, ignore this)", "Disk 7: ¶", "1. ¶", "¶ [[2],[1],[]]", "¶ \xc4\xe0", "<answer>¶", "① ¶", "Ⅳ. ¶", "¶²"},
		brackets: {"moves = ¶", "¶, [None]"},
		english:  {"¶ # ok"},
	}, check(hanoi.ErrBadMove, func(lines []string, at int, text string) []string {
		lines[at] = strings.ReplaceAll(text, "¶", lines[at])
		return lines
	}))
}

func TestStrictRefusesPromptsAsidesAndExplanations(t *testing.T) {
	for _, c := range []struct {
		form   form
		text   string
		target error
		line   int
	}{
		{letters, "…\n\nThen put it back.", hanoi.ErrNoMove, 5},
		{letters, "[A->B, A->C]\nLast: B->C", hanoi.ErrBadMove, 2},
		{letters, "[A->B, A->C, B->C] is all", hanoi.ErrBadMove, 1},
		{english, "Enter the number of disks …", hanoi.ErrBadMove, 1},
		{english, "Move disk 1 (small) from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C", hanoi.ErrBadMove, 1},
		{english, "Move disk 1 from A to B\nMove disk 2 from A to C\n- Move disk 1 from B (not A) to C", hanoi.ErrBadMove, 3},
		{csv, "disk,from,to\n…", hanoi.ErrNoMove, 1},
	} {
		t.Run(c.text, func(t *testing.T) {
			report, err := c.form.gradeStrictly(t, c.text)
			wantLineError(t, err, c.target, c.line)
			same(t, false, report.Optimal || errors.Is(err, hanoi.ErrNoMove) && errors.Is(err, hanoi.ErrBadMove))
			checkOptimal(t, c.form, c.text) // so Strict has not changed the notation
		})
	}
}

func TestStrictCopiesNoTable(t *testing.T) {
	const calls = 1000
	n, kept := sentence.notation(t), make([]*hanoi.Notation, calls)
	used := allocatedBy(func() {
		for i := range kept {
			kept[i] = n.Strict()
		}
	})
	if used > 100*calls {
		t.Errorf("a call allocates %d bytes", used/calls)
	}
}
