package hanoi

import (
	"errors"
	"fmt"
)

// A Notation is a way to write moves as text, and to find them in the raw
// output of a program or a language model. Make one with [NewNotation] or
// [MustNotation], and keep it: it is safe for use by several goroutines. The
// methods of the zero Notation panic.
//
// By the rules below, a line has moves, has a bad move ([ErrBadMove]), or has no
// move ([ErrNoMove]) and is skipped. Every move counts, in a draft or an
// explanation too; [Notation.LastList] picks the answer out of a model's reply.
// The samples are for "{from} -> {to}".
//
// # Tokens
//
// Lines and layouts are split into words, numbers (2, 2.5, #2, and -2 unless it
// is written onto a word or number) and marks, which are all other characters.
// In scripts without spaces, such as Chinese, each character is a word. Korean
// is split from other letters. White space, invisible characters, quotes and
// , 、 ; | * ` only separate tokens. Letter case, terminal escapes and the
// layout's closing full stop do not count. Full-width forms are ASCII, 。 is a
// full stop, any dash is -, and ⇒, ⟶ and a > after any run of - and = are →.
//
// # Moves
//
// A move is the layout's tokens with a right value in each field. They may be
// run together, except for two numbers or two fields that the layout separates.
// An aside in round brackets, with none inside it, is ignored before a word of
// the layout. Moves are taken from left to right, anywhere and any number on a
// line: "Step 1: A -> B (ok)", ["A->C", "B->C"]. What [State.Draw] prints has
// none, and what [State.String] prints counts as one mark. A move is bad if:
//
//   - No mark sets it off from a word or number outside any move ("A -> B is
//     wrong"), or just the text between the pegs joins it to the next move ("A ->
//     B -> C -> A"). But if the layout starts with a word, a prompt that has a
//     whole word, not just a single letter, may run into a text's first move.
//     And a move may run into a bad move with no label, by the cases below; that
//     one is then the fault ("A -> B, A -> D"). Its part need not be set off,
//     and may reach into the next move.
//   - It follows a lone %, or a comment mark earlier on its line: #, //, /*, ~~,
//     <!, <del>, <s>, or ## and more, except at the start, where that is a heading.
//
// # Bad moves
//
// Each stretch of a line that its moves leave over is compared with the layout,
// without the full stops at its end. Here a peg's name of several tokens is one
// word, and a run of < > - = ~ ← → counts as its first mark. A token agrees with
// the same token of the layout, and with a field if it is right or of the right
// sort. That is a number for a disk or step, and for a peg the sort (number,
// single letter, other word, or mark) of any token in a peg's name. The words
// "from" and "to" are never wrong values. A layout is bare if it has no mark and
// at most one word. A label is a first mark, a first number with . or ) after
// it, or anything up to a colon. A stretch is a bad move in three cases:
//
//  1. With or without a label, it has the layout's form: the same tokens, and in
//     each field a word, a number or a token that agrees ("None -> None"). If
//     the layout is bare, the wrong values must be numbers or single letters,
//     and either all agree or stand beside a right value.
//  2. With or without a label, it differs in one way only: it is as long as the
//     layout and at most one token disagrees ("A <- B"), or all agree once some
//     are left out of the longer of the two ("A ->"). More than half of that
//     one's tokens must agree, and the text must have a peg's name or, unless
//     the layout is bare, one of its words or marks.
//  3. A part of it has a right value, other than for {_}, and has the form or
//     agrees in every token ("Then A -> D again"). If the layout is bare, marks
//     must set that part off. If its two pegs touch, a word of two letters, one
//     of them a peg's name, counts here as those letters ("AD" for "{from}{to}").
//
// But three or more pegs' names or letters in order, with or without a label,
// are no bad move. A line with no move and two zero bytes, as in UTF-16, is one.
//
// If the layout starts with a mark, then directly after a move or a [ on the same
// line, and outside a comment, its first two tokens must go on to be a move.
type Notation struct {
	*layout
	templates [MaxDisks + 1][MaxPegs][MaxPegs]*template // by disk, from and to; nil if there is no such line
	written   map[string]Move                           // the lines that Write prints, with an LF in place of any step
	strict    bool
}

// The two ways in which a line fails to give a move, by the rules at [Notation].
var (
	ErrBadMove = errors.New("hanoi: bad move") // it was meant as one
	ErrNoMove  = errors.New("hanoi: no move")  // it has none, good or bad
)

// NewNotation returns the notation with the given layout, and the given names
// for the pegs from A on. With no names, it has three pegs: A, B and C.
//
// A layout is one line of text with the placeholders {from} and {to}, and
// optionally {disk} and {step}, the number of the move. Any number of {_} each
// stand for a word or number that is not read, such as an extra column, or a
// disk that is counted from 0. Some layouts that are in use:
//
//	Layout                                        Pegs   Used by
//	{step} {from}->{to}                           A B C  programs that number their moves
//	{from} -> {to}                                a b c  textbook programs, and the PTA judge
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
//   - a layout of more than 64 tokens, where each placeholder is one;
//   - two numbers that touch, as in "{disk}{from} {to}" with the pegs 1 2 3,
//     except for names of one digit in "{from}{to}";
//   - a notation in which one move could be read as another.
func NewNotation(layout string, pegs ...string) (*Notation, error) {
	if len(pegs) == 0 {
		pegs = letters[:3]
	}
	l, err := newLayout(layout, pegs)
	if err != nil {
		return nil, fmt.Errorf("hanoi: bad layout: %w", err)
	}
	n := &Notation{layout: l, written: map[string]Move{}}
	if err := n.learnAll(); err != nil {
		return nil, fmt.Errorf("hanoi: bad layout: %w", err)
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

// learnAll stores the line of every move.
func (n *Notation) learnAll() error {
	if !n.has(diskField) {
		err := n.learnDisk(0)
		for disk := range n.templates { // every disk gets the lines that name none
			n.templates[disk] = n.templates[0]
		}
		return err
	}
	for disk := 1; disk <= MaxDisks; disk++ {
		if err := n.learnDisk(disk); err != nil {
			return err
		}
	}
	return nil
}

func (n *Notation) learnDisk(disk int) error {
	for from := range Peg(len(n.names)) {
		for to := range Peg(len(n.names)) {
			if err := n.learn(Move{disk, from, to}); err != nil {
				return err
			}
		}
	}
	return nil
}

// learn stores the line for m, and checks that it reads back. Step 1 stands for
// all steps, since newLayout refuses a layout in which the step could matter.
func (n *Notation) learn(m Move) error {
	t := n.newTemplate(m)
	line := n.fill(t, "1")
	if e, ok := n.matchWhole(tokenize(plain(line))); !ok || e.Move != m {
		if m.From == m.To { // no solution needs it, so only Write has to refuse it
			return nil
		}
		return fmt.Errorf("%v is written as %s, which does not read back as that move: "+
			"one number touches another, or the names can be confused", m, quote(line))
	}
	if !n.has(anyField) {
		n.templates[m.Disk][m.From][m.To] = t
		n.written[n.fill(t, "\n")] = m
	}
	return nil
}

// Strict returns a notation like n that skips nothing that says anything; n does
// not change. Every word and number must belong to a move, outside any aside, or
// be the count, wherever that stands. Numerals such as ①, Ⅳ and ² are numbers
// here. Other marks are free, so a bare code fence is allowed, but a title,
// header, prompt or list number is not. The error
// is [ErrNoMove] if the line has no move, good or bad, and otherwise [ErrBadMove].
func (n *Notation) Strict() *Notation {
	n.checkInit()
	strict := *n
	strict.strict = true
	return &strict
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
