package hanoi

// An item over several lines shows itself only on the last of them. Until then its
// pieces are added like any others, so that comments among them follow the usual
// rule. The latest few are remembered as the tail, and searched again with each line.

import (
	"slices"
	"strings"
)

// A loosePiece is one that is in no item yet, with what join needs to take it back.
type loosePiece struct {
	tokens    tokens
	at        int // in kept
	depth     int // of the brackets that were open before it
	innermost bracket
}

// extendTail notes p, which is about to be added. The tail starts as an item does,
// and has no more pieces than the layout has parts, so each is searched only so often.
func (f *listFinder) extendTail(p piece) {
	if p.hasItem() {
		f.tail = f.tail[:0]
		return
	}
	if p.tokens != "" {
		f.tail = append(f.tail, loosePiece{p.tokens, len(f.kept), len(f.open), *f.innermost()})
	}
	for len(f.tail) > 0 && !f.mayStartItem(f.tail) {
		f.tail = slices.Delete(f.tail, 0, 1) // which keeps its room
	}
}

// mayStartItem reports whether an item over several lines may start with tail.
func (l *layout) mayStartItem(tail []loosePiece) bool {
	first := l.parts[0].token
	if !slices.Contains([]string{"[", "{", "("}, first) {
		return false
	}
	return tail[0].tokens.first() == first && len(tail) <= len(l.parts)
}

// tokensAbove returns the tail, to be searched with a line that has the tokens t.
// A line that may add nothing gets none, or there would be no end to its searches.
func (f *listFinder) tokensAbove(t tokens) (above tokens) {
	isComment := f.allowsComment() && (t.startsWith(" #") || t.startsWith(" / /"))
	if t == "" || isComment {
		return ""
	}
	for _, loose := range f.tail {
		above += loose.tokens
	}
	return above
}

// join takes back the pieces of the tail that belong to the item that ends in p. It
// returns their text and that of p on one line, and then the line ends among them.
func (f *listFinder) join(p piece) string {
	tail := f.tail
	for at := 0; at < p.items[0].start; tail = tail[1:] {
		at += len(tail[0].tokens)
	}
	first := tail[0]
	text := string(f.kept[first.at:]) + p.text
	f.kept = f.kept[:first.at]
	f.open = append(f.open[:first.depth-1], first.innermost)

	ends := strings.Count(text, "\r") + strings.Count(text, "\n") - strings.Count(text, "\r\n")
	return strings.Join(strings.Fields(text), " ") + strings.Repeat("\n", ends)
}
