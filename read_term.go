package hanoi

// To find a bad move, text is compared with the layout term by term. This file
// says what a term is, and how well one fits a part of the layout.

import (
	"iter"
	"slices"
)

// A term is a token, a peg's name, or a would-be arrow.
type term struct {
	token string
	sort  kind // mark, position, number, letter or word
	peg   bool
	tail  tokens // from here to the end
}

// terms returns the terms of t, without the full stops at its end.
func (l *layout) terms(t tokens) []term {
	terms := make([]term, 0, t.count())
	for t = t.withoutStops(); t != ""; {
		var next term
		next, t = l.nextTerm(t)
		terms = append(terms, next)
	}
	return slices.CompactFunc(terms, func(a, b term) bool { return inOneArrow(a.token, b.token) })
}

// nextTerm splits off the first token of t, or the longest peg's name.
func (l *layout) nextTerm(t tokens) (next term, rest tokens) {
	token, rest := t.next()
	next = term{token: token, sort: sortOf(token), tail: t}
	for _, name := range l.pegs {
		after, ok := t.cut(name.tokens...)
		if !ok || !after.atEdge() {
			continue
		}
		next.peg = true
		if len(after) < len(rest) { // a name of several tokens is one word
			next.token = t.before(after).trim()
			next.sort = word
			rest = after
		}
	}
	return next, rest
}

// A fit says how well a term fills a part of the layout. The better is the greater.
type fit uint8

const (
	misfit   fit = iota
	other        // a value of another sort
	agreeing     // a right value, one of the right sort, or the layout's own token
)

func (l *layout) fit(t term, p part) fit {
	switch {
	case t.token == p.token:
		return agreeing
	case p.field == noField:
		return misfit
	case isRightValue(t, p):
		return agreeing
	case p.field == anyField && t.sort.isWordOrNumber():
		return agreeing
	case t.token == "from", t.token == "to": // a header has those
		return misfit
	case l.isRightSort(t, p):
		return agreeing
	case t.sort.isWordOrNumber():
		return other
	}
	return misfit
}

// isRight reports whether t is the layout's token p, or a right value for it.
// For speed, fit makes these two tests itself.
func isRight(t term, p part) bool {
	return t.token == p.token || isRightValue(t, p)
}

func isRightValue(t term, p part) bool {
	switch p.field {
	case fromField, toField:
		return t.peg
	case diskField, stepField:
		rest, ok := p.read(tokens(t.token), new(entry))
		return ok && rest == ""
	}
	return false
}

func (l *layout) isRightSort(t term, p part) bool {
	if p.field.isPeg() {
		return l.pegSorts[t.sort]
	}
	return t.sort == number
}

// isWrongValue reports whether t stands where p needs a right value, and is none.
func isWrongValue(t term, p part) bool {
	if p.field == noField || p.field == anyField {
		return false
	}
	return !isRightValue(t, p)
}

// pairs returns an iterator over the terms of text, each with the part of the
// layout that it stands for. If one side is longer, what does not agree is left
// out of that side. Taking each pair as early as possible finds as many as any
// way does.
func (l *layout) pairs(text []term) iter.Seq2[term, part] {
	return func(yield func(term, part) bool) {
		terms, parts := text, l.pattern
		surplus := len(terms) - len(parts)
		for len(terms) > 0 && len(parts) > 0 {
			switch {
			case surplus == 0, l.fit(terms[0], parts[0]) >= agreeing:
				if !yield(terms[0], parts[0]) {
					return
				}
				terms, parts = terms[1:], parts[1:]
			case surplus > 0:
				terms = terms[1:]
			default:
				parts = parts[1:]
			}
		}
	}
}
