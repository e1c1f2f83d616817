package hanoi_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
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
	{"[[1,0,1], #1 :]\r\n[2,0,2], /// [\r[1,1,2]] # [", "[[1,0,1], \r\n[2,0,2], \r[1,1,2]]", nil},
	{"## Answer // final: " + list, list, nil},
	{"]] " + list + "]", list, nil},
	{list + "\nWe began at [[3, 2, 1], [], []]. [ # [1,0,2]\n] [", list, nil},
	{list + "\nWait. Final answer: [1,0,2],[2,0,1]", list, nil},
	{"\x1b[1m[\x1b[32m[1,0,1],[2,0,2],[1,1,2]]\x1b[0m", list, nil},
	{"答案：［［１，０，１］，［2，0，2］，［1，1，2］］。", list, nil},

	{list + "\nNo: [[1,0,2],[2,0,1]]", "[[1,0,2],[2,0,1]]", hanoi.ErrUnsolved},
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
		brackets: {"", "moves = []", "Peg 0: [3, 2, 1]", "[1,0,2] and [2,0,1]", "[[3,2,1],[],[]]", "[[0,0,0]]", "[[1,0", "[] [1,0,2] []"},
		letters:  {"A->B [note] A->C", "[A->\nB]", "]A->B["},
		boxed:    {"[1] [2], [1] [3]"},
		digits:   {hanoi.Tower(13, A).Draw()}, // in which disks 12 and 13 look like moves
	}, func(t *testing.T, f form, text string) {
		got, ok := f.notation(t).LastList(text)
		same(t, "", got)
		same(t, false, ok)
	})
}

// Among these layouts are some with #, // and square brackets of their own.
func TestMarksOfAMoveNeitherEndAListNorStartAComment(t *testing.T) {
	for _, f := range slices.Concat(commonForms, unusualForms, []form{{"Move #{step}: {from} to {to}", ""}, {"{from}]{to}", ""}}) {
		t.Run(f.layout, func(t *testing.T) {
			lines := f.lines(slices.Collect(recursion(2, A, C)))
			got, _ := f.notation(t).LastList("[" + lines[2] + "] No: [" + strings.Join(lines, " # next]\n") + "] " + lines[0])
			same(t, "["+strings.Join(lines, " \n")+"]", got)
		})
	}
}

func TestListThatIsTooLongToReadIsStillTheLast(t *testing.T) {
	answer := "[" + padded("[1,0,2]", lineLimit) + "]"
	got, _ := brackets.notation(t).LastList(list + "\n" + answer)
	same(t, true, got == answer)
	_, err := brackets.gradeStrictly(t, got)
	wantLineError(t, err, nil, 1, "longer than 1 MiB")
}

func TestLastListIgnoresDraftsCommentsAndExplanations(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom([]form{brackets, english, letters, judge, csv, sides, glued, chinese, numbered}).Draw(t, "form").with(drawPegCount(t))
		quote := f.lines(drawMoves(t, f))[0]
		prose := rapid.SliceOfN(rapid.SampledFrom([]string{
			"We begin with: " + quote + ". ", "\n", "# Plan ", "see http://x ", "moves = [] ", "[a [nested] note] ", ":] ", hanoi.StateAt(3, 0).String(),
		}), 0, 4)

		text := strings.Join(prose.Draw(t, "opening"), "")
		var want string
		var moves []hanoi.Move
		for range rapid.IntRange(1, 3).Draw(t, "lists") {
			moves = drawMoves(t, f)
			want = "["
			text += "["
			for _, item := range f.lines(moves) {
				comment := rapid.SampledFrom([]string{"", "# ] [[", "// not " + quote + "]"}).Draw(t, "comment")
				end := "\n"
				if comment == "" && rapid.Bool().Draw(t, "same line") {
					end = ""
				}
				want += item + ", " + end
				text += item + ", " + comment + end
			}
			want += "]"
			text += "] " + strings.Join(prose.Draw(t, "explanation"), "")
		}

		got, _ := f.notation(t).LastList(text)
		same(t, want, got)
		read, err := readAll(f.notation(t).Strict(), strings.NewReader(got))
		noError(t, err)
		sameMoves(t, asRead(f.layout, moves), read)
	})
}

// FuzzLastList holds LastList against itself, and against Read.
func FuzzLastList(f *testing.F) {
	forms := []form{brackets, letters, judge, english, chinese, {"Move #{step}: {from} to {to}", ""}}
	for i, form := range forms {
		for _, text := range listedSolutions[form] {
			f.Add(uint8(i), form.expand(text))
		}
		f.Add(uint8(i), form.expand("[§, # ]\n"))
	}
	for _, c := range replies {
		f.Add(uint8(0), c.text)
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		form := forms[int(i)%len(forms)]
		n := form.notation(t)
		got, ok := n.LastList(text)
		same(t, ok, strings.HasPrefix(got, "["))
		same(t, ok, got != "")

		// A later list wins, or else belongs to one that is still open.
		answer := "[" + form.expand("…") + "]"
		later, _ := n.LastList(text + "\n" + answer)
		same(t, true, strings.HasSuffix(later, answer))

		if ok && !strings.Contains(got, "\x1b") { // taking out one escape can make another
			again, _ := n.LastList(got)
			same(t, got, again)
			moves, err := readAll(n.Strict(), strings.NewReader(got))
			same(t, true, len(moves) > 0 || err != nil)
		}
	})
}
