package hanoi_test

// A prompt that runs into the first move.

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

var wordPegs = form{"{from} -> {to}", "left|middle|right"}

func TestPromptMayRunIntoTheFirstMoveOnly(t *testing.T) {
	eachText(t, map[form][]string{
		english:  {"Enter the number of disks ", "Enter the disks", "Disks? 2 ", "First, ", "Error: cannot "},
		russian:  {"Введите число дисков"},
		chinese:  {"请输入盘子数量"},
		letters:  {"How many disks ", "How many disks", "盘数", "Disks? n", "Enter the data", "then ", "cafe\u0301 "},
		numbered: {"How many disks ", "How many disks"},
		prefixed: {"How many disks "},
		suffixed: {"How many disks "},
		wordPegs: {"How many disks ", "How many disks"},

		{"Move {from} {to}", ""}:                {"How many disks ", "How many disks"},
		{"{from} -> {to}", "1|2|3"}:             {"How many disks", "How many disks 2 "},
		{"{from} -> {to}", "peg A|peg B|peg C"}: {"How many disks"},
		{"{from} -> {to}", "ba|a|c"}:            {"How many disks"},
		{"{from} goes to {to}", ""}:             {"How many disks"},
		{"{from}에서 {to}로", "갑|을|병"}:             {"원판 개수"},
	}, func(t *testing.T, f form, prompt string) {
		checkOptimal(t, f, prompt+"…")
		checkOptimal(t, f, "Title\n"+prompt+"…")
		lines := strings.Split(f.expand("…"), "\n")
		_, err := f.grade(t, 2, lines[0]+"\n"+prompt+lines[1])
		wantLineError(t, err, hanoi.ErrBadMove, 2)
		_, err = f.grade(t, 2, lines[0]+". "+prompt+lines[1])
		wantLineError(t, err, hanoi.ErrBadMove, 1)
		_, err = f.notation(t).Parse(prompt + lines[0])
		wantError(t, err, hanoi.ErrBadMove)
	})
}

func TestPromptMayEndInAPegAndTheTextThatTouchesIt(t *testing.T) {
	eachText(t, map[form][]string{
		prefixed: {"How many disks…"},
		suffixed: {"How many disks…", "How many disksA den B ge\nA den C ge\nB den C ge"},
	}, checkOptimal)
}

func TestPromptThatEndsInAnArrowIsNoHop(t *testing.T) {
	eachText(t, map[form][]string{
		letters:  {"Enter the data -> …", "Introduce la altura -> …", "Size of the largest disc --> …"},
		wordPegs: {"Is that alright -> …"},

		{"T{from} -> T{to}", ""}: {"Enter the data -> …"},
	}, checkOptimal)
}

func TestWordEndsInAPegOnlyToMendABadMove(t *testing.T) {
	checkOneDisk(t, []oneDiskCase{
		{form{"{from}:{to}", "S|A|D"}, "Three pegs: S, A, D\nS:D", 0},
		{form{letters.layout, "L|M|R"}, "Start from -> L\nL -> R", 0},
		{form{letters.layout, "L|M|R"}, "Start from -> L, L -> R", 0},
		{letters, "How many disksA -> C", 0},
	})
}

// wordEndings are pegs whose names end some of commonWords.
var (
	wordEndings = []string{"S|A|D", "L|M|R", "E|O|T", "left|middle|right", "one|two|three", "start|end|over"}
	commonWords = strings.Fields("the pegs disks from to all data moved spare tower first alright done restart send handover : -> - ? ( ) # 3")
)

func TestLineThatIsSkippedAfterTheFirstMoveIsNoMoveBeforeIt(t *testing.T) {
	for _, layout := range []string{
		"{from} -> {to}", "{from}:{to}", "{from}-{to}", "{from} to {to}", "{from} goes to {to}", "{from} -> {to}: {disk}", "Move {from} to {to}",
	} {
		t.Run(layout, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				f := form{layout, rapid.SampledFrom(wordEndings).Draw(t, "pegs")}
				n, first := f.notation(t), f.line(1, "1", f.pegs()[A], f.pegs()[C])
				word := rapid.SampledFrom(slices.Concat(commonWords, f.pegs()))
				start := strings.Join(rapid.SliceOfN(word, 0, 2).Draw(t, "start"), " ")
				end := rapid.SampledFrom([]string{"", " again", ", " + f.pegs()[B] + ", " + f.pegs()[C]}).Draw(t, "end")
				to := rapid.SampledFrom(f.pegs()).Draw(t, "to")
				for _, from := range commonWords {
					line := start + " " + f.line(1, "1", from, to) + end
					after, err := readAll(n, strings.NewReader(first+"\n"+line))
					if err != nil || len(after) > 1 {
						continue
					}
					if before, _ := readAll(n, strings.NewReader(line)); len(before) > 0 {
						t.Fatalf("%q is skipped after a move, but is %v before one", line, before)
					}
				}
			})
		})
	}
}

func TestPromptHoldsNoMove(t *testing.T) {
	checkOneDisk(t, []oneDiskCase{
		{english, "Enter nMove disk 1 from B to AMove disk 1 from A to C", 1},
		{english, "Enter nMove disk 1 from A to C", 0},
		{prefixed, "Enter npegB -> pegApegA -> pegC", 1},
	})
}

func TestMovesWithoutLineEndsAreAllReadOrFail(t *testing.T) {
	forms := slices.Concat([]form{wordPegs, french, japanese, {"Move {from} {to}", ""}}, chatterForms, touchingForms)
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(forms).Draw(t, "form")
		moves := drawMoves(t, f)
		for _, prompt := range []string{"", "Enter n", "Enter n ", "Enter n:", "How many disks"} {
			text := prompt + strings.Join(f.lines(moves), "")
			if got, err := readAll(f.notation(t), strings.NewReader(text)); err == nil && len(got) < len(moves) {
				t.Fatalf("%q has %d moves, but Read gives only %v", text, len(moves), got)
			}
		}
	})
}

func TestTextThatIsNoPromptMakesABadMove(t *testing.T) {
	eachText(t, map[form][]string{
		letters: {"data…", "x …", "x data…", "2 …", "A -> D so …", "How many disksA -> B -> D", "# How many disks…"},
		english: {"x …", "Re…"},
		toward:  {"Going from A to C\n…", "How many disks …"},
		judge:   {"How many disks …"},

		{"{from} -> {to}", "1|2|3"}: {"How many disks 2…", "How many disks 2.…"},
	}, func(t *testing.T, f form, text string) {
		report, err := f.grade(t, 2, f.expand(text))
		wantLineError(t, err, hanoi.ErrBadMove, 1)
		same(t, 0, report.Moves)
	})
}

func TestWordThatIsNoPromptIsBlamedAsAWrongPeg(t *testing.T) {
	checkCauses(t, map[form]map[string]string{letters: {
		"dataA -> B": `at "dataa", ` + wrongFrom, "A -> B. Next dataA -> C": `at "dataa", ` + wrongFrom,
	}})
}
