package hanoi_test

// Moves among other text: what is read, what is skipped, and what is refused.

import (
	encodingcsv "encoding/csv"
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

var decoratedSolutions = map[form][]string{
	english: {
		"…\nTotal moves: 3", "```text\n…\n```", "<answer>…</answer>", "How many disks? …",
		"Moving 2 disks from A to C:\n…", "Here is a way to do it in a moment\n…",
		"Enter the number of disks …", "Move 2 disks from A to C\n…\nAll disks moved from A to C", "§\nPhase 2: Move 2 disks from A to C\n",
		"Move disk 1 (small) from A (left) to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
		"### §\n", "№. §\n", "- §\n", "Step №: §\n", "**§**\n", "§ (ok)\n", "§\nA: [2] B: [1] C: []\n", "§, ",
	},
	letters: {
		"A → B\nA --> C\nB => C", `["A -> B", "A -> C", "B -> C"]`, "A->B A->C B->C", "n = 2\n…\nok",
		"Hanoi: a program in C\n…", "…\n0.0021", "§\n" + hanoi.StateAt(2, 1).Draw(),
	},
	judge: {
		"3\n…", "…\n3", "Disks?\n2\n…", "Homework 3\n…", "Lab 2: towers with 2 disks\n…", "Case 1:\n…\ndone",
		"3 pegs\n…\n3 ms", "…\n7 ms", "…\nTime: 0.002 s", "…\n3 步", "…\n3 번",
		"…\nMilliseconds:\n0", "Start: [[2,1],[],[]]\n…", "1,2\n1,3\n2,3", "[(1, 2), (1, 3), (2, 3)]",
	},
	csv: {
		"disk,from,to\n…", "Pegs: 0, 1, 2\n…", "Going from peg 0 to peg 2:\n…",
		"| Disk | From | To |\n|---|:---:|---|\n| 1 | 0 | 1 |\n| 2 | 0 | 2 |\n| 1 | 1 | 2 |\n",
	},
	brackets: {"moves = [[1, 0, 1],  # first\n[2, 0, 2], [1, 1, 2],]"},
	unread: {
		"Move disk 0 from A to B\nMove disk 1 from A to C\nMove disk 0 from B to C",
		"Move disk 2 from A to B\nMove disk 1 from A to C\nMove disk 2 from B to C",
		"Move disk x from A to B\nMove disk y from A to C\nMove disk x from B to C",
	},
}

func TestDecoratedSolutionsAreOptimal(t *testing.T) {
	eachText(t, decoratedSolutions, checkOptimal)

	report, err := judge.grade(t, 0, "0\n")
	noError(t, err)
	same(t, hanoi.Report{Optimal: true}, report)
}

// These are written for this test, in the styles that programs and models print.
var rawOutputs = map[form][]string{
	english: {
		"$ ./hanoi\nEnter the number of disks : 2\nThe sequence of moves involved in the Tower of Hanoi are :\n\n…\n\nProcess returned 0 (0x0)   execution time : 1.204 s\nPress any key to continue.",
		"## Plan\nTo move 2 disks from A to C, we use B as the spare.\n\nMove 2 disks from A to C:\nMove all disks from A to C\nMove disks from A to C\n…\n\nThat's 2^2 - 1 = 3 moves, and it's a minimum.",
		"From: A, To: C, Disks: two\nto=peg 2, from=peg 0\n…", "### Step №: §\n", "## §\n", "Move #№: §.\n", "<li>§</li>", "2026-01-03 12:03:01 INFO: §\n", "✅ §\n", "> №) `§`\n",
	},
	letters: {
		"hanoi(2, 'A', 'C', 'B')\nPegs: A, B, C\nfrom -> to\n…\n=> nil",
		"Disk №: §\nA| 2\nB| 1\nC|\n", "§\nA: 2 1  B:  C:\n", "§\n A  B  C\n(A) (B) (C)\n", "§ => [[2],[1],[]]\n", "--> §\n",
		"A –> B\nA ⇒ C\nＢ－＞Ｃ", "«A» -> «B»\n„A“ ‐> ‹C›\n「B」→\uFE0F「C」",
		"\x1b[31mA\x1b(B\x1b[m -> B\n\x1b[?25lA\x1b[m\x0f -> \x1b[38:5:1mC\n\x1b]0;C -> A\aB \x1b]8;;x\x1b\\-> \x1b7C",
	},
	judge: {
		"Case #1: 3\n…\n3 moves\nTime: 3 ms\n2^2 - 1 = 3", "Run on 2026-12-31 12:30:45\nn = 2\nVersion 1.2\n…",
		"[[1,2],[1,3],[2,3]]", "[ [ 2, 1 ], [], [] ]\n03\n…\n3\n", "1 2 -> 1 3 -> 2 3", "#1\n…", "№: §\n",
	},
	csv: {
		"We have pegs 0, 1, 2 and 2 disks.\nTower, from scratch\nTo get started, we move the tower away, from the left\n```csv\nDisk ID,From Peg,To Peg\n…\n```\nTotal: 3 moves (peg 0 → peg 2)",
		"\"disk\",\"from\",\"to\",\"total\"\n\"\",\"\",\"\"\n§\n",
	},
	brackets:                    {"Each move is [disk id, from peg, to peg], with pegs (0, 1, 2).\nInitially: [[2, 1], [], []]\n```python\nmoves = [\n…\n]\n```"},
	numbered:                    {"0 A->B\n1 A->C\n2 B->C", "1 A->B; 2 A->C; 3 B->C", "step from to\n…"},
	sides:                       {"Good luck\n…\nLeft: []\nRight: [2, 1]"},
	toward:                      {"Welcome to Hanoi\nWelcome to the Tower of Hanoi\nStop.\nWe go to a spare peg first\n…"},
	glued:                       {"Begin\nCase\nA B\nac\n\"B\",\"C\"\nok\nBye", "AB AC BC", "Be careful\nAn example, by me\nOK\nDE\nA\u0301\n…"},
	digits:                      {"12\n13\n2 3", "3\n…", "12 13 23", "№. §\n"},
	chinese:                     {"请输入盘子数量\uFF1A2\n将2个盘子从A移动到C的步骤如下\n…\n移动次数:3次", "将2个盘子从A移动到C\n…", "第№步:§。\n"},
	{"{from} to {to}", "1|2|3"}: {"1 (source) to 2 (spare)\n1 () to 3\n2 (not 1 -> 2) to 3"},
	japanese:                    {"ディスク1（小）をAからBへ移動\nディスク2をAからCへ移動\nディスク1をB（中央）からCへ移動", "ディスクの枚数: 2\n…\n合計3回"},
	russian:                     {"Введите число дисков: 2\n…\nВсего ходов: 3", "Переложить 2 диска со стержня 1 на стержень 3\n…"},
	french:                      {"Tours de Hano\xef\nDéplacement de 2 anneaux de gauche vers droite :\nDÉPLACER L’ANNEAU 1 DE GAUCHE VERS MILIEU\nDéplacer l'anneau 2 de gauche vers droite. Déplacer l'anneau 1 de milieu vers droite."},

	{"{_},{from},{to},{_}", "0|1|2"}:        {"Homework 2\ntower,from_peg,to_peg,time\nx,0,1,0.5\ny,0,2,1.5\nx,1,2,2"},
	{"{from} --> {to}", "1|2|3"}:            {">>> hanoi(2)\n(1, 2, 3)\nn = 2\n…\n==> done"},
	{"{from}{to}", "A|AX|C"}:                {"AX\n…"},
	{"{from} to {to}", "left|middle|right"}: {"Welcome to Hanoi\n…"},
	{"{from}-{to}", "1|2|3"}:                {"A well-known puzzle, step-by-step\n1-2\n1 - 3\n2 -3"},
	{"{from} {to}", "from|via|to"}:          {"…"},
}

func TestRawOutputsAreOptimal(t *testing.T) {
	eachText(t, rawOutputs, checkOptimal)
}

var badLines = map[form][]string{
	english: {
		"Move disk 1 from A to D", "Move disk 0 from A to B", "Move disk one from x to y", "Move disc 1 from A to B",
		"Move disk 2 to B", "Move disk 1 from", "Move disk 1 from A to B is wrong", "Step 2: Move disk 2 from A to D",

		"Move disk from A to B", "Move 1 from A to B", "Disk 1 from A to B", "Move the disk 1 from A to B",
		"Mvoe disk 1 from A to D", "Move disk 1 from peg A to peg B", "Move the small disk (disk 1) from A to B", "Then move disk 1 from A to D",
		"Remove disk 1 from A to B", "1Move disk 1 from A to B", "Move disk 1 (a (b)) from A to B", "Move disk (one) 1 from A to B",
		"Move disk 1.5 from A to B", "Move disk -1 from A to B", "Move disk 1 from A to Bob",
		"Move disk 18446744073709551617 from A to B",
	},
	sentence: {"Move disk 2 from 1 to 3", "Move disk 2 from Peg 1 to Peg 33"},
	letters: {
		"A → D", "A -> D", "A -> D (ok)", "None -> None", "a -> bb", "A <- B", "A ->", "~~A -> C~~", "# A -> C",

		"-> C", "A B", "A - B", "A to B", "2. A > B", "Try: A <-> B", "A -> ?", "foo -> bar", "Next A -> D", "A -> B -> C -> A", "D -> A -> B",
		"// A -> C", "/* A -> C */", "<!-- A -> C -->", "<del>A -> C</del>", "<s>A -> C</s>", "% A -> C", "# # A -> C", "# old: A -> C",
		"[[],[],[2,1]] C <- A", "C -> D, D -> C", "so A -> D is next in line", "1 A -> C", "e A -> C",
	},
	glued:  {"A D", "A1", "AD", "DA", "ad.", "2. AD", "[AD,", "Aé"},
	toward: {"Going from A to C", "A to nowhere", "x to y", "Move A to D"},
	judge: {
		"1 x", "1 4", "0 0", "4 5", "1 3x", "1 3 2", "-1 2", "1 2.5",

		"[[],[],[2,1]] 3 4 [[],[],[2,1]] and so on", "1 2 3", "x 3", "10 20", "1-3", "1 to 3", "1 4 5", "Step 2: 1 -> 3", "Tests passed: 3/3", "#1 3", "−1 2",
		"1.0 3.0", "１ ３．５", "1 ‒3", "1\x00 \x003\x00",
	},
	sides:    {"left,midddle", "Target: right", "lfet;RIGHT", "left,centre", "left,destination", "left,4"},
	csv:      {"1,,2", "1,0,3", "4,1,0,2", "0,0,2", "65,0,2", "1,0,two", "1,A,C", "1,0,3,x"},
	brackets: {"[1,0,3]", "[1,2]", "[1,2", "[1,0,2", "[1,0,2,1]"},
	numbered: {"A->B", "2. A->B", "2.5 A->B", "2 A->D"},
	unread:   {"Move disk from A to B", "Move disks from A to B", "Move disk x from A to D", "Move disk x y from A to B"},
	chinese:  {"将盘子1从A移动到D", "将盘子-1从A移动到B", "将盘子1从 -1移动到B", "将盘子1从A移到B", "将盘子1从A"},
	japanese: {"ディスク1をDからBへ移動", "ディスク1をAから"},
	russian:  {"Переложить диск 1 со стержня 1 на стержень 4", "Переложить диск 1 на стержень 2"},
	french:   {"Déplacer l'anneau 1 de gauche vers centre."},
	rods:     {"p1 p4", "p9 p1"},

	{"{from}{to} at {step}", ""}: {"(AD at 2) is what I would say"},
	{"{step}: {from}{to}", ""}:   {"2: AD"},
	{"{from}{to}", "α|β|γ"}:      {"αδ"},
	{"{from} {to}", "🔴|🟢|🔵"}:     {"🔴 🟣"},
	{"{from}에서 {to}로", ""}:       {"A에서 D로"},
	{"{from} {to}", "甲|乙|丙"}:     {"甲 丁"},
}

func TestBadMoveIsAnErrorOnItsLine(t *testing.T) {
	eachText(t, badLines, checkBadOnAnyLine)
}

func checkBadOnAnyLine(t *testing.T, f form, bad string) {
	_, err := f.notation(t).Parse(bad)
	wantError(t, err, hanoi.ErrBadMove, "want a line like")
	for at := range 4 {
		lines := slices.Insert(strings.Split(f.expand("…"), "\n"), at, bad)
		report, err := f.grade(t, 2, strings.Join(lines, "\n"))
		same(t, bad, wantLineError(t, err, hanoi.ErrBadMove, at+1, "want a line like").Text)
		same(t, uint64(at), report.Moves)
		same(t, false, report.Optimal)
	}
}

// These may have been meant as moves, but no rule can tell them from other text.
var garbledLines = map[form][]string{
	english:                        {"Move disk", "Move disk 1: A -> B"},
	sentence:                       {"Move disk 2 from A to C"},
	letters:                        {"No, it is [A->", "so. None -> None"},
	glued:                          {"A", "ABC", "A-1"},
	rods:                           {"p1 p9 (ok)"},
	csv:                            {"0,1,2"},
	toward:                         {"AtoD", "DtoA"},
	judge:                          {"1 two", "A C", "Step 2: 4 5 (ok)"},
	sides:                          {",right", "2. ,right", "leftright"},
	prose:                          {"here to there."},
	brackets:                       {"[1", "(1,0,2)", "2,0,1] is what I would say to that"},
	{"{from} {to}", "🔴|🟢|🔵"}:       {"🔴 [[],[],[2,1]]"}, // a position is no wrong value
	{"{from} {to}", ""}:            {"AD", "(AD)"},
	{"{from}{to}", "A|B|+"}:        {"A\u0301"},
	{"{from} {to}", "(a)|(b)|(c)"}: {"so (a) 4"}, // a name is one word, and sets nothing off
	chinese:                        {"将盘子1从", "将盘子1从-1移动到B"},
}

func TestGarbledLineBeyondTheRuleIsSkipped(t *testing.T) {
	eachText(t, garbledLines, func(t *testing.T, f form, line string) {
		_, err := f.notation(t).Parse(line)
		wantError(t, err, hanoi.ErrNoMove)
	})
}

// The label would be a wrong part, and the list is longer than any bad move.
func TestListOfThePegsIsSkippedWithItsLabel(t *testing.T) {
	for pegs := 3; pegs <= hanoi.MaxPegs; pegs++ {
		line := "Run (1, 9): " + strings.Join(letters.with(pegs).pegs(), ", ")
		t.Run(line, func(t *testing.T) {
			_, err := judge.notation(t).Parse(line)
			wantError(t, err, hanoi.ErrNoMove)
			_, err = judge.notation(t).Parse(line + ", Z")
			wantError(t, err, hanoi.ErrBadMove)
		})
	}
}

func TestItTakesTwoZeroBytesToMakeABadMove(t *testing.T) {
	checkOptimal(t, letters, "o\x00k\n…")
	_, err := letters.grade(t, 2, letters.expand("o\x00k\x00\n…"))
	wantLineError(t, err, hanoi.ErrBadMove, 1, "not UTF-8")
}

func TestOneSlipInAWordedMoveIsNeverSkipped(t *testing.T) {
	for _, f := range []form{english, sentence, russian, numbered, {"{from} -> {to}", "left|middle|right"}} {
		words := strings.Fields(strings.ReplaceAll(f.line(1, "2", f.pegs()[A], f.pegs()[B]), "->", " -> "))
		for i := range words {
			slips := [][]string{slices.Delete(slices.Clone(words), i, i+1)}
			for _, junk := range []string{"zz", "77", "something"} {
				slips = append(slips, slices.Replace(slices.Clone(words), i, i+1, junk), slices.Insert(slices.Clone(words), i, junk))
			}
			for _, slip := range slips {
				line := strings.Join(slip, " ")
				if _, err := f.notation(t).Parse(line); errors.Is(err, hanoi.ErrNoMove) {
					t.Errorf("%s: %q would be skipped", f.layout, line)
				}
			}
		}
	}
}

func TestNumberSignInALabelStartsNoComment(t *testing.T) {
	for _, f := range []form{english, letters, judge, brackets, chinese} {
		eachText(t, map[form][]string{f: {
			"Enter # of disks: …", "Enter the #disks:…", "Give # of disks and # of pegs (3 to 8): …", "Step #: §\n", "盘子＃：…",
			"Towers\n\nEnter # of disks: …", "Move # №: §\n", "(Move # №: §) ",
		}}, checkOptimal)
	}
	eachText(t, map[form][]string{
		english: {
			"pass  # §", "# disks: §", "Step 1 # old: §", "Enter: x # §", "Enter # of disks: # §", "Enter # of disks: // §",
			"so ## old: §", "so // old: §", "so # §: done",
		},
		letters:   {"§ # old: §"},
		diskFirst: {"pass  # §"},
	}, func(t *testing.T, f form, text string) {
		_, err := f.grade(t, 1, strings.ReplaceAll(text, "§", f.line(1, "1", "A", "C")))
		wantLineError(t, err, hanoi.ErrBadMove, 1, "commented out")
	})
}

func TestNumberSignBeforeOfStartsNoComment(t *testing.T) {
	eachText(t, map[form][]string{
		english: {"# of disks: …", "# of disks? …", "What is the # of discs > …", "#OF DISKS …", "＃ of disks: …", "# of disks? §\n"},
		letters: {"A -> B\nA -> C\nCurrent # of moves: 3, move: B -> C", "(# of moves: №) § "},
	}, checkOptimal)

	m, err := letters.notation(t).Parse("# of disks: B -> C")
	noError(t, err)
	same(t, move(0, B, C), m)

	eachText(t, map[form][]string{
		letters: {"# of disks # old: B -> C", "# the # of disks: B -> C", "// of course: B -> C", "so ## of disks: B -> C", "#: of (B -> C)"},
	}, func(t *testing.T, f form, line string) {
		_, err := f.notation(t).Parse(line)
		wantError(t, err, hanoi.ErrBadMove, "commented out")
	})
}

func TestNumberSignAfterTheFirstMoveNeedsANumberOrAColon(t *testing.T) {
	checkOptimal(t, letters, "Enter #disks: A -> B\nA -> C\nB -> C")
	checkOptimal(t, letters, "Move # 1: A -> B\nMove # 2: A -> C\nMove #: B -> C")
	eachText(t, map[form][]string{letters: {
		"A -> B\nA -> C\npass  # TODO: B -> C",
		"a->b\na->c\nEnter #disks: B -> C",
		"A -> B\nA -> C\n# offset: B -> C",
		"A -> B\nA -> C\npass  # (3): B -> C",
		"A -> B\nA -> C\npass  # 3) B -> C",
		"A -> B, A -> C (pass) so # old: B -> C",
	}}, func(t *testing.T, f form, text string) {
		report, err := f.grade(t, 2, text)
		wantLineError(t, err, hanoi.ErrBadMove, strings.Count(text, "\n")+1, "commented out")
		same(t, 2, report.Moves)
	})

	_, err := letters.notation(t).Parse("pass  # old: B -> C") // which may be from the middle of a text
	wantError(t, err, hanoi.ErrBadMove, "commented out")
}

func TestTextMustTellTheTruthAboutItself(t *testing.T) {
	for _, c := range []struct {
		form   form
		text   string
		target error
		line   int
		cause  string
	}{
		{judge, "99\n…", nil, 1, "wrong count: a number alone must be the number of moves, which is 3"},
		{judge, "…\n13", nil, 4, "wrong count"},
		{judge, "1 2\n13\n2 3", nil, 2, "wrong count"},
		{judge, "\n,\n2\n…\n3", nil, 3, "wrong count"},
		{judge, "3\n1 2\n3\n1 3\n3\n2 3\n\n4", nil, 8, "wrong count"},
		{judge, "18446744073709551619\n…", nil, 1, "wrong count"},
		{judge, "…\n-3", nil, 4, "wrong count"},
		{digits, "13\n…", hanoi.ErrEmptyPeg, 3, "(move 3)"},
		{digits, "…\n123", nil, 4, "wrong count"},
		{judge, "3", nil, 1, "which is 0"},
		{brackets, "[[1,0,1],[2,0,3],[2,0,2],[1,1,2]]", hanoi.ErrBadMove, 1, "the peg to move to"},
		{brackets, "[[1,0,1],[2,0,2],[1,1,2],[1,2", hanoi.ErrBadMove, 1, "near move 4 of the line"},
		{numbered, "1 A->B\n1 A->C", nil, 2, "wrong step: want 2"},
		{numbered, "2 A->B", nil, 1, "wrong step: the first must be 0 or 1"},
		{numbered, "0 A->B, 1 A->C, 3 B->C", nil, 1, "wrong step: want 2"},
		{numbered, "18446744073709551617 A->B", nil, 1, "wrong step"},
		{csv, "to,from,disk\n…", nil, 1, `another order; want "disk,from,to"`},
		{csv, "disk,to_peg,from_peg\n…", nil, 1, "another order"},
		{csv, "Moves\n| Disc | ToPeg | FromPeg |\n…", nil, 2, "another order"},
		{csv, "source;target;disks;step\nFrom\tDisk\n…", nil, 2, "another order"},
		{csv, "n,to (0-2),from (0-2)\n…", nil, 1, "another order"},
		{csv, "\x1b[1;4mto，from，disk\n…", nil, 1, "another order"},
		{judge, "To From\n…", nil, 1, "another order"},
		{judge, "To peg   From peg\n…", nil, 1, "another order"},
		{letters, "to -> from\n…", nil, 1, "another order"},
		{form{"{_},{from},{to}", "0|1|2"}, "from,to,disk\n…", nil, 1, "another order"},
		{judge, "2 3", hanoi.ErrEmptyPeg, 1, "peg 2 has no disk to move to peg 3"},
		{judge, "2 2", hanoi.ErrInvalidMove, 1, "2->2; want two different pegs out of 1, 2 or 3"},
		{judge, "1 2\n1 2", hanoi.ErrLargerOnSmaller, 2, "disk 2 from peg 1 cannot go onto disk 1 on peg 2 (move 2)"},
		{csv, "2,0,1", hanoi.ErrWrongDisk, 1, "disk 1 is on top of peg 0"},
		{judge, "\ntitle\na -> c", hanoi.ErrNoMove, 2, `want a line like "1 3", and no other line has a move`},
		{judge, "\xff\xfe1\x00", hanoi.ErrNoMove, 1, "not UTF-8"},
	} {
		t.Run(c.text, func(t *testing.T) {
			report, err := c.form.grade(t, 2, c.form.expand(c.text))
			wantLineError(t, err, c.target, c.line, c.cause)
			same(t, false, report.Optimal)
		})
	}
}

func TestTotalInWordsIsNotChecked(t *testing.T) {
	checkOptimal(t, letters, "…\nTotal moves: 0")
}

func TestColumnOfSeveralWordsOrNoneHasToBeCutOut(t *testing.T) {
	const file = "disk,note,from,to\n1,NOTE,0,1\n2,base,0,2\n1,done,1,2\n"
	noted := form{"{disk},{_},{from},{to}", "0|1|2"}
	checkOptimal(t, noted, strings.Replace(file, "NOTE", "aside", 1))

	for _, note := range []string{"", "step aside", `"pegs: [2], [1], []"`} {
		t.Run(note, func(t *testing.T) {
			text := strings.Replace(file, "NOTE", note, 1)
			if _, err := noted.grade(t, 2, text); err == nil {
				t.Error("{_} stands for the column")
			}

			rows, err := encodingcsv.NewReader(strings.NewReader(text)).ReadAll()
			noError(t, err)
			cut := ""
			for _, row := range rows {
				cut += strings.Join(slices.Delete(row, 1, 2), ",") + "\n"
			}
			checkOptimal(t, csv, cut)
		})
	}
}

func TestColumnOfAHeaderHasAtMostThreeWords(t *testing.T) {
	_, err := letters.grade(t, 2, letters.expand("to which peg, from which peg\n…"))
	wantLineError(t, err, nil, 1, "wrong header")
	checkOptimal(t, letters, "to the far peg, from which peg\n…")
}

func TestEmptyListBeforeAnyMoveIsAnEmptyLine(t *testing.T) {
	for _, f := range []form{brackets, letters, judge, english, circles, {"{from}[{to}", "+|-|="}} {
		texts := []string{"[]", "[]\n", "\uFEFF[ ]\r\n", "［］", `"[]"`, "[]\n[]", "[]\n0"}
		eachText(t, map[form][]string{f: texts}, func(t *testing.T, f form, text string) {
			report, err := f.grade(t, 0, text)
			noError(t, err)
			same(t, hanoi.Report{Optimal: true}, report)
			_, err = f.gradeStrictly(t, text)
			wantError(t, err, hanoi.ErrUnsolved, "after 0 moves")
		})
	}
	for _, text := range []string{"[[]]", "moves = []", "[] []", "()"} {
		_, err := brackets.grade(t, 0, text)
		wantLineError(t, err, hanoi.ErrNoMove, 1)
	}
	moves, err := readAll(form{"{from}{to}", "[|]|+"}.notation(t), strings.NewReader("[ ]"))
	noError(t, err)
	sameMoves(t, []hanoi.Move{move(0, A, B)}, moves)
}

func TestSkippedCountsLinesWithTextButNoMove(t *testing.T) {
	for text, want := range map[string]uint64{
		"…": 0, "\n…\n \n,;\n": 0, "3\n…\n3": 0, "\x1b[H\x1b[2J\n3\n…": 0, "№. §\n": 0,
		"[]\n…": 0, "…\n[]": 1, "Title\n…": 1, "```\n…\n```": 2, "Disks?\n2\n…\ndone": 3,
	} {
		t.Run(text, func(t *testing.T) {
			report, err := judge.grade(t, 2, judge.expand(text))
			noError(t, err)
			same(t, want, report.Skipped)
		})
	}
}
