package hanoi_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"example.com/hanoi"
)

// betweenTags returns the last answer in a reply, or all of a reply with no tags.
// It cuts the end off first, since a closing remark may mention the opening tag.
func betweenTags(reply string) string {
	if i := strings.LastIndex(reply, "</answer>"); i >= 0 {
		reply = reply[:i]
	}
	if i := strings.LastIndex(reply, "<answer>"); i >= 0 {
		reply = reply[i+len("<answer>"):]
	}
	return reply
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
	report, err := notation.Verify(start, goal, strings.NewReader(betweenTags(reply)))
	fmt.Println(report.Optimal, err)
	// Output: true <nil>
}
