package hanoi_test

// Distance, Hint and Index, held against the plain loop over the disks.

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func checkAgainstOnePass(t failer, a, b []hanoi.Peg) plainRoute {
	from, to, want := modelOf(a, 3).state(t), modelOf(b, 3).state(t), routeOf(a, b)
	t.Logf("from %v to %v", from, to)
	same(t, want.length, hanoi.Distance(from, to))

	hint, ok := hanoi.Hint(from, to)
	same(t, plainHint(a, b), hint)
	same(t, from != to, ok)
	if ok {
		sameMoves(t, []hanoi.Move{hint}, take(hanoi.Path(from, to), 1))
	}

	// A position is on the solution if it is as far along as its distance from the start.
	k, solved := onePass(b, A), make([]hanoi.Peg, len(b))
	plainStateAt(solved, k, A, C)
	if !slices.Equal(b, solved) {
		k = 0
	}
	index, ok := to.Index()
	same(t, slices.Equal(b, solved), ok)
	same(t, k, index)
	return want
}

func TestQuestionsAgreeWithOnePassOnAnyNumberOfDisks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := drawPegs(t, hanoi.MaxDisks, 3), drawPegs(t, hanoi.MaxDisks, 3)
		k := rapid.Uint64().Draw(t, "k") * 0x9E3779B97F4A7C15 // spread over all the bits
		for n := range hanoi.MaxDisks + 1 {
			checkAgainstOnePass(t, a[:n], b[:n])

			near := make([]hanoi.Peg, n)
			plainStateAt(near, k, A, C)
			checkAgainstOnePass(t, a[:n], near)
			if n > 0 { // one disk leaves the solution, or does not
				near[k%uint64(n)] = b[0]
				checkAgainstOnePass(t, a[:n], near)
			}
		}
	})
}

// The smaller disks start as a tower on the largest disk's target. They end k moves
// from a tower on its first peg, on the way to the third. Just before halfway, the two ways tie.
func TestQuestionsAgreeWithOnePassOnTiesAndDetours(t *testing.T) {
	for n := 2; n <= hanoi.MaxDisks; n++ {
		t.Run(fmt.Sprint(n, " disks"), func(t *testing.T) {
			for _, m := range allMoves(0, 0, 3) {
				if m.From == m.To {
					continue
				}
				tie := hanoi.Count(n - 2)
				for _, k := range []uint64{0, tie / 3, max(tie, 1) - 1, tie, tie + 1} {
					a := append(slices.Repeat([]hanoi.Peg{m.To}, n-1), m.From)
					b := slices.Repeat([]hanoi.Peg{m.To}, n)
					plainStateAt(b[:n-1], k, m.From, third(m.From, m.To))
					for _, r := range []plainRoute{checkAgainstOnePass(t, a, b), checkAgainstOnePass(t, b, a)} {
						same(t, k == tie, r.tie)
						same(t, k < tie, r.detour)
					}
				}
			}
		})
	}
}
