package hanoi_test

// Slow and plain versions of the library, which the tests hold it against.

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/hanoi"
)

// third returns the peg that is neither p nor q.
func third(p, q hanoi.Peg) hanoi.Peg {
	r := A
	for r == p || r == q {
		r++
	}
	return r
}

// recursion is the textbook solution.
func recursion(n int, from, to hanoi.Peg) iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		var solve func(n int, from, to, spare hanoi.Peg) bool
		solve = func(n int, from, to, spare hanoi.Peg) bool {
			return n == 0 ||
				solve(n-1, from, spare, to) && yield(move(n, from, to)) && solve(n-1, spare, to, from)
		}
		solve(n, from, to, third(from, to))
	}
}

// A model is a position as three slices, each bottom to top.
type model [3][]int

// modelOf returns the position in which disk i+1 is on pegs[i].
func modelOf(pegs []hanoi.Peg) model {
	var m model
	for i, p := range slices.Backward(pegs) {
		m[p] = append(m[p], i+1)
	}
	return m
}

func modelTower(n int, p hanoi.Peg) model {
	return modelOf(slices.Repeat([]hanoi.Peg{p}, n))
}

func (m model) String() string {
	return strings.ReplaceAll(fmt.Sprint([3][]int(m)), " ", ",")
}

func (m model) top(p hanoi.Peg) int {
	if len(m[p]) == 0 {
		return 0
	}
	return m[p][len(m[p])-1]
}

// legal reports whether mv can be made and names the right disk.
func (m model) legal(mv hanoi.Move) bool {
	return mv.From != mv.To && mv.Disk != 0 && mv.Disk == m.top(mv.From) &&
		(m.top(mv.To) == 0 || m.top(mv.To) > mv.Disk)
}

// after returns the position after a legal move.
func (m model) after(mv hanoi.Move) model {
	m[mv.To] = append(slices.Clip(m[mv.To]), m.top(mv.From))
	m[mv.From] = m[mv.From][:len(m[mv.From])-1]
	return m
}

// play makes the moves, which must all be legal.
func (m *model) play(t failer, moves []hanoi.Move) {
	for i, mv := range moves {
		if !m.legal(mv) {
			t.Helper()
			t.Fatalf("move %d, %v, is illegal in %v", i+1, mv, m)
		}
		*m = m.after(mv)
	}
}
