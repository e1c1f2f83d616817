package hanoi_test

// LastList on random replies, and against its four rules written again, slowly.

import (
	"regexp"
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
		quote := f.lines(drawMoves(t, f))[0]
		anywhere := []string{
			"We begin with: " + quote + ". ", "\n", "# Plan\n", "see http://x\n", "moves = [] ", "[a [nested] note] ", "[see above] ", hanoi.StateAt(3, 0).String(),
			"[disk #, from, to] ", "[see http://x] ", `\[ 2^n - 1 \] `, "\\[\n\\text{so}\n\\]\n",
		}
		// What stays open would make a list of a later quote, or of two lists if it closed.
		opening := []string{"Pegs are in [0, 3).\n", "[note: ", "[[[ hm ", "Try [" + quote + ", ... no.\n", "Or [[" + quote + ",\n"}
		prose := func(phrases ...[]string) string {
			return strings.Join(rapid.SliceOfN(rapid.SampledFrom(slices.Concat(phrases...)), 0, 4).Draw(t, "prose"), "")
		}

		text := prose(anywhere, []string{":] "})
		var want string
		var moves []hanoi.Move
		for range rapid.IntRange(1, 3).Draw(t, "lists") {
			var written string
			moves = drawMoves(t, f)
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

// A sketch is a text in the form brackets, with one character for each token:
// brackets, digits, w for a word, # and line ends. No digits of it make a position.
type sketch string

var sketchedItem = regexp.MustCompile(`\[(\n*\d){3}\n*\]`)

// A pair is a [ of a sketch, and its ] if it has one.
type pair struct {
	start, end int
	closed     bool
}

// masked returns s with each character of an item as i.
func (s sketch) masked() string {
	return sketchedItem.ReplaceAllStringFunc(string(s), func(item string) string { return strings.Repeat("i", len(item)) })
}

// contents returns what stands directly inside the [ at start: its own text, and its pairs.
func contents(text string, start int) (whole pair, own string, inner []pair) {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case ']':
			return pair{start, i + 1, true}, own, inner
		case '[':
			p, _, _ := contents(text, i)
			inner = append(inner, p)
			i = p.end - 1
		default:
			own += text[i : i+1]
		}
	}
	return pair{start, len(text), false}, own, inner
}

func isList(text string, start int) bool {
	whole, own, inner := contents(text, start)
	lists := 0
	for _, p := range inner {
		if whole.closed && strings.ReplaceAll(text[p.start:p.end], "\n", "") == "[]" {
			return false
		}
		if isList(text, p.start) {
			lists++
		}
	}
	return strings.Contains(own, "i") || lists >= 2
}

// takesComment reports whether a # at the end of s would start a comment.
func (s sketch) takesComment() bool {
	text := s.masked()
	for i := len(text) - 1; i >= 0; i-- {
		if p, own, _ := contents(text, i); text[i] == '[' && !p.closed {
			return strings.Contains(own, "i") || !strings.Contains(own, "w")
		}
	}
	return false
}

func (s sketch) withoutComments() (kept sketch) {
	inComment := false
	for _, c := range s {
		inComment = c != '\n' && (inComment || c == '#' && kept.takesComment())
		if !inComment {
			kept += sketch(c)
		}
	}
	return kept
}

func (s sketch) lastList() string {
	s = s.withoutComments()
	text := s.masked()
	var last pair
	for i := range text {
		if text[i] != '[' || !isList(text, i) {
			continue
		}
		if p, _, _ := contents(text, i); !last.closed || p.end > last.end {
			last = p
		}
	}
	return sketchedItem.ReplaceAllStringFunc(string(s[last.start:last.end]), func(item string) string {
		return strings.ReplaceAll(item, "\n", "") + strings.Repeat("\n", strings.Count(item, "\n"))
	})
}

func TestLastListIsThatOfTheDocumentedRules(t *testing.T) {
	atom := rapid.SampledFrom([]string{"[", "[", "]", "]", "\n", "\n", "#", "w", "0", "9", "[]", "[101]", "[109]", "[[101]]", "[1\n0", "1]", "[\n1#]\n\n0\n1\n]"})
	rapid.Check(t, func(t *rapid.T) {
		s := sketch(strings.Join(rapid.SliceOfN(atom, 0, 30).Draw(t, "atoms"), ""))
		mark := rapid.SampledFrom([]string{"#", "//"}).Draw(t, "comment mark")
		text := strings.ReplaceAll(strings.Join(strings.Split(string(s), ""), " "), "#", mark)
		got, _ := brackets.notation(t).LastList(text)
		same(t, s.lastList(), strings.NewReplacer(" ", "", mark, "#").Replace(got))
	})
}
