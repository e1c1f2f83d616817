package hanoi

// The first pass of LastList goes by characters, since tokens do not tell "\,"
// from a backslash, nor where a line ends.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// texSpacing matches TeX's commands for spacing and sizing, but not the start of a
// longer one, such as \rightarrow. A digit ends a command, and is the submatch.
var texSpacing = lazyRegexp(`\\[\\,;:! ]|\\(?:q?quad|left|right|[bB]igg?[lmr]?)(?:\b|(\d))`)

// clean returns text in plain form, without TeX's spacing and without comments.
func (l *layout) clean(text string) string {
	marks := slices.DeleteFunc([]string{"#", "//"}, l.writes)
	dropsTeX := !l.writes(`\`)
	var kept strings.Builder
	kept.Grow(len(text))
	depth := 0
	for text = strings.ToValidUTF8(text, "\uFFFD"); text != ""; {
		line, end, rest := cutLine(text)
		line = plain(line)
		if dropsTeX && strings.Contains(line, `\`) {
			line = texSpacing().ReplaceAllString(line, " $1")
		}
		line, depth = withoutComment(line, depth, marks)
		kept.WriteString(line)
		kept.WriteString(end)
		text = rest
	}
	return kept.String()
}

// writes reports whether the layout or a peg's name has mark.
func (l *layout) writes(mark string) bool {
	has := func(text string) bool { return strings.Contains(plain(text), mark) }
	return slices.ContainsFunc(l.texts, has) || slices.ContainsFunc(l.names, has)
}

// cutLine splits text around its first CR or LF.
func cutLine(text string) (line, end, rest string) {
	i := strings.IndexAny(text, "\r\n")
	if i < 0 {
		return text, "", ""
	}
	return text[:i], text[i : i+1], text[i+1:]
}

// withoutComment returns line up to any comment. It takes the number of square
// brackets that are open above the line, and returns the number below it.
func withoutComment(line string, above int, marks []string) (kept string, below int) {
	kept = line
	own := 0       // brackets that this line has opened, and not closed
	ownAtMark := 0 // or 0 if all of the line is kept so far
	for i := headingLength(line); i < len(line); i++ {
		switch {
		case line[i] == '[':
			own++
		case line[i] == ']' && own == 0:
			above = max(above-1, 0)
		case line[i] == ']':
			own--
			if own < ownAtMark { // the mark's brackets have closed, so it starts no comment
				kept, ownAtMark = line, 0
			}
		case ownAtMark == 0 && above+own > 0 && isCommentMark(line, i, marks):
			if own == 0 {
				return line[:i], above
			}
			kept, ownAtMark = line[:i], own
		}
	}
	return kept, above + cmp.Or(ownAtMark, own)
}

// headingLength returns the length of the "##" in "## Answer: [...]", or else 0.
func headingLength(line string) int {
	if !strings.HasPrefix(line, "##") || !strings.Contains(line, "[") {
		return 0
	}
	return len(line) - len(strings.TrimLeft(line, "#"))
}

// isCommentMark reports whether line has one of marks at i, other than in "disk #1".
func isCommentMark(line string, i int, marks []string) bool {
	if line[i] == '#' && isDigit(line, i+1) {
		last, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(line[:i], isSpace))
		if unicode.In(last, unicode.Letter, unicode.Mark) {
			return false
		}
	}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(line[i:], mark) })
}
