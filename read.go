package hanoi

// The calls that read moves. Text goes through four stages:
//
//  1. read_token.go splits a line into tokens, with read_char.go.
//  2. read_match.go matches those with the layout.
//  3. read_line.go judges what is left of the line, with read_badmove.go,
//     read_term.go, read_touch.go, read_chain.go, read_prompt.go, read_picture.go
//     and read_fault.go.
//  4. read_text.go follows the whole text, with read_input.go, read_count.go,
//     read_header.go and read_skipped.go.

import (
	"fmt"
	"io"
	"iter"
	"strings"
)

// A LineError is an error of [Notation.Read] or [Notation.Verify] that concerns
// one line.
type LineError struct {
	Line uint64 // counted from 1
	Text string // of that line, trimmed, and cut short if long
	Err  error
}

func (e *LineError) Error() string {
	if e.Text == "" {
		return fmt.Sprintf("%v (line %d)", e.Err, e.Line)
	}
	return fmt.Sprintf("%v (line %d: %s)", e.Err, e.Line, quote(e.Text))
}

func (e *LineError) Unwrap() error { return e.Err }

// Read returns an iterator over the moves in r, which it finds by the rules
// given at [Notation]. Lines end in LF, CRLF or CR. Read streams in constant
// memory, and has no limit on the number of lines.
//
// The sequence ends with a [*LineError] at a line that has a bad move, after
// yielding the moves before that one. A line that is too long, or that an error
// from r cuts short, yields no move and is a LineError too. So is a text that has
// skipped lines and no move at all ([ErrNoMove]). That error is about the first line
// that names exactly two pegs, which is likely a move in other words, or else about
// the first that is skipped. Before any move, a line of just "[]" counts as empty, so
// that text is the solution for no disks.
//
// Of what a text says about itself, just these three things are checked, and can be a
// LineError as well. So a wrong "Total moves: 0" is skipped like any other text.
//
//   - A number with no point or #, alone on the first non-empty line or on the
//     one after a move, must be the count of all moves. That is checked at the end.
//   - Steps must start at 0 or 1, and go up by one.
//   - A header such as "disk,from,to" must have the layout's order, and its places
//     too if it has a column for each field.
//
// A header is a skipped line in which two columns start with the names of fields
// ("ToPeg" counts only beside "FromPeg"). Commas, semicolons, |, tabs or two
// spaces separate the columns, or else single spaces, if that gives no more than
// there are fields. No column has over three words, or a value after its first.
//
// The iterator is single-use. After a break, it goes on where it left off. Once
// it has ended, with or without an error, it yields nothing.
func (n *Notation) Read(r io.Reader) iter.Seq2[Move, error] {
	text := n.newTextReader(r)
	return func(yield func(Move, error) bool) {
		if text.err != nil {
			return
		}
		for m := range text.moves {
			if !yield(m, nil) {
				return
			}
		}
		if text.err != nil {
			yield(Move{}, text.err)
		}
	}
}

// Verify reads moves from r as [Notation.Read] does, and checks them as
// [Verify] does, calling pegs by the notation's names. The error is the first
// that either finds; for an illegal move, too, it is a [*LineError]. The report
// describes the text before the error, and is Optimal only if there is none.
//
// If, in the whole text from the first move to the last that is read, just one
// non-empty line has no move, the error quotes that too, since it may be a garbled
// move. If the first move is illegal, it quotes the non-empty line before it, if that
// is skipped and names exactly two pegs.
func (n *Notation) Verify(start, goal State, r io.Reader) (Report, error) {
	text := n.newTextReader(r)
	report, err := verify(start, goal, text.moves, n.names)
	report.Skipped = text.skipped
	if text.yielded > report.Moves { // the last move that was read is illegal
		if report.Moves == 0 {
			err = withSuspect(err, text.preceding)
		}
		text.err = text.in.here(err)
	}
	switch {
	case text.err != nil:
		report.Optimal = false
		text.err.Err = text.withHint(text.err.Err)
		return report, text.err
	case err != nil:
		return report, text.withHint(err)
	}
	return report, nil
}

// Parse returns the move on one line of UTF-8 text, which must have exactly
// one. Its Disk is 1 to [MaxDisks], or 0 if the layout has no {disk}. Parse
// checks neither the number in {step} nor whether the move is legal, and allows
// no prompt, since the line may be from the middle of a text.
//
// Unless the line is too long, an error wraps [ErrBadMove] or [ErrNoMove], and
// gives the cause, a sample of what is wanted, and the text. If it is known which
// token is at fault, the error quotes that in the folded form in which tokens are
// compared: "d" for D or Ｄ, and "→" for ->.
func (n *Notation) Parse(line string) (Move, error) {
	n.checkInit()
	if len(line) > maxLine {
		return Move{}, errLongLine
	}
	m, err := n.parse(line)
	if err != nil {
		return Move{}, fmt.Errorf("%w (in %s)", err, quote(strings.TrimFunc(line, isSpace)))
	}
	return m, nil
}

func (n *Notation) parse(line string) (Move, error) {
	text := plain(line)
	r := lineReader{Notation: n}
	moves, err := r.readLine(text, tokenize(text))
	switch {
	case err == nil && len(moves) == 0:
		return Move{}, n.fault(ErrNoMove, text, noFit)
	case strings.ContainsAny(strings.TrimFunc(line, isSpace), "\r\n"):
		return Move{}, n.fault(ErrBadMove, text, "it is more than one line")
	case err != nil:
		return Move{}, err
	case len(moves) > 1:
		return Move{}, n.fault(ErrBadMove, text, fmt.Sprintf("it has %d moves, not one", len(moves)))
	}
	return moves[0].Move, nil
}
