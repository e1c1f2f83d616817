package hanoi_test

// LastList on random replies.

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// drawList returns a list of moves as a model writes it, and as LastList returns it.
func drawList(t *rapid.T, f form, moves []hanoi.Move) (text, want string) {
	comments := []string{"", "# ] [[", "// not " + f.lines(moves)[0] + "]", "#1 ["}
	mayBreak := strings.ContainsAny(f.layout[:1], "[(") || f == objects.with(len(f.pegs()))
	for _, item := range f.lines(moves) {
		if mayBreak && rapid.Bool().Draw(t, "over lines") {
			parts := strings.SplitAfter(item, ",")
			text += strings.Join(parts, rapid.SampledFrom([]string{"\n", "\r\n\t", "  \r"}).Draw(t, "break"))
			want += strings.Join(strings.Fields(strings.Join(parts, " ")), " ") + strings.Repeat("\n", len(parts)-1)
		} else {
			text += item
			want += item
		}
		comment := rapid.SampledFrom(comments).Draw(t, "comment")
		if !strings.ContainsAny(text, "\r\n") { // on the list's first line, a ] would close it
			comment = strings.ReplaceAll(comment, "]", "")
		}
		end := "\n"
		if comment == "" && rapid.Bool().Draw(t, "same line") {
			end = ""
		}
		text += ", " + comment + end
		want += ", " + end
	}
	return "[" + text + "]", "[" + want + "]"
}

func TestLastListIgnoresDraftsCommentsAndExplanations(t *testing.T) {
	forms := []form{brackets, objects, {"({from},{to})", ""}, english, letters, judge, csv, sides, glued, chinese, numbered}
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(forms).Draw(t, "form").with(drawPegCount(t))
		isBare := slices.Contains([]string{judge.layout, csv.layout, sides.layout, glued.layout}, f.layout)
		quote := f.lines(drawMoves(t, f))[0]
		anywhere := []string{
			"We begin with: " + quote + ". ", "\n", "# Plan\n", "see http://x\n", "moves = [] ", "[a [nested] note] ", "[see above] ", hanoi.StateAt(3, 0).String(),
			"[disk #, from, to] ", "[see http://x] ", `\[ 2^n - 1 \] `, "\\[\n\\text{so}\n\\]\n",
			`\[ \text{so} \quad ` + quote + ` \] `,
		}
		// What stays open would make a list of a later quote, or of two lists if it closed.
		opening := []string{"Pegs are in [0, 3).\n", "[note: ", "[[[ hm ", "Try [" + quote + ", ... no.\n", "Or [[" + quote + ",\n"}
		prose := func(phrases ...[]string) string {
			return textOf(0, 4, slices.Concat(phrases...)...).Draw(t, "prose")
		}

		text := prose(anywhere, []string{":] "})
		var want string
		var moves []hanoi.Move
		for range rapid.IntRange(1, 3).Draw(t, "lists") {
			var written string
			moves = drawMoves(t, f)
			if len(moves) == 1 && isBare { // brackets around one bare move are no list
				moves = append(moves, moves[0])
			}
			written, want = drawList(t, f, moves)
			wrapping := rapid.SampledFrom([]string{"§ ", "moves = §\n", "\\[\n\\boxed{moves = §}\n\\]\n"}).Draw(t, "wrapping")
			text += prose(anywhere, opening) + strings.Replace(wrapping, "§", written, 1)
		}
		text += prose(anywhere) + rapid.SampledFrom([]string{"", "[note: ", "[[", "\\[ # "}).Draw(t, "ending")

		got, _ := f.notation(t).LastList(text)
		t.Logf("text: %q", text)
		same(t, want, got)
		read, err := readAll(f.notation(t).Strict(), strings.NewReader(got))
		noError(t, err)
		sameMoves(t, asRead(f.layout, moves), read)
	})
}

// FuzzLastList holds LastList against itself, against the slow cleaning, and against Read.
func FuzzLastList(f *testing.F) {
	forms := []form{
		brackets, {objects.layout, ""}, letters, judge, english, chinese, {"Move #{step}: {from} to {to}", ""}, objects, glued, circles,
		csv, toward, boxed, diskLast, {"({from} to {to})", ""}, {"[{step}, [{from}, {to}]]", "1|2|3"}, {"({from} [{to})", ""},
		{"{from}]{to}", ""}, {`{from} \to {to}`, ""}, {"{from} {to}", "(a)|[b]|{c}"},
		keys, {"]{from}->{to}", ""}, {"} {from}->{to} {", ""}, prefixed, suffixed, hashStep,
	}
	for i, form := range forms {
		for _, text := range listedSolutions[form] {
			f.Add(uint8(i), form.expand(text))
		}
		f.Add(uint8(i), form.expand("[§, # ]\n"))
		f.Add(uint8(i), "["+form.expand("§ #№ [so]\n"))
		f.Add(uint8(i), "["+strings.ReplaceAll(form.expand("{ § } § "), " ", "\n"))
		f.Add(uint8(i), "["+strings.ReplaceAll(form.expand("…"), ",", ", // so\r\n")+"]")
		f.Add(uint8(i), "["+strings.ReplaceAll(form.expand("…"), " ", " (]\n[) ")+`\right]`)
	}
	for _, c := range replies {
		f.Add(uint8(0), c.text)
	}
	for _, c := range strayBrackets {
		f.Add(uint8(0), withLists.Replace(c.text))
	}
	for _, c := range taggedLists {
		f.Add(uint8(0), c.text)
	}
	for _, messages := range series {
		f.Add(uint8(0), strings.NewReplacer("RIGHT", list, "ANSWER", wrong).Replace(spellings(messages)[0]))
	}
	f.Add(uint8(1), asideOverLines)
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		form := forms[int(i)%len(forms)]
		n := form.notation(t)
		got, ok := n.LastList(text)
		same(t, ok, strings.HasPrefix(got, "["))
		same(t, ok, got != "")

		// A later list wins, whatever is still open. After messages or tags, it needs its own.
		answer, between := "["+form.expand("…")+"]", "\n"
		switch {
		case seriesToken.MatchString(text):
			between = "<|channel|>final<|message|>"
		case anyTag.MatchString(text):
			between = "</think><answer>"
		}
		later, _ := n.LastList(text + between + answer)
		same(t, answer, later)

		if !ok {
			return
		}
		if len(text) <= 2000 && !strings.ContainsAny(text, "\x1b\x0e\x0f") { // the slow cleaning knows no escapes
			same(t, true, strings.Contains(withoutSpace(form.cleaned(n.LastAnswer(text))), withoutSpace(got)))
		}
		if !strings.ContainsAny(got, "\x1b#/\\") && !anyTag.MatchString(got) { // what cleaning has left of these may be taken out of context
			again, _ := n.LastList(got)
			same(t, got, again)
		}
		moves, err := readAll(n.Strict(), strings.NewReader(got))
		same(t, true, len(moves) > 0 || err != nil)
	})
}

func withoutSpace(text string) string {
	return strings.Join(strings.Fields(text), "")
}
