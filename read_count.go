package hanoi

// A text may state how many moves it has, and number them. Both must be true.

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// asCount returns the number in t, without leading zeros, if t can be a count.
// It stays text, since it may be negative or too large for any integer.
func asCount(t tokens) (count string, ok bool) {
	token, rest := t.next()
	if rest != "" || kindOf(token) != number {
		return "", false
	}
	if strings.ContainsAny(token, "#.") {
		return "", false
	}
	return strings.TrimLeft(token, "0"), true
}

// A countCheck keeps the counts of a text until its end. Two lines are enough:
// if any count is wrong, so is the first, or the first that differs from it.
type countCheck struct {
	count        string // on the first line
	first, other *LineError
}

// add notes the count on the latest line of in.
func (c *countCheck) add(count string, in *input) {
	switch {
	case c.first == nil:
		c.first = in.here(nil)
		c.count = count
	case c.other == nil && count != c.count:
		c.other = in.here(nil)
	}
}

// check returns an error for the first count that is not the number of moves.
func (c *countCheck) check(moves uint64) *LineError {
	wrong := c.first
	if c.count == strings.TrimLeft(strconv.FormatUint(moves, 10), "0") {
		wrong = c.other
	}
	if wrong != nil {
		wrong.Err = fmt.Errorf("hanoi: wrong count: a number alone must be the number of moves, which is %d", moves)
	}
	return wrong
}

// A stepCheck follows the steps of a text.
type stepCheck struct {
	next uint64 // the step that is due; at first 0, though 1 will do
}

// add checks the step of the next move.
func (c *stepCheck) add(step uint64) error {
	isFirst := c.next == 0
	switch {
	case isFirst && step > 1:
		return errors.New("hanoi: wrong step: the first must be 0 or 1")
	case !isFirst && step != c.next:
		return fmt.Errorf("hanoi: wrong step: want %d, one more than the last", c.next)
	}
	c.next = step + 1
	return nil
}
