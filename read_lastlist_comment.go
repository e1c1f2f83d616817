package hanoi

// A # or // starts a comment in a list, but in prose it may start a heading or be
// part of a URL. Lists are not known before comments are gone, so the square
// brackets on either side of the mark have to tell which it is.

import (
	"slices"
	"strings"
	"unicode"
)

// withoutComments returns a plain text with each line cut at its comment.
func (l *layout) withoutComments(text string) string {
	c := commentCutter{layout: l, marks: slices.DeleteFunc([]string{"#", "//"}, l.writes), ahead: lookAhead(text)}
	return mapLines(text, func(line string, at int) string {
		kept := c.cut(line, at)
		c.itemWasDue = c.itemIsDue(kept)
		return kept
	})
}

// An outlook is what the square brackets after a place say about it.
type outlook uint8

const (
	noOutlook    outlook = iota
	closesOnLine         // an unmatched ] follows on its line
	onlyOpens            // a [ follows on its line, and no unmatched ] anywhere
)

// lookAhead returns the outlook of each place in text.
func lookAhead(text string) []outlook {
	ahead := make([]outlook, len(text))
	closers, closersOnLine := 0, 0 // that are unmatched
	opens := false                 // on the line
	for i := len(text) - 1; i >= 0; i-- {
		switch text[i] {
		case '\r', '\n':
			closersOnLine, opens = 0, false
		case ']':
			closers++
			closersOnLine++
		case '[':
			closers = max(closers-1, 0)
			closersOnLine = max(closersOnLine-1, 0)
			opens = true
		}
		if closersOnLine > 0 {
			ahead[i] = closesOnLine
		} else if closers == 0 && opens {
			ahead[i] = onlyOpens
		}
	}
	return ahead
}

// A commentCutter follows what is kept of a text, line by line.
type commentCutter struct {
	*layout
	marks      []string
	ahead      []outlook
	depth      int  // of square brackets
	itemWasDue bool // at the end of the line above
}

// cut returns line, which is at the given place in the text, up to any comment.
func (c *commentCutter) cut(line string, at int) string {
	own := 0 // brackets that this line has opened, and not closed
	for i := headingLength(line); i < len(line); i++ {
		switch line[i] {
		case '[':
			c.depth++
			own++
		case ']':
			c.depth = max(c.depth-1, 0)
			own = max(own-1, 0)
		case '#', '/':
			if c.isInList(line[:i], own, c.ahead[at+i]) && c.isMark(line, i) {
				return line[:i]
			}
		}
	}
	return line
}

// headingLength returns the length of the "##" in "## Answer: [...]", or else 0.
// Stray brackets may enclose such a line, and as a comment it would let a draft win.
func headingLength(line string) int {
	if !strings.HasPrefix(line, "##") || !strings.Contains(line, "[") {
		return 0
	}
	return len(line) - len(strings.TrimLeft(line, "#"))
}

// isInList reports whether a mark may be in a list that goes on below its line. The
// start of that line, up to the mark, has left own brackets open.
func (c *commentCutter) isInList(start string, own int, ahead outlook) bool {
	switch {
	case c.depth == 0:
		return false
	case ahead == closesOnLine: // as in "[disk #, from, to]"
		return own == 0
	case ahead == onlyOpens: // either "[0, n)" has come before an answer, or a list was cut off
		return c.itemIsDue(start)
	}
	return true
}

// itemIsDue reports whether the kept text ends in a comma or a [, given the start
// of its last line.
func (c *commentCutter) itemIsDue(start string) bool {
	start = strings.TrimRightFunc(start, isSpace)
	if start == "" {
		return c.itemWasDue
	}
	return strings.HasSuffix(start, ",") || strings.HasSuffix(start, "[")
}

// isMark reports whether line has a comment mark at i, other than in "disk #1".
func (c *commentCutter) isMark(line string, i int) bool {
	if !slices.ContainsFunc(c.marks, func(mark string) bool { return strings.HasPrefix(line[i:], mark) }) {
		return false
	}
	if !isDigit(line, i+1) {
		return true
	}
	word := lastWord(line[:i])
	return word == "" || c.endsPegName(word)
}

// lastWord returns the last token of text, or "" unless text ends in a letter. It
// splits only those letters, or a line of many "#1" would take quadratic time.
func lastWord(text string) string {
	text = strings.TrimRightFunc(text, isSpace)
	before := strings.TrimRightFunc(text, func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Mark) })
	return tokenize(text[len(before):]).last()
}

// endsPegName reports whether word is the last token of a peg's name, or ends in
// a peg that touches other text, as "pegB" and "AB" may.
func (l *layout) endsPegName(word string) bool {
	word = l.spaced(tokens(word)).last()
	endsIn := func(name spelling) bool { return name.tokens[len(name.tokens)-1] == word }
	if slices.ContainsFunc(l.pegs, endsIn) {
		return true
	}
	pair := l.asPair(term{token: word, sort: sortOf(word)})
	return pair != nil && pair[len(pair)-1].peg
}
