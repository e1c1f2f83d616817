package hanoi_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

// mix is the loop body of every benchmark. It uses each field of a move, and
// is cheap enough not to hide the cost of producing one.
func mix(sum uint64, m hanoi.Move) uint64 {
	return sum + (uint64(m.Disk)<<4 | uint64(m.From)<<2 | uint64(m.To))
}

// Each loop over moves stands in a function of its own, as it would in a
// user's program: Go 1.24 inlines nothing in the body of a b.Loop.

func sumSolve(n int, algo hanoi.Algorithm) (sum uint64) {
	for m := range hanoi.Solve(n, algo) {
		sum = mix(sum, m)
	}
	return sum
}

func sumPath(from, to hanoi.State) (sum uint64) {
	for m := range hanoi.Path(from, to) {
		sum = mix(sum, m)
	}
	return sum
}

func sumRecursion(n int) (sum uint64) {
	callBack(n, A, C, B, func(m hanoi.Move) { sum = mix(sum, m) })
	return sum
}

// callBack is the textbook recursion. Unlike the reference in the tests, it
// does not pay for being able to stop.
func callBack(n int, from, to, spare hanoi.Peg, visit func(hanoi.Move)) {
	if n == 0 {
		return
	}
	callBack(n-1, from, spare, to, visit)
	visit(hanoi.Move{Disk: n, From: from, To: to})
	callBack(n-1, spare, to, from, visit)
}

func sumFormula(n int) (sum uint64) {
	for m := range formula(n) {
		sum = mix(sum, m)
	}
	return sum
}

// formula works out each move from the bits of its number, for n < 64.
func formula(n int) iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		pegs := [3]hanoi.Peg{A, B, C}
		if n%2 == 0 {
			pegs = [3]hanoi.Peg{A, C, B}
		}
		for k := uint64(1); k < 1<<n; k++ {
			from, to := pegs[(k&(k-1))%3], pegs[((k|(k-1))+1)%3]
			if !yield(hanoi.Move{Disk: bits.TrailingZeros64(k) + 1, From: from, To: to}) {
				return
			}
		}
	}
}

// ready takes 16 KiB, so it stays in the fastest cache.
var ready = slices.Collect(formula(10))

// sumSlice ranges over as many ready moves as n disks take.
func sumSlice(n int) (sum uint64) {
	for left := 1<<n - 1; left > 0; left -= len(ready) {
		for _, m := range ready[:min(left, len(ready))] {
			sum = mix(sum, m)
		}
	}
	return sum
}

// A contender sums the moves for n disks.
type contender struct {
	name string
	sum  func(n int) uint64
}

func contenders() []contender {
	all := []contender{
		{"recursion", sumRecursion},
		{"formula", sumFormula},
		{"slice", sumSlice},
		{"Path", func(n int) uint64 { return sumPath(hanoi.Tower(n, A), hanoi.Tower(n, C)) }},
	}
	for _, algo := range algorithms {
		all = append(all, contender{algo.String(), func(n int) uint64 { return sumSolve(n, algo) }})
	}
	return all
}

func TestBenchmarksDoTheSameWork(t *testing.T) {
	for _, c := range contenders() {
		if got, want := c.sum(10), sumRecursion(10); got != want {
			t.Errorf("%s sums to %d, want %d", c.name, got, want)
		}
	}
}

// perMove times job, which handles the moves for n disks.
func perMove(b *testing.B, name string, n int, job func()) {
	b.Run(fmt.Sprintf("disks=%d/%s", n, name), func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			job()
		}
		reportPerMove(b, n)
	})
}

func reportPerMove(b *testing.B, n int) {
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(hanoi.Count(n)), "ns/move")
}

// With 3 disks, ns/op is the cost of one whole small call.
func BenchmarkMoves(b *testing.B) {
	for _, n := range []int{3, 10, 20, 24} {
		for _, c := range contenders() {
			perMove(b, c.name, n, func() { sink = c.sum(n) })
		}
		perMove(b, "Verify", n, func() { verifySolve(b, n) })
	}
}

func verifySolve(t failer, n int) {
	_, err := hanoi.Verify(hanoi.Tower(n, A), hanoi.Tower(n, C), hanoi.Solve(n, hanoi.Replay))
	noError(t, err)
}

// farApart returns two positions whose route has many legs.
func farApart(n int) (from, to hanoi.State) {
	return hanoi.StateAt(n, hanoi.Count(n)/7), hanoi.StateAt(n, hanoi.Count(n)/5*4)
}

// onePass is the yardstick for the questions: the plain loop that counts the
// moves from a position to a tower on C.
func onePass(pegOf []hanoi.Peg) (moves uint64) {
	target := C
	for i := len(pegOf) - 1; i >= 0; i-- {
		if pegOf[i] != target {
			moves += 1 << i
			target = A + B + C - target - pegOf[i]
		}
	}
	return moves
}

// A question is a call that answers without playing the moves.
type question struct {
	name string
	ask  func()
}

func questions(n int) []question {
	from, to := farApart(n)
	k := hanoi.Distance(from, to) / 3 * 2
	pegOf := make([]hanoi.Peg, n)
	for i := range pegOf {
		pegOf[i] = from.PegOf(i + 1)
	}
	return []question{
		{"onePass", func() { sink = onePass(pegOf) }},
		{"MoveAt", func() { sink = mix(0, hanoi.MoveAt(n, k)) }},
		{"StateAt", func() { sink = uint64(hanoi.StateAt(n, k).Len()) }},
		{"Index", func() { sink, _ = to.Index() }},
		{"Distance", func() { sink = hanoi.Distance(from, to) }},
		{"Hint", func() { m, _ := hanoi.Hint(from, to); sink = mix(0, m) }},
		{"StateAlong", func() { sink = uint64(hanoi.StateAlong(from, to, k).Len()) }},
	}
}

func BenchmarkQuestions(b *testing.B) {
	for _, n := range []int{8, 64} {
		for _, q := range questions(n) {
			b.Run(fmt.Sprintf("disks=%d/%s", n, q.name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					q.ask()
				}
			})
		}
	}
}

// The searches are the slowest that a few hundred trials found for their sizes.
func BenchmarkMorePegs(b *testing.B) {
	for _, c := range []struct{ name, from, to string }{
		{"search/pegs=4/disks=10", "[[10,9,6,5,3,2],[8,7,4,1],[],[]]", "[[9,7,6,5,4,2,1],[10,8,3],[],[]]"},
		{"search/pegs=4/disks=12", "[[12,9,6,3,2],[11,10,8,7,5,4,1],[],[]]", "[[11,9,8,7,6,3,2,1],[12,10,5,4],[],[]]"},
		{"search/pegs=5/disks=10", "[[10,9,7,6,5,2,1],[8,4,3],[],[],[]]", "[[9,7,2],[10,8,6,5,4,3,1],[],[],[]]"},
		{"search/pegs=6/disks=9", "[[9,8,7,6,5,4,3,2,1],[],[],[],[],[]]", "[[8,7,6,5,4,3,2,1],[9],[],[],[],[]]"},
		{"search/pegs=7/disks=8", "[[8,7,6,5,4,3,2,1],[],[],[],[],[],[]]", "[[7,6,5,4,3,2,1],[8],[],[],[],[],[]]"},
		{"search/pegs=8/disks=8", "[[8,7,6,5,4,3,2,1],[],[],[],[],[],[],[]]", "[[7,6,5,4,3,2,1],[8],[],[],[],[],[],[]]"},
		{"towers/pegs=4/disks=64", tower(b, 64, 4, A).String(), tower(b, 64, 4, D).String()},
	} {
		from, err := hanoi.ParseState(c.from)
		noError(b, err)
		to, err := hanoi.ParseState(c.to)
		noError(b, err)
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				sink = sumPath(from, to)
			}
		})
	}
}

// sink keeps the compiler from dropping a result.
var sink uint64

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
		perMove(b, c.name+"/Fprintf", n, func() {
			w, step := bufio.NewWriter(io.Discard), 0
			for m := range hanoi.Solve(n, hanoi.Replay) {
				step++
				c.fprintf(w, step, m)
			}
			noError(b, w.Flush())
		})
		notation := form{layout: c.layout}.notation(b)
		perMove(b, c.name+"/Write", n, func() {
			noError(b, notation.Write(io.Discard, hanoi.Solve(n, hanoi.Replay)))
		})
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
		{"marks", form{strings.Repeat("+=", 490) + "{from}{to}", ""}, "+"},
		{"numbers", csv, "99:"},
		{"lists", judge, "[[],[],[9]]"},
	} {
		notation := c.form.notation(b)
		for _, size := range []int{1 << 16, 1 << 20} {
			line := strings.Repeat(c.piece, size/len(c.piece))
			b.Run(fmt.Sprintf("of=%s/bytes=%d", c.name, size), func(b *testing.B) {
				for b.Loop() {
					readAll(notation, strings.NewReader(line))
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(size), "ns/byte")
			})
		}
	}
}

func BenchmarkNewNotation(b *testing.B) {
	for b.Loop() {
		_, err := sentence.try()
		noError(b, err)
	}
}
