package hanoi

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// A scanner finds the moves in a text.
type scanner struct {
	notation *Notation
	in       *bufio.Reader
	line     string // the latest, without its line end
	number   uint64 // of that line
	count    uint64 // of moves so far
	heading  error  // why the first heading is no move
	afterCR  bool   // so an LF that follows ends no further line
	atEOF    bool
	err      error
}

func (n *Notation) newScanner(r io.Reader) *scanner {
	n.mustBeMade()
	return &scanner{notation: n, in: bufio.NewReader(r)}
}

// moves yields the remaining moves. If an error ends them, it is left in s.err.
func (s *scanner) moves(yield func(Move) bool) {
	for s.nextLine() {
		if isEmptyRow(s.line) {
			continue
		}
		switch m, err := s.notation.Parse(s.line); {
		case err == nil:
			s.count++
			if !yield(m) {
				return
			}
		case s.count > 0 || !errors.Is(err, ErrNoMove):
			s.fail(err)
		case s.heading == nil:
			s.heading = fmt.Errorf("%w (line %d; no later line has a move)", err, s.number)
		}
	}
	if s.err == nil && s.count == 0 {
		s.err = s.heading
	}
}

// nextLine reads a line, and reports whether it got a whole one. A bufio.Scanner
// will not do: it hands out a line that an error has cut short.
func (s *scanner) nextLine() bool {
	if s.atEOF || s.err != nil {
		return false
	}
	b, err := s.in.ReadByte()
	if b == '\n' && s.afterCR {
		b, err = s.in.ReadByte()
	}
	line := make([]byte, 0, 128)
	for err == nil && b != '\n' && b != '\r' && len(line) <= maxInput {
		line = append(line, b)
		b, err = s.in.ReadByte()
	}
	s.line, s.afterCR, s.atEOF = string(line), b == '\r', err == io.EOF
	s.number++
	if tooLong := checkLength("line", len(line)); tooLong != nil {
		s.fail(tooLong)
	} else if err != nil && !s.atEOF {
		s.fail(fmt.Errorf("hanoi: reading moves: %w", err))
	}
	return s.err == nil
}

func (s *scanner) fail(err error) {
	s.err = fmt.Errorf("%w (line %d)", err, s.number)
}
