package hanoi_test

// Every move counts, whatever stands around it.

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

var listedSolutions = map[form][]string{
	brackets: {
		"moves = [\n  [1, 0, 1],  # peg 0 keeps [[2], [1]] :]\n  [2, 0, 2],\n[1,1,2]\n]",
		"\\[\n" + list + "\n\\]\nThat is \\[ 2^2 - 1 \\] moves.",
		"moves = [[1,0,1],[2,0,2]],[1,1,2]]", "[[1,0,1],[2,0,2]]\nand then [[1,1,2]]", "[[1,0,1]]\nthen [2,0,2] and [1,1,2]",
		"[\n§ leaves [2] and [1]\n",
	},
	letters: {"[A->B, A->C]\nlast: B->C", "[INFO] §\n", `["§"]` + "\n", "[A->B, A->C, B->C]\n[A] [B]"},
	chinese: {"［§］\n"},
}

func TestBracketsAroundMovesChangeNothing(t *testing.T) {
	eachText(t, listedSolutions, checkOptimal)
}

func TestWrongTextAroundTheMovesFails(t *testing.T) {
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
		{"bad item and comment", brackets, open + "\n[1,2,3], # and now one more move for luck\n]", hanoi.ErrBadMove, "line 2"},
		{"bad pair", judge, "[(1, 2), (1, 4), (1, 3), (2, 3)]", hanoi.ErrBadMove, "the peg to move to"},
		{"pair with a letter", judge, "[[1, 2], [1, x], [1, 3], [2, 3]]", hanoi.ErrBadMove, "the peg to move to"},
		{"list of the pegs as an item", csv, "[(1,0,1),(0,1,2),(2,0,2),(1,1,2)]", hanoi.ErrBadMove, "the disk is not"},
		{"cut off", brackets, open + "[1", hanoi.ErrBadMove, "near move 4"},
		{"second answer cut off", brackets, list + "\nFinal answer: moves = [[1,0", hanoi.ErrBadMove, "line 2"},
		{"working, then cut off", brackets, "1. [1,0,1]\n2. [2,0,2]\n3. [1,1,2]\nmoves = [[1,0,1],[2,0,", hanoi.ErrEmptyPeg, "line 4"},
		{"one more line", brackets, list + "\n[1,2,0]", hanoi.ErrUnsolved, ""},
		{"one more bullet", brackets, list + "\nAnd:\n- [1, 2, 0],", hanoi.ErrUnsolved, ""},
		{"one more on the line", brackets, list + ", [1,2,0]]", hanoi.ErrUnsolved, ""},
		{"one more after a second list", brackets, "[[1,0,1],[2,0,2]]\nand [[1,1,2]], [1,2,0]", hanoi.ErrUnsolved, "after 4 moves"},
		{"one more in code", brackets, list + "\nmoves.append([1,2,0])", hanoi.ErrUnsolved, "after 4 moves"},
		{"one more after a stray bracket", brackets, "<answer>" + list + ",[1,2,0]]</answer>", hanoi.ErrUnsolved, "after 4 moves"},
		{"one more bad line", brackets, list + "\n[1,2,3]", hanoi.ErrBadMove, "line 2"},
		{"second answer", brackets, list + "\n\nFinal answer: moves = [[1,0,2],[2,0,1]]", hanoi.ErrEmptyPeg, "line 3"},
		{"second answer with no list", brackets, list + "\nWait. Final answer: [1,0,2],[2,0,1]", hanoi.ErrEmptyPeg, "line 2"},
		{"second answer as steps", brackets, list + "\nStep 1: [1,0,2]", hanoi.ErrEmptyPeg, "line 2"},
		{"second answer of one move", brackets, list + "\nI think [[1,0,2]]", hanoi.ErrEmptyPeg, "to peg 2"},
		{"second answer over lines", brackets, list + "\nFinal: [\n[1,0,2], # first\n]", hanoi.ErrEmptyPeg, "line 3"},
		{"second answer numbered", brackets, list + "\nNo, wait:\n1. [1,0,2]\n2) [2,0,1]", hanoi.ErrEmptyPeg, "line 3"},
		{"second answer all bad", brackets, list + "\nFinal answer: [[1,1,3],[2,1,3]] it is", hanoi.ErrBadMove, "line 2"},
		{"second answer in a comment", brackets, "[[1,0,1],[2,0,2]]\n# old: [[1,1,2]]", hanoi.ErrBadMove, "commented out"},
		{"expected and got", letters, "Expected: [A->B, A->C, B->C]\nGot: A->C, A->B", hanoi.ErrEmptyPeg, "line 2"},
		{"two bad moves on a line", letters, "A -> B\nC -> D, D -> C\nA -> C\nB -> C", hanoi.ErrBadMove, "line 2"},
		{"wrong letter in a pair", glued, "AB\nAD\nAC\nBC", hanoi.ErrBadMove, "line 2"},
		{"quoted move", brackets, list + "\nHere [2,0,2] frees it.", hanoi.ErrEmptyPeg, "line 2"},
		{"quoted bad move", letters, "[A->B, A->C, B->C]\nand not (A -> D)", hanoi.ErrBadMove, "line 2"},
		{"move in an error message", english, "Move disk 1 from A to B\nError: cannot move disk 2 from A to C", hanoi.ErrBadMove, "(line 2"},
		{"move in a closing sentence", english, "…\n\nFinally, move disk 1 from C to A", hanoi.ErrBadMove, "(line 5"},
		{"second solution", english, "…\n\nIterative:\n1. Move disk 1 from A to C", hanoi.ErrEmptyPeg, "the goal had been reached"},
		{"move in other words", english, "Move disk 1 from A to B\nMove the largest disk from A to C\nMove disk 1 from B to C", hanoi.ErrUnsolved, "line 2"},
		{"move in TeX", letters, "A -> B\n$A \\to C$\nB -> C", hanoi.ErrUnsolved, "line 2"},
		{"slip after a position", letters, "…\n[[],[],[2,1]] C <- A", hanoi.ErrBadMove, "(line 4"},
		{"wrong header", letters, "[A->B, A->C, B->C]\nto -> from", nil, "wrong header"},
		{"last move crossed out", brackets, "[[1,0,1],[2,0,2]]\n~~[1,1,2]~~", hanoi.ErrBadMove, "crossed"},
		{"draft", brackets, "Maybe [[1,0,2],[2,0,1]]? No.\n" + list, hanoi.ErrEmptyPeg, "line 2"},
		{"bracket in a comment", brackets, open + " # done :]\n[1,2,0], # oops\n]", hanoi.ErrUnsolved, ""},
		{"inner list", brackets, "[" + list + ", then [1,2,0]]", hanoi.ErrUnsolved, ""},
		{"list that never closes", brackets, open + "\nthen [1,2,0]", hanoi.ErrUnsolved, ""},
		{"wrong count", brackets, list + "\n4", nil, "wrong count"},
	} {
		t.Run(c.name, func(t *testing.T) {
			report, err := c.form.grade(t, 2, c.form.expand(c.text))
			wantError(t, err, c.target, c.cause)
			same(t, false, report.Optimal)
		})
	}
}

// surroundings are what a move may stand in, at the §.
var surroundings = []string{
	"§", "[§]", "[§", "§]", "]§", "[[§]]", "(§)", "Wait. Final answer: §", "so § it is", "- §: the first", "Step two. §", "moves.append(§)",
	"# §", "§ # note", "// ] §", "~~§~~", "<answer>§</answer>",
}

func TestOneMoreMoveIsNeverLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawChatterForm(t)
		n := f.notation(t)
		var text string
		for range rapid.IntRange(1, 3).Draw(t, "passages") {
			passage := drawText(t, f, f.lines(drawMoves(t, f))).text
			text += strings.Replace(rapid.SampledFrom([]string{"§", "moves = [\n§]\n", "[\n§", "§]\n"}).Draw(t, "list"), "§", passage, 1)
		}
		moves, err := readAll(n, strings.NewReader(text))
		if err != nil {
			t.Skip("the text does not pass")
		}

		extra := drawMoves(t, f)[:1]
		added := strings.Replace(rapid.SampledFrom(surroundings).Draw(t, "surrounding"), "§", f.lines(extra)[0], 1)
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			for _, changed := range []string{added + " " + line, line + " " + added, added + "\n" + line} {
				text := strings.Join(slices.Concat(lines[:i], []string{changed}, lines[i+1:]), "\n")
				got, err := readAll(n, strings.NewReader(text))
				if err == nil && !isOneMore(got, moves, asRead(f.layout, extra)[0]) {
					t.Fatalf("%q is lost from line %d, %q", added, i+1, changed)
				}
			}
		}
	})
}

// isOneMore reports whether got is moves with extra put in somewhere.
func isOneMore(got, moves []hanoi.Move, extra hanoi.Move) bool {
	for i := range len(moves) + 1 {
		if slices.Equal(got, slices.Insert(slices.Clone(moves), i, extra)) {
			return true
		}
	}
	return false
}

func TestMovesBeforeABadOneOnItsLineAreMade(t *testing.T) {
	for _, c := range []struct {
		form   form
		text   string
		target error
		made   uint64
	}{
		{brackets, "[[1,0,1],[2,0,2],[1,1", hanoi.ErrBadMove, 2},
		{brackets, "[[1,0,1],\n[2,0,2],\n[1,1", hanoi.ErrBadMove, 2},
		{brackets, "[[1,0,1],[2,0,1],[1,1", hanoi.ErrLargerOnSmaller, 1},
		{brackets, "[[1,0,1],[2,0,2],[1,1,2],[1,2", hanoi.ErrBadMove, 3},
		{letters, "A -> B, A -> C is wrong", hanoi.ErrBadMove, 1},
		{letters, "A -> B, A -> C is wrong, use: A -> D", hanoi.ErrBadMove, 1},
		{letters, "A -> B, A -> D, B -> C", hanoi.ErrBadMove, 1},
		{letters, "A -> B, A -> C, B ->", hanoi.ErrBadMove, 2},
		{letters, "A -> B -> C", hanoi.ErrBadMove, 0},
		{letters, "A -> B, A -> C -> B -> C", hanoi.ErrBadMove, 1},
		{letters, "A -> B # A -> C", hanoi.ErrBadMove, 1},
		{letters, "A -> B ## A -> C", hanoi.ErrBadMove, 1},
		{letters, "A -> B ~~A -> C~~ B -> C", hanoi.ErrBadMove, 1},
		{english, "Move disk 1 from A to B, Move disk 2 from A to D", hanoi.ErrBadMove, 1},
		{glued, "AB, AD, BC", hanoi.ErrBadMove, 1},
		{judge, "[(1, 2), (1, 4)]", hanoi.ErrBadMove, 1},
		{judge, "1 2, 4 1, 2 3", hanoi.ErrBadMove, 1},
		{judge, "1 2, 1 3 2", hanoi.ErrBadMove, 1},
	} {
		t.Run(c.text, func(t *testing.T) {
			report, err := c.form.grade(t, 2, c.text)
			wantLineError(t, err, c.target, 1+strings.Count(c.text, "\n"))
			same(t, c.made, report.Moves)
			same(t, false, report.Optimal)
		})
	}
}

func TestLineBreaksInAListChangeNoCredit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawChatterForm(t)
		if f.layout == boxed.layout {
			t.Skip("see TestBoxedMovesOnOneLineAreAmbiguous")
		}
		n := f.notation(t)
		if rapid.Bool().Draw(t, "strict") {
			n = n.Strict()
		}
		moves := drawMoves(t, f)
		items, wrong := drawOneWrongValue(t, f, moves)
		wrapping := rapid.SampledFrom([]string{"§", `"§"`, "(§)"}).Draw(t, "wrapping")
		for i, item := range items {
			items[i] = strings.Replace(wrapping, "§", item, 1)
		}
		mixed := "["
		for _, item := range items {
			mixed += item + rapid.SampledFrom([]string{", ", ",\n"}).Draw(t, "comma")
		}
		for _, text := range []string{"[" + strings.Join(items, ", ") + "]", "[\n" + strings.Join(items, ",\n") + "\n]", mixed + "]"} {
			got, err := readAll(n, strings.NewReader(text))
			t.Logf("text: %q", text)
			wantError(t, err, hanoi.ErrBadMove)
			sameMoves(t, asRead(f.layout, moves[:wrong]), got)
		}
	})
}
