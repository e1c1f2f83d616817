package hanoi

// Reading counts every move, so something else has to choose which part of a
// model's reply is its answer. That takes two steps: cut each line where a
// bracket or a comment could begin, and then follow the brackets.

import (
	"iter"
	"strings"
)

// LastList returns the last outermost list in square brackets that has a move
// inside it, or "", false if text has none. It picks the answer out of a language
// model's reply, for [Notation.Verify] to grade. Grade it with [Notation.Strict],
// so that no word or number in the answer goes unread.
//
// All else in the text is ignored: drafts and explanations, but also a later
// answer in another form, a later list with no move in it, and whatever follows
// a stray closing bracket. Line numbers in errors then count from the line on
// which the list opens.
//
//   - One move is enough, wherever it stands in the list, even if it runs on or
//     is crossed out. A move's own brackets make no list, and nor does a position.
//   - A list that never closes runs to the end of the text. So an answer that is
//     cut off after its first move is returned, and not the draft before it.
//   - In a list, a # or // that is no part of a move starts a comment, to the
//     end of the line. The brackets and moves in a comment do not count.
//
// The list is returned without its comments and terminal escapes, and with ASCII
// for full-width forms. There is no limit on its size: one with a line that is
// too long to read is still returned. Time is linear in the length of text.
func (n *Notation) LastList(text string) (list string, ok bool) {
	n.checkInit()
	var f listFinder
	for text != "" {
		line, end, rest := cutLine(text)
		line = plain(line)
		if f.inList() || strings.Contains(line, "[") {
			f.addLine(n.pieces(line))
			f.add(piece{text: end})
		}
		text = rest
	}
	f.endList()
	return f.last, f.last != ""
}

// cutLine splits text around its first CR or LF.
func cutLine(text string) (line, end, rest string) {
	i := strings.IndexAny(text, "\r\n")
	if i < 0 {
		return text, "", ""
	}
	return text[:i], text[i : i+1], text[i+1:]
}

// A piece is a part of a line in which only the start can be a bracket or a
// comment mark.
type piece struct {
	text         string
	hasMove      bool // or a part of one
	startsInMove bool
}

// startsWith reports whether p starts with a mark that is no part of a move.
func (p piece) startsWith(mark string) bool {
	return !p.startsInMove && strings.HasPrefix(p.text, mark)
}

// pieces returns an iterator over the pieces of a plain line.
//
// Moves are found in tokens, which do not tell their place in the text. But no
// token crosses from one piece to the next, so the tokens of the pieces add up
// to those of the line, and their lengths tell which piece a move is in.
func (l *layout) pieces(line string) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		moves := l.moveSpans(line)
		start := 0 // of the piece, in the line's tokens
		for rest := line; rest != ""; {
			p := piece{text: firstPiece(rest)}
			end := start + len(tokenize(p.text))
			for len(moves) > 0 && moves[0].end <= start {
				moves = moves[1:]
			}
			if len(moves) > 0 {
				p.hasMove = moves[0].start < end
				p.startsInMove = moves[0].start <= start
			}
			if !yield(p) {
				return
			}
			rest = rest[len(p.text):]
			start = end
		}
	}
}

// firstPiece returns text up to the next bracket, or the next run of # or /.
func firstPiece(text string) string {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '[', ']':
			return text[:i]
		case '#', '/':
			if text[i] != text[i-1] {
				return text[:i]
			}
		}
	}
	return text
}

// A span is the place of a move in the tokens of its line.
type span struct {
	start, end int
}

func (l *layout) moveSpans(line string) (moves []span) {
	if isPictureRow(line) {
		return nil
	}
	t := hidePositions(tokenize(line))
	for seg := l.nextSegment(t); seg.move != ""; seg = l.nextSegment(seg.rest) {
		end := len(t) - len(seg.rest)
		moves = append(moves, span{end - len(seg.move), end})
	}
	return moves
}

// A listFinder follows the brackets in the pieces of a text.
type listFinder struct {
	depth   int    // brackets that are open
	open    []byte // the outermost list, so far
	hasMove bool   // in that list
	last    string // the latest list that has ended, of those with a move
}

func (f *listFinder) inList() bool {
	return f.depth > 0
}

// addLine adds the pieces of a line, up to any comment.
func (f *listFinder) addLine(pieces iter.Seq[piece]) {
	for p := range pieces {
		if f.inList() && (p.startsWith("#") || p.startsWith("//")) {
			return
		}
		f.add(p)
	}
}

func (f *listFinder) add(p piece) {
	switch {
	case p.startsWith("["):
		f.depth++
	case p.startsWith("]") && f.inList():
		f.depth--
		if !f.inList() {
			f.open = append(f.open, ']')
			f.endList()
		}
	}
	if f.inList() {
		f.open = append(f.open, p.text...)
		f.hasMove = f.hasMove || p.hasMove
	}
}

// endList keeps the open list if it has a move, and makes room for the next.
func (f *listFinder) endList() {
	if f.hasMove {
		f.last = string(f.open)
	}
	f.open = f.open[:0]
	f.hasMove = false
}
