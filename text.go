package hanoi

// What all readers of outside text share: its limits and its white space.

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxInput = 64 << 10 // bytes in one line, position or move
	maxQuote = 80       // characters of input that an error may show
)

// checkLength refuses an input, of the kind that what names, by its size alone.
func checkLength(what string, size int) error {
	if size > maxInput {
		return fmt.Errorf("hanoi: %s is longer than %d KiB", what, maxInput>>10)
	}
	return nil
}

// quote returns text as an error shows it: in quotes, and cut short if long.
func quote(text string) string {
	quoted := fmt.Sprintf("%.*q", maxQuote, text)
	if utf8.RuneCountInString(text) > maxQuote {
		quoted += "..."
	}
	return quoted
}

// isSpace reports whether r is white space. A byte-order mark and a zero-width
// space count too, since nobody can see them.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B'
}

// plainSpaces turns all white space but tabs and line ends into ASCII spaces.
func plainSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		if isSpace(r) && !strings.ContainsRune("\t\r\n", r) {
			return ' '
		}
		return r
	}, text)
}

// fold returns text without its white space and letter case. It folds case as
// package regexp does.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if isSpace(r) {
			return -1
		}
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, text)
}
