package hanoi_test

// Random moves, in random wrappings, among random other lines.

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// chatterForms are laid out as people's files are.
var chatterForms = []form{
	english, sentence, letters, judge, csv, brackets, numbered, unread, glued, toward, sides, chinese, russian, rods,
	{"{from} {to}", ""}, {"{disk} {from} {to}", "1|2|3"}, {"{from}={to}", "1|2|3"}, boxed,
}

var (
	wrappings = []string{"§", "№. §", "- §", "Step №: §", "**§**", "§ (ok)", "How many disks? §", "<answer>§</answer>", "(§),", "§  # first"}
	chatter   = []string{
		"", "```", "Total moves: 3", "Moving 2 disks from A to C:", "Here is a way to do it in a moment", "A: [2] B: [1] C: []",
		"n = 2", "ok", "Hanoi: a program in C", "Disks?\n2", "Homework 3", "Lab 2: towers with 2 disks", "Case 1:", "done",
		"Milliseconds:\n0", "Start: [[2,1],[],[]]", "Going from peg 0 to peg 2:", "|---|---|", strings.TrimSuffix(hanoi.StateAt(3, 2).Draw(), "\n"),
	}
)

// clashes has the chatter that a layout has to take for a bad move, and why.
var clashes = map[[2]string]string{
	{toward.layout, "Moving 2 disks from A to C:"}: "runs on",
	{"{from}={to}", "n = 2"}:                       "the peg to move from is not",
}

// A chattyText is the lines of some moves, decorated.
type chattyText struct {
	text      string
	lineOf    []int  // each move
	clashLine int    // of the first clash, or 0
	cause     string // of that clash
}

func drawText(t *rapid.T, f form, moves []string) (c chattyText) {
	for i := 0; i < len(moves); {
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(chatter), 0, 2).Draw(t, "chatter") {
			c.text += line + "\n"
			if cause := clashes[[2]string{f.layout, line}]; cause != "" && c.cause == "" {
				c.clashLine, c.cause = strings.Count(c.text, "\n"), cause
			}
		}
		together := min(rapid.SampledFrom([]int{1, 1, 2, 5}).Draw(t, "moves on the line"), len(moves)-i)
		if f.layout == boxed.layout {
			together = 1 // see TestBoxedMovesOnOneLineAreAmbiguous
		}
		c.lineOf = append(c.lineOf, slices.Repeat([]int{strings.Count(c.text, "\n") + 1}, together)...)
		wrapper := strings.NewReplacer("§", strings.Join(moves[i:i+together], ", "), "№", strconv.Itoa(i+1))
		wrapping := rapid.SampledFrom(wrappings).Draw(t, "wrapping")
		if rapid.Bool().Draw(t, "in a list") {
			wrapping = strings.Replace(wrapping, "§", `["§"]`, 1)
		}
		c.text += wrapper.Replace(wrapping) + "\n"
		i += together
	}
	return c
}

func drawChatterForm(t *rapid.T) form {
	return rapid.SampledFrom(chatterForms).Draw(t, "form").with(drawPegCount(t))
}

func TestChatterChangesNoMoveUnlessItClashesWithTheLayout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawChatterForm(t)
		moves := drawMoves(t, f)
		c := drawText(t, f, f.lines(moves))
		got, err := readAll(f.notation(t), strings.NewReader(c.text))
		if c.cause == "" {
			noError(t, err)
		} else {
			wantLineError(t, err, hanoi.ErrBadMove, c.clashLine, c.cause)
			before, _ := slices.BinarySearch(c.lineOf, c.clashLine)
			moves = moves[:before]
		}
		sameMoves(t, asRead(f.layout, moves), got)
	})
}

func TestEveryClashIsABadMove(t *testing.T) {
	for _, f := range chatterForms {
		for _, line := range chatter {
			_, err := f.grade(t, 2, f.expand(line+"\n…"))
			if cause := clashes[[2]string{f.layout, line}]; cause != "" {
				wantLineError(t, err, hanoi.ErrBadMove, 1, cause)
			} else {
				noError(t, err)
			}
		}
	}
}

func TestBoxedMovesOnOneLineAreAmbiguous(t *testing.T) {
	_, err := boxed.grade(t, 2, "[9] [2], [1] [3], [2] [3]") // the second peg and the third make a move
	wantLineError(t, err, hanoi.ErrEmptyPeg, 1, "peg 2 has no disk to move to peg 1")
	_, err = boxed.with(4).grade(t, 2, "[[1] [2], [3] [4]]") // a position
	wantLineError(t, err, hanoi.ErrNoMove, 1)
}

// drawOneWrongValue returns the lines for moves, with a wrong value in line i.
// garbledLines has the wrong values that are not a token of their own, and the
// disk 0 that makes a line into the list of the pegs.
func drawOneWrongValue(t *rapid.T, f form, moves []hanoi.Move) (lines []string, i int) {
	lines, i = f.lines(moves), rapid.IntRange(0, len(moves)-1).Draw(t, "bad move")
	values := []string{strconv.Itoa(moves[i].Disk), f.pegs()[moves[i].From], f.pegs()[moves[i].To]}
	field := rapid.IntRange(0, 2).Filter(func(i int) bool { return i > 0 || strings.Contains(f.layout, "{disk}") }).Draw(t, "field")
	wrong := []string{"00", "65", "100", "-1", "x"}
	if field > 0 {
		wrong = []string{"9", "10", "-1", "Z", "x"}
	}
	values[field] = " " + rapid.SampledFrom(wrong).Draw(t, "value") + " "
	lines[i] = f.line(i+1, values[0], values[1], values[2])
	return lines, i
}

func TestChatterHidesNoWrongValueOfOneToken(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawChatterForm(t)
		lines, i := drawOneWrongValue(t, f, drawMoves(t, f))
		c := drawText(t, f, lines)
		_, err := readAll(f.notation(t), strings.NewReader(c.text))
		wantLineError(t, err, hanoi.ErrBadMove, min(c.lineOf[i], cmp.Or(c.clashLine, math.MaxInt)))
	})
}
