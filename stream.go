package hanoi

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strconv"
)

// Write writes moves to w, one a line, with steps counted from 1. It buffers
// its output, and stops at the first write that fails or is short.
//
// Write also stops, with an error, at a move that the layout cannot express,
// such as one with an unknown peg, or with no Disk for its {disk}. The moves
// before that one are written.
func (n *Notation) Write(w io.Writer, moves iter.Seq[Move]) error {
	n.mustBeMade()
	var (
		out      = bufio.NewWriter(w)
		numbered = n.grammar.has(stepField)
		step     uint64
		start    []byte // of the line, to the end of its step
		refused  error
	)
	for m := range moves {
		step++
		t := n.template(m)
		if t == nil {
			refused = fmt.Errorf("%w (move %d)", n.refusal(m), step)
			break
		}
		// Once out has an error, it writes no more, and every call returns it.
		if numbered {
			start = strconv.AppendUint(append(start[:0], t.head...), step, 10)
			out.Write(start)
		}
		if _, err := out.WriteString(t.tail); err != nil {
			break
		}
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("hanoi: writing moves: %w", err)
	}
	return refused
}

// template returns the line for m, or nil if the layout cannot express m.
func (n *Notation) template(m Move) *template {
	if m.Disk < 0 || m.Disk > MaxDisks || m.From > C || m.To > C {
		return nil
	}
	return n.templates[m.Disk][m.From][m.To]
}

// refusal tells why m has no template.
func (n *Notation) refusal(m Move) error {
	if err := m.check(); err != nil {
		return err
	}
	if m.Disk == 0 && n.grammar.has(diskField) {
		return fmt.Errorf("hanoi: cannot write %v: it names no disk for {disk}", m)
	}
	return fmt.Errorf("hanoi: cannot write %v: it would read back as another move", m)
}

// Read returns an iterator over the moves in r, one a line, as [Notation.Parse]
// reads them. Lines end in LF, CRLF or CR. Read streams in constant memory, and
// has no limit on the number of lines.
//
// It passes over empty rows, which hold nothing but white space, commas and
// semicolons. Above the first move it also passes over lines that get
// [ErrNoMove], such as a title, a count or a CSV header. Any other line that is
// not a move ends the sequence with an error that gives the line's number. So
// does text with such headings but no move, and so does an error from r; a line
// cut short by that error is never taken for a move.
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
// [Verify] does. The error is the first that either finds; for an illegal move
// it adds the line's number and text. The report describes the legal moves
// before the error, and is Optimal only if there is no error.
func (n *Notation) Verify(start, goal State, r io.Reader) (Report, error) {
	s := n.newScanner(r)
	report, err := Verify(start, goal, s.moves)
	switch {
	case s.err != nil:
		report.Optimal = false
		return report, s.err
	case s.count > report.Moves: // the last move read was not made
		return report, fmt.Errorf("%w (line %d: %s)", err, s.number, quoteLine(s.line))
	}
	return report, err
}
