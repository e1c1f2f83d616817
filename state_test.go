package hanoi_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/hanoi"
)

var faults = []error{hanoi.ErrInvalidMove, hanoi.ErrEmptyPeg, hanoi.ErrWrongDisk, hanoi.ErrLargerOnSmaller}

// faultOf returns the first rule that mv breaks in m.
func faultOf(m model, mv hanoi.Move) error {
	switch {
	case !slices.Contains(m.pegs(), mv.From), !slices.Contains(m.pegs(), mv.To), mv.From == mv.To:
		return hanoi.ErrInvalidMove
	case len(m[mv.From]) == 0:
		return hanoi.ErrEmptyPeg
	case mv.Disk != 0 && mv.Disk != m.top(mv.From):
		return hanoi.ErrWrongDisk
	case len(m[mv.To]) > 0 && slices.Min(m[mv.To]) < m.top(mv.From):
		return hanoi.ErrLargerOnSmaller
	}
	return nil
}

func TestStatePlaysLikeSlices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]int{0, 1, 2, 3, 5, 12, 63, 64}).Draw(t, "n")
		m := drawModel(t, n, drawPegCount(t))
		s := m.state(t)
		try := func(t *rapid.T, mv hanoi.Move) {
			next, err := s.Apply(mv)
			want := faultOf(m, mv)
			for _, fault := range faults {
				same(t, fault == want, errors.Is(err, fault))
			}
			same(t, want != nil, next == s)
			same(t, want != nil, next.Equal(s))
			if want == nil {
				noError(t, err)
				same(t, s, apply(t, next, mv.Reverse()))
				m = m.after(mv)
			}
			s = next
		}
		t.Repeat(map[string]func(*rapid.T){
			"legal move": func(t *rapid.T) {
				if n == 0 {
					t.Skip("no disks")
				}
				try(t, rapid.SampledFrom(m.legalMoves()).Draw(t, "move"))
			},
			"any move": func(t *rapid.T) {
				peg := rapid.SampledFrom(append([]hanoi.Peg{8, 256}, allPegs...))
				disk := rapid.SampledFrom([]int{0, 1, 2, 3, n, -1, 256, 257})
				try(t, move(disk.Draw(t, "disk"), peg.Draw(t, "from"), peg.Draw(t, "to")))
			},
			"": func(t *rapid.T) {
				same(t, m.state(t), s)
				same(t, n, s.Len())
				same(t, m.String(), s.String())
				sameMoves(t, m.legalMoves(), slices.Collect(s.LegalMoves()))
				same(t, len(m.pegs()), s.Pegs())
				for _, p := range allPegs {
					same(t, m.top(p), s.Top(p))
					if !slices.Equal(m[p], s.Disks(p)) {
						t.Fatal(cmp.Diff(m[p], s.Disks(p)))
					}
					for _, disk := range m[p] {
						same(t, p, s.PegOf(disk))
					}
				}
				if k, ok := s.Index(); ok {
					same(t, s, hanoi.StateAt(n, k))
				}
				if n <= 12 {
					same(t, m.String(), readPicture(t, s.Draw()).String())
				}
			},
		})
	})
}

func TestTowerHasAllDisksOnOnePeg(t *testing.T) {
	for _, p := range allPegs[:3] {
		same(t, hanoi.State{}, hanoi.Tower(0, p))
		for n := range hanoi.MaxDisks + 1 {
			same(t, modelTower(n, p).String(), hanoi.Tower(n, p).String())
		}
	}
}

func TestEqualPositionsAreOneMapKey(t *testing.T) {
	seen := map[hanoi.State]bool{hanoi.Tower(4, A): true}
	for queue := []hanoi.State{hanoi.Tower(4, A)}; len(queue) > 0 && len(seen) < 100; queue = queue[1:] {
		for m := range queue[0].LegalMoves() {
			if next := apply(t, queue[0], m); !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	same(t, 3*3*3*3, len(seen))
}

func TestCmpNeedsNoOptions(t *testing.T) {
	a, b := hanoi.Tower(3, A), hanoi.Tower(3, B)
	same(t, "", cmp.Diff(a, hanoi.StateAt(3, 0)))
	same(t, "", cmp.Diff(hanoi.Report{State: a}, hanoi.Report{State: a}))
	same(t, false, cmp.Diff(a, b) == "")
	same(t, false, cmp.Diff(hanoi.Report{State: a}, hanoi.Report{State: b}) == "")
}

func TestLegalMovesStopsAtBreak(t *testing.T) {
	m := model{{3}, {2}, {1}}
	seq := m.state(t).LegalMoves()
	for k := 1; k <= 3; k++ {
		sameMoves(t, m.legalMoves()[:k], take(seq, k))
	}
}

func TestApplyNamesTheDisksAndPegs(t *testing.T) {
	s := model{{3, 2}, {}, {1}}.state(t)
	for _, c := range []struct {
		move  hanoi.Move
		fault error
		text  string
	}{
		{move(9, B, B), hanoi.ErrInvalidMove, "B->B"},
		{move(0, A, 9), hanoi.ErrInvalidMove, "A->Peg(9)"},
		{move(0, A, D), hanoi.ErrInvalidMove, "A->D; want two different pegs out of A, B or C"},
		{move(9, B, C), hanoi.ErrEmptyPeg, "peg B has no disk"},
		{move(3, A, C), hanoi.ErrWrongDisk, "disk 2 is on top of peg A, not disk 3"},
		{move(257, C, B), hanoi.ErrWrongDisk, "not disk 257"},
		{move(-1, C, B), hanoi.ErrWrongDisk, "not disk -1"},
		{move(0, A, C), hanoi.ErrLargerOnSmaller, "disk 2 from peg A cannot go onto disk 1 on peg C"},
	} {
		got, err := s.Apply(c.move)
		wantError(t, err, c.fault, c.text)
		same(t, s, got)
	}
}

func TestNewStateNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		pegs   model
		target error
		text   string
	}{
		{model{{3, 1}}, nil, "disk 2 is missing, and disk 3 is out of range; want 1 to 2"},
		{model{{64}}, nil, "disk 1 is missing, and disk 64 is"},
		{model{{2, 1}, {1}}, nil, "disk 1 is repeated on peg B"},
		{model{{1, 1}}, nil, "disk 1 is repeated"},
		{model{{1, 0}}, nil, "disk 0 on peg A is out of range"},
		{model{{}, {-1}}, nil, "disk -1 on peg B is out of range"},
		{model{{65}}, nil, "disk 65 on peg A is out of range"},
		{model{{257}}, nil, "disk 257 on peg A is out of range"},
		{model{{3}, {}, {1, 2}}, hanoi.ErrLargerOnSmaller, "disk 2 is on disk 1 on peg C"},
		{modelTower(65, B), hanoi.ErrDiskCount, "65; want 0 to 64"},
		{modelTower(259, B), hanoi.ErrDiskCount, "259; want 0 to 64"},
	} {
		s, err := hanoi.NewState(c.pegs[A], c.pegs[B], c.pegs[C])
		wantError(t, err, c.target, c.text)
		same(t, hanoi.State{}, s)
	}
}

func TestPlayingDoesNotAllocate(t *testing.T) {
	same(t, 0, testing.AllocsPerRun(5, func() {
		s, _ := hanoi.NewState([]int{3, 2}, []int{1}, nil)
		for m := range s.LegalMoves() {
			next, _ := s.Apply(m)
			sink += uint64(next.Top(m.To))
		}
	}))
}

func TestStateSharesNoSlices(t *testing.T) {
	given := []int{2, 1}
	s := model{given}.state(t)
	same(t, "[2 1]", fmt.Sprint(given))
	clear(given)
	clear(s.Disks(A))
	same(t, "[[2,1],[],[]]", s.String())
}

func TestStateRefusesArgumentsOutOfRange(t *testing.T) {
	s := hanoi.Tower(3, A)
	for _, n := range []int{-1, 65, 259} {
		wantError(t, panicOf(t, func() { hanoi.Tower(n, A) }), hanoi.ErrDiskCount, fmt.Sprint(n), "0 to 64")
	}
	wantError(t, panicOf(t, func() { hanoi.Tower(0, D) }), nil, "peg 3", "A, B or C")
	for _, call := range []func(){func() { s.Disks(8) }, func() { s.Top(8) }} {
		wantError(t, panicOf(t, call), nil, "peg 8", "0 to 7")
	}
	wantError(t, panicOf(t, func() { hanoi.State{}.PegOf(1) }), nil, "disk 1 is out of range; the puzzle has no disks")
	for _, disk := range []int{-1, 0, 4, 257} {
		wantError(t, panicOf(t, func() { s.PegOf(disk) }), nil, fmt.Sprint("disk ", disk), "1 to 3")
	}
}
