package hanoi

import (
	"errors"
	"fmt"
	"iter"
	"math"
)

// A Report describes the legal moves that [Verify] has played. Remaining can be 0
// despite an error, as when an illegal move follows a solution.
//
// On four pegs or more, [math.MaxUint64] stands for an unknown distance, one that
// [CheckPath] refuses. If Shortest is unknown, the report is not Optimal, and
// Remaining is unknown too unless the moves end on the goal. On three pegs that
// number is a true distance, the one between two towers of 64 disks.
type Report struct {
	Moves     uint64 // legal moves made
	State     State  // where they lead
	Remaining uint64 // Distance(State, goal); can exceed Shortest
	Shortest  uint64 // Distance(start, goal)
	Optimal   bool   // the moves are a solution, and there are at most Shortest of them

	// Skipped counts the lines with text but no move that [Notation.Verify] has
	// skipped. It leaves out a count of the moves, and text beside a move.
	// To refuse other words and numbers anywhere, use [Notation.Strict].
	Skipped uint64
}

// ErrUnsolved means that all moves were legal, but did not end on the goal.
var ErrUnsolved = errors.New("hanoi: unsolved")

// Verify plays moves from start, and keeps none of them. It takes positions of
// any size, and never panics. On four pegs or more, measuring the report's two
// distances may take a search each.
//
// The error is nil only for a solution: every move is legal, and they end on
// goal. Otherwise:
//
//   - At the first illegal move, even one after the goal was reached, Verify
//     stops. Its error wraps that of [State.Apply] and gives the move's number.
//   - Legal moves that end elsewhere get [ErrUnsolved], which tells where the
//     largest misplaced disk is and should be.
//   - Positions with different numbers of disks or of pegs get the error of
//     [CheckPath]. No move is read, and the report has only State set, to start.
//
// In the first two cases the report still describes the legal moves.
func Verify(start, goal State, moves iter.Seq[Move]) (Report, error) {
	return verify(start, goal, moves, letters)
}

func verify(start, goal State, moves iter.Seq[Move], names pegNames) (Report, error) {
	r := Report{State: start}
	if err := checkMatch(&start, &goal); err != nil {
		return r, err
	}
	var illegal error
	for m := range moves {
		if fault := r.State.play(m); fault != nil {
			illegal = r.State.explain(fault, m, names)
			break
		}
		r.Moves++
	}

	r.Shortest = math.MaxUint64
	shortestKnown := CheckPath(start, goal) == nil
	if shortestKnown {
		r.Shortest = Distance(start, goal)
	}
	r.Remaining = math.MaxUint64
	solved := r.State == goal
	remainingKnown := solved || shortestKnown && CheckPath(r.State, goal) == nil
	switch {
	case r.State == start: // no need for the same search again
		r.Remaining = r.Shortest
	case remainingKnown:
		r.Remaining = Distance(r.State, goal)
	}

	switch {
	case illegal != nil && solved:
		return r, fmt.Errorf("%w, and the goal had been reached (move %d)", illegal, r.Moves+1)
	case illegal != nil:
		return r, fmt.Errorf("%w (move %d)", illegal, r.Moves+1)
	case !solved:
		return r, unsolved(r, goal, remainingKnown, names)
	}
	r.Optimal = shortestKnown && r.Moves <= r.Shortest
	return r, nil
}

// unsolved returns the error for legal moves that did not end on goal.
func unsolved(r Report, goal State, remainingKnown bool, names pegNames) error {
	progress := fmt.Sprintf("%d moves", r.Moves)
	if r.Moves == 1 {
		progress = "1 move"
	}
	if remainingKnown {
		progress += fmt.Sprintf(", at distance %d from the goal", r.Remaining)
	}
	disk := r.State.misplaced(&goal)
	return fmt.Errorf("%w: after %s, disk %d is on peg %s but should be on peg %s",
		ErrUnsolved, progress, disk, names.of(r.State.pegOf(disk)), names.of(goal.pegOf(disk)))
}
