package hanoi_test

// What the error for a bad move blames.

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

const wrongDisk, wrongFrom, wrongTo = "the disk is not", "the peg to move from is not", "the peg to move to is not"

func checkCauses(t *testing.T, causes map[form]map[string]string) {
	for f, lines := range causes {
		for line, cause := range lines {
			t.Run(line, func(t *testing.T) {
				_, err := readAll(f.notation(t), strings.NewReader(line))
				wantLineError(t, err, hanoi.ErrBadMove, 1, cause)
			})
		}
	}
}

func TestValueThatOnlyStartsRightIsBlamed(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		brackets: {
			"[[2.5,0,1]]": wrongDisk, "[[2.5,0": wrongDisk, "[1,0,2] [2.5": wrongDisk,
			"[[2,0.5,1]]": wrongFrom, "[[2,0,1.5]]": wrongTo, "[[2,0,1.5": wrongTo,
		},
		{"({from},{to})", ""}:              {"[(Ax,B)]": wrongFrom, "[(A,Bx)]": wrongTo},
		{"- {from} {to}", ""}:              {"[- A Bx": wrongTo},
		{"({step}: {from}->{to})", ""}:     {"[(1.5: A->B)]": "the step is not"},
		{"({disk}{from} {to})", ""}:        {"[(2.5A B)]": wrongDisk},
		{"({from}{to})", ""}:               {"[(AD)]": wrongTo},
		{"(from {from} to {to})", ""}:      {"[(fromD to B)]": wrongFrom},
		{"({from} {disk} {to})", "a|ab|c"}: {"[(ab 2.5 c)]": wrongDisk},
	})
}

func TestFirstBadMoveOfALineIsBlamed(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		brackets: {
			"[0,0,1] [1,0,9]": wrongDisk, "[[0,0,1]], [[1,0,9]]": wrongDisk, "[[0,0,1]], [[1,0": wrongDisk,
			"[[1,0], [0,0,1]]": wrongTo, "[1,0,2] [1,9] [0,0,1]": wrongFrom,
		},
		letters: {"D -> A: A -> E": wrongFrom, "A -> E: D -> A": wrongTo, "D -> A: A <- B": wrongFrom},
		english: {"Move disk x from A to B disk 1 from A to D": wrongDisk},
		judge:   {"4 1: 1 5": wrongFrom},
		glued:   {"DA: A E": wrongFrom},
	})
}

func TestRightValueIsNotBlamedForAWordBeforeIt(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		english: {"Move disk 1 from A to peg B": "does not fit"},
		letters: {"2. A -> peg B": "does not fit"},
	})
}

func TestLaterBadMoveChangesNoCause(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom([]form{brackets, letters, english, csv, judge, numbered, chinese}).Draw(t, "form")
		first, _ := drawOneWrongValue(t, f, drawMoves(t, f)[:1])
		second, _ := drawOneWrongValue(t, f, drawMoves(t, f)[:1])
		line := strings.NewReplacer("①", first[0], "②", second[0]).Replace(
			rapid.SampledFrom([]string{"①: ②", "(①) (②)", "[①], [②]", "①. Or: ②"}).Draw(t, "line"))

		_, alone := f.notation(t).Parse(first[0])
		wantError(t, alone, hanoi.ErrBadMove)
		cause, _, _ := strings.Cut(alone.Error(), "; want")
		_, err := f.notation(t).Parse(line)
		wantError(t, err, hanoi.ErrBadMove, cause)
	})
}
