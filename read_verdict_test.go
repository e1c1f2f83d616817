package hanoi_test

// Verdicts that users rely on. Each is a sample of a rule in the doc of Notation.

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

func TestPinnedTextsAreOptimal(t *testing.T) {
	eachText(t, map[form][]string{
		english: {
			"Enter the number of disks …", "### §\n", "Move 2 disks from A to C\n…\nAll disks moved from A to C",
			"Move disk 1 (small) from A (left) to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
			"§\nPhase 2: Move 2 disks from A to C\n",
		},
		letters: {"…\n0.0021", "Pegs: A, B, C\n…", "«A» -> «B»\nA -> C\nB -> C", "\x1b[31mA\x1b(B\x1b[m -> B\nA -> C\nB -> C"},
		toward:  {"Welcome to Hanoi\n…"},
		judge:   {"3 pegs\n…\n3 ms", "…\n7 ms", "…\nTime: 0.002 s", "…\n3 步", "…\n3 번"},
		digits:  {"12\n13\n2 3"},
		csv:     {"Pegs: 0, 1, 2\n…"},
		chinese: {"将2个盘子从A移动到C\n…"},
		russian: {"Переложить 2 диска со стержня 1 на стержень 3\n…"},

		{"{from} to {to}", "left|middle|right"}: {"Welcome to Hanoi\n…"},
	}, checkOptimal)
}

func TestPinnedBadMovesFailOnAnyLine(t *testing.T) {
	eachText(t, map[form][]string{
		english: {
			"Move disc 1 from A to B", "Move disk 2 to B", "Move disk one from x to y", "Step 2: Move disk 2 from A to D",
			"Move disk 1 from peg A to peg B", "Move the small disk (disk 1) from A to B",
		},
		letters: {"A -> D", "A <- B", "A ->", "None -> None", "A -> D (ok)"},
		judge:   {"1 4", "0 0", "1 x", "1 3 2", "１ ３．５"},
		sides:   {"left,midddle"},
	}, checkBadOnAnyLine)
}

func TestPinnedTextsFail(t *testing.T) {
	for _, c := range []struct {
		form   form
		text   string
		target error
		cause  string
	}{
		{english, "Move disk 1 from A to B\nError: cannot move disk 2 from A to C", hanoi.ErrBadMove, "(line 2"},
		{english, "…\n\nFinally, move disk 1 from C to A", hanoi.ErrBadMove, "(line 5"},
		{english, "…\n\nIterative:\n1. Move disk 1 from A to C", hanoi.ErrEmptyPeg, "the goal had been reached"},
	} {
		t.Run(c.text, func(t *testing.T) {
			report, err := c.form.grade(t, 2, c.form.expand(c.text))
			wantError(t, err, c.target, c.cause)
			same(t, false, report.Optimal)
		})
	}
	eachText(t, map[form][]string{english: {"Move the largest disk from A to C"}, letters: {`$A \to C$`}}, func(t *testing.T, f form, second string) {
		_, err := f.grade(t, 2, strings.Join(slices.Replace(strings.Split(f.expand("…"), "\n"), 1, 2, second), "\n"))
		wantError(t, err, hanoi.ErrUnsolved, "line 2")
	})
}
