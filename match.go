package hanoi

// The second stage of reading matches tokens with the layout.

import (
	"strconv"
	"strings"
)

// An entry is a move as a line gives it.
type entry struct {
	Move
	step uint64
}

// matchWhole returns the move in t, if t has nothing else but full stops.
func (l *layout) matchWhole(t tokens) (e entry, ok bool) {
	rest, missing := l.match(t, l.parts, &e)
	return e, missing == 0 && rest.withoutStops() == ""
}

// match reads a move into e from the start of t, and returns what follows it.
// If there is no move, missing counts the parts that it did not get past.
func (l *layout) match(t tokens, parts []part, e *entry) (rest tokens, missing int) {
	afterField := len(parts) < len(l.parts)
	for i, p := range parts {
		missing = len(parts) - i
		if p.field != noField && afterField && !p.left && !t.atEdge() {
			return "", missing // nothing but a gap tells where this field begins
		}
		if p.field.isPeg() {
			for _, name := range l.pegs {
				after, ok := t.cut(name.tokens...)
				if p.digit && strings.HasPrefix(t.trim(), name.tokens[0]) {
					after, ok = tokens(t.trim()[1:]), true
				}
				if ok {
					e.setPeg(p.field, name.peg)
					rest, later := l.match(after, parts[i+1:], e)
					if missing = min(missing, later); missing == 0 {
						return rest, 0
					}
				}
			}
			return "", missing
		}
		if missing < len(l.parts) && strings.HasPrefix(string(t), " (") && kindOf(p.token) >= word {
			t = t.afterAside()
		}
		var ok bool
		if t, ok = p.read(t, e); !ok {
			return "", missing
		}
		afterField = p.field != noField
	}
	if !t.atEdge() {
		return "", 1
	}
	return t, 0
}

func (e *entry) setPeg(f field, p Peg) {
	if f == fromField {
		e.From = p
	} else {
		e.To = p
	}
}

// read takes p, which is not a peg, from the start of t, and notes its value in e.
func (p part) read(t tokens, e *entry) (rest tokens, ok bool) {
	switch p.field {
	case noField:
		return t.cut(p.token)
	case anyField:
		token, rest := t.next()
		return rest, kindOf(token) > mark && (p.left || t.atEdge())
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

// takes reports whether all of token is a right value for p, which is not a peg.
func (p part) takes(token string) bool {
	rest, ok := p.read(tokens(token), new(entry))
	return ok && rest == ""
}
