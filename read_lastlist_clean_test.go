package hanoi_test

// What LastList removes from a reply, and what it leaves.

import (
	"slices"
	"strings"
	"testing"
)

func TestSpacingOfTeXIsRemoved(t *testing.T) {
	got, _ := brackets.notation(t).LastList(`$\left[ [1,\,0,\,1], \quad [2,0,2], [1,1,2] \right]$`)
	checkOptimalStrictly(t, brackets, got)
	for _, command := range strings.Split(`,|;|:|!|\| |quad|qquad|left|right|big|Big|bigg|Bigg|bigl|Bigr|biggm`, "|") {
		checkLastLists(t, []listCase{{brackets, strings.ReplaceAll("[§[1,§0,2§]§§]", "§", `\`+command), "[ [1, 0,2 ]  ]"}})
	}
	checkLastLists(t, []listCase{
		{letters, `[A -> C \rightarrow \bigcup \\quad]`, `[A -> C \rightarrow \bigcup  quad]`},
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
