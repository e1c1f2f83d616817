package hanoi_test

// No hop of a chain is lost without an error.

import (
	"testing"

	"example.com/hanoi"
)

var (
	diskFirst  = form{"Disk {disk}: {from} -> {to}", ""}
	diskLast   = form{"{from} -> {to} (disk {disk})", ""}
	diskInside = form{"{from} ({disk}) {to}", ""}
)

// Each text has the move that solves one disk, and a further hop.
func TestChainedMoveIsBadAndIsNotMade(t *testing.T) {
	eachText(t, map[form][]string{
		letters: {
			"A -> C -> B (done)", "[A -> C -> B]", "A -> C -> B", "A -> C -> B -> A", "a→c ==> 'b', and that is all there is",
		},
		diskFirst:  {"Disk 1: A -> C -> B", "Disk 1: A -> C -> Disk 1: C -> B"},
		diskLast:   {"B -> A -> C (disk 1)", "Step 1: B -> A -> C (disk 1)", "A -> C (disk 1) -> B"},
		diskInside: {"A (1) C (1) B: that is all there is"},
		toward:     {"A (left) to C (right) to B (middle)"},

		{"({from} -> {to})", ""}:               {"(A -> C) -> B"},
		{"{from}-{to}", "1|2|3"}:               {"1-3-2 (done)", "1-3 -2 (done)"},
		{"{from} -> {to}", "peg 1|peg 2|peg3"}: {"peg 1 -> peg 3 -> peg 2 (done)"},
		{"{from} -> {to}", "🔴|🟢|🔵"}:            {"🔴 -> 🔵 -> 🟢 (done)"},
	}, func(t *testing.T, f form, text string) {
		report, err := f.grade(t, 1, text)
		wantLineError(t, err, hanoi.ErrBadMove, 1, "chain")
		same(t, 0, report.Moves)
		_, err = f.notation(t).Parse(text)
		wantError(t, err, hanoi.ErrBadMove, "chain")
	})
}

func TestMoveThatIsJoinedToNoPegIsNotChained(t *testing.T) {
	eachText(t, map[form][]string{
		letters:    {"A -> C -> done (1 move)", "A -> C -> Bob (done)", "A -> C ->", "A -> C (B is spare)", "A -> C => [[],[],[1]]"},
		diskFirst:  {"Peg A -> Disk 1: A -> C"},
		diskLast:   {"start -> A -> C (disk 1)", "B -> so: A -> C (disk 1)"},
		diskInside: {"A (1) C (B is spare, and stays empty)"},
		brackets:   {"[1,0,2] 2 is the goal"},

		{"({from} {disk} {to})", ""}: {"(A 1 C) 1 B"},
	}, func(t *testing.T, f form, text string) {
		report, err := f.grade(t, 1, text)
		noError(t, err)
		same(t, true, report.Optimal)
	})
}
