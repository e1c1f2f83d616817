package hanoi

// Reading starts with single characters. Whatever does not count, such as letter
// case and commas, goes here, so that no later stage has to think of it.

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A kind is a sort of token.
type kind uint8

const (
	gap      kind = iota // no token: it only separates them
	mark                 // such as "[" or an arrow
	position             // all that State.String printed, once hidePositions has made it one token
	number               // such as "2", "-1", "2.5" or "#3"
	word                 // a run of letters
	hangul               // a run of Korean letters, which join a peg's name with no space
	glyph                // one character of a script that is written without spaces
	letter               // a word of one letter, which only sortOf tells apart
)

// isWord reports whether k is a word of any script.
func (k kind) isWord() bool {
	switch k {
	case word, hangul, glyph, letter:
		return true
	}
	return false
}

func (k kind) isWordOrNumber() bool {
	return k.isWord() || k == number
}

// setsOff reports whether a token of kind k sets off the text on either side. A
// position does, though it is no mark: it never stands for a peg whose name is one.
func (k kind) setsOff() bool {
	return k == mark || k == position
}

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

// A class is the form of a character that tokens hold, and the kind that it begins.
type class struct {
	form rune
	kind kind
}

// asciiClasses saves most characters the search through Unicode's tables.
var asciiClasses = func() (classes [utf8.RuneSelf]class) {
	for r := range rune(len(classes)) {
		classes[r] = searchClass(r)
	}
	return classes
}()

func classify(r rune) class {
	if r < utf8.RuneSelf {
		return asciiClasses[r]
	}
	return searchClass(r)
}

// unspaced are the scripts that are written without spaces.
var unspaced = []*unicode.RangeTable{
	unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar,
}

func searchClass(r rune) class {
	switch {
	case '0' <= r && r <= '9':
		return class{r, number}
	case isSpace(r), strings.ContainsRune(",;|*`、", r), unicode.Is(unicode.Quotation_Mark, r):
		return class{r, gap}
	case unicode.Is(unicode.Dash, r):
		return class{'-', mark}
	case r == '⇒', r == '⟶':
		return class{'→', mark}
	case r == '。':
		return class{'.', mark}
	case unicode.In(r, unspaced...):
		return class{r, glyph}
	case unicode.Is(unicode.Hangul, r):
		return class{r, hangul}
	case unicode.IsLetter(r), unicode.IsDigit(r):
		return class{unicode.ToLower(unicode.ToUpper(r)), word}
	}
	return class{r, mark}
}

// isDigit reports whether text has an ASCII digit at i, which may be its end.
func isDigit(text string, i int) bool {
	if i >= len(text) {
		return false
	}
	return '0' <= text[i] && text[i] <= '9'
}
