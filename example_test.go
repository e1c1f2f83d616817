package hanoi_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"log"
	"math"
	"slices"
	"sync"

	"example.com/hanoi"
)

func ExampleSolve() {
	for m := range hanoi.Solve(3, hanoi.Replay) {
		fmt.Println(m)
	}
	// Output:
	// disk 1: A->C
	// disk 2: A->B
	// disk 1: C->B
	// disk 3: A->C
	// disk 1: B->A
	// disk 2: B->C
	// disk 1: A->C
}

// The textbook's solution is a recursion. Each algorithm yields the same moves
// without one.
func ExampleSolve_recursion() {
	var moves []hanoi.Move
	var solve func(n int, from, to, spare hanoi.Peg)
	solve = func(n int, from, to, spare hanoi.Peg) {
		if n == 0 {
			return
		}
		solve(n-1, from, spare, to)
		moves = append(moves, hanoi.Move{Disk: n, From: from, To: to})
		solve(n-1, spare, to, from)
	}
	solve(10, hanoi.A, hanoi.C, hanoi.B)

	for _, algo := range []hanoi.Algorithm{hanoi.Replay, hanoi.Cyclic, hanoi.FrameStack} {
		fmt.Println(algo, slices.Equal(moves, slices.Collect(hanoi.Solve(10, algo))))
	}
	// Output:
	// replay true
	// cyclic true
	// framestack true
}

// Moves are worked out as the loop needs them, so even 64 disks start at once.
func ExampleSolve_break() {
	for m := range hanoi.Solve(64, hanoi.Cyclic) {
		if m.Disk == 3 {
			break
		}
		fmt.Println(m)
	}
	// Output:
	// disk 1: A->B
	// disk 2: A->C
	// disk 1: B->C
}

// An animation takes one move for each tick of its own clock.
func ExampleSolve_pull() {
	next, stop := iter.Pull(hanoi.Solve(2, hanoi.FrameStack))
	defer stop()
	for tick := range 4 {
		if m, ok := next(); ok {
			fmt.Println(tick, m)
		} else {
			fmt.Println(tick, "solved")
		}
	}
	// Output:
	// 0 disk 1: A->B
	// 1 disk 2: A->C
	// 2 disk 1: B->C
	// 3 solved
}

func ExampleCount() {
	fmt.Println(hanoi.Count(3))
	fmt.Println(hanoi.Count(hanoi.MaxDisks))
	// Output:
	// 7
	// 18446744073709551615
}

func ExampleCheckDisks() {
	fmt.Println(hanoi.CheckDisks(64))
	fmt.Println(hanoi.CheckDisks(65))
	// Output:
	// <nil>
	// hanoi: bad number of disks: 65; want 0 to 64
}

func ExampleNewState() {
	s, err := hanoi.NewState([]int{4, 1}, nil, []int{3, 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Len(), "disks")
	fmt.Println("peg C holds", s.Disks(hanoi.C))
	fmt.Println("disk", s.Top(hanoi.A), "is on top of peg A")
	fmt.Println("disk 2 is on peg", s.PegOf(2))
	// Output:
	// 4 disks
	// peg C holds [3 2]
	// disk 1 is on top of peg A
	// disk 2 is on peg C
}

// A player names two pegs, and Apply finds the disk and judges the move.
func ExampleState_Apply() {
	s := hanoi.Tower(3, hanoi.A)
	for range 2 {
		var err error
		s, err = s.Apply(hanoi.Move{From: hanoi.A, To: hanoi.C})
		fmt.Println(s, err)
	}
	// Output:
	// [[3,2],[],[1]] <nil>
	// [[3,2],[],[1]] hanoi: larger disk on a smaller disk: disk 2 from peg A cannot go onto disk 1 on peg C
}

// Some benchmarks write a move as just a disk and its target. PegOf finds where
// the disk stands, and Apply checks that it is on top there, and may go.
func ExampleState_PegOf() {
	answer := []struct {
		disk int
		to   hanoi.Peg
	}{{1, hanoi.C}, {2, hanoi.B}, {1, hanoi.B}, {2, hanoi.C}}

	s := hanoi.Tower(3, hanoi.A)
	for _, m := range answer {
		if m.disk < 1 || m.disk > s.Len() { // PegOf would panic
			fmt.Println("there is no disk", m.disk)
			return
		}
		next, err := s.Apply(hanoi.Move{Disk: m.disk, From: s.PegOf(m.disk), To: m.to})
		if err != nil {
			fmt.Println(err)
			return
		}
		s = next
		fmt.Println(s)
	}
	// Output:
	// [[3,2],[],[1]]
	// [[3],[2],[1]]
	// [[3],[2,1],[]]
	// hanoi: wrong disk: disk 1 is on top of peg B, not disk 2
}

func ExampleState_LegalMoves() {
	for m := range hanoi.StateAt(3, 1).LegalMoves() {
		fmt.Println(m)
	}
	// Output:
	// disk 2: A->B
	// disk 1: C->A
	// disk 1: C->B
}

func ExampleState_Draw() {
	fmt.Print(hanoi.StateAt(3, 3).Draw())
	// Output:
	//    |       |       |
	//    |       |       |
	//    |      [1]      |
	// [==3==]  [=2=]     |
	// ---+--- ---+--- ---+---
	//    A       B       C
}

// A game plays a hint for the player, who then takes it back.
func ExampleHint() {
	before, goal := hanoi.Tower(3, hanoi.B), hanoi.Tower(3, hanoi.C)
	hint, ok := hanoi.Hint(before, goal)
	if !ok {
		return // already solved
	}
	s, _ := before.Apply(hint) // a hint is always legal
	fmt.Println(hint, "leads to", s)

	s, _ = s.Apply(hint.Reverse()) // and so is undoing a legal move
	fmt.Println("undone:", s.Equal(before))
	// Output:
	// disk 1: B->C leads to [[],[3,2],[1]]
	// undone: true
}

// In a Tower of Hanoi backup rotation, the disk that moves on a day is the tape
// to overwrite. Each tape is used half as often as the one before it, and the
// last takes all the days that are left.
func ExampleMoveAt() {
	const tapes = 4
	var schedule []int
	for day := uint64(1); day <= 16; day++ {
		schedule = append(schedule, min(hanoi.MoveAt(64, day).Disk, tapes))
	}
	fmt.Println(schedule)
	// Output: [1 2 1 3 1 2 1 4 1 2 1 3 1 2 1 4]
}

// The position after 10^18 moves, without making them.
func ExampleStateAt() {
	s := hanoi.StateAt(64, 1e18)
	fmt.Println("on peg B:", s.Disks(hanoi.B))
	// Output: on peg B: [57 56 55 54 47 44 41 38 37 34 33 32 29 28 23 22 19]
}

// Is the player still on the shortest solution, and how far along?
func ExampleState_Index() {
	for _, to := range []hanoi.Peg{hanoi.C, hanoi.B} {
		s, _ := hanoi.Tower(3, hanoi.A).Apply(hanoi.Move{From: hanoi.A, To: to})
		fmt.Println(s.Index())
	}
	// Output:
	// 1 true
	// 0 false
}

// A tower from A to B.
func ExamplePath() {
	for m := range hanoi.Path(hanoi.Tower(2, hanoi.A), hanoi.Tower(2, hanoi.B)) {
		fmt.Println(m)
	}
	// Output:
	// disk 1: A->C
	// disk 2: A->B
	// disk 1: C->B
}

// Four goroutines each take a part of one solution, and count the moves to C.
func ExamplePath_goroutines() {
	const n = 16
	cuts := []uint64{0, 1 << 14, 2 << 14, 3 << 14, hanoi.Count(n)}
	counts := make([]int, len(cuts)-1)
	var wg sync.WaitGroup
	for i := range counts {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for m := range hanoi.Path(hanoi.StateAt(n, cuts[i]), hanoi.StateAt(n, cuts[i+1])) {
				if m.To == hanoi.C {
					counts[i]++
				}
			}
		}()
	}
	wg.Wait()
	fmt.Println(counts)
	// Output: [5468 5455 5462 5468]
}

// The four-peg puzzle is the path between two towers.
func ExampleNewTower() {
	start, _ := hanoi.NewTower(3, 4, hanoi.A)
	goal, _ := hanoi.NewTower(3, 4, hanoi.D)
	fmt.Println(start.Pegs(), "pegs:", start)
	for m := range hanoi.Path(start, goal) {
		fmt.Println(m)
	}
	// Output:
	// 4 pegs: [[3,2,1],[],[],[]]
	// disk 1: A->C
	// disk 2: A->B
	// disk 3: A->D
	// disk 2: B->D
	// disk 1: C->D
}

// After its first move, a four-peg game gets its hints from a search.
func ExampleCheckPath() {
	for _, disks := range []int{6, 13} {
		s, _ := hanoi.NewTower(disks, 4, hanoi.A)
		goal, _ := hanoi.NewTower(disks, 4, hanoi.D)
		s, _ = s.Apply(hanoi.Move{From: hanoi.A, To: hanoi.B})
		if err := hanoi.CheckPath(s, goal); err != nil {
			fmt.Println(err)
			continue
		}
		hint, _ := hanoi.Hint(s, goal)
		fmt.Println("try", hint, "for a finish in", hanoi.Distance(s, goal))
	}
	// Output:
	// try disk 2: A->D for a finish in 16
	// hanoi: bad number of disks: 13 disks are too many to search; the limit on 4 pegs is 12
}

// Here the largest disk moves twice. To move it only once would take 7 moves.
func ExampleDistance() {
	from, _ := hanoi.NewState([]int{2, 1}, []int{3}, nil)
	to, _ := hanoi.NewState([]int{3}, []int{2, 1}, nil)
	fmt.Println(hanoi.Distance(from, to))
	// Output: 5
}

// A slider in an animation jumps to any point of a path.
func ExampleStateAlong() {
	from, to := hanoi.Tower(5, hanoi.C), hanoi.Tower(5, hanoi.B)
	fmt.Println(hanoi.StateAlong(from, to, hanoi.Distance(from, to)/2))
	// Output: [[4,3,2,1],[],[5]]
}

func ExampleVerify() {
	moves := []hanoi.Move{{From: hanoi.A, To: hanoi.B}, {From: hanoi.C, To: hanoi.B}}
	report, err := hanoi.Verify(hanoi.Tower(2, hanoi.A), hanoi.Tower(2, hanoi.C), slices.Values(moves))
	fmt.Println(err)
	fmt.Println(errors.Is(err, hanoi.ErrEmptyPeg), report.Moves, report.State)
	// Output:
	// hanoi: empty peg: peg C has no disk to move to peg B (move 2)
	// true 1 [[2],[1],[]]
}

// Partial credit is the share of the distance that an attempt has covered. An
// attempt can end farther from the goal than it began, so cap Remaining before
// subtracting it. On four pegs or more it may be unknown, which is not zero credit.
// An error always costs a point, since an illegal move can follow a whole solution.
func ExampleReport() {
	start, _ := hanoi.NewTower(15, 4, hanoi.A)
	goal, _ := hanoi.NewTower(15, 4, hanoi.D)
	solution := slices.Collect(hanoi.Path(start, goal))
	spoiled := slices.Concat(solution, []hanoi.Move{{From: hanoi.A, To: hanoi.D}}) // A is empty by then
	for _, attempt := range [][]hanoi.Move{solution, spoiled, solution[:77], solution[:76]} {
		report, err := hanoi.Verify(start, goal, slices.Values(attempt))
		fmt.Printf("%d legal moves, solved: %t, credit: ", report.Moves, err == nil)
		if start.Pegs() > 3 && max(report.Remaining, report.Shortest) == math.MaxUint64 {
			fmt.Println("unknown")
			continue
		}
		points := max(report.Shortest, 1) // so that there is one to lose
		lost := min(report.Remaining, points)
		if err != nil {
			lost = max(lost, 1)
		}
		fmt.Println(points-lost, "of", points)
	}
	// Output:
	// 129 legal moves, solved: true, credit: 129 of 129
	// 129 legal moves, solved: false, credit: 128 of 129
	// 77 legal moves, solved: false, credit: 77 of 129
	// 76 legal moves, solved: false, credit: unknown
}

func ExampleParseState() {
	fmt.Println(hanoi.ParseState("[[3], [2, 1], []]"))
	_, err := hanoi.ParseState("[[3], [1], []]")
	fmt.Println(err)
	// Output:
	// [[3],[2,1],[]] <nil>
	// hanoi: disk 2 is missing, and disk 3 is out of range; want 1 to 2
}

// Save a game, and load it again.
func Example_saveAndLoad() {
	type game struct {
		Position hanoi.State
		History  []hanoi.Move
	}
	saved, err := json.Marshal(game{hanoi.StateAt(3, 1), []hanoi.Move{hanoi.MoveAt(3, 1)}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(saved))

	var loaded game
	if err := json.Unmarshal(saved, &loaded); err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.Position, loaded.History)
	// Output:
	// {"Position":[[3,2],[],[1]],"History":[{"disk":1,"from":"A","to":"C"}]}
	// [[3,2],[],[1]] [disk 1: A->C]
}

// Grade a language model's answer, given as a list of [disk, from, to].
func ExampleMove_UnmarshalJSON() {
	var moves []hanoi.Move
	if err := json.Unmarshal([]byte("[[1,0,1], [2,0,2], [1,1,2]]"), &moves); err != nil {
		log.Fatal(err)
	}
	report, err := hanoi.Verify(hanoi.Tower(2, hanoi.A), hanoi.Tower(2, hanoi.C), slices.Values(moves))
	fmt.Println(report.Optimal, err)
	// Output: true <nil>
}
