//go:build ignore

// Demo prints the moves that take N disks from the first peg to the last.
//
//	go run demo.go [-algo NAME] [-pegs K] [-draw] N
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"example.com/hanoi"
)

const usage = "usage: go run demo.go [-algo NAME] [-pegs K] [-draw] N"

var (
	flags = flag.NewFlagSet("demo", flag.ContinueOnError)
	pegs  = flags.Int("pegs", 3, "the `number` of pegs, 3 to 8")
	draw  = flags.Bool("draw", false, "draw each position too")
	algo  hanoi.Algorithm
)

func main() {
	flags.TextVar(&algo, "algo", hanoi.Replay, "the `name` of an algorithm for three pegs: replay, cyclic or framestack")
	flags.SetOutput(io.Discard)
	switch err := run(os.Args[1:]); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(os.Stderr, "%s\n\nDemo prints the moves that take N disks from the first peg to the last.\n\n", usage)
		flags.SetOutput(os.Stderr)
		flags.PrintDefaults()
	case err != nil:
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	n, err := parse(args)
	if err != nil {
		return fmt.Errorf("%w; %s", err, usage)
	}
	start, err := hanoi.NewTower(n, *pegs, hanoi.A)
	if err != nil {
		return err
	}
	moves := hanoi.Solve(n, algo)
	if *pegs > 3 {
		if algo != hanoi.Replay {
			return fmt.Errorf("the %v algorithm is for three pegs, not %d", algo, *pegs)
		}
		goal, _ := hanoi.NewTower(n, *pegs, hanoi.Peg(*pegs-1)) // start has passed the same checks
		moves = hanoi.Path(start, goal)
	}

	notation := hanoi.MustNotation("disk {disk}: {from}->{to}", strings.Fields("A B C D E F G H")[:*pegs]...)
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	if *draw {
		err = show(out, notation, start, moves)
	} else {
		err = notation.Write(out, moves)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// parse sets the flags, and returns the number of disks.
func parse(args []string) (int, error) {
	var negative []string // or else the flag package would see a flag in -1
	if last := len(args) - 1; last >= 0 {
		if n, _ := strconv.Atoi(args[last]); n < 0 {
			args, negative = args[:last], args[last:]
		}
	}
	if err := flags.Parse(args); err != nil {
		return 0, err
	}
	switch args = append(flags.Args(), negative...); {
	case len(args) == 0:
		return 0, errors.New("the number of disks is missing")
	case len(args) > 1:
		return 0, fmt.Errorf("unexpected argument %.80q", args[1])
	}
	n, err := strconv.Atoi(args[0])
	if err != nil {
		return 0, fmt.Errorf("%.80q is not a number of disks from 0 to %d", args[0], hanoi.MaxDisks)
	}
	return n, nil
}

// show prints each move between the pictures of its two positions.
func show(out io.Writer, notation *hanoi.Notation, s hanoi.State, moves iter.Seq[hanoi.Move]) (err error) {
	if _, err = fmt.Fprintln(out, s.Draw()); err != nil {
		return err
	}
	for m := range moves {
		if s, err = s.Apply(m); err != nil {
			return err
		}
		if _, err = fmt.Fprintf(out, "%s\n%s\n", notation.Format(m), s.Draw()); err != nil {
			return err
		}
	}
	return nil
}
