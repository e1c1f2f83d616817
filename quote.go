package hanoi

import (
	"fmt"
	"unicode/utf8"
)

// maxQuote is how many characters of input an error may show.
const maxQuote = 80

// quote returns text as an error shows it: in quotes, and cut short if long.
func quote(text string) string {
	quoted := fmt.Sprintf("%.*q", maxQuote, text)
	if utf8.RuneCountInString(text) > maxQuote {
		quoted += "..."
	}
	return quoted
}
