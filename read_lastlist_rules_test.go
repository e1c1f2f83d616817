package hanoi_test

// The rules of LastList, written again from its doc, slowly.

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var (
	texCommand  = regexp.MustCompile(`\\([a-zA-Z]+|.)`)
	texSpacings = strings.Split(`,|;|:|!|\| |quad|qquad|left|right`, "|")
	texSize     = regexp.MustCompile(`^(big|Big|bigg|Bigg)(l|m|r|)$`)
	lineOrEnd   = regexp.MustCompile(`[^\r\n]+|[\r\n]`)
	numberSign  = regexp.MustCompile(`^#\d`)
	headingMark = regexp.MustCompile(`^(##+).*\[`)
	finalSpace  = regexp.MustCompile(`[\s\pZ\x{85}\v\p{Cf}]*$`)
	finalWord   = regexp.MustCompile(`\p{Han}$|(?:[^\PL\p{Han}]|\pM)+$`)
	pegPrefix   = regexp.MustCompile(`^(?i:peg)`)
)

// cleaned is the first pass, for a text without terminal escapes.
func (f form) cleaned(text string) (kept string) {
	text = strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			return r - 0xFEE0
		}
		return r
	}, strings.ToValidUTF8(text, "\uFFFD"))
	text = texCommand.ReplaceAllStringFunc(text, func(command string) string {
		if !f.has(`\`) && (slices.Contains(texSpacings, command[1:]) || texSize.MatchString(command[1:])) {
			return " "
		}
		return command
	})
	for _, line := range lineOrEnd.FindAllString(text, -1) {
		end := 0
		for end < len(line) && !f.startsComment(kept, line, text, end) {
			end++
		}
		kept, text = kept+line[:end], text[len(line):]
	}
	return kept
}

func (f form) has(mark string) bool {
	return strings.Contains(f.layout+" "+f.names, mark)
}

// startsComment looks at line[i]. The text above is clean, and rest starts with line.
func (f form) startsComment(above, line, rest string, i int) bool {
	isMark := func(mark string) bool { return strings.HasPrefix(line[i:], mark) && !f.has(mark) }
	if !isMark("#") && !isMark("//") {
		return false
	}
	if mark := headingMark.FindStringSubmatch(line); mark != nil && i < len(mark[1]) {
		return false
	}
	word := finalWord.FindString(finalSpace.ReplaceAllString(line[:i], ""))
	if numberSign.MatchString(line[i:]) && word != "" && !f.endsPegName(word) {
		return false
	}
	text, at := above+rest, len(above)+i
	var around []pair // innermost last
	for start := range at {
		if text[start] != '[' {
			continue
		}
		if p := pairAt(text, start); p.end > at {
			around = append(around, p)
		}
	}
	switch {
	case around == nil:
		return false
	case slices.ContainsFunc(around, func(p pair) bool { return p.closed }):
		p := around[len(around)-1]
		return strings.ContainsAny(text[p.start:p.end], "\r\n")
	}
	before := finalSpace.ReplaceAllString(text[:at], "")
	return !strings.Contains(line[i:], "[") || strings.HasSuffix(before, ",") || strings.HasSuffix(before, "[")
}

func (f form) endsPegName(word string) bool {
	if two := []rune(word); len(two) == 2 && f.has("{from}{to}") {
		word = string(two[1])
	}
	if f.has("peg{to}") {
		word = word[len(pegPrefix.FindString(word)):]
	}
	return slices.ContainsFunc(f.pegs(), func(name string) bool { return strings.EqualFold(finalWord.FindString(name), word) })
}

// A pair is a [, its ] if it has one, and what they directly hold.
type pair struct {
	start, end int
	closed     bool
	text       string
	inner      []pair
}

func pairAt(text string, start int) pair {
	p := pair{start: start}
	for p.end = start + 1; p.end < len(text) && !p.closed; p.end++ {
		switch text[p.end] {
		case ']':
			p.closed = true
		case '[':
			inner := pairAt(text, p.end)
			p.inner = append(p.inner, inner)
			p.end = inner.end - 1
		default:
			p.text += text[p.end : p.end+1]
		}
	}
	return p
}

// A sketch is a clean text with one character for each token, and its line ends.
// Each item is an i, and each position a p, with a dot for each further character.
type sketch struct {
	text string
	bare bool
}

// The texts have no disk 1, so a position has only empty pegs. An n stands for "#2".
var (
	sketchedPosition = regexp.MustCompile(`\[\n*(\[\n*\]\n*){3,8}\]`)
	sketchedItem     = regexp.MustCompile(`\[(\n*[\dn]){3}\n*\]`)
	sketchedBareMove = regexp.MustCompile(`[29](\n*[02]){2}`)
	sketchedBareItem = regexp.MustCompile(`\d(\n*[\dn]){2}`)
)

func (s *sketch) mask(pattern *regexp.Regexp, as string) {
	s.text = pattern.ReplaceAllStringFunc(s.text, func(part string) string { return as + strings.Repeat(".", len(part)-1) })
}

func (s sketch) isTeX(p pair) bool {
	isEscaped := func(i int) bool { return strings.HasSuffix(strings.TrimRight(s.text[:i], "\n"), `\`) }
	return p.closed && isEscaped(p.start) && isEscaped(p.end-1)
}

func (s sketch) isOwn(p pair) bool {
	return s.bare && strings.Count(p.text, "i") == 1 && p.inner == nil && !strings.ContainsAny(p.text, "(){}")
}

func countPairs(pairs []pair, f func(pair) bool) int {
	return len(pairs) - len(slices.DeleteFunc(slices.Clone(pairs), f))
}

func (s sketch) items(p pair) int {
	return strings.Count(p.text, "i") + countPairs(p.inner, s.isOwn)
}

func (s sketch) isList(p pair) bool {
	isEmpty := func(p pair) bool { return p.inner == nil && strings.Trim(p.text, "\n") == "" }
	switch {
	case !p.closed, s.isOwn(p):
		return false
	case s.items(p)+countPairs(p.inner, s.isList) >= 2:
		return true
	}
	return s.items(p) == 1 && !s.isTeX(p) && !slices.ContainsFunc(p.inner, isEmpty)
}

// lastList is the second pass.
func (s sketch) lastList() (last pair) {
	var pairs []pair
	for i, c := range s.text {
		if c == '[' {
			pairs = append(pairs, pairAt(s.text, i))
		}
	}
	var unclosed []pair // that have an item, and no list after their start
	var lone pair
	for i, p := range pairs {
		switch {
		case !p.closed && s.items(p) > 0 && !slices.ContainsFunc(pairs[i:], s.isList):
			unclosed = append(unclosed, p)
		case s.isList(p) && p.end > last.end:
			last = p
		case s.isOwn(p):
			lone = p
		}
	}
	switch n := len(unclosed); {
	case n >= 2 && s.isOwn(unclosed[n-1]):
		return unclosed[n-2]
	case n >= 1:
		return unclosed[n-1]
	case last.closed:
		return last
	}
	return lone
}

// shorten leaves one character of each token.
var shorten = strings.NewReplacer(" ", "", ",", "", "#2", "n", "so", "w").Replace

// slowLastList is all three passes, for the form brackets or csv. It shortens its result.
func (f form) slowLastList(text string) string {
	text = shorten(f.cleaned(text))
	s := sketch{text, f == csv}
	s.mask(sketchedPosition, "p")
	if s.bare {
		s.mask(sketchedBareMove, "i")
		s.mask(sketchedBareItem, "i")
	} else {
		s.mask(sketchedItem, "i")
	}
	last := s.lastList()
	for i := last.start; i < last.end; i++ {
		if s.text[i] != 'i' {
			continue
		}
		end := len(s.text) - len(strings.TrimLeft(s.text[i+1:], "."))
		before, after := strings.TrimRight(s.text[:i], "\n"), strings.TrimLeft(s.text[end:], "\n")
		if strings.HasSuffix(before, "{") && strings.HasPrefix(after, "}") {
			text = joined(text, len(before)-1, len(text)-len(after)+1)
		} else if !s.bare {
			text = joined(text, i, end)
		}
	}
	return text[last.start:last.end]
}

// joined moves the line ends of text[start:end] to the end of that part.
func joined(text string, start, end int) string {
	part := strings.ReplaceAll(text[start:end], "\n", "")
	return text[:start] + part + strings.Repeat("\n", end-start-len(part)) + text[end:]
}

func TestLastListIsThatOfTheDocumentedRules(t *testing.T) {
	texts := textOf(3, 30,
		"[", "[", "]", "]", "\n", "\n", "# ", "// ", "\n## ", "#2 ", "so ", ", ", ", ", "0 ", "9 ", "(", ")", `\[`, `\]`, `\,`, `\quad `,
		"[]", "[[][]\n[]]", "2 0 2 ", "[2 0 2 ]", "[2 0 2 ]", "[2 0 9 ]", "[[2 0 2 ]]", "[2 \n0 ", "2 ]", "[\n2 # ]\n\n0 \n2 \n]",
		"{", "}", "{\n2 \n0 2 ", "{\n2 0 \n9 \n}", "{\n[2 \n0 2 ]}",
	)
	for _, f := range []form{brackets, csv} {
		t.Run(f.layout, rapid.MakeCheck(func(t *rapid.T) {
			for range 10 {
				text := texts.Draw(t, "text")
				got, _ := f.notation(t).LastList(text)
				same(t, f.slowLastList(text), shorten(got))
			}
		}))
	}
}

// The atoms make no item here, so the list is the first bracket and all that is kept in it.
func TestCommentsAreThoseOfTheDocumentedRules(t *testing.T) {
	texts := textOf(2, 20,
		"[", "[", "]", "\n", "\r", ",", " ", "\u200B", "#", "\n##", "#1", "#1", "/", "//", "so", "B", "b", "AB", "peg", "柱", "é", "7", `\,`,
	)
	for _, f := range []form{letters, prose, prefixed, {"Move {from}{to}", ""}, {"{from}到{to}", "左柱|中柱|右柱"}} {
		t.Run(f.layout, rapid.MakeCheck(func(t *rapid.T) {
			for range 10 {
				text := f.expand("[…\n") + texts.Draw(t, "text")
				got, _ := f.notation(t).LastList(text)
				clean := f.cleaned(text)
				same(t, clean[:pairAt(clean, 0).end], got)
			}
		}))
	}
}
