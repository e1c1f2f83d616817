package hanoi

import (
	"errors"
	"fmt"
	"strings"
)

// A Notation is a way to write moves as text, and to find them in the raw
// output of a program or a language model. Make one with [NewNotation] or
// [MustNotation], and keep it: it is safe for use by several goroutines. The
// methods of the zero Notation panic.
//
// A line is compared with the layout as words, numbers and marks. Letter case,
// white space, quotes, backquotes, commas, semicolons, |, * and a terminal's
// colours do not count, and neither does the layout's closing full stop. The
// arrows ->, -->, => and → are one mark. Each line is one of three kinds, shown
// here for the layout "{from} -> {to}".
//
// It has moves, anywhere and any number, if a mark sets them off from any other
// word or number:
//
//	Step 1: A -> B (ok)
//	["A->C", "B->C"]
//
// It has a bad move ([ErrBadMove]), if a move runs on into other words, or is
// crossed or commented out, or if some of the line comes close to a move:
//
//	A -> B is wrong
//	# A -> C
//	A -> D
//	A ->
//
// Or it has no move ([ErrNoMove]), like a title, a prompt, a total, or what
// [State.String] and [State.Draw] print. Such a line is skipped. Just where
// "close" ends may change: the aim is never to skip what was meant as a move.
//
// Whatever fits the layout is a move, in a draft or an example too. It is for
// the caller to say which part of a reply is the final answer, for instance
// with [strings.Cut].
type Notation struct {
	*layout
	templates [MaxDisks + 1][MaxPegs][MaxPegs]*template // by disk, from and to; nil if there is no such line
	written   map[string]Move                           // the lines that Write prints, with an LF in place of any step
	numbered  bool                                      // the layout has a step
	strict    bool
}

var (
	// ErrBadMove means that text was meant as a move, but is not one of the [Notation].
	ErrBadMove = errors.New("hanoi: bad move")

	// ErrNoMove means that text does not even come close to a move of the [Notation].
	ErrNoMove = errors.New("hanoi: no move")
)

// maxLine is the most bytes in a line, which may hold a whole solution.
const maxLine = 1 << 20

var errLongLine = errors.New("hanoi: line is longer than 1 MiB")

// NewNotation returns the notation with the given layout, and the given names
// for the pegs from A on. With no names, it has three pegs: A, B and C.
//
// A layout is one line of text with the placeholders {from} and {to}, and
// optionally {disk} and {step}, the number of the move. Any number of {_} each
// stand for a word or number that is not read, such as an extra column, or a
// disk that is counted from 0. Some layouts that are in use:
//
//	Layout                                        Pegs   Used by
//	{step} {from}->{to}                           A B C  listings of the cyclic algorithm
//	{from} -> {to}                                a b c  listings of the frame stack; the PTA judge
//	{from} {to}                                   1 2 3  CSES and Baekjoon, after a count line
//	Move disk {disk} from Peg {from} to Peg {to}  1 2 3  reasoning-gym
//	{disk},{from},{to}                            0 1 2  language-model evaluations in CSV
//
// A notation is never guessed from the text, because the same sentence is in
// use with pegs from 0 and from 1, and a leading number may be a step or a disk.
//
// NewNotation returns an error for:
//
//   - a missing or repeated placeholder, or any other {name};
//   - a blank peg name, or a number of names other than none or 3 to [MaxPegs];
//   - more than 1 KiB of layout and names together;
//   - two numbers that touch, as in "{disk}{from} {to}" with the pegs 1 2 3,
//     except for "{from}{to}" where each peg's name is one digit;
//   - a notation in which one move could be read as another.
func NewNotation(layout string, pegs ...string) (*Notation, error) {
	if len(pegs) == 0 {
		pegs = letters[:3]
	}
	l, err := newLayout(layout, pegs)
	if err != nil {
		return nil, fmt.Errorf("hanoi: bad layout: %w", err)
	}
	n := &Notation{layout: l, written: map[string]Move{}, numbered: l.has(stepField)}

	for disk := range n.templates {
		if l.has(diskField) != (disk > 0) {
			n.templates[disk] = n.templates[0] // without {disk}, every disk gets the lines that name none
		} else if err := n.learn(disk); err != nil {
			return nil, err
		}
	}
	return n, nil
}

// MustNotation is like [NewNotation], but panics where that fails. It is for
// layouts that are written in the program.
func MustNotation(layout string, pegs ...string) *Notation {
	n, err := NewNotation(layout, pegs...)
	must(err)
	return n
}

// learn stores the lines for a disk, and checks that they read back. Step 1 stands
// for all steps, since newLayout refuses a layout in which the step could matter.
func (n *Notation) learn(disk int) error {
	for i := range len(n.names) * len(n.names) {
		m := Move{disk, Peg(i / len(n.names)), Peg(i % len(n.names))}
		t := n.format(m)
		switch e, ok := n.matchWhole(tokenize(plain(t.at("1")))); {
		case ok && e.Move == m && !n.has(anyField):
			n.templates[disk][m.From][m.To], n.written[t.at("\n")] = &t, m
		case (!ok || e.Move != m) && m.From != m.To: // Write refuses A->A if it has to
			return fmt.Errorf("hanoi: bad layout: %v is written as %s, which does not read back as that move: "+
				"one number touches another, or the names can be confused", m, quote(t.at("1")))
		}
	}
	return nil
}

// Strict returns a notation like n that skips nothing that says anything; n does
// not change. Every word and number must belong to a move, outside any aside, or
// be the count, wherever that stands. Marks are free, so a bare code fence is
// allowed, but a title, header, prompt or number before a move is not. The error
// is [ErrNoMove] if the line has no move, good or bad, and otherwise [ErrBadMove].
func (n *Notation) Strict() *Notation {
	n.checkInit()
	strict := *n
	strict.strict = true
	return &strict
}

// Parse returns the move on one line of UTF-8 text, which must have exactly
// one. Its Disk is 1 to [MaxDisks], or 0 if the layout has no {disk}. Parse
// checks neither the number in {step} nor whether the move is legal.
//
// Unless the line is too long, an error wraps [ErrBadMove] or [ErrNoMove], and
// gives the cause, a sample of what is wanted, and the text.
func (n *Notation) Parse(line string) (Move, error) {
	n.checkInit()
	if len(line) > maxLine {
		return Move{}, errLongLine
	}
	r, text := lineReader{Notation: n}, plain(line)
	err := r.readLine(text, tokenize(text))
	switch line = strings.TrimFunc(line, isSpace); {
	case err == nil && len(r.found) == 0:
		err = n.fault(ErrNoMove, text, noFit)
	case strings.ContainsAny(line, "\r\n"):
		err = n.fault(ErrBadMove, text, "it is more than one line")
	case err == nil && len(r.found) > 1:
		err = n.fault(ErrBadMove, text, fmt.Sprintf("it has %d moves, not one", len(r.found)))
	case err == nil:
		return r.found[0].Move, nil
	}
	return Move{}, fmt.Errorf("%w (in %s)", err, quote(line))
}

// Apply is like [State.Apply], but its errors call pegs by the notation's names.
func (n *Notation) Apply(s State, m Move) (State, error) {
	n.checkInit()
	return s.apply(m, n.names)
}

// Draw is like [State.Draw], but labels the pegs with the notation's names.
// A peg that has no name is left unlabelled.
func (n *Notation) Draw(s State) string {
	n.checkInit()
	return s.draw(n.names)
}

func (n *Notation) checkInit() {
	if n == nil || n.layout == nil {
		panic(errors.New("hanoi: zero Notation; want one from NewNotation"))
	}
}
