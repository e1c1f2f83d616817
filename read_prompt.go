package hanoi

// A program asks for the number of disks, and the user's answer and line end are not
// in its output. So the prompt runs into the first move, perhaps with no space.

import (
	"slices"
	"strings"
)

// beforeFirstMove reports whether the text has had no move so far.
func (s *lineScan) beforeFirstMove() bool {
	return s.mayPrompt && len(s.moves) == 0
}

// allowsPrompt reports whether the next move may follow a prompt. Under a layout
// like "{from} to {to}", the title "Going from A to C" would pass for one.
func (s *lineScan) allowsPrompt() bool {
	return s.beforeFirstMove() && (!s.bare || s.startsWithWord())
}

// isPrompt reports whether the stretch of seg may run into its move. It needs a
// whole word, or one stray key would do. And it may hold no move, or a program that
// prints no line ends would lose all but its last.
func (s *lineScan) isPrompt(seg segment) bool {
	prompt := seg.stretch
	if !seg.move.atEdge() { // the move has the end of the last word
		prompt = prompt[:len(prompt)-len(prompt.last())]
	}
	if !s.allowsPrompt() || !prompt.has(isWholeWord) {
		return false
	}
	return s.firstSegment(seg.stretch).move == ""
}

func isWholeWord(token string) bool {
	return sortOf(token) == word
}

// firstSegment is like nextSegment, but lets a prompt's last word end in an opener.
// Anywhere else, such a word is a wrong value.
func (s *lineScan) firstSegment(line tokens) segment {
	seg := s.nextSegment(line)
	if !s.allowsPrompt() || s.openers == nil {
		return seg
	}
	split, ok := s.moveInStretch(line, seg.stretch)
	if !ok || s.isInName(split.move.first()) && s.badMove(seg.stretch) == "" {
		return seg // many words end in a name, so that split must mend a bad move
	}
	return split
}

// moveInStretch splits line at the first move that starts in a word after a whole one.
// It must end in stretch, which starts line, or "the data -> TA -> TB" would be a chain.
func (l *layout) moveInStretch(line, stretch tokens) (seg segment, ok bool) {
	afterWord := false
	for t := line; len(line.before(t)) < len(stretch); {
		token, rest := t.next()
		if afterWord && kindOf(token).isWord() {
			if seg, ok := l.moveInWord(line, t); ok && len(line.before(seg.rest)) <= len(stretch) {
				return seg, true
			}
		}
		afterWord = afterWord || isWholeWord(token)
		t = rest
	}
	return segment{}, false
}

// moveInWord splits line at a move whose opener ends the first word of t, which
// is the end of line.
func (l *layout) moveInWord(line, t tokens) (seg segment, ok bool) {
	for _, opener := range l.openers {
		prompt, ok := strings.CutSuffix(t.first(), opener)
		if !ok {
			continue
		}
		at := tokens(t.trim()[len(prompt):])
		var c capture
		if rest, matched := l.match(at, 0, &c); matched == len(l.parts) {
			return segment{line.before(at), at.before(rest), rest, c}, true
		}
	}
	return segment{}, false
}

// setOpeners lists the words that can start a move, such as "a" for "{from} -> {to}",
// and "pega" for "peg{from} -> peg{to}".
func (l *layout) setOpeners() {
	for _, name := range l.pegs {
		if l.parts[0].field.isPeg() {
			l.openers = append(l.openers, name.tokens[0])
		}
		line := l.fill(l.newTemplate(Move{1, name.peg, name.peg}), "1")
		first := tokenize(plain(line)).first()
		if kindOf(first).isWord() {
			l.openers = append(l.openers, first)
		}
	}
	l.openers = slices.Compact(l.openers)
}
