package hanoi

import (
	"errors"
	"fmt"
	"strings"
)

// A Notation is a way to write moves as text, one a line. It is safe for use by
// several goroutines. Make one with [NewNotation]: the methods of the zero
// Notation panic.
type Notation struct {
	grammar   *grammar
	templates [MaxDisks + 1][3][3]*template // by disk, from and to; nil if there is no such line
}

// ErrNoMove means that a line does not even look like a move.
// See [Notation.Parse].
var ErrNoMove = errors.New("hanoi: no move")

// NewNotation returns the notation with the given layout, and the given names
// for pegs A, B and C. With no names, the pegs go by their letters.
//
// A layout is one line of text with the placeholders {from} and {to}, and
// optionally {disk} and {step}, the number of the move. Some that are in use:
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
//   - a {step} that touches another placeholder or a digit;
//   - a {step} among other digits, after a field whose end is in doubt, as in
//     "{from} {step} {to}" with the pegs "a", "a 7" and "7 a";
//   - a blank peg name, or a number of names other than three or none;
//   - more than 1 KiB of layout and names together;
//   - a notation in which some move would not read back as it was written.
func NewNotation(layout string, pegs ...string) (*Notation, error) {
	l, err := newLayout(layout, pegs)
	if err != nil {
		return nil, fmt.Errorf("hanoi: bad layout: %w", err)
	}
	n := &Notation{grammar: newGrammar(l)}

	first, last := 0, 0
	if l.has(diskField) {
		first, last = 1, MaxDisks
	}
	for disk := first; disk <= last; disk++ {
		for from := A; from <= C; from++ {
			for to := A; to <= C; to++ {
				// A->A is no reason to refuse a notation. Write refuses that move.
				if err := n.learn(Move{disk, from, to}); err != nil && from != to {
					return nil, err
				}
			}
		}
	}
	if !l.has(diskField) { // every disk gets the lines that name none
		for disk := range n.templates {
			n.templates[disk] = n.templates[0]
		}
	}
	return n, nil
}

// learn stores the template for m, if it reads back. Step 1 stands for all
// steps, since newLayout refuses a layout in which the step could matter.
func (n *Notation) learn(m Move) error {
	line := n.grammar.sample(m)
	if got, ok := n.grammar.match(line); !ok || got != m {
		return fmt.Errorf("hanoi: bad layout: %v is written as %s, which does not read back as that move", m, quote(line))
	}
	t := n.grammar.format(m)
	t.tail += "\n"
	n.templates[m.Disk][m.From][m.To] = &t
	return nil
}

// Parse returns the move on one line of UTF-8 text. Its Disk is 1 to
// [MaxDisks], or 0 if the layout has no {disk}. Parse checks neither the number
// in {step} nor whether the move is legal.
//
// It takes text as people type and save it:
//
//   - in any letter case;
//   - with more or less white space, no-break spaces and byte-order marks
//     included, though some is needed where nothing else parts two fields;
//   - with a semicolon or a tab for a comma of the layout;
//   - with a field in double quotes;
//   - with or without a closing full stop, commas or semicolons.
//
// An error gives the text, the cause and a sample of the form expected. It wraps
// [ErrNoMove] unless the line looks like a move, which it does if:
//
//   - two of its words are pegs, as in "1,3" for "{from} {to}" with pegs 1 2 3;
//   - or it holds the layout's literal text in order, where that is more than
//     spaces and commas, as in "a -> bb";
//   - or it fits the layout with, for pegs, two numbers, or one peg and a text
//     no longer than the longest name, as in "4 5" and "1 x".
//
// So a title, a count or a CSV header is told apart from a mistyped move.
func (n *Notation) Parse(line string) (Move, error) {
	n.mustBeMade()
	if err := checkLength("line", len(line)); err != nil {
		return Move{}, err
	}
	if m, ok := n.grammar.match(line); ok {
		return m, nil
	}
	cause, near := n.grammar.diagnose(line)
	detail := fmt.Sprintf("%s: %s; want a line like %s", quoteLine(line), cause, quote(n.grammar.sample(Move{1, A, C})))
	if near {
		return Move{}, errors.New("hanoi: bad move " + detail)
	}
	return Move{}, fmt.Errorf("%w in %s", ErrNoMove, detail)
}

func quoteLine(line string) string {
	return quote(strings.TrimFunc(line, isSpace))
}

func (n *Notation) mustBeMade() {
	if n == nil || n.grammar == nil {
		panic(errors.New("hanoi: zero Notation; want one from NewNotation"))
	}
}
