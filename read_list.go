package hanoi

// A model's reply often has its answer in a list, and then explains it by
// quoting moves and pegs. To tell the two apart, reading follows the square
// brackets that are no part of a move.

// lists is what the brackets of a text have shown so far.
type lists struct {
	depth  int  // open brackets
	listed int  // moves since the outermost one opened
	ended  bool // a list of two moves or more has closed

	// These hold for one line.
	commented bool   // it has had a comment mark
	floor     int    // the depth there, since a comment closes no earlier bracket
	broken    string // why an item of the open list is no move
	loose     int    // how many of its latest moves follow the end, outside any list
	said      bool   // it has said something beside those, so they are quotes
}

// outside reports whether the text may be an explanation here.
func (r *lineReader) outside() bool {
	return r.ended && r.depth == 0 && !r.strict
}

// follow notes a token that is in no move.
func (l *lists) follow(token string) {
	switch {
	case token == "[":
		if l.depth++; l.depth == 1 {
			l.listed = 0
		}
	case token == "]" && l.depth > l.floor:
		if l.depth--; l.depth == 0 && l.listed == 0 {
			l.broken = "" // it was no list of moves
		} else if l.depth == 0 {
			l.ended, l.said = l.ended || l.listed >= 2, false
		}
	}
}
