package hanoi

import (
	"errors"
	"fmt"
)

// MaxDisks is the most disks that a puzzle can have.
// It is the tallest tower whose moves a uint64 can count.
const MaxDisks = 64

// ErrDiskCount is wrapped by every error and panic about a number of disks.
var ErrDiskCount = errors.New("hanoi: bad number of disks")

// CheckDisks returns an error that wraps [ErrDiskCount] unless n is 0 to
// [MaxDisks]. Call it on a number from outside the program, where [Solve]
// would panic.
func CheckDisks(n int) error {
	if n < 0 || n > MaxDisks {
		return diskCountError(n)
	}
	return nil
}

func isDisk(n int) bool {
	return 1 <= n && n <= MaxDisks
}

// notADisk is the cause that an error gives for a number that fails isDisk.
var notADisk = fmt.Sprintf("the disk is not 1 to %d", MaxDisks)

// Count returns 2^n - 1, the number of moves that solve a tower of n disks.
// It panics unless n is 0 to [MaxDisks].
func Count(n int) uint64 {
	must(CheckDisks(n))
	return 1<<n - 1 // for 64 disks the shift gives 0, and 0 - 1 wraps to 2^64 - 1
}

// checkRange returns an error unless value is first to last.
func checkRange[T int | uint64](what string, value, first, last T) error {
	if value < first || value > last {
		return rangeError[T]{what, value, first, last}
	}
	return nil
}

// must panics if an argument failed its check.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// A diskCountError formats itself only when asked, because a call to fmt.Errorf
// would make Solve too large to inline.
type diskCountError int

func (n diskCountError) Error() string {
	return fmt.Sprintf("%v: %d; want 0 to %d", ErrDiskCount, int(n), MaxDisks)
}

func (diskCountError) Unwrap() error { return ErrDiskCount }

// A rangeError formats itself only when asked too, so that checkRange inlines.
type rangeError[T int | uint64] struct {
	what               string
	value, first, last T
}

func (e rangeError[T]) Error() string {
	if e.last < e.first { // only no disks make a range empty
		return fmt.Sprintf("hanoi: %s %d is out of range; the puzzle has no disks", e.what, e.value)
	}
	return fmt.Sprintf("hanoi: %s %d is out of range; want %d to %d", e.what, e.value, e.first, e.last)
}
