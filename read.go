package hanoi

// The last stage of reading takes a whole text line by line, and checks what
// it says about itself: its count, its steps and its header.

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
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
// The sequence ends with a [*LineError] at a line that has a bad move, or is
// too long, or is cut short by an error from r. The moves before a bad one are
// yielded, on its line too; a line that is too long or cut short yields none.
// It also ends so if the text has lines to skip but no move at all
// ([ErrNoMove]), or if what it says about itself is untrue:
//
//   - A number with no point or #, alone on the first non-empty line or on the
//     one after a move, must be the count of all moves. That is checked at the end.
//   - Steps must start at 0 or 1, and go up by one.
//   - A header such as "disk,from,to" must have the layout's order, and its places
//     too if it has a column for each field. That is a skipped line
//     in which two columns start with the names of fields ("ToPeg"
//     counts only beside "FromPeg"). Commas, semicolons, |, tabs or two spaces
//     separate the columns, or else single spaces, if that gives no more than
//     there are fields. None has over three words, or a value after its first.
//
// The iterator is single-use. After a break, it goes on where it left off.
func (n *Notation) Read(r io.Reader) iter.Seq2[Move, error] {
	s := n.newScanner(r)
	return func(yield func(Move, error) bool) {
		if s.err != nil {
			return
		}
		for m := range s.moves {
			if !yield(m, nil) {
				return
			}
		}
		if s.err != nil {
			yield(Move{}, s.err)
		}
	}
}

// Verify reads moves from r as [Notation.Read] does, and checks them as
// [Verify] does, calling pegs by the notation's names. The error is the first
// that either finds; for an illegal move, too, it is a [*LineError]. The report
// describes the text before the error, and is Optimal only if there is none.
//
// If just one line without a move stands between two moves, the error quotes
// that too, since it may be a garbled move.
func (n *Notation) Verify(start, goal State, r io.Reader) (Report, error) {
	s := n.newScanner(r)
	report, err := verify(start, goal, s.moves, n.names)
	report.Skipped = s.skipped
	if s.err == nil && s.count > report.Moves { // the last move read was not made
		s.err = s.here(err)
	}
	cause := &err
	if s.err != nil {
		report.Optimal, err, cause = false, s.err, &s.err.Err
	}
	if line := s.firstIdle; err != nil && s.between == 1 && (s.err == nil || s.err.Line != line.Line) {
		*cause = fmt.Errorf("%w; no move was found on line %d, %s", *cause, line.Line, quote(line.Text))
	}
	return report, err
}

// A scanner finds the moves in a text.
type scanner struct {
	lineReader
	in       *bufio.Scanner
	searched int    // bytes of the next line that are known not to end it
	afterCR  bool   // so an LF that follows ends no further line
	line     uint64 // the number of the latest
	key      []byte // room for lookUp
	err      *LineError

	pending        []entry    // of the latest line's moves, those still to be yielded
	pendingErr     *LineError // the bad move that follows those
	count, skipped uint64     // of moves and of lines
	firstStep      uint64
	firstSkipped   *LineError
	idle, between  uint64 // lines of text without a move, since the first move: all, and up to the latest
	firstIdle      *LineError
	afterText      bool         // the latest non-empty line had no move
	counts         []*LineError // the first count, and the first that differs: one is wrong if any is
	firstCount     string       // without leading zeros
}

func (n *Notation) newScanner(r io.Reader) *scanner {
	n.checkInit()
	s := &scanner{lineReader: lineReader{Notation: n, mayPrompt: true}, in: bufio.NewScanner(r)}
	s.in.Buffer(nil, maxLine+len("\n\r")) // the end of the line before, and its own
	s.in.Split(s.splitLine)
	return s
}

// splitLine is like bufio.ScanLines, but it also ends a line at a CR, and it
// never hands out a line that an error has cut short.
func (s *scanner) splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	end := max(start, s.searched)
	for end < len(data) && data[end] != '\n' && data[end] != '\r' {
		end++
	}
	s.searched = 0
	switch {
	case end-start > maxLine:
		return 0, nil, bufio.ErrTooLong
	case end < len(data):
		s.afterCR = data[end] == '\r'
		return end + 1, data[start:end], nil
	case atEOF && end > start && s.in.Err() == nil:
		return end, data[start:], nil
	}
	s.searched = end
	return 0, nil, nil
}

// moves yields the remaining moves. If an error ends them, it is left in s.err.
func (s *scanner) moves(yield func(Move) bool) {
	for s.err == nil {
		if len(s.pending) == 0 {
			if s.pendingErr != nil {
				s.err = s.pendingErr
				return
			}
			if s.line++; !s.in.Scan() {
				s.err = s.finish()
				return
			}
			s.pendingErr = s.nextLine()
			continue
		}
		e := s.pending[0]
		s.pending, s.between = s.pending[1:], s.idle
		if s.err = s.checkStep(e.step); s.err != nil {
			return
		}
		if s.count++; !yield(e.Move) {
			return
		}
	}
}

// here returns err as an error on the latest line.
func (s *scanner) here(err error) *LineError {
	return &LineError{s.line, fmt.Sprintf("%.*s", 2*maxQuote, strings.TrimFunc(s.in.Text(), isSpace)), err}
}

// nextLine reads the latest line, and leaves its moves in s.pending.
func (s *scanner) nextLine() *LineError {
	if e, ok := s.lookUp(s.in.Bytes()); ok {
		s.found = s.found[:0]
		s.add(e)
		s.pending, s.afterText, s.underPicture = s.found, false, false
		return nil
	}
	line := plain(s.in.Text())
	if strings.TrimFunc(line, func(r rune) bool { return isSpace(r) || r == ',' || r == ';' || r == '"' }) == "" {
		return nil // a spreadsheet's empty row has those marks
	}
	t := tokenize(line)
	if err := s.readLine(line, t); err != nil {
		s.pending = s.found
		return s.here(err)
	}
	if len(s.found) == 0 && s.count > 0 {
		if s.idle++; s.idle == 1 {
			s.firstIdle = s.here(nil)
		}
	}
	mayCount := !s.afterText || s.strict
	s.afterText = len(s.found) == 0
	switch token, rest := t.next(); {
	case len(s.found) > 0:
		s.pending = s.found
	case mayCount && rest == "" && kindOf(token) == number && !strings.ContainsAny(token, "#."):
		if number := strings.TrimLeft(token, "0"); len(s.counts) == 0 {
			s.counts, s.firstCount = append(s.counts, s.here(nil)), number
		} else if len(s.counts) == 1 && number != s.firstCount {
			s.counts = append(s.counts, s.here(nil))
		}
	case s.strict && t.has(isSaying):
		return s.here(s.fault(ErrNoMove, line, noFit))
	default:
		if s.skipped++; s.skipped == 1 {
			s.firstSkipped = s.here(fmt.Errorf("%w, and no other line has a move", s.fault(ErrNoMove, line, noFit)))
		}
		if err := s.checkHeader(line); err != nil {
			return s.here(err)
		}
	}
	return nil
}

// lookUp finds a line that is just what Write would print next. Most are, and
// this is several times as fast as taking them apart.
func (s *scanner) lookUp(line []byte) (e entry, ok bool) {
	if s.numbered {
		e.step = s.firstStep + s.count
		s.key = strconv.AppendUint(s.key[:0], e.step, 10)
		head, tail, found := bytes.Cut(line, s.key)
		if !found {
			return e, false
		}
		s.key = append(append(append(s.key[:0], head...), '\n'), tail...)
		line = s.key
	}
	e.Move, ok = s.written[string(line)]
	return e, ok
}

// finish returns the error, if any, with which the text has ended.
func (s *scanner) finish() *LineError {
	switch err := s.in.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return &LineError{Line: s.line, Err: errLongLine}
	case err != nil:
		return &LineError{Line: s.line, Err: fmt.Errorf("hanoi: reading moves: %w", err)}
	case s.count == 0 && s.skipped > 0:
		return s.firstSkipped
	}
	for i, line := range s.counts {
		if i > 0 || s.firstCount != strings.TrimLeft(strconv.FormatUint(s.count, 10), "0") {
			line.Err = fmt.Errorf("hanoi: wrong count: a number alone must be the number of moves, which is %d", s.count)
			return line
		}
	}
	return nil
}

func (s *scanner) checkStep(step uint64) *LineError {
	switch {
	case !s.numbered:
	case s.count == 0 && step > 1:
		return s.here(errors.New("hanoi: wrong step: the first must be 0 or 1"))
	case s.count == 0:
		s.firstStep = step
	case step != s.firstStep+s.count:
		return s.here(fmt.Errorf("hanoi: wrong step: want %d, one more than the last", s.firstStep+s.count))
	}
	return nil
}
