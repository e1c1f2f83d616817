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

// brokenItem tells what is wrong with the first item of t that starts like a
// move, or returns "". An item is what directly follows a move or a "[".
func (l *layout) brokenItem(t tokens, afterMove bool) (cause string) {
	if kindOf(l.parts[0].token) != mark {
		return ""
	}
	for atItem := afterMove; t != ""; {
		if atItem {
			if _, matched := l.match(t, 0, new(entry)); 2 <= matched && matched < len(l.parts) {
				return l.blame(l.parts[matched].field)
			}
		}
		token, rest := t.next()
		atItem = token == "["
		t = rest
	}
	return ""
}

// isPrompt reports whether text may run into the move after it. It needs a whole
// word, or one stray key would do.
func (r *lineReader) isPrompt(text, move tokens) bool {
	if !move.atEdge() {
		text = text[:len(text)-len(text.last())]
	}
	return r.mayPrompt && kindOf(r.parts[0].token) >= word && text.has(func(token string) bool { return sortOf(token) == word })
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

const (
	noFit  = "it does not fit the layout"
	runsOn = "a move runs on into other text"
)

// fault returns an error about a plain line, with a cause and a sample of what
// is wanted. UTF-16 gives itself away by its zeros.
func (l *layout) fault(err error, line, cause string) error {
	if strings.ContainsAny(line, "\x00\uFFFD") {
		cause = "it is not UTF-8 text"
	}
	return fmt.Errorf("%w: %s; want a line like %s", err, cause, quote(l.format(Move{1, A, C}).at("1")))
}

// blame returns the cause of a bad move in which f, if any, is the wrong field.
func (l *layout) blame(f field) string {
	switch f {
	case fromField, toField:
		return fmt.Sprintf("the peg to move %s is not %s", f.name(), either(l.quoted))
	case diskField:
		return notADisk
	case stepField:
		return "the step is not a whole number"
	}
	return noFit
}
