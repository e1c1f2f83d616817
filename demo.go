//go:build ignore

// Demo prints the solution for N disks, one move a line.
// With -draw it also shows each position.
//
//	go run demo.go [-algo NAME] [-draw] N
package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"example.com/hanoi"
)

const usage = "usage: go run demo.go [-algo replay|cyclic|framestack] [-draw] N"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("the number of disks is missing; %s", usage)
	}
	// N is taken first, or else the flag package would see a flag in -1.
	args, last := args[:len(args)-1], args[len(args)-1]
	n, err := strconv.Atoi(last)
	if err != nil {
		return fmt.Errorf("%.80q is not a number of disks from 0 to %d; %s", last, hanoi.MaxDisks, usage)
	}
	if err := hanoi.CheckDisks(n); err != nil {
		return err
	}

	var algo hanoi.Algorithm
	flags := flag.NewFlagSet("demo", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.TextVar(&algo, "algo", hanoi.Replay, "")
	draw := flags.Bool("draw", false, "")
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("%w; %s", err, usage)
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %.80q; %s", flags.Arg(0), usage)
	}

	out := bufio.NewWriter(os.Stdout)
	state := hanoi.Tower(n, hanoi.A)
	if *draw {
		fmt.Fprintln(out, state.Draw()) // out keeps any error for the next write
	}
	for m := range hanoi.Solve(n, algo) {
		if _, err := fmt.Fprintln(out, m); err != nil {
			return err
		}
		if *draw {
			if state, err = state.Apply(m); err != nil {
				return err
			}
			fmt.Fprintln(out, state.Draw())
		}
	}
	return out.Flush()
}
