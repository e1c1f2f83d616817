package hanoi_test

// What LastList removes from a reply, and what it leaves.

import (
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

func TestSpacingOfTeXIsRemoved(t *testing.T) {
	got, _ := brackets.notation(t).LastList(`$\left[ [1,\,0,\,1], \quad [2,0,2], [1,1,2] \right]$`)
	checkOptimalStrictly(t, brackets, got)
	for _, command := range strings.Split(`,|;|:|!|\| |quad|qquad|left|right|big|Big|bigg|Bigg|bigl|Bigr|biggm`, "|") {
		checkLastLists(t, []listCase{{brackets, strings.ReplaceAll("[§[1,§0,2§]§§]", "§", `\`+command), "[ [1, 0,2 ]  ]"}})
	}
	checkLastLists(t, []listCase{
		{letters, `[A -> C \rightarrow \bigcup \\quad]`, `[A -> C \rightarrow \bigcup  quad]`},
		{letters, `[A -> C\quad_]`, `[A -> C _]`},
		{form{`{from} \ {to}`, ""}, `[A \ C]`, `[A \ C]`},
		{form{"{from} -> {to}", `/|+|＼`}, `[/ -> \ ]`, `[/ -> \ ]`},
	})
}

func TestMarkThatMayMeanSomethingElseStartsNoComment(t *testing.T) {
	checkLastLists(t, []listCase{
		{letters, "[\nMove #1: A->C, move\t#2 #3\n]", "[\nMove #1: A->C, move\t#2 \n]"},
		{letters, "[\ncafe\u0301 #1: A->C, so # 2\n]", "[\ncafe\u0301 #1: A->C, so \n]"},
		{letters, "[so\n### Answer: [A->C, # first\n]", "[A->C, \n]"},
		{letters, "[ [a # b] A->C, # [c # d]\n]", "[ [a # b] A->C, \n]"},
		{letters, "[A->B, # [\n]\n# [A->C]", "[A->C]"},
		{form{"#{step}: {from}{to}", ""}, "[\n#1: AB # so // not\n]", "[\n#1: AB # so \n]"},
		{form{"{from} {to}", "a|b|//"}, "[\na // # so\n]", "[\na // \n]"},
	})
}

// strayBrackets are replies in the form brackets, in which a [ never closes or a
// comment has brackets. RIGHT solves two disks, and WRONG has an illegal second move.
var strayBrackets = []struct {
	text   string
	moves  uint64
	target error
}{
	{"i in [0, n)\n# Answer: RIGHT", 3, nil},
	{"i in [0, n)\nSee https://example.com, so RIGHT", 3, nil},
	{"Try [[1,0,2], no.\n## Answer: RIGHT", 3, nil},
	{"WRONG\ni in [0, n)\n  ### Answer: RIGHT # done", 3, nil},
	{"i in ［0, n)\r\n\x1b[1m# Answer:\x1b[0m RIGHT", 3, nil},
	{"i in [0, n)\n# Answer: [\n[1,0,1], # not [1,0,2]\n[2,0,2] # then [2]\n[1,1,2]]", 3, nil},
	{"RIGHT\nstates = [\n[[2],[1],[]], # after [1,0,1]\n[[],[1],[2]] # after [2,0,2]\n]", 3, nil},
	{"RIGHT\ni in [0, n)\nprint(moves)  # Output: WRONG", 1, hanoi.ErrLargerOnSmaller},
	{"RIGHT\n# moves = WRONG", 1, hanoi.ErrLargerOnSmaller},

	// A line that starts with ## and has a [ is a heading, whatever brackets enclose it.
	{"Try [[1,0,2],\n\n## Final answer: RIGHT", 3, nil},
	{"i in [0, n)\n## Answer: RIGHT\nj in (0, n]", 3, nil},
	{"Try [[1,0,2],\r\n#### Answer: RIGHT", 3, nil},
	{"[\n## first half\n[1,0,1], # of 3\n[2,0,2],[1,1,2]]", 3, nil},
	{"i in [0, n)\n## Answer: [[1,0,1], # not [1,0,2]\n[2,0,2],[1,1,2]]\nj in (0, n]", 3, nil},
	{"[\n# Disks [1, 2]\n ## Disks [1, 2]\n[1,0,1],[2,0,2],[1,1,2]]", 3, nil},
	{"RIGHT\nfor i in [0, n),\n## Answer: WRONG", 1, hanoi.ErrLargerOnSmaller},
	{"RIGHT\ni in [0, n)\n## Answer: WRONG\nk in (0, n]", 1, hanoi.ErrLargerOnSmaller},
	{"[\n## Disks [1, 2]\n[1,0,1],[2,0,2],[1,1,2]]", 0, hanoi.ErrNoMove},

	// A list that was cut off keeps its comments, and its credit.
	{"[\n[1,0,1], # [[2],[1],[]]\n# peg 0: [2]\n[2,0,2], # [[],[1],", 2, hanoi.ErrUnsolved},
	{"[\n[1,0,1]\n# go on\n[2,0,2],", 2, hanoi.ErrUnsolved},
	{"[ // not [1,0,2]\n[1,0,1],\u00A0\r\n\r\n# so\r\n# [2] is free\r\n[2,0,2]", 2, hanoi.ErrUnsolved},
}

var withLists = strings.NewReplacer("RIGHT", list, "WRONG", "[[1,0,2],[2,0,2],[1,1,2]]")

func TestStrayBracketHidesNoAnswer(t *testing.T) {
	for _, c := range strayBrackets {
		t.Run(c.text, func(t *testing.T) {
			got, _ := brackets.notation(t).LastList(withLists.Replace(c.text))
			report, err := brackets.gradeStrictly(t, got)
			same(t, c.moves, report.Moves)
			same(t, c.target == nil, report.Optimal)
			if c.target != nil {
				wantError(t, err, c.target)
			}
		})
	}
}

func TestNumberSignAfterAPegStartsAComment(t *testing.T) {
	for _, f := range []form{
		letters, english, toward, glued, sides, chinese, french, rods, prefixed,
		{"{from} to {to}", "left peg|middle peg|right peg"}, {"{from}到{to}", "左柱|中柱|右柱"},
	} {
		for _, line := range []string{"§ #№\n", "§#№ of 3\n"} {
			t.Run(f.layout+"/"+line, func(t *testing.T) {
				got, _ := f.notation(t).LastList("[\n" + f.expand(line) + "]")
				checkOptimalStrictly(t, f, got)
			})
		}
	}
	checkLastLists(t, []listCase{
		{letters, "[\ndisc #1: A->c #1\nAB #2\n]", "[\ndisc #1: A->c \nAB #2\n]"},
		{glued, "[\ndisc #1: AC #1\nat #2\n]", "[\ndisc #1: AC \nat #2\n]"},
		{prose, "[\nleft #1: left peg to right peg #1\n]", "[\nleft #1: left peg to right peg \n]"},
	})
}

// Among these layouts are some with #, // and square brackets of their own.
func TestMarksOfAMoveNeitherEndAListNorStartAComment(t *testing.T) {
	for _, f := range slices.Concat(commonForms, unusualForms, []form{{"Move #{step}: {from} to {to}", ""}, {"{from}]{to}", ""}}) {
		t.Run(f.layout, func(t *testing.T) {
			lines := f.lines(slices.Collect(recursion(2, A, C)))
			comment := " # next]"
			if strings.Contains(f.layout, "#") || strings.Count(f.layout, "[") != strings.Count(f.layout, "]") {
				comment = " " // which of its marks are comments cannot be told by characters
			}
			got, _ := f.notation(t).LastList("[" + lines[2] + "] No: [\n" + strings.Join(lines, comment+"\n") + "] " + lines[0])
			same(t, "[\n"+strings.Join(lines, " \n")+"]", got)
		})
	}
}
