/*
Package hanoi solves the Tower of Hanoi, plays it, and checks other people's
solutions.

A tower of disks, the smallest on top, has to go from peg [A] to peg [C]. A move
takes the top disk of one peg to another, and never onto a smaller disk.
[Solve] yields the shortest solution, one [Move] at a time:

	for m := range hanoi.Solve(3, hanoi.Replay) {
		fmt.Println(m) // disk 1: A->C, and six more
	}

Each [Algorithm] gives the same moves, in constant memory. Use [Replay] unless
you want to study or compare the two classic ones.

# Positions

A [State] is a position, made by [Tower], [NewState] or [ParseState]. A game
offers [State.LegalMoves], plays one with [State.Apply], shows the result with
[State.Draw], and takes it back with [Move.Reverse].

[MoveAt] and [StateAt] jump to any point of the solution, and [State.Index]
finds a position in it. Between any two positions, [Path] yields a shortest
path, [Distance] is its length, [Hint] its first move, and [StateAlong] any
position on the way. On three pegs, all of these but Path answer without playing
the moves, in constant time.

# More pegs

A State can have up to [MaxPegs] pegs, and the four-peg puzzle is the Path
between two positions from [NewTower]. A path that does not just move a tower
takes a search, of up to some tenths of a second and some tens of megabytes for
each call. [CheckPath] tells whether a pair of positions is within its reach.
Solve, [Count], Tower, MoveAt and StateAt are for three pegs only.

# Checking

[Verify] plays a sequence of moves and tells whether it is a solution, or else
which move broke which rule. Its [Report] says how far the moves got, which is
enough to give partial credit.

# Text

A [Notation] describes a line of text such as "1 3" or "Move disk 1 from A to C".
[Notation.Write] prints moves in it, and [Notation.Read] finds them among the
prompts, totals and code fences of a raw output. [Notation.Verify] grades them,
and names the line that is wrong in a [LineError]. It takes a program's output
as it stands. [Notation.Strict] allows no other words or numbers than the moves
and their count.

Every move counts, even in a draft, so first cut a model's answer out of its
reply. [Notation.LastAnswer] does that by its messages, its markers of reasoning and its
answer tags, and [Notation.LastList] goes on to pick out a list in square brackets.

# Storing

A valid peg, algorithm, move, position or report that [encoding/json],
[encoding/xml] or [encoding/gob] has written decodes to the same value, in later
versions too. A move is valid if its pegs are A to H and its disk is 0 to
[MaxDisks]; one with another disk can be written as JSON, but is then refused.

Decode into a fresh value: as with any struct, gob leaves out zero fields, so
old ones would stay. XML that lacks a peg reads as if it had A.

# Limits

There are up to [MaxDisks] disks. Disks and moves are numbered from 1. A line of
moves may take 1 MiB, and the text or JSON of one State or Move 64 KiB; anything
longer is refused by its length.

Iterators work out moves as the loop asks for them, except that on four pegs or
more Path works them all out first. They stop at once on break. All but that of
Notation.Read can be ranged over again, and shared between goroutines.

# Errors and panics

An argument out of range is a mistake in the program. The function panics at the
call, not at the first iteration, with an error that names the value and the
range. For what comes from outside the program, use the calls that return an
error instead: [CheckDisks] for a number of disks, NewTower and NewState for a
position, CheckPath for a pair of them, Apply and Verify for moves, and the
parsers for text.

Every error starts with "hanoi: ", and quotes only the start of a long input.
*/
package hanoi
