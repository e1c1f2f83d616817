package hanoi_test

// Items that run over several lines.

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/hanoi"
)

func indented(t *testing.T, text string) string {
	data, err := json.MarshalIndent(json.RawMessage(text), "", "  ")
	noError(t, err)
	return string(data)
}

func TestIndentedJSONIsAList(t *testing.T) {
	for _, f := range []form{
		brackets,
		objects,
		{`{"disk": {disk}, "from": "{from}", "to": "{to}"}`, ""},
		{`{"move": {"from": "{from}", "to": "{to}"}, "notes": []}`, "left peg|middle peg|right peg"},
		{`[{step}, [{from}, {to}]]`, "1|2|3"},
	} {
		lines := strings.Split(f.expand("…"), "\n")
		right := "[" + strings.Join(lines, ",") + "]"
		for _, end := range []string{"\n", "\r\n", "\r"} {
			t.Run(f.layout+"/"+end, func(t *testing.T) {
				answer := strings.ReplaceAll(indented(t, right), "\n", end)
				got, _ := f.notation(t).LastList("[" + lines[0] + "]? No:\n```json\n" + answer + "\n```")
				checkOptimalStrictly(t, f, got)

				got, _ = f.notation(t).LastList(right + "\n" + indented(t, "["+lines[0]+"]"))
				_, err := f.gradeStrictly(t, got)
				wantError(t, err, hanoi.ErrUnsolved, "after 1 move")
			})
		}
	}
}

func TestLayoutNeedsNoBracesForIndentedObjects(t *testing.T) {
	for _, f := range []form{keys, {`"disk": {disk}, "from": {from}, "to": {to}`, "0|1|2"}} {
		right := "[" + strings.TrimSuffix(f.expand("{§},"), ",") + "]"
		for _, end := range []string{"\n", "\r\n", "\r"} {
			t.Run(f.layout+"/"+end, func(t *testing.T) {
				got, _ := f.notation(t).LastList(strings.ReplaceAll(indented(t, right), "\n", end))
				checkOptimalStrictly(t, f, got)
			})
		}
	}
	got, _ := keys.notation(t).LastList(indented(t, `[{"from": "A", "to": "B"}, {"from": "A", "to": "D"}]`))
	_, err := keys.gradeStrictly(t, got)
	wantLineError(t, err, hanoi.ErrBadMove, 6, "the peg to move to")
}

func TestItemAloneInBracesIsJoinedWithThem(t *testing.T) {
	checkLastLists(t, []listCase{
		{letters, "[{\nA ->\nB}{A\n-> C\n}]", "[{ A -> B}\n\n{A -> C }\n\n]"},
		{letters, "[(A ->\nB), [A ->\nB], {A ->\nC}]", "[(A ->\nB), [A ->\nB], {A -> C}\n]"},
		{letters, "[{A ->\nB, A ->\nC}]", "[{A ->\nB, A ->\nC}]"},
		{letters, "[{1: A ->\nB}, {A ->\nC!}]", "[{1: A ->\nB}, {A ->\nC!}]"},
		{judge, "[{1,\n2}, [1,\n3]]", "[{1, 2}\n, [1,\n3]]"},
		{form{"({step}) {from} -> {to}", ""}, "[{(1) A ->\nB}]", "[{(1) A -> B}\n]"},

		// Items may touch, and their brackets are their own.
		{form{"]{from}->{to}", ""}, "[]A->C ]A->C\n", "[]A->C ]A->C\n"},
		{form{"]{from}->{to}", ""}, "[{]A->\nC} ]A->C\n", "[{]A-> C}\n ]A->C\n"},
		{form{"{from}->{to} {", ""}, "[A->C { A->\nC { }]", "[A->C { A->\nC { }]"},
		{form{"} {from}->{to} {", ""}, "[{ }A->\nC{ }A->\nC{ }]", "[{ }A-> C{ }\nA->\nC{ }]"},
	})
}

func TestIndentedAnswerThatIsWrongFails(t *testing.T) {
	for _, c := range []struct {
		answer string
		target error
		cause  string
	}{
		{wrong, hanoi.ErrUnsolved, ""},
		{"[[1,0,3],[2,0,3]]", hanoi.ErrBadMove, `(line 2: "[ 1, 0, 3 ]")`},
		{"[[1,0,1],[2,0,2],[1,0,2]]", hanoi.ErrEmptyPeg, `(line 12: "[ 1, 0, 2 ]")`},
		{"[[1,0,1],[2,0,2],[1,1,2],[1,2]]", nil, "(line 18"},
	} {
		t.Run(c.answer, func(t *testing.T) {
			got, _ := brackets.notation(t).LastList(list + "\n" + indented(t, c.answer))
			_, err := brackets.gradeStrictly(t, got)
			wantError(t, err, c.target, c.cause)
		})
	}
}

func TestItemIsReturnedOnItsFirstLine(t *testing.T) {
	open := form{"({step}) {from} -> {to}", ""}
	checkLastLists(t, []listCase{
		{brackets, "[[1,\n0,1],[2,0,\n\n2], oops\n[1,1,2]]", "[[1, 0,1]\n,[2,0, 2]\n\n, oops\n[1,1,2]]"},
		{brackets, "[[1,\r\n0,\r1]\n]", "[[1, 0, 1]\n\n\n]"},
		{brackets, "[[1,\n0,1] ~~[2,0,2]~~]", "[[1, 0,1]\n ~~[2,0,2]~~]"},
		{brackets, "[[1,0,1], # or [2,0,2\n]", "[[1,0,1], \n]"},
		{objects, "[{from: 0,\nto: 1} oops]", "[{from: 0, to: 1}\n oops]"},
		{form{"({from},{to})", ""}, "[((A,\nB) oops]", "[((A, B)\n oops]"},
		{boxed, "[[1] [2], [1]\n[3], [2] [3]]", "[[1] [2], [1] [3]\n, [2] [3]]"},
		{boxed, "[" + strings.Repeat("[\n1\n]\n[\n2\n]", 2) + "]", "[" + strings.Repeat("[ 1 ] [ 2 ]\n\n\n\n\n", 2) + "]"},
		{form{"({from} // {to})", ""}, "[(A\n// B)]", "[(A // B)\n]"},
		{form{"({from}]{to})", ""}, "[ [(A]B), (A]\nC)]", "[(A]B), (A] C)\n]"},
		{form{"({from} [{to})", ""}, "[] (A\nso\n[B), (A [C)]", "[B), (A [C)]"},
		{form{"[{from} {to})", ""}, "[[A\nB)] x", "[[A B)\n]"},
		{open, "[(\n1) A -> B]", "[( 1)\n A -> B]"},
		{open, "[(1) A ->\nB ~~(2) A -> C~~]", "[(1) A ->\nB ~~(2) A -> C~~]"},
		{letters, "[A ->\nB]", "[A ->\nB]"},
		{form{"<{from} {to}> ()", ""}, "[<A B> (\n)]", "[<A B> (\n)]"},
		{brackets, "[[1,  0,\t1]\n]", "[[1,  0,\t1]\n]"},
		{brackets, "[[1,0,1], [[3,\n2,1],[],[]]]", "[[1,0,1], [[3,\n2,1],[],[]]]"},
		{brackets, "(so) {it} is] [(a) {b}, [1,\n0,1]]", "[(a) {b}, [1, 0,1]\n]"},
	})
}

func TestCommentsInAnItemFollowTheRule(t *testing.T) {
	text := strings.ReplaceAll(indented(t, list), "\n", " // so ]\n\n# and [\n// [] ]\n")
	text = strings.ReplaceAll(text, "[ // so ]", "[ // so") // there the ] would close the line's own bracket
	got, _ := brackets.notation(t).LastList(text)
	checkOptimalStrictly(t, brackets, got)

	got, _ = objects.notation(t).LastList("[{ // first\nfrom: 0,\nto: 1}, // ]\n{from: 0, // ]\nto: 2}]")
	same(t, "[{ from: 0, to: 1}\n\n, \n{from: 0, to: 2}\n]", got)

	named := form{objects.layout, ""}
	got, _ = named.notation(t).LastList(`[{"from": "A", // first
"to": "B"}, {"from": "A", "to": "C"}, {"from": "B", "to": "C"}]`)
	checkOptimalStrictly(t, named, got)
}

// asideOverLines has the brackets of two lists inside one item, in the form objects.
var asideOverLines = "[[{from:A(" + strings.Repeat(" ", 20) + "]][\n)to:B}]]"

func TestBracketsInAnAsideArePartOfItsItem(t *testing.T) {
	checkLastLists(t, []listCase{{form{objects.layout, ""}, asideOverLines, "[{from:A( ]][ )to:B}\n]"}})
}
