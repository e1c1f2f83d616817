package hanoi_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/hanoi"
)

// A layout from outside the program, such as a course's settings, may be wrong.
func ExampleNewNotation() {
	_, err := hanoi.NewNotation("Move disk {disc} from {from} to {to}")
	fmt.Println(err)
	// Output:
	// hanoi: bad layout: unknown placeholder "{disc}"; want {from}, {to}, {disk}, {step} or {_}
}

// Print what a contest judge expects: a count, then one move a line.
func ExampleNotation_Write() {
	judge := hanoi.MustNotation("{from} {to}", "1", "2", "3")
	fmt.Println(hanoi.Count(2))
	if err := judge.Write(os.Stdout, hanoi.Solve(2, hanoi.Replay)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3
	// 1 2
	// 1 3
	// 2 3
}

// Read a spreadsheet's export, header and all.
func ExampleNotation_Read() {
	csv := hanoi.MustNotation("{disk},{from},{to}", "0", "1", "2")
	for m, err := range csv.Read(strings.NewReader("disk;from;to\r\n1;0;1\r\n2;0;2\r\n")) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(m)
	}
	// Output:
	// disk 1: A->B
	// disk 2: A->C
}

// Grade a program's raw output, and give feedback in the student's own names.
func ExampleNotation_Verify() {
	const output = `How many disks? left -> right
left -> middle
middle -> right
Total moves: 3`
	notation := hanoi.MustNotation("{from} -> {to}", "left", "middle", "right")
	report, err := notation.Verify(hanoi.Tower(3, hanoi.A), hanoi.Tower(3, hanoi.C), strings.NewReader(output))
	if e := new(hanoi.LineError); errors.As(err, &e) {
		fmt.Printf("Look at line %d, %q.\n%v\n", e.Line, e.Text, e.Err)
		fmt.Print(notation.Draw(report.State))
	}
	// Output:
	// Look at line 3, "middle -> right".
	// hanoi: larger disk on a smaller disk: disk 2 from peg middle cannot go onto disk 1 on peg right (move 3)
	//     |         |         |
	//     |         |         |
	//     |         |         |
	//  [==3==]    [=2=]      [1]
	// ----+---- ----+---- ----+----
	//   left     middle     right
}

// Grade a reply whose answer is a list in square brackets. Its draft and its
// explanation have moves too, and so has a picture of a peg, so pick out that list first.
func ExampleNotation_Verify_finalAnswer() {
	const solved = `Peg 0: [3, 2, 1]
A first try is moves = [[1, 0, 1], [2, 0, 2]], but that blocks peg 2. So:

moves = [[1, 0, 2], [2, 0, 1], [1, 2, 1],  # clear the way
         [3, 0, 2],
         [1, 1, 0], [2, 1, 2], [1, 0, 2]]

Here [3, 0, 2] moves the largest disk, and we end with Peg 2: [3, 2, 1].`
	const cutOff = "moves = [[1, 0, 2], [2, 0, 1], [1, 2"
	const gaveUp = "I would start with [1, 0, 2], but I cannot finish."

	notation := hanoi.MustNotation("[{disk},{from},{to}]", "0", "1", "2").Strict()
	for _, reply := range []string{solved, cutOff, gaveUp} {
		answer, ok := notation.LastList(reply)
		if !ok {
			fmt.Println("no answer")
			continue
		}
		report, err := notation.Verify(hanoi.Tower(3, hanoi.A), hanoi.Tower(3, hanoi.C), strings.NewReader(answer))
		fmt.Println(report.Moves, report.Optimal, err)
	}
	// Output:
	// 7 true <nil>
	// 2 false hanoi: bad move: the peg to move to is not "0", "1" or "2", near move 3 of the line; want a line like "[1,0,2]" (line 1: "[[1, 0, 2], [2, 0, 1], [1, 2")
	// no answer
}

// Grade a reply to a reasoning-gym task, whose pegs are numbered from 1. The
// prompt asks for one move on each line, between answer tags, so there is no list
// for LastList to find. The notation is not strict, or a header or a code fence with
// a language's name would fail. The task's own scorer is stricter about wording.
func ExampleNotation_Verify_reasoningGym() {
	task := struct{ Disks, Pegs, Start, Target int }{Disks: 2, Pegs: 4, Start: 4, Target: 2}
	const reply = `I could begin with "Move disk 1 from Peg 4 to Peg 2", but disk 2 needs that peg.
<answer>
Moves:
Move disk 1 from Peg 4 to Peg 1
Move disk 2 from Peg 4 to Peg 2
Move disk 1 from Peg 1 to Peg 2
</answer>
That takes 3 moves, which are listed within the <answer> tags.`

	start, err1 := hanoi.NewTower(task.Disks, task.Pegs, hanoi.Peg(task.Start-1))
	goal, err2 := hanoi.NewTower(task.Disks, task.Pegs, hanoi.Peg(task.Target-1))
	if err := errors.Join(err1, err2); err != nil {
		log.Fatal(err)
	}
	names := strings.Fields("1 2 3 4 5 6 7 8")[:task.Pegs]
	notation := hanoi.MustNotation("Move disk {disk} from Peg {from} to Peg {to}", names...)
	report, err := notation.Verify(start, goal, strings.NewReader(notation.LastAnswer(reply)))
	fmt.Println(report.Optimal, err)
	// Output: true <nil>
}

// The reasoning tries a move that is no part of the answer.
func ExampleNotation_LastAnswer() {
	const reply = `<think>
Try 1,0,2 first. No, disk 2 needs that peg.
</think>
disk,from,to
1,0,1
2,0,2
1,1,2`
	csv := hanoi.MustNotation("{disk},{from},{to}", "0", "1", "2")
	answer := csv.LastAnswer(reply)
	fmt.Printf("%q\n", answer)

	report, err := csv.Verify(hanoi.Tower(2, hanoi.A), hanoi.Tower(2, hanoi.C), strings.NewReader(answer))
	fmt.Println(report.Optimal, report.Skipped, err) // the header is skipped
	// Output:
	// "\ndisk,from,to\n1,0,1\n2,0,2\n1,1,2"
	// true 1 <nil>
}

func ExampleNotation_LastList() {
	notation := hanoi.MustNotation("{from}->{to}")
	fmt.Println(notation.LastList("Is it [A->B]? No: [A->C, A->B]. That leaves [3] on A."))
	// Output: [A->C, A->B] true
}

// A move that runs over several lines is returned on the first of them.
func ExampleNotation_LastList_indented() {
	const reply = `Pegs are in [0, 3), so:
[
  {
    "from": 0,
    "to": 2
  }
]`
	notation := hanoi.MustNotation(`{"from": {from}, "to": {to}}`, "0", "1", "2")
	answer, _ := notation.LastList(reply)
	fmt.Printf("%q\n", answer)
	// Output: "[\n  { \"from\": 0, \"to\": 2 }\n\n\n\n]"
}

// A strict judge allows a count, but no other word or number outside the moves.
func ExampleNotation_Strict() {
	judge := hanoi.MustNotation("{from} {to}", "1", "2", "3").Strict()
	for _, output := range []string{"1\n1 3\n", "1\n1 3\nDone!\n", "1\n1 3 (I think)\n"} {
		report, err := judge.Verify(hanoi.Tower(1, hanoi.A), hanoi.Tower(1, hanoi.C), strings.NewReader(output))
		fmt.Println(report.Optimal, err)
	}
	// Output:
	// true <nil>
	// false hanoi: no move: it does not fit the layout; want a line like "1 3" (line 3: "Done!")
	// false hanoi: bad move: at "i", it has a word or number that is no part of a move; want a line like "1 3" (line 2: "1 3 (I think)")
}

// A game reads what the player types, and gives its errors and hints in the same words.
// The layout "{from}{to}" would read "13" as well as "1 3".
func ExampleNotation_Parse() {
	notation := hanoi.MustNotation("{from} {to}", "1", "2", "3")
	s, goal := hanoi.Tower(3, hanoi.A), hanoi.Tower(3, hanoi.C)
	for _, typed := range []string{"1,3", "1 4", "2 3", "help"} {
		m, err := notation.Parse(typed)
		if err == nil {
			s, err = notation.Apply(s, m)
		}
		if errors.Is(err, hanoi.ErrNoMove) {
			hint, _ := hanoi.Hint(s, goal)
			fmt.Println("try", notation.Format(hint))
		} else if err != nil {
			fmt.Println(err)
		}
	}
	// Output:
	// hanoi: bad move: at "4", the peg to move to is not "1", "2" or "3"; want a line like "1 3" (in "1 4")
	// hanoi: empty peg: peg 2 has no disk to move to peg 3
	// try 1 2
}
