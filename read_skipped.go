package hanoi

// A move that is garbled or in other words is skipped, and then some sound line
// fails. This file keeps the skipped lines to which an error should point.

import (
	"fmt"
	"slices"
)

// suspects holds the lines without a move that may have been meant as one.
type suspects struct {
	noMove         *LineError // for a text that turns out to have no move
	noMoveNamesTwo bool       // its line names two pegs, so no later one replaces it
	preceding      *LineError // the line before the first move, if it names two pegs

	idle      uint64     // lines of text with no move, since the first move
	firstIdle *LineError // of those
	between   uint64     // how many of those came before the latest move
}

// updateSuspects is for each line with text but no move, be it a count or skipped.
func (r *textReader) updateSuspects() {
	if r.yielded == 0 {
		r.preceding = nil // this line now stands between that and the first move
		return
	}
	if r.idle++; r.idle == 1 {
		r.firstIdle = r.in.here(nil)
	}
}

// noteLeading notes a line that is skipped before any move.
func (r *textReader) noteLeading(line string, t tokens) {
	namesTwo := r.namesTwoPegs(t)
	if namesTwo {
		r.preceding = r.in.here(nil)
	}
	if r.noMove == nil || namesTwo && !r.noMoveNamesTwo {
		r.noMove = r.in.here(fmt.Errorf("%w, and no other line has a move", r.fault(ErrNoMove, line, noFit)))
		r.noMoveNamesTwo = namesTwo
	}
}

// namesTwoPegs reports whether t names exactly two pegs, as a move in any words does.
func (l *layout) namesTwoPegs(t tokens) bool {
	named := make([]string, 0, MaxPegs)
	for t = l.spaced(hidePositions(t)); t != "" && len(named) <= 2; {
		var next term
		if next, t = l.nextTerm(t); next.peg && !slices.Contains(named, next.token) {
			named = append(named, next.token)
		}
	}
	return len(named) == 2
}

// withHint adds to err the only line without a move that stands between two
// moves, if there is one and the error is not about it anyway.
func (r *textReader) withHint(err error) error {
	if r.between != 1 || r.err != nil && r.err.Line == r.firstIdle.Line {
		return err
	}
	return withSuspect(err, r.firstIdle)
}

// withSuspect adds line, if any, to err.
func withSuspect(err error, line *LineError) error {
	if line == nil {
		return err
	}
	return fmt.Errorf("%w; no move was found on line %d, %s", err, line.Line, quote(line.Text))
}
