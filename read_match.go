package hanoi

// The second stage of reading matches tokens with the layout.

import (
	"strconv"
	"strings"
)

// An entry is a move as a line gives it.
type entry struct {
	Move
	step  uint64
	aside bool // it has one that says something
}

// A segment is a move and the stretch of other text before it. The last segment
// of a line has no move.
type segment struct {
	stretch, move tokens
	rest          tokens // of the line
	entry
}

// nextSegment splits t at its first move.
func (l *layout) nextSegment(t tokens) segment {
	for at := t; at != ""; at = l.nextStart(at) {
		var e entry
		if rest, matched := l.match(at, 0, &e); matched == len(l.parts) {
			return segment{t.before(at), at.before(rest), rest, e}
		}
	}
	return segment{stretch: t}
}

// nextStart returns the next place in t at which a move could start. That is the
// next token, unless this one ends in the layout's first word, as when a prompt
// has run into a move.
func (l *layout) nextStart(t tokens) tokens {
	token, rest := t.next()
	first := l.parts[0].token
	if token != first && strings.HasSuffix(token, first) && kindOf(first) >= word {
		return t[len(t)-len(rest)-len(first):]
	}
	return rest
}

// matchWhole returns the move in t, if t has nothing else but full stops.
func (l *layout) matchWhole(t tokens) (e entry, ok bool) {
	rest, matched := l.match(t, 0, &e)
	return e, matched == len(l.parts) && rest.withoutStops() == ""
}

// match reads the parts from i on into e, from the start of t. It returns how
// far it got and, if that is all the parts, what follows the move.
func (l *layout) match(t tokens, i int, e *entry) (tokens, int) {
	for ok := false; i < len(l.parts); i++ {
		p := l.parts[i]
		switch {
		case p.apart && !t.atEdge():
			return "", i
		case p.field.isPeg():
			matched, peg := i, &e.From
			if p.field == toField {
				peg = &e.To
			}
			for _, name := range l.pegs {
				after, ok := t.cut(name.tokens...)
				if p.pair && len(name.joined) == 1 && strings.HasPrefix(t.trim(), name.joined) { // as "13" may be split
					after, ok = tokens(t.trim()[1:]), true
				}
				if !ok {
					continue
				}
				rest, later := l.match(after, i+1, e)
				if matched = max(matched, later); matched == len(l.parts) {
					*peg = name.peg
					return rest, matched
				}
			}
			return "", matched
		case i > 0 && strings.HasPrefix(string(t), " (") && kindOf(p.token) >= word:
			if end := len(" (") + strings.IndexAny(string(t[len(" ("):]), "()"); t[end] == ')' {
				t, e.aside = t[end+1:], e.aside || t[:end].has(isSaying)
			}
		}
		if t, ok = p.read(t, e); !ok {
			return "", i
		}
	}
	if !t.atEdge() {
		return "", i - 1
	}
	return t, i
}

// read takes p, which is not a peg, from the start of t, and notes its value in e.
func (p part) read(t tokens, e *entry) (rest tokens, ok bool) {
	switch p.field {
	case noField:
		return t.cut(p.token)
	case anyField:
		token, rest := t.next()
		return rest, kindOf(token) > mark
	}
	text, size := t.trim(), 0
	for isDigit(text, size) {
		size++
	}
	if size == 0 {
		return "", false
	}
	n, _ := strconv.ParseUint(text[:size], 10, 64) // too large a number gives the largest
	if p.field == stepField {
		e.step = n
	} else {
		e.Disk = int(min(n, MaxDisks+1))
	}
	return tokens(text[size:]), p.field == stepField || isDisk(e.Disk)
}
