package hanoi

// The first stage of reading turns a line into tokens: words, numbers and
// marks. Whatever does not count, such as letter case and commas, goes here, so
// that no later stage has to think of it.

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind is a sort of token.
type kind uint8

const (
	gap    kind = iota // no token: it only separates them
	mark               // such as "[" or an arrow
	number             // such as "2", "-1", "2.5" or "#3"
	word               // a run of letters
	hangul             // a run of Korean letters, which join a peg's name with no space
	glyph              // one character of a script that is written without spaces
	letter             // a word of one letter, which only sortOf tells apart
)

// escape matches the sequences of ECMA-48: a control sequence, a control string
// such as a window's title, any other escape, and the shifts SO and SI.
var escape = lazyRegexp(`\x1b\[[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\a\x1b]*(\a|\x1b\\)|\x1b[ -/]*[0-~]|[\x0e\x0f]`)

// plain returns text without terminal escapes, and with ASCII for its full-width forms.
func plain(text string) string {
	if strings.ContainsAny(text, "\x1b\x0e\x0f") {
		text = escape().ReplaceAllLiteralString(text, "")
	}
	if utf8.RuneCountInString(text) == len(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if '\uFF01' <= r && r <= '\uFF5E' {
			return r - '\uFF01' + '!'
		}
		return r
	}, text)
}

// classify returns the form of r that tokens hold, and the kind that it begins.
func classify(r rune) (rune, kind) {
	switch {
	case '0' <= r && r <= '9':
		return r, number
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z': // Unicode's tables take several times as long
		return r | ('a' - 'A'), word
	case r == ' ', isSpace(r), strings.ContainsRune(",;|*`、", r), unicode.Is(unicode.Quotation_Mark, r):
		return r, gap
	case unicode.Is(unicode.Dash, r):
		return '-', mark
	case r == '⇒', r == '⟶':
		return '→', mark
	case r == '。':
		return '.', mark
	case r < utf8.RuneSelf:
		return r, mark
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return r, glyph
	case unicode.Is(unicode.Hangul, r):
		return r, hangul
	case unicode.IsLetter(r), unicode.IsDigit(r):
		return unicode.ToLower(unicode.ToUpper(r)), word
	}
	return r, mark
}

// kindOf returns the kind of a token. No token at all is a gap.
func kindOf(token string) kind {
	switch {
	case token == "":
		return gap
	case isDigit(token, len(token)-1):
		return number
	}
	r, _ := utf8.DecodeRuneInString(token)
	_, k := classify(r)
	return k
}

// sortOf returns mark, number, letter or word.
func sortOf(token string) kind {
	k := kindOf(token)
	if k == word && utf8.RuneCountInString(token) == 1 {
		return letter
	}
	return min(k, word)
}

// isSaying reports whether token is a word, a number or a position, or stands
// for bytes that are not UTF-8. A numeral such as ① is a mark, but says a number.
func isSaying(token string) bool {
	r, _ := utf8.DecodeRuneInString(token)
	return kindOf(token) != mark || r == utf8.RuneError || unicode.IsNumber(r)
}

// inArrow reports whether token is one of the marks that people make arrows of.
func inArrow(token string) bool {
	return utf8.RuneCountInString(token) == 1 && strings.Contains("<>-=~←→", token)
}

func isDigit(text string, i int) bool {
	return i < len(text) && '0' <= text[i] && text[i] <= '9'
}

// tokens holds a space before each token: "Peg2 -> C" is " peg 2 → c". What is
// left after a part of a token has been read does not start with a space.
type tokens string

// tokenize splits text, which is plain.
func tokenize(text string) tokens {
	out := make([]byte, 0, 128)
	last := gap // the kind of token that the previous character is in
	for i, raw := range text {
		r, k := classify(raw)
		switch {
		case k == gap:
			last = gap
			continue
		case k == last && k != mark && k != glyph: // the token goes on
		case r == '#' && i > 0 && text[i-1] == '#': // and so does a heading's mark
		case last == word && unicode.IsMark(r): // with an accent
			k = word
		case raw == '.' && last == number && isDigit(text, i+1):
			k = number
		case r == '>' && len(out) > 0 && strings.IndexByte("-=", out[len(out)-1]) >= 0:
			out, r = append(bytes.TrimRight(out, "-= "), ' '), '→'
		case raw == '/' && strings.HasPrefix(text[i:], "/*"): // it would be lost with its star
			out = append(out, " / "...)
		case (r == '#' || r == '-' && last <= mark) && isDigit(text, i+utf8.RuneLen(raw)):
			out, k = append(out, ' '), number
		default:
			out = append(out, ' ')
		}
		out, last = utf8.AppendRune(out, r), k
	}
	return tokens(out)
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

// runsInto reports whether t and next meet with no mark to set them off.
func (t tokens) runsInto(next tokens) bool {
	return kindOf(t.last()) > mark && kindOf(next.first()) > mark
}

// withoutStops returns t without the full stops at its end.
func (t tokens) withoutStops() tokens {
	return tokens(strings.TrimRight(string(t), " ."))
}

// isNumbered reports whether t starts like "2." or "2)".
func (t tokens) isNumbered() bool {
	token, rest := t.next()
	return kindOf(token) == number && (rest.first() == "." || rest.first() == ")")
}

// has reports whether f is true of any token.
func (t tokens) has(f func(token string) bool) bool {
	return slices.ContainsFunc(t.list(), f)
}

// before returns the part of t that comes before rest.
func (t tokens) before(rest tokens) tokens {
	return t[:len(t)-len(rest)]
}

func (t tokens) list() []string {
	return strings.Fields(string(t))
}

// cut returns what follows the wanted tokens, if t starts with them. They may
// be run together, as in "fromAtoC", but a run of digits is never split.
func (t tokens) cut(want ...string) (rest tokens, ok bool) {
	for _, token := range want {
		after, ok := strings.CutPrefix(t.trim(), token)
		if !ok || isDigit(after, 0) && isDigit(token, len(token)-1) {
			return "", false
		}
		t = tokens(after)
	}
	return t, true
}
