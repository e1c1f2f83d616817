package hanoi_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

// The baseline prints pegs with %c, which is the quickest that Fprintf gets.
func BenchmarkWrite(b *testing.B) {
	const n = 16
	for _, c := range []struct {
		name, layout string
		fprintf      func(w *bufio.Writer, step int, m hanoi.Move)
	}{
		{"plain", "{from} -> {to}", func(w *bufio.Writer, _ int, m hanoi.Move) {
			fmt.Fprintf(w, "%c -> %c\n", 'A'+byte(m.From), 'A'+byte(m.To))
		}},
		{"step", "{step} {from}->{to}", func(w *bufio.Writer, step int, m hanoi.Move) {
			fmt.Fprintf(w, "%d %c->%c\n", step, 'A'+byte(m.From), 'A'+byte(m.To))
		}},
	} {
		perMove(b, "Fprintf/layout="+c.name, n, func() {
			w, step := bufio.NewWriter(io.Discard), 0
			for m := range hanoi.Solve(n, hanoi.Replay) {
				step++
				c.fprintf(w, step, m)
			}
			noError(b, w.Flush())
		})
		notation := form{layout: c.layout}.notation(b)
		perMove(b, "Write/layout="+c.name, n, func() {
			noError(b, notation.Write(io.Discard, hanoi.Solve(n, hanoi.Replay)))
		})
	}
}

func BenchmarkString(b *testing.B) {
	small, large := newSamples(b, 8, freshInputs), newSamples(b, 64, freshInputs)
	for _, q := range []question{
		{"of=Move/by=Sprintf", func(i int) {
			m := large.moves[i]
			sink = uint64(len(fmt.Sprintf("disk %d: %c->%c", m.Disk, 'A'+byte(m.From), 'A'+byte(m.To))))
		}},
		{"of=Move/by=String", func(i int) { sink = uint64(len(large.moves[i].String())) }},
		{"of=State/disks=8", func(i int) { sink = uint64(len(small.from[i].String())) }},
		{"of=State/disks=64", func(i int) { sink = uint64(len(large.from[i].String())) }},
	} {
		b.Run(q.name, q.cycle)
	}
}

// A gauge notes how far the live heap has grown when its reader runs out.
type gauge struct {
	io.Reader
	before, grown int64
}

func (g *gauge) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	if err != nil {
		g.grown = liveHeap() - g.before
	}
	return n, err
}

// gradeByHand is the grader that a user would write. The pegs are the words at
// the given places, and are named by consecutive characters from first.
func gradeByHand(r io.Reader, n, fromWord, toWord int, first byte) error {
	var pegs [3][]int
	for disk := n; disk > 0; disk-- {
		pegs[0] = append(pegs[0], disk)
	}
	in := bufio.NewScanner(r)
	for in.Scan() {
		words := strings.Fields(in.Text())
		if len(words) != toWord+1 {
			return errors.New("bad line")
		}
		from, to := words[fromWord][0]-first, words[toWord][0]-first
		if from > 2 || to > 2 || len(pegs[from]) == 0 {
			return errors.New("bad peg")
		}
		disk := pegs[from][len(pegs[from])-1]
		if len(pegs[to]) > 0 && pegs[to][len(pegs[to])-1] < disk {
			return errors.New("illegal move")
		}
		pegs[from], pegs[to] = pegs[from][:len(pegs[from])-1], append(pegs[to], disk)
	}
	if len(pegs[2]) != n {
		return errors.New("unsolved")
	}
	return in.Err()
}

// Lines may leave garbage, so live-B, not B/op, shows the memory that is held.
func BenchmarkGrade(b *testing.B) {
	const n = 16
	for _, c := range []struct {
		name             string
		form             form
		before           string // each line
		fromWord, toWord int
	}{
		{"plain", judge, "", 0, 1},
		{"sentence", sentence, "", 5, 8},
		{"step", form{"{step} {from} {to}", "1|2|3"}, "", 1, 2},
		{"step-sentence", form{"{step}. " + sentence.layout, "1|2|3"}, "", 6, 9},
		{"decorated", sentence, "Next move: ", 7, 10},
		{"numbered", sentence, "{step}. ", 6, 9},
	} {
		notation := c.form.notation(b)
		text := written(b, form{c.before + c.form.layout, c.form.names}.notation(b), hanoi.Solve(n, hanoi.Replay))
		run := func(name string, job func(io.Reader) error) {
			b.Run(fmt.Sprintf("text=%s/by=%s", c.name, name), func(b *testing.B) {
				for b.Loop() {
					noError(b, job(strings.NewReader(text)))
				}
				reportPerMove(b, n)
				g := &gauge{strings.NewReader(text), liveHeap(), 0}
				noError(b, job(g))
				b.ReportMetric(float64(g.grown), "live-B")
			})
		}
		run("hand", func(r io.Reader) error { return gradeByHand(r, n, c.fromWord, c.toWord, '1') })
		run("Verify", func(r io.Reader) error {
			_, err := notation.Verify(hanoi.Tower(n, A), hanoi.Tower(n, C), r)
			return err
		})
	}
}

// A model's answer is a list on one line, or has a line and a comment for each move.
func BenchmarkGradeList(b *testing.B) {
	const n = 16
	lines := brackets.lines(slices.Collect(hanoi.Solve(n, hanoi.Replay)))
	for _, c := range [][2]string{{"one-line", ", "}, {"commented", ",  # the next move\n"}} {
		text := "moves = [" + strings.Join(lines, c[1]) + "]"
		perMove(b, "text="+c[0], n, func() {
			_, err := brackets.grade(b, n, text)
			noError(b, err)
		})
	}
}

// The time for each byte must not grow with the line, whatever the line holds.
func BenchmarkLongLine(b *testing.B) {
	for _, c := range []struct {
		name  string
		form  form
		piece string
	}{
		{"moves", brackets, "[1,0,2],"},
		{"prose", english, "we move a disk. "},
		{"tabs", form{"{from}" + strings.Repeat(",", 990) + "{to}", ""}, "\t"},
		{"marks", form{strings.Repeat("+", 62) + "{from}{to}", ""}, "+"},
		{"parts", form{"{from}" + strings.Repeat("+", 62) + "{to}", "!|?|$"}, "+"},
		{"numbers", csv, "99:"},
		{"lists", judge, "[[],[],[9]]"},
	} {
		notation := c.form.notation(b)
		for _, size := range []int{1 << 16, 1 << 20} {
			line := strings.Repeat(c.piece, size/len(c.piece))
			perByte(b, c.name, size, func() { readAll(notation, strings.NewReader(line)) })
		}
	}
}

// The time for each byte must not grow with the reply, whatever the reply holds.
// The last two rows are lists with an item to join, so they are searched twice.
func BenchmarkLastList(b *testing.B) {
	marks := strings.Repeat("+", 62)
	for _, c := range []struct {
		name         string
		form         form
		start, piece string
	}{
		{"no-bracket", brackets, "", "We move a disk.\n"},
		{"prose", brackets, "[]", "We move a disk.\n"},
		{"one-line", brackets, "[", "[1, 0, 2], "},
		{"commented", brackets, "[", "[1, 0, 2],  # the next move\n"},
		{"indented", brackets, "[\n", "  [\n    1,\n    0,\n    2\n  ],\n"},
		{"drafts", brackets, "", "No: [[1,0,2]]. "},
		{"opening", brackets, "", "["},
		{"spacing", brackets, "[", `\,`},
		{"near-positions", glued, "[{AC}\n", "[[][][9]]"},
		{"marks", form{marks + "{from}{to}", ""}, "[{" + marks + "AC}\n", "+"},
	} {
		notation := c.form.notation(b)
		for _, size := range []int{100_000, 1_000_000} {
			reply := c.start + strings.Repeat(c.piece, size/len(c.piece))
			perByte(b, c.name, size, func() { notation.LastList(reply) })
		}
	}
}

// An ordinary reply has prose, pegs, TeX, a list with a comment, and a quoted move.
func BenchmarkLastListOfReply(b *testing.B) {
	passage := "## Plan\n" + strings.Repeat("To move the tower, we first free the largest disk, and then rebuild the rest on top of it.\n", 4) +
		`Peg 0: [3, 2, 1], so \[ 2^3 - 1 = 7 \] moves.
moves = [[1, 0, 2], [2, 0, 1], [1, 2, 1],  # clear
  [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]
Here [3, 0, 2] moves the largest.
`
	notation := brackets.notation(b)
	for _, size := range []int{4_000_000, 40_000_000} {
		reply := strings.Repeat(passage, size/len(passage))
		perByte(b, "passages", size, func() { notation.LastList(reply) })
	}
}

func perByte(b *testing.B, name string, size int, job func()) {
	b.Run(fmt.Sprintf("of=%s/bytes=%d", name, size), func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			job()
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(size), "ns/byte")
	})
}

func BenchmarkNewNotation(b *testing.B) {
	for b.Loop() {
		_, err := sentence.try()
		noError(b, err)
	}
}
