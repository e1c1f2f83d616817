package hanoi_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

const list = "moves = [[1,0,1],[2,0,2],[1,1,2]]"

var explainedLists = map[form][]string{
	brackets: {
		list + ", where [1,0,1] takes disk 1 from peg 0 to peg 1 and [4,3,2] is a peg",
		"```python\n" + list + "\n```\n**Check**\n[1,0,1] -> [2] [1] []\n1. [1,0,1] → [[2],[1],[]]\n2: [3, 2, 1]\n[2, 1]",
		list + "\n| Step | From | To | Disk |\n[disk, from, to]\nStart: [[10, 9, ..., 1], [], []]\n# [1,0,1]\n~~[1,2,0]~~",
		"moves = [\n  [1, 0, 1],  # peg 0 keeps [2], peg 1 gets [1] :]\n  [2, 0, 2],\n[1,1,2]\n]\nSo [1,1,2] comes last.",
		"\\[\n" + list + "\n\\]\nThat is \\[ 2^2 - 1 \\] moves, from [1,0,1] on.",
		"moves = [\n…\n] as [1,0,1] shows",
		"moves = [[1,0,1],[2,0,2]],[1,1,2]]", "[[1,0,1],[2,0,2]]\nand then [[1,1,2]]", "[[1,0,1]]\nthen [2,0,2] and [1,1,2]",
	},
	letters: {`["A->B", "A->C", "B->C"]` + "\n3\nFirst A -> B frees disk 2, and not A -> D.\nto -> from", "[INFO] §\n", `["§"]` + "\n"},
	judge:   {"[(1, 2), (1, 3), (2, 3)]\nEach pair, like (1, 2), is a move. Peg 3: 2, 1"},
	chinese: {"［§］\n", "[将盘子1从A移动到B，将盘子2从A移动到C，将盘子1从B移动到C]\n首先将盘子1从A移动到B。"},
}

func TestExplanationAfterAListIsSkipped(t *testing.T) {
	eachText(t, explainedLists, checkOptimal)

	report, err := brackets.grade(t, 2, list+"\nFirst [1,0,1]\n\nThen [2,0,2]")
	noError(t, err)
	same(t, 2, report.Skipped)
}

func TestWrongTextAroundAListFails(t *testing.T) {
	const open = "moves = [[1,0,1],[2,0,2],[1,1,2],"
	for _, c := range []struct {
		name   string
		form   form
		text   string
		target error
		cause  string
	}{
		{"bad item", brackets, "[[1,0,1],[2,0,3],[2,0,2],[1,1,2]]", hanoi.ErrBadMove, "the peg to move to"},
		{"two bad items", brackets, "[[1,0,1],[2,0,3],[2,3,0],[2,0,2],[1,1,2]]", hanoi.ErrBadMove, "the peg to move to"},
		{"short first item", brackets, "The moves = [[1,0],[1,0,1],[2,0,2],[1,1,2]]", hanoi.ErrBadMove, "the peg to move to"},
		{"empty first item", brackets, "The moves = [[1,None,None],[1,0,1],[2,0,2],[1,1,2]]", hanoi.ErrBadMove, "the peg to move from"},
		{"bad last item", brackets, open + "[0,2,0]] is what I would say to that", hanoi.ErrBadMove, "the disk is not"},
		{"half a last item", brackets, open + "2,0,1] is what I would say to that", hanoi.ErrBadMove, "near move 4"},
		{"bad item and comment", brackets, open + "\n[1,2,3], # and now one more move for luck\n]", hanoi.ErrBadMove, "line 2"},
		{"bad pair", judge, "[(1, 2), (1, 4), (1, 3), (2, 3)]", hanoi.ErrBadMove, "the peg to move to"},
		{"pair with a letter", judge, "[[1, 2], [1, x], [1, 3], [2, 3]]", hanoi.ErrBadMove, "the peg to move to"},
		{"list of the pegs as an item", csv, "[(1,0,1),(0,1,2),(2,0,2),(1,1,2)]", hanoi.ErrBadMove, "the disk is not"},
		{"cut off", brackets, open + "[1", hanoi.ErrBadMove, "near move 4"},
		{"second answer cut off", brackets, list + "\nFinal answer: moves = [[1,0", hanoi.ErrBadMove, "line 2"},
		{"second answer of arrows cut off", letters, "[A->B, A->C, B->C]\nNo, it is [A->", hanoi.ErrBadMove, "line 2"},
		{"working, then cut off", brackets, "1. [1,0,1]\n2. [2,0,2]\n3. [1,1,2]\nmoves = [[1,0,1],[2,0,", hanoi.ErrBadMove, "line 4"},
		{"one more line", brackets, list + "\n[1,2,0]", hanoi.ErrUnsolved, ""},
		{"one more bullet", brackets, list + "\nAnd:\n- [1, 2, 0],", hanoi.ErrUnsolved, ""},
		{"one more on the line", brackets, list + ", [1,2,0]]", hanoi.ErrUnsolved, ""},
		{"one more after a second list", brackets, "[[1,0,1],[2,0,2]]\nand [[1,1,2]], [1,2,0]", hanoi.ErrUnsolved, "after 4 moves"},
		{"one more bad line", brackets, list + "\n[1,2,3]", hanoi.ErrBadMove, "line 2"},
		{"second answer", brackets, list + "\n\nFinal answer: moves = [[1,0,2],[2,0,1]]", hanoi.ErrEmptyPeg, "line 3"},
		{"second answer of one move", brackets, list + "\nNot [1,0,1] but [[1,0,2]], I think", hanoi.ErrEmptyPeg, "to peg 2"},
		{"second answer over lines", brackets, list + "\nFinal: [\n[1,0,2], # first\n]", hanoi.ErrEmptyPeg, "line 3"},
		{"second answer numbered", brackets, list + "\nNo, wait:\n1. [1,0,2]\n2) [2,0,1]", hanoi.ErrEmptyPeg, "line 3"},
		{"second answer all bad", brackets, list + "\nFinal answer: [[1,1,3],[2,1,3]] it is", hanoi.ErrBadMove, "line 2"},
		{"second answer in a comment", brackets, "[[1,0,1],[2,0,2]]\n# old: [[1,1,2]]", hanoi.ErrBadMove, "commented out"},
		{"last move crossed out", brackets, "[[1,0,1],[2,0,2]]\n~~[1,1,2]~~", hanoi.ErrUnsolved, ""},
		{"draft", brackets, "Maybe [[1,0,2],[2,0,1]]? No.\n" + list, hanoi.ErrEmptyPeg, "line 2"},
		{"bracket in a comment", brackets, open + " # done :]\n[1,2,0], # oops\n]", hanoi.ErrUnsolved, ""},
		{"inner list", brackets, "[[[1,0,1],[2,0,2],[1,1,2]], then [1,2,0]]", hanoi.ErrUnsolved, ""},
		{"list that never closes", brackets, open + "\nthen [1,2,0]", hanoi.ErrUnsolved, ""},
		{"wrong count", brackets, list + "\n4", nil, "wrong count"},
	} {
		t.Run(c.name, func(t *testing.T) {
			report, err := c.form.grade(t, 2, c.text)
			wantError(t, err, c.target, c.cause)
			same(t, false, report.Optimal)
		})
	}
}

// Each list is followed by an explanation that quotes moves, good and bad.
func TestMovesInListsCountAndQuotedOnesDoNot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom([]form{brackets, english, letters, judge, csv, sides, chinese}).Draw(t, "form")
		var text string
		var want []hanoi.Move
		for range rapid.IntRange(1, 3).Draw(t, "lists") {
			moves := slices.Concat(drawMoves(t, f), drawMoves(t, f))
			lines := f.lines(moves)
			comma := rapid.SampledFrom([]string{", ", ",\n", ",  # see [a] :]\n"}).Draw(t, "comma")
			text += "Answer: [" + strings.Join(lines, comma) + rapid.SampledFrom([]string{"]", "]\n", "\n]\n\n"}).Draw(t, "end")
			want = append(want, moves...)
			quotes := []string{"We begin with §", "- §: the first", "2. § is next", "(so §)", "Disk 1 § §"}
			for _, quote := range rapid.SliceOfN(rapid.SampledFrom(quotes), 0, 3).Draw(t, "explanation") {
				text += strings.ReplaceAll(quote, "§", rapid.SampledFrom([]string{lines[0], f.line(1, "0", "7", "x")}).Draw(t, "quote")) + "\n"
			}
		}
		got, err := readAll(f.notation(t), strings.NewReader(text))
		noError(t, err)
		sameMoves(t, asRead(f.layout, want), got)
	})
}
