package hanoi_test

// What the tests of notations and of reading share.

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// A form is a layout, and its peg names separated by "|".
type form struct {
	layout, names string
}

var (
	numbered = form{"{step} {from}->{to}", ""}
	arrow    = form{"{from} -> {to}", "a|b|c"}
	judge    = form{"{from} {to}", "1|2|3"}
	sentence = form{"Move disk {disk} from Peg {from} to Peg {to}", "1|2|3"}
	csv      = form{"{disk},{from},{to}", "0|1|2"}

	commonForms = []form{numbered, arrow, judge, sentence, csv}

	sides = form{"{from},{to}", "left|middle|right"}
	prose = form{"{from} to {to}.", "left peg|middle peg|right peg"}

	english  = form{"Move disk {disk} from {from} to {to}", ""}
	letters  = form{"{from} -> {to}", ""}
	brackets = form{"[{disk},{from},{to}]", "0|1|2"}
	unread   = form{"Move disk {_} from {from} to {to}", ""}
	glued    = form{"{from}{to}", ""}
	digits   = form{"{from}{to}", "1|2|3"}
	toward   = form{"{from} to {to}", ""}
	chinese  = form{"将盘子{disk}从{from}移动到{to}", ""}
	japanese = form{"ディスク{disk}を{from}から{to}へ移動", ""}
	russian  = form{"Переложить диск {disk} со стержня {from} на стержень {to}", "1|2|3"}
	french   = form{"Déplacer l'anneau {disk} de {from} vers {to}.", "gauche|milieu|droite"}
	boxed    = form{"[{from}] [{to}]", "1|2|3"}
	rods     = form{"{from} {to}", "p1|p2|p3"}
)

// list is the solution for two disks, in the form brackets.
const list = "[[1,0,1],[2,0,2],[1,1,2]]"

func (f form) try() (*hanoi.Notation, error) {
	if f.names == "" {
		return hanoi.NewNotation(f.layout)
	}
	return hanoi.NewNotation(f.layout, strings.Split(f.names, "|")...)
}

// notations saves the tests from making the same one again and again.
var notations = map[form]*hanoi.Notation{}

func (f form) notation(t failer) *hanoi.Notation {
	if notations[f] == nil {
		t.Helper()
		n, err := f.try()
		noError(t, err)
		notations[f] = n
	}
	return notations[f]
}

// line writes m without the library. Any value will do for a field.
func (f form) line(step int, disk, from, to string) string {
	return strings.NewReplacer("{step}", strconv.Itoa(step), "{disk}", disk, "{_}", disk, "{from}", from, "{to}", to).Replace(f.layout)
}

func (f form) pegs() []string {
	if f.names == "" {
		return []string{"A", "B", "C"}
	}
	return strings.Split(f.names, "|")
}

// with returns f with names for more pegs, in the same style.
func (f form) with(pegs int) form {
	more := map[string]string{
		"A": "D E F G H", "a": "d e f g h", "0": "3 4 5 6 7", "1": "4 5 6 7 8", "p1": "p4 p5 p6 p7 p8", "left": "near far front back top",
	}[f.pegs()[0]]
	return form{f.layout, strings.Join(append(f.pegs(), strings.Fields(more)[:pegs-3]...), "|")}
}

func (f form) lines(moves []hanoi.Move) []string {
	var lines []string
	for i, m := range moves {
		lines = append(lines, f.line(i+1, strconv.Itoa(m.Disk), f.pegs()[m.From], f.pegs()[m.To]))
	}
	return lines
}

// expand returns text with the solution for two disks in place of "…". If text
// has "§" instead, all of it is repeated for each move, with the move there.
func (f form) expand(text string) string {
	lines := f.lines(slices.Collect(recursion(2, A, C)))
	if !strings.Contains(text, "§") {
		return strings.ReplaceAll(text, "…", strings.Join(lines, "\n"))
	}
	for i, line := range lines {
		lines[i] = strings.NewReplacer("§", line, "№", strconv.Itoa(i+1)).Replace(text)
	}
	return strings.Join(lines, "")
}

func (f form) grade(t failer, disks int, text string) (hanoi.Report, error) {
	return f.notation(t).Verify(hanoi.Tower(disks, A), hanoi.Tower(disks, C), strings.NewReader(text))
}

func (f form) gradeStrictly(t failer, text string) (hanoi.Report, error) {
	return f.notation(t).Strict().Verify(hanoi.Tower(2, A), hanoi.Tower(2, C), strings.NewReader(f.expand(text)))
}

func readAll(n *hanoi.Notation, r io.Reader) (moves []hanoi.Move, err error) {
	for m, e := range n.Read(r) {
		if err != nil {
			panic("Read went on after an error")
		}
		if err = e; err == nil {
			moves = append(moves, m)
		}
	}
	return moves, err
}

// asRead returns moves without their disks, if the layout has none.
func asRead(layout string, moves []hanoi.Move) []hanoi.Move {
	if !strings.Contains(layout, "{disk}") {
		for i := range moves {
			moves[i].Disk = 0
		}
	}
	return moves
}

// drawMoves returns up to a dozen moves, legal or not, between the pegs of f.
func drawMoves(t *rapid.T, f form) []hanoi.Move {
	moves := make([]hanoi.Move, rapid.IntRange(1, 12).Draw(t, "moves"))
	peg := rapid.IntRange(0, len(f.pegs())-1)
	for i := range moves {
		moves[i] = move(rapid.IntRange(1, 64).Draw(t, "disk"), hanoi.Peg(peg.Draw(t, "from")), hanoi.Peg(peg.Draw(t, "to")))
	}
	return moves
}

// wantLineError checks err as wantError does, and that it is about the given line.
func wantLineError(t failer, err, target error, line int, parts ...string) *hanoi.LineError {
	t.Helper()
	wantError(t, err, target, append(parts, fmt.Sprint("(line ", line))...)
	var e *hanoi.LineError
	if !errors.As(err, &e) || e.Line != uint64(line) {
		t.Fatalf("error %q is not a *LineError on line %d", err, line)
	}
	return e
}

// eachText runs check as a subtest for each text of each form.
func eachText(t *testing.T, texts map[form][]string, check func(*testing.T, form, string)) {
	for f, texts := range texts {
		for _, text := range texts {
			t.Run(fmt.Sprintf("%s/%.60s", f.layout, text), func(t *testing.T) { check(t, f, text) })
		}
	}
}

func checkOptimal(t *testing.T, f form, text string) {
	report, err := f.grade(t, 2, f.expand(text))
	noError(t, err)
	same(t, true, report.Optimal)
}

func checkOptimalStrictly(t *testing.T, f form, answer string) {
	t.Helper()
	report, err := f.gradeStrictly(t, answer)
	noError(t, err)
	same(t, true, report.Optimal)
}

// A oneDiskCase is a text for one disk. It has a bad move on badLine, or is optimal if that is 0.
type oneDiskCase struct {
	form    form
	text    string
	badLine int
}

func checkOneDisk(t *testing.T, cases []oneDiskCase) {
	for _, c := range cases {
		t.Run(c.form.layout+"/"+c.text, func(t *testing.T) {
			report, err := c.form.grade(t, 1, c.text)
			if c.badLine == 0 {
				noError(t, err)
			} else {
				wantLineError(t, err, hanoi.ErrBadMove, c.badLine)
			}
			same(t, c.badLine == 0, report.Optimal)
		})
	}
}
