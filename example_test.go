package hanoi_test

import (
	"fmt"
	"iter"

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
