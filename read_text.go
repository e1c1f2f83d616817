package hanoi

// The last stage of reading takes a whole text line by line, and decides what
// becomes of each line that has no move.

import (
	"bytes"
	"io"
	"strconv"
	"strings"
)

// A textReader finds the moves in a text.
type textReader struct {
	lineReader
	in      *input
	pending reading    // what is left of the latest line
	err     *LineError // that has ended the moves

	yielded   uint64 // moves
	afterText bool   // the latest non-empty line had no move
	steps     stepCheck
	counts    countCheck
	skipped   uint64 // lines
	suspects

	key []byte // room for lookUp
}

// A reading is what one line gives: its moves, and then perhaps an error.
type reading struct {
	moves []entry
	err   *LineError
}

func (n *Notation) newTextReader(r io.Reader) *textReader {
	n.checkInit()
	return &textReader{lineReader: lineReader{Notation: n, mayPrompt: true}, in: newInput(r)}
}

// moves yields the remaining moves. If an error ends them, it is left in r.err.
func (r *textReader) moves(yield func(Move) bool) {
	for {
		m, ok := r.nextMove()
		if !ok {
			return
		}
		r.yielded++
		if !yield(m) {
			return
		}
	}
}

// nextMove reads as many lines as it takes to find a move, an error or the end.
func (r *textReader) nextMove() (m Move, ok bool) {
	for len(r.pending.moves) == 0 {
		if r.pending.err != nil {
			r.err = r.pending.err
			return Move{}, false
		}
		if !r.in.next() {
			r.err = r.finish()
			return Move{}, false
		}
		if m, ok := r.lookUp(r.in.Bytes()); ok {
			return m, r.admit(r.steps.next)
		}
		r.pending = r.takeApart()
	}
	e := r.pending.moves[0]
	r.pending.moves = r.pending.moves[1:]
	return e.Move, r.admit(e.step)
}

// admit notes that a move has been found, and reports whether its step is right.
func (r *textReader) admit(step uint64) bool {
	r.passMove()
	r.between = r.idle
	r.afterText = false
	if !r.numbered {
		return true
	}
	if err := r.steps.add(step); err != nil {
		r.err = r.in.here(err)
		return false
	}
	return true
}

// takeApart reads the line that r.in has just reached.
func (r *textReader) takeApart() reading {
	line := plain(r.in.Text())
	if strings.TrimFunc(line, isFiller) == "" {
		return reading{}
	}
	t := tokenize(line)
	moves, err := r.readLine(line, t)
	isEmptyList := t == " [ ]" && len(moves) == 0 // pegs may be named so
	if isEmptyList && r.yielded == 0 {
		return reading{}
	}
	if err == nil && len(moves) == 0 {
		err = r.noteText(line, t)
	}
	if err != nil {
		return reading{moves, r.in.here(err)}
	}
	return reading{moves: moves}
}

// isFiller reports whether an empty line may hold r, as a spreadsheet's empty row does.
func isFiller(r rune) bool {
	return isSpace(r) || strings.ContainsRune(`,;"`, r)
}

// lookUp finds a line that is just what Write would print next. Most are, and
// this is several times as fast as taking them apart.
func (r *textReader) lookUp(line []byte) (m Move, ok bool) {
	if r.numbered {
		r.key = strconv.AppendUint(r.key[:0], r.steps.next, 10)
		head, tail, found := bytes.Cut(line, r.key)
		if !found {
			return Move{}, false
		}
		r.key = append(r.key[:0], head...)
		r.key = append(r.key, '\n')
		r.key = append(r.key, tail...)
		line = r.key
	}
	m, ok = r.written[string(line)]
	return m, ok
}

// noteText deals with a line that has text, but no move, good or bad.
func (r *textReader) noteText(line string, t tokens) error {
	r.updateSuspects()
	mayBeCount := r.strict || !r.afterText // after other text, a number may answer a prompt
	r.afterText = true

	if count, ok := asCount(t); ok && mayBeCount {
		r.counts.add(count, r.in)
		return nil
	}
	if r.strict && t.has(isSaying) {
		return r.fault(ErrNoMove, line, noFit)
	}
	r.skipped++
	if r.yielded == 0 {
		r.noteLeading(line, t)
	}
	return r.checkHeader(line)
}

// finish returns the error, if any, with which the text has ended.
func (r *textReader) finish() *LineError {
	if err := r.in.failure(); err != nil {
		return err
	}
	if r.yielded == 0 && r.skipped > 0 {
		return r.noMove
	}
	return r.counts.check(r.yielded)
}
