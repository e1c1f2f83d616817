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
			"A -> C -> D (done)", "A -> C -> B [disk 1]", "A -> C -> B: done", "A -> C -> d: done", "A -> C -> D", "A -> C -> B => [1]",
		},
		diskFirst:  {"Disk 1: A -> C -> B", "Disk 1: A -> C -> Disk 1: C -> B"},
		diskLast:   {"B -> A -> C (disk 1)", "Step 1: B -> A -> C (disk 1)", "A -> C (disk 1) -> B", "D -> A -> C (disk 1)", "Step 1: D -> A -> C (disk 1)"},
		diskInside: {"A (1) C (1) B: that is all there is"},
		toward:     {"A (left) to C (right) to B (middle)", "A to C (right) to D (none)"},

		{"{from}={to} ({disk})", ""}:           {"B=A=C (1)"},
		{"{from} -> {to}", "α|β|γ"}:            {"α -> γ -> δ (done)"},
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
		letters: {
			"A -> C -> done (1 move)", "A -> C -> Bob (done)", "A -> C ->", "A -> C (B is spare)", "A -> C => [[],[],[1]]",
			"A -> C => A=[], B=[], C=[1]", "A -> C => A: [] B: [] C: [1]", "A -> C => n = 1", "A -> C => s: [1] is all",
			"A -> C => I think that is all", "A -> C => x2 is all there is",
		},
		toward:     {"A to C (small) top: that is all"},
		diskFirst:  {"Peg A -> Disk 1: A -> C"},
		diskLast:   {"start -> A -> C (disk 1)", "B -> so: A -> C (disk 1)", "This is my plan X -> A -> C (disk 1)"},
		diskInside: {"A (1) C (B is spare, and stays empty)"},
		brackets:   {"[1,0,2] 2 is the goal"},

		{"({from} {disk} {to})", ""}:            {"(A 1 C) 1 B"},
		{"{from} -> {to}", "1|2|3"}:             {"1 -> 3 -> x (all done)", "1 -> 3 => 1=[], 2=[], 3=[1]"},
		{"{from} -> {to}", "p1|p2|p3"}:          {"p1 -> p3 -> x (all done)"},
		{"{from} -> {to}", "left|middle|right"}: {"left -> right -> x (all done)", "left -> right => left: [], middle: [], right: [1]"},
	}, func(t *testing.T, f form, text string) {
		report, err := f.grade(t, 1, text)
		noError(t, err)
		same(t, true, report.Optimal)
	})
}
