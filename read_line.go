package hanoi

// The third stage of reading finds the moves on one line. It takes whatever
// fits the layout, from left to right, and asks of each stretch that is left
// over whether it is safe to skip.

import (
	"cmp"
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
	lists
}

// readLine leaves the moves on line, which is plain and has the tokens t, in
// r.found. They are good only if there is no error.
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
	r.found, r.listed, r.mayPrompt = append(r.found, e), r.listed+1, false
}

// dropQuotes takes back the loose moves, if they are part of an explanation.
func (r *lineReader) dropQuotes() {
	if r.said {
		r.found = r.found[:len(r.found)-r.loose]
	}
	r.loose = 0
}

// scan adds the moves in line to r.found. It stops at a bad one, with the cause.
func (r *lineReader) scan(line tokens) (cause string) {
	r.lists = lists{depth: r.depth, listed: r.listed, ended: r.ended}
	if r.outside() { // nothing but a move with a wrong value is no explanation
		if terms := r.terms(nil, line); len(terms) == len(r.pattern) {
			cause = r.compare(terms, false)
		}
	}
	var previous, rest tokens // the latest move, and what follows this move or token
	for stretch, at := line, line; cause == ""; at = rest {
		e, matched := entry{}, 0
		switch rest, matched = r.match(at, 0, &e); {
		case matched == len(r.parts) && r.outside():
			r.add(e)
			r.loose, r.said, stretch = r.loose+1, r.said || r.commented, rest
		case matched == len(r.parts):
			r.dropQuotes()
			if cause = r.judge(previous, stretch.before(at), at.before(rest), e.aside); cause == "" {
				r.add(e)
			}
			previous, stretch = at.before(rest), rest
		case at == "":
			r.dropQuotes()
			return r.judge(previous, stretch, "", false)
		default:
			outside := r.outside()
			if rest = r.pass(at, matched, at == line); outside {
				stretch = rest
			} else if r.outside() {
				cause, previous, stretch = r.judge(previous, stretch.before(rest), "", false), "", rest
			}
		}
	}
	return cause
}

// pass notes the first token of t, where so many parts have matched but no
// move. It returns where the next move could start.
func (r *lineReader) pass(t tokens, matched int, lineStart bool) tokens {
	token, rest := t.next()
	first := r.parts[0].token
	isHeading := lineStart && strings.HasPrefix(token, "##")
	if !r.commented && kindOf(token) == mark && !isHeading &&
		slices.ContainsFunc(commentMarks, func(m string) bool { return strings.HasPrefix(string(t), m) }) {
		r.commented, r.floor = true, r.depth
	}
	if matched >= 2 && r.depth > 0 && kindOf(first) == mark && !r.commented && r.broken == "" {
		r.broken = r.blame(r.parts[matched].field)
	}
	r.said = r.said || r.ended && isSaying(token) && !(lineStart && t.isNumbered())
	r.follow(token)
	if token != first && strings.HasSuffix(token, first) && kindOf(first) >= word {
		return t[len(t)-len(rest)-len(first):] // a prompt may have run into it
	}
	return rest
}

// judge tells why the text between two moves cannot be skipped, or returns "".
// At either end of the line or of a list, that move is empty. The flag is after's.
func (r *lineReader) judge(before, text, after tokens, aside bool) (cause string) {
	switch cause := cmp.Or(r.broken, r.badMove(text, r.outside() && r.listed == 0)); {
	case cause != "":
		return cause
	case before.runsInto(text), text.runsInto(after) && !r.isPrompt(text, after),
		before != "" && after != "" && text != "" && text == r.joint:
		return "a move runs on into other text"
	case after != "" && (r.commented || text == " %"):
		return "a move is crossed or commented out"
	case r.strict && (before != "" || after != "") && (aside || text.has(isSaying)):
		return "it has a word or number that is no part of a move"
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

// commentMarks are the tokens that cross or comment out the rest of a line.
var commentMarks = []string{" # ", " ##", " / / ", " ~ ~ ", " < ! ", " < del > ", " < s > "}

const noFit = "it does not fit the layout"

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
