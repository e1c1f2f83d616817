package hanoi

// An item is a move, or a mistyped one. A reply may be large, so its items are
// visited one by one, and only a few of its terms exist at a time.

import (
	"slices"
	"strings"
)

// A span is a part of some text or tokens.
type span struct {
	start, end int
}

// eachItem calls visit with the place of each item in t, in order.
func (l *layout) eachItem(t tokens, visit func(span)) {
	for at := 0; at < len(t); {
		seg := l.nextSegment(t[at:])
		l.eachMistyped(seg.stretch, at, visit)
		move := span{at + len(seg.stretch), len(t) - len(seg.rest)}
		if seg.move != "" {
			visit(move)
		}
		at = move.end
	}
}

// eachMistyped is like eachItem, for a stretch that is at the given place.
func (l *layout) eachMistyped(stretch tokens, at int, visit func(span)) {
	if l.isTooShort(stretch) { // as most are
		return
	}
	rest := stretch.withoutStops()
	end := at + len(rest)
	size := len(l.pattern)
	window := make([]term, 1, size+2) // a part, and the term on either side, which may be zero
	slide := func(next term) {
		window = append(window, next)
		switch {
		case len(window) < size+2:
		case l.isMistyped(window[0], window[1:size+1], next):
			visit(span{end - len(window[1].tail), end - len(next.tail)})
			window = slices.Delete(window, 0, size)
		default:
			window = slices.Delete(window, 0, 1)
		}
	}
	for rest != "" {
		var next term
		next, rest = l.nextTerm(rest)
		if inOneArrow(window[len(window)-1].token, next.token) {
			continue
		}
		for _, t := range l.splitPairs([]term{next}) {
			slide(t)
		}
	}
	slide(term{})
}

// isMistyped reports whether part, which is no move, is an item.
func (l *layout) isMistyped(before term, part []term, after term) bool {
	switch {
	case !l.fitsThroughout(part, agreeing), l.hidesMark(part):
		return false
	case !l.bare:
		return true
	case l.pegsTouch && (before.sort == word || after.sort == word):
		return false
	}
	return l.hasRightValue(part) || !l.hasLongWrongValue(part)
}

// hidesMark reports whether part, which agrees with the layout, takes a square
// bracket or a comment mark for a wrong value.
func (l *layout) hidesMark(part []term) bool {
	for i, t := range part {
		isMark := t.sort == mark || i == 0 // "#1" is a number, but looks like a comment
		if isMark && isWrongValue(t, l.pattern[i]) && strings.ContainsAny(t.token, "[]#/") {
			return true
		}
	}
	return false
}
