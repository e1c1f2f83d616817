package hanoi

// LastList finds items in the tokens of a line, but has to return text. Tokens do
// not tell their place in the text, so the line is cut into pieces whose tokens
// add up to its own. Their lengths then tell which piece an item is in.

import (
	"iter"
	"slices"
	"strings"
)

// A span is a part of some text or tokens.
type span struct {
	start, end int
}

// A piece is a part of a line in which only the start can be a bracket or a
// comment mark. No item runs from one piece into the next.
type piece struct {
	text   string
	tokens tokens
	start  int    // of its tokens, among those that were searched
	items  []span // that end in it
}

func (p piece) hasItem() bool {
	return len(p.items) > 0
}

func (p piece) hasWord() bool {
	return p.tokens.has(func(token string) bool { return kindOf(token).isWord() })
}

// startsAbove reports whether p has the end of an item from an earlier line.
func (p piece) startsAbove() bool {
	return p.hasItem() && p.items[0].start < p.start
}

// startsWith reports whether p starts with a mark that is no part of an item.
func (p piece) startsWith(mark string) bool {
	startsInItem := p.hasItem() && p.items[0].start <= p.start
	return !startsInItem && strings.HasPrefix(p.text, mark)
}

// pieces returns an iterator over the pieces of a plain line, which has the tokens
// own. Its first item may begin in the tokens above.
func (l *layout) pieces(line string, above, own tokens) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		t := hidePositions(above + own)
		var items []span
		if !isPictureRow(line) {
			items = slices.DeleteFunc(l.items(t), func(item span) bool { return item.end <= len(above) }) // as in a picture
		}
		for start := len(above); line != ""; {
			p := firstPiece(line, start, items, t)
			if !yield(p) {
				return
			}
			line = line[len(p.text):]
			start += len(p.tokens)
			items = items[len(p.items):]
		}
	}
}

// firstPiece returns text up to the first cut that is in no item. The tokens of
// text are t[start:].
func firstPiece(text string, start int, items []span, t tokens) piece {
	size, end, whole := 0, start, 0 // the piece's bytes, tokens and items so far
	for {
		next := beforeCut(text[size:])
		size += len(next)
		end += len(tokenize(next))
		for whole < len(items) && items[whole].end <= end {
			whole++
		}
		if whole == len(items) || items[whole].start >= end {
			return piece{text[:size], t[start:end], start, items[:whole]}
		}
	}
}

// beforeCut returns text up to the next place where a list, an item over lines or
// a comment could begin or end. Marks that cross out a move count too, or join
// would take them away from it.
func beforeCut(text string) string {
	for i := 1; i < len(text); i++ {
		switch text[i-1] {
		case ']', '}', ')':
			return text[:i]
		}
		switch text[i] {
		case '[', ']', '{', '(':
			return text[:i]
		case '#', '/', '~', '<', '%':
			if text[i] != text[i-1] {
				return text[:i]
			}
		}
	}
	return text
}

// items returns the places of the items in t.
func (l *layout) items(t tokens) (items []span) {
	for rest := t; rest != ""; {
		seg := l.nextSegment(rest)
		start := len(t) - len(rest)
		items = l.appendMistyped(items, seg.stretch, start)
		if seg.move != "" {
			items = append(items, span{start + len(seg.stretch), len(t) - len(seg.rest)})
		}
		rest = seg.rest
	}
	return items
}

// appendMistyped appends the items in a stretch, which is at the given place.
func (l *layout) appendMistyped(items []span, stretch tokens, at int) []span {
	if stretch.count() < len(l.pattern) && !l.pegsTouch { // too short, as most are
		return items
	}
	text := l.splitPairs(l.terms(stretch))
	stretchEnd := at + len(stretch.withoutStops())
	for i := 0; i+len(l.pattern) <= len(text); i++ {
		end := i + len(l.pattern)
		if !l.isMistyped(text, i, end) {
			continue
		}
		item := span{stretchEnd - len(text[i].tail), stretchEnd}
		if end < len(text) {
			item.end -= len(text[end].tail)
		}
		items = append(items, item)
		i = end - 1
	}
	return items
}

// isMistyped reports whether text[start:end], which is no move, is an item.
func (l *layout) isMistyped(text []term, start, end int) bool {
	part := text[start:end]
	switch {
	case !l.fitsThroughout(part, agreeing), l.hidesMark(part):
		return false
	case !l.bare:
		return true
	case l.pegsTouch && (isWordAt(text, start-1) || isWordAt(text, end)):
		return false
	}
	return l.hasRightValue(part) || !l.hasLongWrongValue(part)
}

// hidesMark reports whether part, which agrees with the layout, takes a square
// bracket or a comment mark for a wrong value.
func (l *layout) hidesMark(part []term) bool {
	for i, t := range part {
		isMark := t.sort == mark || i == 0 // "#1" is a number, but may start a comment
		if isMark && isWrongValue(t, l.pattern[i]) && strings.ContainsAny(t.token, "[]#/") {
			return true
		}
	}
	return false
}

// isWordAt reports whether text has a word, and not just a letter, at i.
func isWordAt(text []term, i int) bool {
	return 0 <= i && i < len(text) && text[i].sort == word
}
