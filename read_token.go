package hanoi

// The first stage of reading turns a line into tokens: words, numbers and marks.

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tokens holds a space before each token: "Peg2 -> C" is " peg 2 → c". What is
// left after a part of a token has been read does not start with a space.
type tokens string

// tokenize splits text, which is plain.
func tokenize(text string) tokens {
	out := make([]byte, 0, 128) // room for most lines, on the stack
	if len(text) > cap(out) {
		out = make([]byte, 0, 2*len(text))
	}
	last := gap // the kind of token that the previous character is in
	for i, r := range text {
		c := classify(r)
		switch {
		case c.kind == gap:
			last = gap
			continue
		case continuesToken(last, c, text, i):
			c.kind = last
		case r == '>' && endsInShaft(out):
			out = bytes.TrimRight(out, "-= ")
			out = append(out, ' ')
			c.form = '→'
		case strings.HasPrefix(text[i:], "/*"): // read as "//", since a star is a gap
			out = append(out, " / "...)
		case isSign(last, c) && isDigit(text, i+utf8.RuneLen(r)):
			out = append(out, ' ')
			c.kind = number
		default:
			out = append(out, ' ')
		}
		out = utf8.AppendRune(out, c.form)
		last = c.kind
	}
	return tokens(out)
}

// continuesToken reports whether c, which is at text[i], belongs to the token of
// kind last that it follows.
func continuesToken(last kind, c class, text string, i int) bool {
	switch last {
	case word:
		return c.kind == word || unicode.IsMark(c.form) // which is an accent
	case hangul:
		return c.kind == hangul
	case number:
		isPoint := text[i] == '.' && isDigit(text, i+1)
		return c.kind == number || isPoint
	case mark:
		return text[i-1:i+1] == "##" // a heading's mark
	}
	return false
}

// endsInShaft reports whether a > would make an arrow of the end of out.
func endsInShaft(out []byte) bool {
	return bytes.HasSuffix(out, []byte("-")) || bytes.HasSuffix(out, []byte("="))
}

// isSign reports whether c belongs to a number that directly follows it. A dash
// that is written onto a word or number does not.
func isSign(last kind, c class) bool {
	if c.form == '-' {
		return !last.isWordOrNumber()
	}
	return c.form == '#'
}

// kindOf returns the kind of a token. No token at all is a gap.
func kindOf(token string) kind {
	switch {
	case token == "":
		return gap
	case token[0] == ',': // as hidePositions writes one
		return position
	case isDigit(token, len(token)-1):
		return number
	}
	r, _ := utf8.DecodeRuneInString(token)
	return classify(r).kind
}

// sortOf is like kindOf, but tells words apart by their length, not their script.
func sortOf(token string) kind {
	switch k := kindOf(token); {
	case k == word && utf8.RuneCountInString(token) == 1:
		return letter
	case k.isWord():
		return word
	default:
		return k
	}
}

// isSaying reports whether token is a word, a number or a position, or stands
// for bytes that are not UTF-8. A numeral such as ① is a mark, but says a number.
func isSaying(token string) bool {
	if kindOf(token) != mark {
		return true
	}
	r, _ := utf8.DecodeRuneInString(token)
	return r == utf8.RuneError || unicode.IsNumber(r)
}

// inOneArrow reports whether both tokens are marks that people make arrows of.
func inOneArrow(a, b string) bool {
	return isArrowMark(a) && isArrowMark(b)
}

func isArrowMark(token string) bool {
	switch token {
	case "<", ">", "-", "=", "~", "←", "→":
		return true
	}
	return false
}

func (t tokens) startsWith(prefix tokens) bool {
	return strings.HasPrefix(string(t), string(prefix))
}

// atEdge reports whether t starts with a whole token, or is empty.
func (t tokens) atEdge() bool {
	return t == "" || t[0] == ' '
}

// trim returns t without the space before its first token.
func (t tokens) trim() string {
	return strings.TrimPrefix(string(t), " ")
}

// next splits off the first token, or what is left of it.
func (t tokens) next() (token string, rest tokens) {
	text := t.trim()
	if i := strings.IndexByte(text, ' '); i >= 0 {
		return text[:i], tokens(text[i:])
	}
	return text, ""
}

func (t tokens) first() string {
	token, _ := t.next()
	return token
}

func (t tokens) last() string {
	return string(t[strings.LastIndexByte(string(t), ' ')+1:])
}

// wholeLast is like last, but adds the end of that token if next starts with it.
func (t tokens) wholeLast(next tokens) string {
	if next.atEdge() {
		return t.last()
	}
	return t.last() + next.first()
}

// runsInto reports whether t and next meet with no mark to set them off.
func (t tokens) runsInto(next tokens) bool {
	return kindOf(t.last()).isWordOrNumber() && kindOf(next.first()).isWordOrNumber()
}

// withoutStops returns t without the full stops at its end.
func (t tokens) withoutStops() tokens {
	return tokens(strings.TrimRight(string(t), " ."))
}

// isNumbered reports whether t starts like "2." or "2)".
func (t tokens) isNumbered() bool {
	token, rest := t.next()
	if kindOf(token) != number {
		return false
	}
	return rest.first() == "." || rest.first() == ")"
}

// find returns the first token of which f is true, or "".
func (t tokens) find(f func(token string) bool) string {
	for token := range strings.FieldsSeq(string(t)) {
		if f(token) {
			return token
		}
	}
	return ""
}

// has reports whether f is true of any token.
func (t tokens) has(f func(token string) bool) bool {
	return t.find(f) != ""
}

// before returns the part of t that comes before rest.
func (t tokens) before(rest tokens) tokens {
	return t[:len(t)-len(rest)]
}

// count returns the number of whole tokens in t.
func (t tokens) count() int {
	return strings.Count(string(t), " ")
}

func (t tokens) list() []string {
	return strings.Fields(string(t))
}

// cut returns what follows the wanted tokens, if t starts with them. They may
// be run together, as in "fromAtoC", but a run of digits is never split.
func (t tokens) cut(want ...string) (rest tokens, ok bool) {
	for _, token := range want {
		after, ok := strings.CutPrefix(t.trim(), token)
		if !ok {
			return "", false
		}
		if isDigit(after, 0) && isDigit(token, len(token)-1) {
			return "", false
		}
		t = tokens(after)
	}
	return t, true
}
