package hanoi

// The second stage of reading matches tokens with the layout.

import (
	"cmp"
	"strconv"
	"strings"
)

// An entry is a move as a line gives it.
type entry struct {
	Move
	step uint64
}

func (e *entry) setPeg(f field, p Peg) {
	if f == fromField {
		e.From = p
	} else {
		e.To = p
	}
}

// A capture is what matching notes of a move. Only its entry outlasts the line.
type capture struct {
	entry
	aside string // the first word or number in its asides
}

// A segment is a move and the stretch of other text before it. The last segment
// of a line has no move.
type segment struct {
	stretch, move tokens
	rest          tokens // of the line
	capture
}

// nextSegment splits t at its first move.
func (l *layout) nextSegment(t tokens) segment {
	for at := t; at != ""; at = l.nextStart(at) {
		var c capture
		if rest, matched := l.match(at, 0, &c); matched == len(l.parts) {
			return segment{t.before(at), at.before(rest), rest, c}
		}
	}
	return segment{stretch: t}
}

// nextStart returns the next place in t at which a move could start. That is the
// next token, unless this one ends in the layout's first word, as when a prompt
// has run into a move.
func (l *layout) nextStart(t tokens) tokens {
	token, rest := t.next()
	prompt, endsInFirst := strings.CutSuffix(token, l.parts[0].token)
	if endsInFirst && prompt != "" && l.startsWithWord() {
		return tokens(t.trim()[len(prompt):])
	}
	return rest
}

func (l *layout) startsWithWord() bool {
	return kindOf(l.parts[0].token).isWord()
}

// matchWhole returns the move in t, if t has nothing else but full stops.
func (l *layout) matchWhole(t tokens) (c capture, ok bool) {
	rest, matched := l.match(t, 0, &c)
	return c, matched == len(l.parts) && rest.withoutStops() == ""
}

// match reads the parts from i on into c, from the start of t. It returns how
// far it got, and what it has not read.
func (l *layout) match(t tokens, i int, c *capture) (rest tokens, matched int) {
	atLast := t // where the latest part began
	for ; i < len(l.parts); i++ {
		p := l.parts[i]
		if p.apart && !t.atEdge() {
			return t, i
		}
		if p.field.isPeg() {
			return l.matchPeg(t, i, c)
		}
		if t.startsWith(" (") && l.allowsAside(i) {
			t = skipAside(t, c)
		}
		after, ok := p.read(t, &c.entry)
		if !ok {
			return t, i
		}
		atLast, t = t, after
	}
	if !t.atEdge() { // the last part was only the start of a token
		return atLast, i - 1
	}
	return t, i
}

// matchPeg is like match, where part i is a peg. One name may begin another, so
// it takes the first with which the later parts match too.
func (l *layout) matchPeg(t tokens, i int, c *capture) (rest tokens, matched int) {
	p := l.parts[i]
	rest, matched = t, i
	for _, name := range l.pegs {
		after, ok := p.cutName(t, name)
		if !ok {
			continue
		}
		if left, reached := l.match(after, i+1, c); reached > matched {
			rest, matched = left, reached
		}
		if matched == len(l.parts) {
			c.setPeg(p.field, name.peg)
			break
		}
	}
	return rest, matched
}

// cutName returns what follows name, if t starts with it.
func (p part) cutName(t tokens, name spelling) (rest tokens, ok bool) {
	if p.touchesPeg && len(name.joined) == 1 { // here even a number may be split, as "13" is
		after, ok := strings.CutPrefix(t.trim(), name.joined)
		return tokens(after), ok
	}
	return t.cut(name.tokens...)
}

// allowsAside reports whether an aside may stand before part i.
func (l *layout) allowsAside(i int) bool {
	return i > 0 && kindOf(l.parts[i].token).isWord()
}

// skipAside returns what follows the round brackets that open t, and notes them
// in c. It returns t if they do not close, or have others inside.
func skipAside(t tokens, c *capture) tokens {
	inside := t[len(" ("):]
	end := strings.IndexAny(string(inside), "()")
	if end < 0 || inside[end] != ')' {
		return t
	}
	c.aside = cmp.Or(c.aside, inside[:end].find(isSaying))
	return inside[end+1:]
}

// read takes p, which is not a peg, from the start of t, and notes its value in e.
func (p part) read(t tokens, e *entry) (rest tokens, ok bool) {
	switch p.field {
	case anyField:
		token, rest := t.next()
		return rest, kindOf(token).isWordOrNumber()
	case stepField:
		e.step, rest, ok = cutNumber(t)
		return rest, ok
	case diskField:
		n, rest, _ := cutNumber(t)
		e.Disk = int(min(n, MaxDisks+1))
		return rest, isDisk(e.Disk)
	}
	return t.cut(p.token)
}

// cutNumber splits off the digits that start t. If there are none, n is 0. If
// there are too many, it is the largest uint64.
func cutNumber(t tokens) (n uint64, rest tokens, ok bool) {
	text := t.trim()
	size := 0
	for isDigit(text, size) {
		size++
	}
	if size == 0 {
		return 0, "", false
	}
	n, _ = strconv.ParseUint(text[:size], 10, 64)
	return n, tokens(text[size:]), true
}
