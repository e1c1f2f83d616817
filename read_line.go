package hanoi

// The third stage of reading finds the moves on one line. It takes whatever
// fits the layout, from left to right, and asks of each stretch that is left
// over whether it is safe to skip.

import (
	"fmt"
	"slices"
	"strings"
)

// A lineReader finds the moves on each line of a text in turn.
type lineReader struct {
	*Notation
	found        []entry // on the latest line
	mayPrompt    bool    // the first move of a text is still to come
	underPicture bool    // the line before was the base of a picture
	commented    bool    // the latest line has had a comment mark
}

// readLine leaves the moves on line, which is plain and has the tokens t, in
// r.found. If there is an error, they are the moves before the bad one.
func (r *lineReader) readLine(line string, t tokens) error {
	underPicture := r.underPicture
	r.found, r.underPicture = r.found[:0], false
	var cause string
	switch e, whole := r.matchWhole(t); {
	case underPicture && r.labelRows[t] > 0:
	case whole && !e.aside:
		r.add(e)
	case isPictureRow(line):
		r.underPicture = strings.Contains(line, "-+-")
	case r.labelRows[t] == 0 || r.labelRows[t] != wideColumns(line):
		cause = r.scan(hidePositions(t))
	}
	switch {
	case cause == "" && (len(r.found) > 0 || strings.Count(line, "\x00") < 2):
		return nil
	case len(r.found) > 1:
		cause += fmt.Sprintf(", near move %d of the line", len(r.found)+1)
	}
	return r.fault(ErrBadMove, line, cause)
}

func (r *lineReader) add(e entry) {
	r.found = append(r.found, e)
	r.mayPrompt = false
}

// scan adds the moves in line to r.found. It stops at a bad one, with the cause.
func (r *lineReader) scan(line tokens) (cause string) {
	r.commented = false
	seg := r.nextSegment(line)
	for seg.move != "" {
		if cause := r.checkStretch(seg); cause != "" {
			return cause
		}
		next := r.nextSegment(seg.rest)
		if r.isJoint(next) {
			return runsOn
		}
		if seg.move.runsInto(next.stretch) {
			// The line fails either way. But in "A->B, A->D" the fault is not the first move's.
			cause := r.leadingBadMove(next.stretch, seg.rest)
			if cause == "" {
				return runsOn
			}
			r.add(seg.entry)
			return cause
		}
		r.add(seg.entry)
		seg = next
	}
	return r.checkStretch(seg)
}

// checkStretch tells why the stretch of seg cannot be skipped, or returns "".
func (r *lineReader) checkStretch(seg segment) (cause string) {
	afterMove := len(r.found) > 0
	beforeMove := seg.move != ""
	if !r.commented {
		var code tokens
		code, r.commented = cutComment(seg.stretch, !afterMove)
		if cause := r.brokenItem(code, afterMove); cause != "" {
			return cause
		}
	}
	if cause := r.badMove(seg.stretch); cause != "" {
		return cause
	}
	switch {
	case seg.stretch.runsInto(seg.move) && !r.isPrompt(seg.stretch, seg.move):
		return runsOn
	case beforeMove && (r.commented || seg.stretch == " %"):
		return "a move is crossed or commented out"
	case r.strict && (afterMove || beforeMove) && (seg.aside || seg.stretch.has(isSaying)):
		return "it has a word or number that is no part of a move"
	}
	return ""
}

// isJoint reports whether the stretch of seg would make one more move out of the
// pegs on either side, as the second arrow does in "A -> B -> C -> A".
func (l *layout) isJoint(seg segment) bool {
	return seg.move != "" && seg.stretch != "" && seg.stretch == l.joint
}

// isPrompt reports whether text may run into the move after it. It needs a whole
// word, or one stray key would do.
func (r *lineReader) isPrompt(text, move tokens) bool {
	if !move.atEdge() {
		text = text[:len(text)-len(text.last())]
	}
	return r.mayPrompt && r.startsWithWord() && text.has(func(token string) bool { return sortOf(token) == word })
}

// commentMarks cross or comment out the rest of a line.
var commentMarks = []string{" #", " / /", " ~ ~", " < !", " < del >", " < s >"}

// cutComment returns what comes before the first comment mark in t, and whether
// there is one. At the start of a line, "##" is a heading and no comment.
func cutComment(t tokens, atLineStart bool) (before tokens, found bool) {
	rest := t
	if atLineStart && strings.HasPrefix(t.first(), "##") {
		_, rest = t.next()
	}
	for ; rest != ""; _, rest = rest.next() {
		if startsComment(rest) {
			return t.before(rest), true
		}
	}
	return t, false
}

func startsComment(t tokens) bool {
	if kindOf(t.first()) != mark { // "#2" is a number
		return false
	}
	return slices.ContainsFunc(commentMarks, func(m string) bool { return strings.HasPrefix(string(t), m) })
}
