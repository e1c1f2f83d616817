package hanoi_test

import (
	"strings"
	"testing"

	"example.com/hanoi"
)

// wrong is a list in the form brackets that does not solve two disks.
const wrong = "[[1,0,2],[2,0,1]]"

var (
	objects = form{`{"from": {from}, "to": {to}}`, "0|1|2"}
	keys    = form{`"from": "{from}", "to": "{to}"`, ""}
	circles = form{"{from} {to}", "🔴|🟢|🔵"}
)

// replies are for the form brackets. Each has the list that is its answer, and
// the error that a strict Verify of two disks gives for that.
var replies = []struct {
	text, list string
	target     error
}{
	{"The disks are [3, 2, 1].\nTry [[1,0,2]]? No.\nmoves=" + list + "\nHere [2,0,2] frees it.\nmoves = []", list, nil},
	{list + "\nThe form is [[disk, from, to], ...], and we end at [[], [], [2, 1]].", list, nil},
	{"[\n[1,0,1], # peg 0: [2]\n[2,0,2], // not [2,0,1]]\n[1,1,2]\n]", "[\n[1,0,1], \n[2,0,2], \n[1,1,2]\n]", nil},
	{"[[1,0,1], #1 [:]\r\n[2,0,2], /// :] [\r[1,1,2]] # [", "[[1,0,1], \r\n[2,0,2], \r[1,1,2]]", nil},
	{"## Answer // final: " + list, list, nil},
	{"]] " + list + "]", list, nil},
	{list + "\nWe began at [[3, 2, 1], [], []]. [ # [1,0,2]\n] [", list, nil},
	{list + "\nWait. Final answer: [1,0,2],[2,0,1]", list, nil},
	{"\x1b[1m[\x1b[32m[1,0,1],[2,0,2],[1,1,2]]\x1b[0m", list, nil},
	{"答案：［［１，０，１］，［2，0，2］，［1，1，2］］。", list, nil},

	// Brackets before the answer.
	{"Pegs are in [0, 3).\nmoves = " + list, list, nil},
	{"Pegs are in [0, 3). Not " + wrong + ", but " + list, list, nil},
	{"Try [[1,0,2], ... no.\nmoves = " + list + "\nSo [2,0,2] is second.", list, nil},
	{"Each is [disk #, from, to]: " + list, list, nil},
	{"As in [see http://x]: " + list, list, nil},
	{"\\[\n\\boxed{moves = " + list + "}\n\\]", list, nil},
	{"[ [so " + wrong + "] [so " + list + "] ]", list, nil},
	{"[[], " + list + "]", list, nil},
	{"Pegs are in [0, 3).\n## Answer: " + list, list, nil},
	{"pegs[i // 2]\n# Output: " + list, list, nil},

	// Groups and numbered moves.
	{"[\n  ## Phase 1 []\n[1,0,1],\n## Phase 2\n[2,0,2],[1,1,2]]", "[\n  \n[1,0,1],\n\n[2,0,2],[1,1,2]]", nil},
	{"[[[1,0,1],[2,0,2]],[[1,1,2]]]", "[[[1,0,1],[2,0,2]],[[1,1,2]]]", nil},
	{"[ # two groups\n[[1,0,1],[2,0,2]], # [\n[[1,1,2]]]", "[ \n[[1,0,1],[2,0,2]], \n[[1,1,2]]]", nil},
	{"[\n[1,0,1], #1\n[2,0,2], #2\n[1,1,2] #3\n]", "[\n[1,0,1], \n[2,0,2], \n[1,1,2] \n]", nil},

	// Brackets after the answer.
	{list + "\nEnd: [[],\n[],\n[3,2,1]]", list, nil},
	{list + "\nEnd: [[], [], [1,2,3]]", list, nil},
	{list + "\nEnd: [[3,2,1], [ \n ]]", list, nil},
	{list + "\nEnd: [[3,2,1], [4], [5]]", list, nil},
	{list + "\nEnd: [[3,2,1],\n[4],\n[5]]", list, nil},
	{list + "\nreturn [[1, source, target]]", list, nil},
	{list + "\nAgain: [[1,0", list, nil},
	{list + "\n" + `\[ \text{Peg 2} = [3,2,1] \]`, list, nil},
	{list + "\nFinal: [(1,0,2), (2,0,1)]", list, nil},
	{list + "\nFinal: []", list, nil},

	{list + "\nNo: " + wrong, wrong, hanoi.ErrUnsolved},
	{list + "\nFinal, as [disk #, from, to]: " + wrong, wrong, hanoi.ErrUnsolved},
	{list + "\nFinal: [[1,0,3],[2,0,3]]", "[[1,0,3],[2,0,3]]", hanoi.ErrBadMove},
	{list + "\nOr [[1,0,3]]...", "[[1,0,3]]", hanoi.ErrBadMove},
	{list + "\nFinal: [[#1,0,1],[#2,0,2]]", "[[#1,0,1],[#2,0,2]]", hanoi.ErrBadMove},
	{list + "\nIt has [[2,0,2]] in it.", "[[2,0,2]]", hanoi.ErrWrongDisk},
	{list + "\nAgain: [[1,0,1], []", "[[1,0,1], []", hanoi.ErrUnsolved},
	{list + "\nTry [[1,0,2], no. Again: [[1,0,1],", "[[1,0,1],", hanoi.ErrUnsolved},
	{"[" + list + ", [1,2,0]]", "[" + list + ", [1,2,0]]", hanoi.ErrUnsolved},
	{"[\n[1,0,1], oops # ]\n]", "[\n[1,0,1], oops \n]", hanoi.ErrBadMove},
	{"[[1,0,1], # ]\n]", "[[1,0,1], # ]", hanoi.ErrUnsolved},
	{"[see (1) #2] [[1,0,2]]", "[[1,0,2]]", hanoi.ErrUnsolved},
	{"格式 [盘子 #, 从, 到]: [[1,0,2]]", "[[1,0,2]]", hanoi.ErrUnsolved},
	{"[\xff[1,\n0、2]]", "[\uFFFD[1, 0、2]\n]", hanoi.ErrBadMove},
	{list + "\nFinal: [[1,0,2],[2,0,2],[]]", "[[1,0,2],[2,0,2],[]]", hanoi.ErrLargerOnSmaller},
	{list + "\nFinal: [[1,0,2],[2,0,temp]]", "[[1,0,2],[2,0,temp]]", hanoi.ErrBadMove},
	{list + "\n\\[ [1,0,2], [2,0,1] \\]", `[ [1,0,2], [2,0,1] \]`, hanoi.ErrUnsolved},
	{list + "\n\\[ [1,0,2] ]", "[ [1,0,2] ]", hanoi.ErrUnsolved},
	{list + "\n[ [1,0,2] \\]", `[ [1,0,2] \]`, hanoi.ErrUnsolved},
	{list + "\nAgain: [[1,0,1],[2,0,", "[[1,0,1],[2,0,", hanoi.ErrBadMove},
	{list + "\nAgain: [[1,0,1],\nand so on\n", "[[1,0,1],\nand so on\n", hanoi.ErrNoMove},
	{list + "\n[[0,0,0],[1,0,1]]", "[[0,0,0],[1,0,1]]", hanoi.ErrBadMove},
	{list + "\n[~~[1,0,1]~~]", "[~~[1,0,1]~~]", hanoi.ErrBadMove},
	{"[[1,0,1],[2,0,2],[1,1,2],(1,2,0)]", "[[1,0,1],[2,0,2],[1,1,2],(1,2,0)]", hanoi.ErrBadMove},
	{"[[1,0,1],[2,0,2],[1,1,2], /* */ [1,2,0]]", "[[1,0,1],[2,0,2],[1,1,2], /* */ [1,2,0]]", hanoi.ErrBadMove},
	{"[" + list + ", [[1,2,0]]]", "[" + list + ", [[1,2,0]]]", hanoi.ErrUnsolved},
}

func TestLastListIsTheAnswerOfAReply(t *testing.T) {
	for _, c := range replies {
		t.Run(c.text, func(t *testing.T) {
			got, ok := brackets.notation(t).LastList(c.text)
			same(t, c.list, got)
			same(t, true, ok)
			report, err := brackets.gradeStrictly(t, got)
			same(t, c.target == nil, report.Optimal)
			if c.target != nil {
				wantError(t, err, c.target)
			}
		})
	}
}

func TestTextWithNoListOfMovesHasNoLastList(t *testing.T) {
	eachText(t, map[form][]string{
		brackets: {"", "moves = []", "Peg 0: [3, 2, 1]", "[1,0,2] and [2,0,1]", "[[3,2,1],[],[]]", "[[1,0", "[] [1,0,2] []", "[\n1,\n0,\n2\n]", "[[1,\n0,\n2,\n1]]"},
		letters:  {"A->B [note] A->C", "]A->B[", "[from -> to]", "[None -> None]", "[A -> 4]", `\[ A -> C \]`},
		boxed:    {"[1] [2], [1] [3]"},
		judge:    {"[[3,2,1],[],[]]", "[#1 7]"},
		sides:    {"[see above]"},
		glued:    {"[as is]", "[let it be]"},
		circles:  {"[[]]", "[...]", "[🔴]"},

		{"[{from} {to})", ""}: {"[A\nB), [A C)"},
	}, func(t *testing.T, f form, text string) {
		got, ok := f.notation(t).LastList(text)
		same(t, "", got)
		same(t, false, ok)
	})
}

func TestAnswerOfMistypedMovesIsStillTheLast(t *testing.T) {
	eachText(t, map[form][]string{
		letters: {"[A -> D]", "[X -> Y, Y -> Z]", "[so A <- B, A --> D.]"},
		english: {"[Move disk 0 from A to B]", "[Move disk 1 from X to Y. ]"},
		judge:   {"[(0 4)]", "[0 4, 4 0]", "[move 1 4, move 4 0]", "[[0, 4], [4, 0]]"},
		sides:   {"[[left,midddle]]"},
		glued:   {"[[AD]]", `["AD", "DC"]`, "[(X AD)]"},
		circles: {"[🔴 🟣, 🟣 🔴]"},
		objects: {`[{"from": 0, "to": 3}]`},

		{"Move {from}{to} now", ""}: {"[so Move AD now]"},
		{"{to} <- {from}", ""}:      {"[D <-- A]"},
		{"{from}]{to}", ""}:         {"[A]D]"},
		{"{from} // {to}", ""}:      {"[A // D, D // A]"},
		{"# {from} {to}", ""}:       {"[# A D]"},
	}, func(t *testing.T, f form, answer string) {
		got, _ := f.notation(t).LastList("[" + f.expand("…") + "]\nFinal: " + answer + " [done]")
		same(t, answer, got)
		report, _ := f.gradeStrictly(t, got)
		same(t, false, report.Optimal)
	})
}

// A listCase is a text, and what LastList returns for it.
type listCase struct {
	form       form
	text, list string
}

func checkLastLists(t *testing.T, cases []listCase) {
	for _, c := range cases {
		t.Run(c.text, func(t *testing.T) {
			got, _ := c.form.notation(t).LastList(c.text)
			same(t, c.list, got)
		})
	}
}

func TestSamplesInTheDocOfLastListAreTrue(t *testing.T) {
	pairs, bare := form{"[{from},{to}]", ""}, form{"{from},{to}", ""}
	checkLastLists(t, []listCase{
		{pairs, "[\n[A,C] /* so */\n]", "[\n[A,C] /* so */\n]"},
		{pairs, "[[A,B],\nMove # 1: [A,C]\n]", "[[A,B],\nMove \n]"},
		{pairs, "[0, n) # Answer: [[A,C]]", "[[A,C]]"},
		{pairs, "[[A,D]] [[source,target]]", "[[A,D]]"},
		{bare, "[[A,B]] [A,C]", "[[A,B]]"},
		{bare, "[[A,B]] [[A,C]]", "[[A,C]]"},
		{bare, "[[A,B]] [[A,C", "[[A,C"},
		{bare, "[A,B] [A,C]", "[A,C]"},
		{glued, "[AD] [so AD]", "[AD]"},
	})
}

func TestWrongValueHidesNoBracketOrComment(t *testing.T) {
	checkLastLists(t, []listCase{
		{judge, "[\n1 2 #1 7 ]\n1 3]", "[\n1 2 \n1 3]"},
		{form{"{from}]{to}", ""}, "[X]Y]Z", "[X]Y]"},
		{circles, "[[🔴 🟢], [🔴] ] [", "[[🔴 🟢], [🔴] ]"},
		{circles, "[\n🔴 🟢 🔴 # ]\n🔴 🟢 🔴 // ]\n]", "[\n🔴 🟢 🔴 \n🔴 🟢 🔴 \n]"},
		{circles, "[🔴 🟢] [🔴 #] [🔴 /]", "[🔴 🟢]"},
	})
}

func TestSquareBracketsAroundOneBareMoveAreItsOwn(t *testing.T) {
	const pairs = "[[1,2],[1,3],[2,3]]"
	checkLastLists(t, []listCase{
		{csv, "moves = " + list + "\nSo [2,0,2] is second.", list},
		{csv, list + "\nPeg 2: [5, 4, 3]", list},
		{csv, list + "\n" + `\[ 2^{20} - 1 = 1,048,575 \]`, list},
		{csv, list + "\nPeg 2: [6,5,4,3,2,1]", "[6,5,4,3,2,1]"},
		{judge, pairs + "\nPeg 3 has [2,1].", pairs},
		{judge, "Not [(1,3),(1,2)], but [1 2, 1 3, 2 3]", "[1 2, 1 3, 2 3]"},
		{judge, "Not [1 2], but [1 3]. So [it] is.", "[1 3]"},
		{judge, `So \[ 1 3 \]`, `[ 1 3 \]`},
		{judge, pairs + ` \[\[1,3\], \[1,2\]\]`, `[\[1,3\], \[1,2\]\]`},
		{judge, pairs + " [[1,3]]", "[[1,3]]"},
		{judge, pairs + " [{1,3]", "[{1,3]"},
		{judge, pairs + " [1,3}]", "[1,3}]"},
		{judge, pairs + " [a) 1 3]", "[a) 1 3]"},
		{toward, "[A to B, A to C] [A (left) to C]", "[A to B, A to C]"},
		{letters, "[A->B, A->C] [A->C]", "[A->C]"},

		// An answer that is cut off never gives way to its draft.
		{judge, "[[1,2],[1,3],[2", "[[1,2],[1,3],[2"},
		{judge, pairs + " [[1,2],[1,3", "[[1,2],[1,3"},
		{judge, pairs + " [[1,3", "[[1,3"},
		{judge, pairs + " [1 3, 1", "[1 3, 1"},
		{judge, "[note: " + pairs + " [1 3, 1", "[1 3, 1"},
	})
	report, err := judge.gradeStrictly(t, "[[1,2],[1,3],[2")
	wantError(t, err, hanoi.ErrBadMove)
	same(t, 2, report.Moves)
}

func TestListMayHaveAnyNumberOfItems(t *testing.T) {
	for _, items := range []int{2, 255, 256, 257, 1 << 16} {
		answer := "[" + strings.Repeat("[1 3]", items) + "]"
		if got, _ := judge.notation(t).LastList("[1 2, 1 3] " + answer); got != answer {
			t.Errorf("a list of %d items gives %.40q", items, got)
		}
	}
}

func TestListThatIsTooLongToReadIsStillTheLast(t *testing.T) {
	answer := "[" + padded("[1,0,2]", lineLimit) + "]"
	got, _ := brackets.notation(t).LastList(list + "\n" + answer)
	same(t, true, got == answer)
	_, err := brackets.gradeStrictly(t, got)
	wantLineError(t, err, nil, 1, "longer than 1 MiB")
}

func TestTextWithNoSquareBracketIsNotTakenApart(t *testing.T) {
	n, text := letters.notation(t), letters.expand("## Answer (盘子):\n…")
	same(t, 0, testing.AllocsPerRun(5, func() { _, okSink = n.LastList(text) }))
	same(t, false, okSink)
}

// Each of these texts would have its start searched or parsed again and again.
func TestLastListAllocatesInStepWithItsText(t *testing.T) {
	n := brackets.notation(t)
	for _, c := range [][2]string{ // each part is repeated
		{"[\n", ""},
		{"1", "\n"},
		{"1", "\n# so"},
		{"1", "\n// so"},
		{"[[1,0,2],", "]"},
		{"[[1,0,2],[", "]]"},
		{"[1,\n0,2]", ""},
		{"[ # ", "]"},
		{"so #1 ", ""},
		{"\n# [", ""},
	} {
		t.Run(strings.Join(c[:], ""), func(t *testing.T) {
			allocated := func(times int) uint64 {
				text := "[[" + strings.Repeat(c[0], times) + strings.Repeat(c[1], times)
				return allocatedBy(func() { n.LastList(text) })
			}
			if small, large := allocated(250), allocated(2500); large > 25*small {
				t.Errorf("%d bytes are allocated, and %d for ten times the text", small, large)
			}
		})
	}
}
