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

// A lineReader finds the moves on each line of a text in turn. It holds the
// little that one line has to know of those above it.
type lineReader struct {
	*Notation
	mayPrompt    bool    // the first move of a text is still to come
	underPicture bool    // the line before was the base of a picture
	buffer       []entry // always empty; each line's moves reuse its room
}

// passMove notes, for the lines below it, that the latest line has a move.
func (r *lineReader) passMove() {
	r.mayPrompt = false
	r.underPicture = false
}

// readLine returns the moves on line, which is plain and has the tokens t. With
// an error, they are the moves before the bad one. They last until the next call.
func (r *lineReader) readLine(line string, t tokens) ([]entry, error) {
	moves, cause := r.findMoves(line, t)
	if len(moves) > 0 {
		r.buffer = moves[:0]
	}
	if len(moves) == 0 && strings.Count(line, "\x00") >= 2 { // as in UTF-16
		cause = notUTF8
	}
	if cause == "" {
		return moves, nil
	}
	if len(moves) > 1 {
		cause += fmt.Sprintf(", near move %d of the line", len(moves)+1)
	}
	return moves, r.fault(ErrBadMove, line, cause)
}

// findMoves tells a picture from other lines. A row of labels may fit the layout
// too, and then only the base above it shows which it is.
func (r *lineReader) findMoves(line string, t tokens) (moves []entry, cause string) {
	underPicture := r.underPicture
	r.underPicture = false
	if underPicture && r.labelRows[t] > 0 {
		return nil, ""
	}
	if c, ok := r.matchWhole(t); ok && c.aside == "" {
		return append(r.buffer, c.entry), ""
	}
	if isPictureRow(line) {
		r.underPicture = strings.Contains(line, "-+-")
		return nil, ""
	}
	if r.isWideLabelRow(line, t) {
		return nil, ""
	}
	s := lineScan{Notation: r.Notation, mayPrompt: r.mayPrompt, moves: r.buffer}
	cause = s.scan(hidePositions(t))
	return s.moves, cause
}

// A lineScan is the work on one line.
type lineScan struct {
	*Notation
	mayPrompt bool    // no line above has a move
	commented bool    // a comment mark has been passed
	moves     []entry // so far
}

// scan collects the moves in line. It stops at a bad one, with the cause.
func (s *lineScan) scan(line tokens) (cause string) {
	seg := s.firstSegment(line)
	for seg.move != "" {
		if cause := s.checkStart(seg); cause != "" {
			return cause
		}
		next := s.nextSegment(seg.rest)
		if s.isChained(seg, next) {
			return chained
		}
		if seg.move.runsInto(next.stretch) {
			return s.endRunOn(seg, next)
		}
		s.moves = append(s.moves, seg.entry)
		seg = next
	}
	return s.checkEnd(seg.stretch)
}

// checkStart checks the move of seg, and the stretch before it.
func (s *lineScan) checkStart(seg segment) (cause string) {
	if cause := s.checkStretch(seg.stretch); cause != "" {
		return cause
	}
	switch {
	case seg.stretch.runsInto(seg.move) && !s.isPrompt(seg):
		return s.blameRunBefore(seg)
	case s.commented, seg.stretch == " %":
		return crossedOut
	case s.strict:
		return checkStrictly(seg.stretch, seg.aside)
	}
	return ""
}

// checkEnd checks the stretch after the last move, or a line that has none.
func (s *lineScan) checkEnd(stretch tokens) (cause string) {
	if cause := s.checkStretch(stretch); cause != "" {
		return cause
	}
	if len(s.moves) == 0 { // a count is no fault, so the caller has to decide
		return ""
	}
	if s.strict {
		return checkStrictly(stretch, "")
	}
	return ""
}

// checkStrictly refuses any word or number in a stretch, or else the one in the
// asides of its move.
func checkStrictly(stretch tokens, aside string) (cause string) {
	if token := cmp.Or(stretch.find(isSaying), aside); token != "" {
		return atToken(token, notStrict)
	}
	return ""
}

// checkStretch looks for a bad move in the next stretch, and notes any comment.
func (s *lineScan) checkStretch(stretch tokens) (cause string) {
	if !s.commented {
		before, found := s.cutComment(stretch)
		s.commented = found
		if cause := s.brokenItem(before, len(s.moves) > 0); cause != "" {
			return cause
		}
	}
	return s.badMove(stretch)
}

// endRunOn ends a line on which the move of seg runs into the next stretch. The
// line fails either way, but in "A->B, A->D" the fault is not the first move's.
func (s *lineScan) endRunOn(seg, next segment) (cause string) {
	if cause := s.leadingBadMove(next.stretch, seg.rest); cause != "" {
		s.moves = append(s.moves, seg.entry)
		return cause
	}
	return s.blameRunAfter(seg)
}

// commentMarks cross or comment out the rest of a line.
var commentMarks = []tokens{" #", " / /", " ~ ~", " < !", " < del >", " < s >"}

// cutComment returns what comes before the first comment mark in the next stretch,
// and whether there is one. At the start of a line, "##" is a heading and no comment.
func (s *lineScan) cutComment(t tokens) (before tokens, found bool) {
	rest := t
	if len(s.moves) == 0 && t.startsWith(" ##") {
		_, rest = t.next()
	}
	lastColon := strings.LastIndexByte(string(t), ':')
	for rest != "" {
		token, after := rest.next()
		isMark := kindOf(token) == mark // which "#2" is not
		if isMark && slices.ContainsFunc(commentMarks, rest.startsWith) {
			before = t.before(rest)
			inLabel := kindOf(before.last()).isWord() && len(before) < lastColon
			if token != "#" || !s.meansNumber(inLabel, after.first()) {
				return before, true
			}
		}
		rest = after
	}
	return t, false
}

// meansNumber reports whether a # stands for "number", given the token after it.
func (s *lineScan) meansNumber(inLabel bool, next string) bool {
	switch {
	case next == "of":
		return true
	case !inLabel:
		return false
	}
	// Only a prompt has other words there. Later, "pass # old:" starts a comment.
	return s.beforeFirstMove() || next == ":" || kindOf(next) == number
}
