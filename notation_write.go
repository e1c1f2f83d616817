package hanoi

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

// A template is the line for one move, with its line end, cut where the step
// goes. If the layout has no step, all of the line is in tail.
type template struct {
	head, tail string
}

// A templateTable goes by disk, from and to. It has nil where there is no such line.
type templateTable [MaxDisks + 1][MaxPegs][MaxPegs]*template

// newTemplate returns the template for m, with 1 for {_}.
func (l *layout) newTemplate(m Move) *template {
	values := [...]string{
		fromField: l.names[m.From],
		toField:   l.names[m.To],
		diskField: strconv.Itoa(m.Disk),
		anyField:  "1",
	}
	head := ""
	text := l.texts[0]
	for i, f := range l.fields {
		if f == stepField {
			head = text
			text = ""
		}
		text += values[f] + l.texts[i+1]
	}
	return &template{head, text + "\n"}
}

// fill returns the line of t, without its end, at the given step.
func (l *layout) fill(t *template, step string) string {
	tail := strings.TrimSuffix(t.tail, "\n")
	if !l.numbered {
		return tail
	}
	return t.head + step + tail
}

// Write writes moves to w, one a line, with steps counted from 1. It buffers
// its output, and stops at the first write that fails or is short. If w is a
// [*bufio.Writer] of 4 KiB or more, Write uses that buffer, and flushes it.
//
// Write also stops, with an error, at a move that the layout cannot express,
// such as one with a peg that has no name, or with no Disk for its {disk}. The
// moves before that one are written. A layout with {_} cannot be written at all.
func (n *Notation) Write(w io.Writer, moves iter.Seq[Move]) error {
	n.checkInit()
	if n.has(anyField) {
		return errors.New("hanoi: cannot write a layout that has {_}")
	}
	var (
		out     = bufio.NewWriter(w)
		step    uint64
		start   []byte // of the line, to the end of its step
		refused error
	)
	for m := range moves {
		step++
		t := n.template(m)
		if t == nil {
			refused = fmt.Errorf("hanoi: cannot write %v: %s (move %d)", m, n.refusal(m), step)
			break
		}
		// Once out has an error, it writes no more, and every call returns it.
		if n.numbered {
			start = append(start[:0], t.head...)
			start = strconv.AppendUint(start, step, 10)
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

// Format returns the line for m, without a line end, and with 1 for {step}.
// Where [Notation.Write] would refuse m, it returns m.String().
func (n *Notation) Format(m Move) string {
	n.checkInit()
	if t := n.template(m); t != nil {
		return n.fill(t, "1")
	}
	return m.String()
}

// template returns the line for m, or nil if the layout cannot express m.
func (n *Notation) template(m Move) *template {
	if m.Disk < 0 || m.Disk > MaxDisks || max(m.From, m.To) >= MaxPegs {
		return nil
	}
	return n.templates[m.Disk][m.From][m.To]
}

// refusal tells why m has no template.
func (n *Notation) refusal(m Move) string {
	switch {
	case int(max(m.From, m.To)) >= len(n.names):
		return "unknown peg; the notation has no name for any but " + either(letters[:len(n.names)])
	case m.Disk < 0 || m.Disk > MaxDisks:
		return notADisk
	case m.Disk == 0 && n.has(diskField):
		return "it names no disk for {disk}"
	}
	return "it would read back as another move"
}
