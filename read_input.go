package hanoi

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
)

// An input hands out the lines of a text, and counts them.
type input struct {
	*bufio.Scanner
	line     uint64 // the number of the latest
	searched int    // bytes of the next line that are known not to end it
	afterCR  bool   // so an LF that follows ends no further line
}

func newInput(r io.Reader) *input {
	in := &input{Scanner: bufio.NewScanner(r)}
	in.Buffer(nil, maxLine+len("\n\r")) // the end of the line before, and its own
	in.Split(in.splitLine)
	return in
}

// next goes on to the next line, and reports whether there is one.
func (in *input) next() bool {
	in.line++
	return in.Scan()
}

// splitLine is like bufio.ScanLines, but it also ends a line at a CR, and it
// never hands out a line that an error has cut short.
func (in *input) splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if in.afterCR && bytes.HasPrefix(data, []byte("\n")) {
		start = 1
	}
	end := max(start, in.searched)
	end += lineLength(data[end:])
	in.searched = 0
	if end-start > maxLine {
		return 0, nil, errLongLine
	}
	if end < len(data) {
		in.afterCR = data[end] == '\r'
		return end + 1, data[start:end], nil
	}
	isComplete := atEOF && in.Err() == nil
	if isComplete && end > start {
		return end, data[start:], nil
	}
	if !atEOF { // at the end, the scanner drops the data
		in.searched = end
	}
	return 0, nil, nil
}

// lineLength returns the number of bytes before the first CR or LF, if any.
// On short lines, it is faster than bytes.IndexAny.
func lineLength(data []byte) int {
	for i, b := range data {
		if b > '\r' { // one test is enough for most bytes
			continue
		}
		if b == '\n' || b == '\r' {
			return i
		}
	}
	return len(data)
}

// here returns err as an error on the latest line.
func (in *input) here(err error) *LineError {
	text := strings.TrimFunc(in.Text(), isSpace)
	return &LineError{Line: in.line, Text: fmt.Sprintf("%.*s", 2*maxQuote, text), Err: err}
}

// failure returns the error, if any, that has ended the lines early.
func (in *input) failure() *LineError {
	switch err := in.Err(); {
	case err == errLongLine: // from splitLine, before the scanner's buffer is full
		return &LineError{Line: in.line, Err: errLongLine}
	case err != nil:
		return &LineError{Line: in.line, Err: fmt.Errorf("hanoi: reading moves: %w", err)}
	}
	return nil
}
