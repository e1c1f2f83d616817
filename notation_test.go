package hanoi_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// checkReadsBack checks that n reads what it writes, at steps 1 to 384 or more.
func checkReadsBack(t failer, n *hanoi.Notation, layout string, pegs int) {
	t.Helper()
	var moves []hanoi.Move
	for _, m := range allMoves(1, hanoi.MaxDisks, pegs) {
		if m.From != m.To || n.Write(io.Discard, slices.Values([]hanoi.Move{m})) == nil {
			moves = append(moves, m)
		}
	}
	got, err := readAll(n, strings.NewReader(written(t, n, slices.Values(moves))))
	noError(t, err)
	sameMoves(t, asRead(layout, slices.Clone(moves)), got)
	for i, m := range moves {
		parsed, err := n.Parse(n.Format(m))
		noError(t, err)
		same(t, got[i], parsed)
	}
}

var unusualForms = []form{
	{"{from}{to}", ""},
	{"{from}{to}", "A|AB|C"},
	{"{from}{to}", "1|2|3"},
	{"{disk}.{to}{from} {step}", "0|1|2|3|4|5|6|7"},
	{"{from} {to}", "A|A.|A:"},
	{"{to}\t{from}\t{step}", "🔴|🟢|🔵"},
	{"{step}. Диск {disk}: {from} → {to}", "левый|средний|правый"},
	{"第{step}步:{from}到{to}", "甲|乙|丙"},
	{"%d ({from}*) 100%s [{to}]+ \\E$", "%v|(|.+"},
	{`{"disk":{disk},"from":"{from}","to":"{to}"}`, ""},
	{"{{from},{to}}", "a,b|b;a|c"},
	{"\uFEFF {from}\u00A0{to} ... ", "p1|p2|p3"},
	{"{from} {step} {to}", "peg 1|peg 2|peg 3"},
	{"{from} {step} {disk}{to}", "A|AB|C"},
	{"{disk}{from} {to} {step}", "p1|p10|p100"},
	{"{step} {from} {to}", "a|a 7|c"},
	{"{from}{to}", "ab|aba|b"},
	{"{step}{from}->{to}", ""},
	{"{step}.{from}-{to}", "1|2|3"},
	{"{from} {to}", "-1|0|1"},
	{"{from}에서 {to}로", ""},
	{"# {from} // {to}", ""},
	{"[[{step},{disk}],[],[]] {from}{to}", ""},
	{"{disk} {from} {to}", "0|1|2|3|4|5|6|7"},
	{"{step}: {from}{to}", "A|B|C|D|E"},
	prose,
}

func TestUnusualNotationsReadBack(t *testing.T) {
	for _, f := range slices.Concat(commonForms, unusualForms) {
		t.Run(f.layout, func(t *testing.T) { checkReadsBack(t, f.notation(t), f.layout, len(f.pegs())) })
	}
}

func TestWhateverIsAcceptedReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The fewer the characters, the likelier it is that fields get confused.
		alphabet := rapid.SampledFrom([]string{" ,1aA7b.;\t\"%(*\\{}-щΣς丙\u00A0", " a17", " a1.->#[]/*"}).Draw(t, "alphabet")
		text := func(least int) *rapid.Generator[string] {
			return rapid.StringOfN(rapid.RuneFrom([]rune(alphabet)), least, 3, -1)
		}
		fields := append(rapid.SliceOfDistinct(rapid.SampledFrom([]string{"{disk}", "{step}"}), rapid.ID).Draw(t, "optional"),
			"{from}", "{to}")
		layout := text(0).Draw(t, "text")
		for _, field := range rapid.Permutation(fields).Draw(t, "order") {
			layout += field + text(0).Draw(t, "text")
		}
		names := rapid.SliceOfNDistinct(text(1), 3, 3, rapid.ID).Draw(t, "names")
		names = append(names, []string{"d", "5e", "F.", "丁", "(h)"}[:drawPegCount(t)-3]...)
		n, err := hanoi.NewNotation(layout, names...)
		if err != nil {
			wantError(t, err, nil, "bad layout")
			return
		}
		checkReadsBack(t, n, layout, len(names))
	})
}

// badForms gives the cause that each error must name.
var badForms = map[form]string{
	{"", ""}:                             "{from} is missing",
	{"{from} ->", ""}:                    "{to} is missing",
	{long, ""}:                           "{from} is missing",
	{"{from} {to} {to}", ""}:             "{to} is repeated",
	{"{step} {from} {to} {step}", ""}:    "{step} is repeated",
	{"{disc} {from} {to}", ""}:           `unknown placeholder "{disc}"`,
	{"{ disk } {from} {to}", ""}:         `unknown placeholder "{ disk }"`,
	{"{From} {to}", ""}:                  `unknown placeholder "{From}"`,
	{"{disk}{step} {from}->{to}", ""}:    "one number touches another",
	{"{from}{to}", "1|2|30"}:             "one number touches another",
	{"{from}{to}{disk}", "1|2|3"}:        "one number touches another",
	{"{_}{disk} {from} {to}", ""}:        "one number touches another",
	{"{from} {to}", "A|A;|C"}:            "does not read back",
	{"{from} {to}", "a|a b|b a"}:         "does not read back",
	{"0{step} {from}->{to}", ""}:         "one number touches another",
	{"{from}->{to} {step}0", ""}:         "one number touches another",
	{"{from}\n{to}", ""}:                 "not one line",
	{"{from} {to}", "a|b\r|c"}:           "not one line",
	{"{from}\xff{to}", ""}:               "UTF-8",
	{"{from} {to}", "a|b"}:               "not 2",
	{"{from} {to}", "a|b|c|d|e|f|g|h|i"}: "not 9",
	{"{from} {to}", "a||c"}:              "blank",
	{"{from} {to}", "a|\u00A0|c"}:        "blank",
	{"{from} {to}", "a|b|a"}:             "does not read back",
	{"{from} {to}", "a|A|c"}:             "does not read back",
	{"{from}{to}", "A|AA|C"}:             "does not read back",
	{"{disk}{from} {to}", "1|11|C"}:      "one number touches another",
	{"{from} {to}", ",|;|c"}:             "blank",
	{padded("{from} {to}", 1022), ""}:    "longer than 1 KiB",

	{strings.Repeat("+", 63) + "{from}{to}", ""}:    "has 65 tokens; want at most 64",
	{strings.Repeat("{_} ", 63) + "{from}{to}", ""}: "has 65 tokens",

	// These would read back at step 1, but not at step 7 or 11.
	{"{from} {step} {to}", "a|A 7|7 a"}:            "could be confused",
	{"{from} {step} {disk} {to}", "a|a 7 3|5 6 a"}: "could be confused",
	{"{from}.{step}.{to}", "1|1.7|7.1"}:            "could be confused",
	{"{from} {_} {to}", "a|a b|b a"}:               "could be confused",
}

func TestNewNotationNamesTheFault(t *testing.T) {
	for f, cause := range badForms {
		t.Run(fmt.Sprintf("%.40s/%s", f.layout, f.names), func(t *testing.T) {
			n, err := f.try()
			wantError(t, err, nil, cause)
			same(t, nil, n)
			wantError(t, panicOf(t, func() { hanoi.MustNotation(f.layout, f.pegs()...) }), nil, cause)
		})
	}
}

func TestLayoutMayFill1KiB(t *testing.T) {
	n := form{"{from}{to}", "a|b|" + strings.Repeat("x", 1012)}.notation(t)
	_, err := n.Parse("a " + long)
	wantError(t, err, hanoi.ErrBadMove)
}

func TestNotationKeepsNoHoldOnItsNames(t *testing.T) {
	names := []string{"x", "yy", "z"}
	n, err := hanoi.NewNotation("{from} {to}", names...)
	noError(t, err)
	same(t, "x yy z", strings.Join(names, " "))
	clear(names)
	checkReadsBack(t, n, "", 3)
	_, err = n.Parse("title")
	wantError(t, err, hanoi.ErrNoMove, `like "x z"`)
}

func TestParseTakesTextAsTyped(t *testing.T) {
	for f, lines := range map[form]map[string]hanoi.Move{
		numbered: {"7 b->a": move(0, B, A), "0\tB - > A;": move(0, B, A), "99999999999999999999 A->A": move(0, A, A), "1A->B": move(0, A, B)},
		arrow:    {"A->C": move(0, A, C), "\uFEFF a\u202F->\u3000c .\r\n": move(0, A, C)},
		digits:   {"13": move(0, A, C), "1 3": move(0, A, C)},
		judge:    {`"3" " 1 "`: move(0, C, A), "2\u200B \t2,": move(0, B, B)},
		sentence: {"movedisk64from peg 2 TO PEG3.": move(64, B, C)},
		english:  {"Movedisk1fromAtoC": move(1, A, C), `Move disk "1" from "A" to “C”;`: move(1, A, C)},
		csv:      {"07; 2 \t1,,": move(7, C, B), `"10","0","2"`: move(10, A, C)},
		prose:    {"Right  Peg to LEFTPEG": move(0, C, A)},

		{"{from}{to}", "α|β|ς"}:       {"Σ Α": move(0, C, A)},
		{"disk{_}: {from}->{to}", ""}: {"diskX: A->C": move(0, A, C)},
	} {
		n := f.notation(t)
		for line, want := range lines {
			got, err := n.Parse(line)
			noError(t, err)
			same(t, want, got)
		}
	}
}

func TestParseNamesTheCauseOfABadMove(t *testing.T) {
	for f, lines := range map[form]map[string]string{
		judge: {
			"1 x":             `the peg to move to is not "1", "2" or "3"; want a line like "1 3" (in "1 x")`,
			"0 2":             "the peg to move from is not",
			"1 33":            "the peg to move to is not",
			"4 5":             "the peg to move from is not",
			"1 2, 1 4":        "the peg to move to is not",
			"1 -> 3":          "does not fit the layout",
			"1 3 2":           "runs on",
			"1 3 " + long:     "runs on",
			"# 1 3":           "commented out",
			"1 3, 1 2":        "it has 2 moves",
			"1 3\r1 2":        "more than one line",
			"1\n3":            "more than one line",
			"1\xa03":          "not UTF-8",
			"1\x00 \x003\x00": "not UTF-8",
		},
		arrow:    {"a -> bb": "the peg to move to", "xx->yy": "the peg to move from"},
		numbered: {"A->B": `want a line like "1 A->C"`, "-1 A->B": "the step is not"},
		sentence: {
			"Move disk 1.5 from Peg 1 to Peg 3":                                 "the disk is not",
			"(Move disk 2 from Peg 1 to Peg 2) Move disk 1 from Peg 1 to Peg 3": "it has 2 moves",
			"Move disk 65 from Peg 1 to Peg 3":                                  "the disk is not 1 to 64",
			"move disk1 from peg xx to peg yy":                                  "the peg to move from",
			"Move disk 1 from Peg 1 to Peg 4":                                   "the peg to move to",
			"Move disk one from Peg A to Peg C.":                                "the disk is not",
			"Move disk 1 to Peg 2":                                              "does not fit the layout",
		},
		csv:   {"0,0,2": "the disk is not", "257,0,2": "the disk is not", "-1,0,2": "the disk is not", "5,7,8": "the peg to move from"},
		sides: {"left,centre": "the peg to move to", "lfet;RIGHT": "the peg to move from"},
		prose: {"left peg, right peg": "does not fit", "here to left peg.": "the peg to move from"},
		glued: {"A D": "the peg to move to", "D A": "the peg to move from", "AD": "the peg to move to", "DA": "the peg to move from"},
		rods:  {"p1 p4": "the peg to move to"},

		{"{disk} ({from} -> {to})", "1st|2nd|3rd"}: {"1st (2nd -> 3rd)": "the disk is not"},
	} {
		for line, cause := range lines {
			t.Run(line[:min(len(line), 40)], func(t *testing.T) {
				_, err := f.notation(t).Parse(line)
				wantError(t, err, hanoi.ErrBadMove, cause)
				same(t, false, errors.Is(err, hanoi.ErrNoMove))
			})
		}
	}
}

func TestParseTellsOtherLinesFromMoves(t *testing.T) {
	eachText(t, map[form][]string{
		judge:                      {"", "  ", "7", "  3 ", "31", "13", "Homework 3", "Lab 2", "a -> c", "%s %d", long},
		csv:                        {"disk,from,to", "to,from,disk", "2,,", ",,"},
		sides:                      {"from,to"},
		{"{from} 0 {to}", "1|2|3"}: {"103"},
		sentence:                   {"Here are the moves for 3 disks:"},
		prose:                      {"Tower of Hanoi.", "Photo one."},
	}, func(t *testing.T, f form, line string) {
		_, err := f.notation(t).Parse(line)
		wantError(t, err, hanoi.ErrNoMove, strings.TrimSpace(line[:min(len(line), 80)]), "want a line like")
	})
}

func TestParseRefusesALineOver1MiB(t *testing.T) {
	n := judge.notation(t)
	_, err := n.Parse(padded("1 3", lineLimit))
	noError(t, err)
	_, err = n.Parse(padded("1 3", lineLimit+1))
	wantError(t, err, nil, "longer than 1 MiB")
	same(t, false, errors.Is(err, hanoi.ErrNoMove))
}

func TestNotationAppliesMovesInItsOwnNames(t *testing.T) {
	n, s := sides.notation(t), hanoi.StateAt(3, 1)
	names := strings.NewReplacer("A", "left", "B", "middle", "C", "right")
	for _, m := range allMoves(0, 2, 4) {
		want, wantErr := s.Apply(m)
		got, err := n.Apply(s, m)
		same(t, want, got)
		same(t, names.Replace(fmt.Sprint(wantErr)), fmt.Sprint(err))
		same(t, errors.Unwrap(wantErr), errors.Unwrap(err))
	}
}

func TestZeroNotationPanicsAtTheCall(t *testing.T) {
	for _, n := range []*hanoi.Notation{nil, {}} {
		for _, call := range []func(){
			func() { n.Parse("") },
			func() { n.Strict() },
			func() { n.LastAnswer("") },
			func() { n.LastList("") },
			func() { n.Apply(hanoi.State{}, hanoi.Move{}) },
			func() { n.Format(hanoi.Move{}) },
			func() { n.Draw(hanoi.State{}) },
			func() { n.Write(io.Discard, hanoi.Solve(0, hanoi.Replay)) },
			func() { n.Read(strings.NewReader("")) },
			func() { n.Verify(hanoi.State{}, hanoi.State{}, strings.NewReader("")) },
		} {
			wantError(t, panicOf(t, call), nil, "NewNotation")
		}
	}
}

func FuzzParse(f *testing.F) {
	var notations, strict []*hanoi.Notation
	for i, form := range slices.Concat(commonForms, unusualForms) {
		n := form.notation(f)
		notations, strict = append(notations, n), append(strict, n.Strict())
		f.Add(uint8(i), written(f, n, hanoi.Solve(1, hanoi.Replay)))
		f.Add(uint8(i), "\uFEFF\"1\";\t3 x\xff")
	}
	f.Fuzz(func(t *testing.T, i uint8, line string) {
		n := notations[int(i)%len(notations)]
		m, err := n.Parse(line)
		if strictly, strictErr := strict[int(i)%len(strict)].Parse(line); strictErr == nil {
			noError(t, err)
			same(t, strictly, m)
		}
		if err != nil {
			checkFuzzError(t, err)
			return
		}
		var text strings.Builder
		if err := n.Write(&text, slices.Values([]hanoi.Move{m})); err != nil {
			wantError(t, err, nil, "would read back as another move")
			same(t, m.From, m.To)
			return
		}
		got, err := n.Parse(text.String())
		noError(t, err)
		same(t, m, got)
	})
}

func FuzzNewNotation(f *testing.F) {
	for _, form := range slices.Concat(commonForms, unusualForms) {
		f.Add(form.layout, form.names)
	}
	for form := range badForms {
		f.Add(form.layout, form.names)
	}
	f.Fuzz(func(t *testing.T, layout, names string) {
		n, err := form{layout, names}.try()
		if err != nil {
			checkFuzzError(t, err)
			return
		}
		if !strings.Contains(layout, "{_}") {
			checkReadsBack(t, n, layout, len(form{layout, names}.pegs()))
			checkReadsBack(t, n.Strict(), layout, len(form{layout, names}.pegs()))
		}
	})
}
