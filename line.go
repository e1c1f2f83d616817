package hanoi

// The second stage of reading finds the moves on one line. It takes whatever
// fits the layout, from left to right, and then asks of each stretch that is
// left over whether it is safe to skip.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An entry is a move as a line gives it.
type entry struct {
	Move
	step uint64
}

// readLine appends the moves on line to found, which is empty. If the line has
// a bad move, it returns none. t is the line's tokens, and underPicture says
// that it follows the base of a picture.
func (l *layout) readLine(found []entry, line string, t tokens, underPicture bool) ([]entry, error) {
	switch e, whole := l.matchWhole(t); {
	case underPicture && l.labelRows[t] > 0:
		return nil, nil
	case whole:
		return append(found, e), nil
	case isPictureRow(line), l.labelRows[t] > 0 && l.labelRows[t] == wideColumns(line):
		return nil, nil
	}
	found, cause := l.scan(found, hidePositions(t))
	switch {
	case cause == "" && (len(found) > 0 || strings.Count(line, "\x00") < 2):
		return found, nil
	case !isText(line):
		cause = notText
	case len(found) > 1:
		cause += fmt.Sprintf(", near move %d of the line", len(found)+1)
	}
	return nil, l.fault(ErrBadMove, cause)
}

// matchWhole returns the move in t, if t has nothing else but full stops.
func (l *layout) matchWhole(t tokens) (e entry, ok bool) {
	rest, missing := l.match(t, l.parts, &e)
	return e, missing == 0 && rest.withoutStops() == ""
}

const (
	noFit   = "it does not fit the layout"
	notText = "it is not UTF-8 text"
)

// isText reports whether line was UTF-8. UTF-16 gives itself away by its zeros.
func isText(line string) bool {
	return !strings.ContainsAny(line, "\x00\uFFFD")
}

// fault returns an error with a cause and a sample of what is wanted.
func (l *layout) fault(err error, cause string) error {
	sample, _, _ := l.format(Move{1, A, C})
	return fmt.Errorf("%w: %s; want a line like %s", err, cause, quote(sample))
}

// blame returns the cause of a bad move in which f, if any, is the wrong field.
func (l *layout) blame(f field) string {
	switch f {
	case fromField, toField:
		return fmt.Sprintf("the peg to move %s is not %s", f.name(), l.names.choices())
	case diskField:
		return notADisk()
	case stepField:
		return "the step is not a whole number"
	}
	return noFit
}

// noMove returns the error for a line that has no move, good or bad.
func (l *layout) noMove(line string) error {
	if !isText(line) {
		return l.fault(ErrNoMove, notText)
	}
	return l.fault(ErrNoMove, noFit)
}

// horizon is the most parts that text can match without being meant as a move.
// It bounds the work for each token.
const horizon = 32

// scan appends the moves in t to found. It stops at a bad one, with the cause.
func (l *layout) scan(found []entry, t tokens) (_ []entry, cause string) {
	var previous tokens // the latest move
	for at := t; at != ""; {
		var e entry
		rest, missing := l.match(at, l.parts, &e)
		switch {
		case missing == 0:
			if cause := l.judge(previous, t.before(at), at.before(rest)); cause != "" {
				return found, cause
			}
			found, previous, t, at = append(found, e), at.before(rest), rest, rest
		case len(l.parts)-missing > horizon:
			return found, noFit
		default:
			_, at = at.next()
		}
	}
	return found, l.judge(previous, t, "")
}

// match reads a move into e from the start of t, and returns what follows it.
// If there is no move, missing counts the parts that it did not get past.
func (l *layout) match(t tokens, parts []part, e *entry) (rest tokens, missing int) {
	afterField := len(parts) < len(l.parts)
	for i, p := range parts {
		missing = len(parts) - i
		if p.field != noField && afterField && !p.left && !t.atEdge() {
			return "", missing // nothing but a gap tells where this field begins
		}
		if p.field.isPeg() {
			for _, name := range l.pegs {
				after, ok := t.cut(name.tokens...)
				if p.digit && strings.HasPrefix(t.trim(), name.tokens[0]) {
					after, ok = tokens(t.trim()[1:]), true
				}
				if ok {
					e.setPeg(p.field, name.peg)
					rest, later := l.match(after, parts[i+1:], e)
					if missing = min(missing, later); missing == 0 {
						return rest, 0
					}
				}
			}
			return "", missing
		}
		var ok bool
		if t, ok = p.read(t, e); !ok {
			return "", missing
		}
		afterField = p.field != noField
	}
	if !t.atEdge() {
		return "", 1
	}
	return t, 0
}

func (e *entry) setPeg(f field, p Peg) {
	if f == fromField {
		e.From = p
	} else {
		e.To = p
	}
}

// read takes p, which is not a peg, from the start of t, and notes its value in e.
func (p part) read(t tokens, e *entry) (rest tokens, ok bool) {
	switch p.field {
	case noField:
		return t.cut(p.token)
	case anyField:
		token, rest := t.next()
		return rest, kindOf(token) > mark && (p.left || t.atEdge())
	}
	text, size := t.trim(), 0
	for isDigit(text, size) {
		size++
	}
	if size == 0 {
		return "", false
	}
	n, _ := strconv.ParseUint(text[:size], 10, 64) // too large a number gives the largest
	if p.field == stepField {
		e.step = n
	} else {
		e.Disk = int(min(n, MaxDisks+1))
	}
	return tokens(text[size:]), p.field == stepField || isDisk(e.Disk)
}

// takes reports whether all of token is a right value for p, which is not a peg.
func (p part) takes(token string) bool {
	rest, ok := p.read(tokens(token), new(entry))
	return ok && rest == ""
}

// judge tells why the text between two moves cannot be skipped, or returns "".
// At either end of the line, that move is empty.
func (l *layout) judge(before, text, after tokens) (cause string) {
	if text == "" {
		return ""
	}
	if cause := l.badMove(text, false); cause != "" {
		return cause
	}
	if before.runsInto(text) || text.runsInto(after) || before != "" && after != "" && text == l.joint {
		return "a move runs on into other text"
	}
	if after != "" && commentsOut(text) {
		return "a move is crossed or commented out"
	}
	return ""
}

// commentMarks are the tokens that cross or comment out the moves after them.
var commentMarks = []string{" # ", " / / ", " ~ ~ ", " < ! ", " < del > ", " < s > "}

// commentsOut reports whether text crosses or comments out a move that follows it.
func commentsOut(text tokens) bool {
	lead := string(text) + " "
	if title := strings.TrimLeft(lead, " #"); title != "" && strings.HasPrefix(lead, " # # ") {
		lead = " " + title // a Markdown heading is no comment
	}
	return lead == " % " || slices.ContainsFunc(commentMarks, func(m string) bool { return strings.Contains(lead, m) })
}
