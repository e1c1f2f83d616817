package hanoi

// What all readers of outside text share: limits, white space, and the wording of errors.

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	maxLine   = 1 << 20  // bytes in a line, which may hold a whole solution
	maxInput  = 64 << 10 // bytes in one position or move
	maxLayout = 1 << 10  // bytes in a layout and its peg names together
	maxTokens = 64       // in a layout, which bounds the work for each token of a text
	maxQuote  = 80       // characters of input that an error may show
)

var errLongLine = fmt.Errorf("hanoi: line is longer than %d MiB", maxLine>>20)

// checkLength refuses an input, of the kind that what names, by its size alone.
func checkLength(what string, size int) error {
	if size > maxInput {
		return fmt.Errorf("hanoi: %s is longer than %d KiB", what, maxInput>>10)
	}
	return nil
}

// quote returns text as an error shows it: in quotes, and cut short if long.
func quote[T string | []byte](text T) string {
	start := string(text[:min(len(text), (maxQuote+1)*utf8.UTFMax)]) // never a copy of a large input
	quoted := fmt.Sprintf("%.*q", maxQuote, start)
	if utf8.RuneCountInString(start) > maxQuote {
		quoted += "..."
	}
	return quoted
}

// either joins two choices or more, as in "a, b or c".
func either(choices []string) string {
	last := len(choices) - 1
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// isSpace reports whether r is white space. A byte-order mark, a soft hyphen, a
// variation selector and their like count too, since nobody can see them.
func isSpace(r rune) bool {
	if unicode.IsSpace(r) {
		return true
	}
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// lazyRegexp compiles pattern on first use, so that no program pays for it at start-up.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
