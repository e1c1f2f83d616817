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
// Every move counts, wherever it stands, in a title or a draft too. A line that
// is nearly a move is an error, [ErrBadMove]. Other text is skipped, so a garbled
// extra line can go unnoticed. With the layout "{from} -> {to}":
//
//	Line                 What becomes of it
//	A -> C               the move A->C
//	a → c.               the move A->C
//	Step 1: A -> C (ok)  the move A->C
//	Our goal: A -> C     the move A->C (even in a title)
//	["A->B", "A->C"]     the moves A->B and A->C
//	A -> D               an error (there is no peg D)
//	A <- C               an error (it has one slip)
//	A -> C is wrong      an error (the move runs on into words)
//	# A -> C             an error (the move is commented out)
//	Total moves: 7       skipped
//	from A over to C     skipped (though it was meant as a move)
//
// [Notation.LastAnswer] picks a model's answer out of its reply, and [Notation.LastList]
// one that is a list in square brackets. Use [Notation.Strict] for that list, and where
// a prompt or a contest allows nothing but moves. A text can also fail by its count of
// moves, its step numbers or its header: see [Notation.Read].
//
// A move stands on one line, so indented JSON needs LastList too. Two forms also
// decode with [Move.UnmarshalJSON]: [1,0,2] and {"disk":1,"from":"A","to":"C"}. An
// object whose pegs are numbers does not.
//
// The exact rules follow, with samples for the same layout unless they name another.
//
// # Tokens
//
// Lines and layouts are split into tokens: words, numbers and marks.
//
//   - A word is a run of letters. In scripts without spaces, such as Chinese, each
//     character is a word, so "盘子" is two. Korean is split from other letters,
//     so "A에서" is two.
//   - A number is like 2, 2.5, #2 or -2. A dash that is written onto a word or
//     number is no minus sign, so "step-1" ends in the number 1.
//   - White space, invisible characters, quotes and , 、 ; | * ` only separate
//     tokens: "**A** -> 'C'" is a move.
//   - Any other character is a mark, such as a colon or a bracket.
//   - Letter case, terminal escapes and the layout's closing full stop do not
//     count: "a -> c" is a move.
//   - Full-width forms are ASCII, 。 is a full stop, and any dash is -. A > after
//     any run of - and = is →, and so are ⇒ and ⟶: "Ａ ==> Ｃ" is a move.
//
// # Moves
//
// A move is the layout's tokens, with a right value in each field. Moves are taken
// from left to right, anywhere on a line and any number of them.
//
//   - The tokens may be run together, except for two numbers, or two fields that
//     the layout separates. For "{from} to {to}", "AtoC" is a move.
//   - An aside is text in round brackets, with none inside it. It is ignored before
//     a word of the layout. For "{from} to {to}", "A (left) to C" is a move.
//   - What [State.Draw] prints has no move. Its row of labels is known by the base
//     above it or, unless the row is just one move, by three spaces between labels.
//   - A position, as [State.String] prints it, is one token. It sets text off as a
//     mark does, and has no move: "A -> C [[],[],[2,1]] done" has only the first.
//
// A move is itself bad, and is not yielded, in three ways:
//
//   - It runs on: no mark sets it off from a word or number that is in no move, as
//     in "A -> C again".
//   - It is chained: just the layout's text between the pegs, if that has a word or
//     mark, joins it to the next move or to a link, as in "A -> C -> B (done)". A link
//     is a peg's name or, if one of those is a single letter, any single letter that
//     does not run on. After the move, it is none if = follows it, or : and then [,
//     as in "A -> C => A=[]". Before, it counts only if the layout starts with a peg.
//   - It is crossed out: it follows a lone %, or a comment mark earlier on its
//     line, as in "~~A -> C~~". The comment marks are #, //, /*, ~~, <!, <del>, <s>,
//     and ## or more. But those last start a line as a heading: "## A -> C" is a move.
//     A # is none directly before the word "of": "# of disks? A -> C" is a move. Nor
//     is it one if, with no move between, a word stands directly before it and a colon
//     later: "Enter #disks: A -> C". After a text's first move, a number or colon must
//     then also come next: "Move # 2: A -> C".
//
// A move does not run on in two cases:
//
//   - It is the first of a text, and a prompt runs into it. That is text with no move
//     and with a whole word, not just a single letter: "How many disks A -> C" is a move.
//     After that word, the move may start inside another: "How many disksA -> C". But
//     many words end in a peg's name, so a name alone is split off only if the text
//     would otherwise be a bad move. With the pegs L, M and R, "Start from -> L" is no
//     bad move, so it is skipped, and not read as M->L. Nor does a split take a token
//     from another move: "Enter the data -> A -> C" is A->C.
//     A layout that is bare (see below) allows a prompt only if it starts with a word.
//   - It runs into a bad move, by the cases below and with no label. So
//     "A -> B, A -> D" has a move and then a bad one. Here a wrong part need not be
//     set off, and may reach into the next move.
//
// # Bad moves
//
// A stretch is text that the moves of a line leave over. Each is compared with
// the layout, in these terms:
//
//   - Full stops at its end do not count, and a peg's name of several tokens is one
//     word. A run of < > - = ~ ← → counts as its first mark, so "<->" is "<".
//   - A field may make one token with the layout's text, as in "peg{to}" or "#{disk}".
//     That text around a single letter, a number or a token of a peg's name counts as
//     those parts, so "pegD" is "peg D". But a word of the layout or of a name stays
//     whole, and so do a token with two fields, as for "{from}to{to}", and a letter
//     for a disk or step. The word "to" and a plural in -s of the layout's word, such
//     as "pegs", are split only if the letter is in a peg's name.
//   - A token agrees with the same token of the layout. It agrees with a field if it
//     is right, or of the right sort. For a disk or step, that is a number. For a
//     peg, it is the sort of any token in a peg's name: number, single letter, other
//     word, or mark. So D agrees with a peg, and 4 does not.
//   - The words "from" and "to" are never wrong values, so the header "from -> to"
//     is skipped.
//   - A layout is bare if it has no mark and at most one word, like "{from} {to}".
//   - A label is a first mark, a first number with . or ) after it, or anything up
//     to a colon: "-", "2." or "Step 2:".
//
// A stretch is a bad move in four cases:
//
//  1. Same form. With or without a label, it has the layout's tokens, and in each
//     field a word, a number or a token that agrees: "None -> None". If the layout
//     is bare, the wrong values must be numbers or single letters. They must then
//     all agree, or stand beside a right value.
//  2. One slip. With or without a label, it differs in one way only. Either it is
//     as long as the layout, and at most one token disagrees: "A <- B". Or all
//     agree once some are left out of the longer of the two: "A ->". More than half
//     of that one's tokens must agree. And the text must have a peg's name or,
//     unless the layout is bare, one of the layout's words or marks.
//  3. Wrong part. A part of it has the same form, or agrees in every token, and has
//     a right value other than for {_}: "Then A -> D again". If the layout is bare,
//     marks or the ends of the stretch must set that part off. If the layout's pegs
//     touch, a name of one letter counts here as text that touches the other peg. For
//     "{from}{to}", "AD" is a bad move.
//  4. Broken item. The layout starts with a mark, and the stretch has its first two
//     tokens directly after a move or a [, outside a comment. For "[{from},{to}]",
//     "[[A,C],[B" ends in a bad move.
//
// But three or more pegs' names or letters in order, with or without a label, are
// no bad move by the first three cases. For "{disk},{from},{to}" and the pegs
// 0, 1 and 2, "Pegs: 0, 1, 2" is skipped.
//
// A line with no move and two zero bytes, as in UTF-16, is a bad move.
type Notation struct {
	*layout
	templates *templateTable  // a pointer, so that Strict does not copy it
	written   map[string]Move // the lines that Write prints, with an LF in place of any step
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
// stand for one word or number that is not read, such as a disk that is counted
// from 0. A column that can be empty or hold more has to be cut out first, as with
// [encoding/csv]. Some layouts that are in use:
//
//	Layout                                        Pegs   Used by
//	{step} {from}->{to}                           A B C  programs that number their moves
//	{from} -> {to}                                a b c  textbook programs, and the PTA judge
//	{from} {to}                                   1 2 3  CSES and Baekjoon, after a count line
//	Move disk {disk} from Peg {from} to Peg {to}  1 2 3  reasoning-gym
//	[{disk},{from},{to}]                          0 1 2  language-model evaluations
//	{disk},{from},{to}                            0 1 2  CSV files
//
// A count is never required, even by [Notation.Strict], and may stand at the end.
// So a judge that wants one on the first line checks that line itself.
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
	n := &Notation{layout: l, templates: new(templateTable), written: map[string]Move{}}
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
	if c, ok := n.matchWhole(tokenize(plain(line))); !ok || c.Move != m {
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

// Strict returns a notation like n that allows no words or numbers other than
// the moves and their count; n does not change. So it refuses a title, a header,
// a prompt, a list number, a position, and an aside with a word or number in it.
// Numerals such as ①, Ⅳ and ² are numbers here. The count may stand on any line
// of its own. Marks are free, so a bare code fence is allowed.
//
// The error is [ErrNoMove] if the line has no move, good or bad, and otherwise
// [ErrBadMove].
func (n *Notation) Strict() *Notation {
	n.checkInit()
	strict := *n
	strict.strict = true
	return &strict
}

// Apply is like [State.Apply], but its errors call pegs by the notation's names.
func (n *Notation) Apply(s State, m Move) (State, error) {
	n.checkInit()
	err := s.apply(m, n.names)
	return s, err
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
