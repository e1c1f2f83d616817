/*
Package hanoi solves the Tower of Hanoi.

A tower of disks, the smallest on top, has to go from peg [A] to peg [C]. A move
takes the top disk of one peg to another, and never onto a smaller disk.
[Solve] yields the shortest solution, one [Move] at a time:

	for m := range hanoi.Solve(3, hanoi.Replay) {
		fmt.Println(m) // disk 1: A->C, and six more
	}
*/
package hanoi
