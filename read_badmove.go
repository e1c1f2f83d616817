package hanoi

// Text that is not a move may have been meant as one. This file is the rule
// for that, which the doc of Notation states under "Bad moves".

import (
	"cmp"
	"slices"
	"strings"
)

// A term is a token, a peg's name, or a would-be arrow.
type term struct {
	token string
	sort  kind // mark, number, letter or word
	peg   bool
	tail  tokens // from here to the end
}

// terms appends the terms of t to terms, which is empty.
func (l *layout) terms(terms []term, t tokens) []term {
	terms = slices.Grow(terms, strings.Count(string(t), " "))
	for t = t.withoutStops(); t != ""; {
		token, rest := t.next()
		next := term{token, sortOf(token), false, t}
		for _, name := range l.pegs {
			if after, ok := t.cut(name.tokens...); ok && after.atEdge() {
				if next.peg = true; len(after) < len(rest) {
					next.token, next.sort, rest = t.before(after).trim(), word, after
				}
			}
		}
		terms, t = append(terms, next), rest
	}
	return slices.CompactFunc(terms, func(a, b term) bool { return inArrow(a.token) && inArrow(b.token) })
}

// splitPairs returns text with two terms for each word that may be two pegs run
// together, such as "ad". Most layouts have no such words.
func (l *layout) splitPairs(text []term) []term {
	if !l.touching {
		return text
	}
	var split []term
	for _, t := range text {
		if pair := l.asPair(t); pair != nil {
			split = append(split, pair...)
		} else {
			split = append(split, t)
		}
	}
	return split
}

// asPair returns the letters of t, if it is a word of two letters of which one
// names a peg, and is not a name or a word of the layout itself.
func (l *layout) asPair(t term) []term {
	letters := []rune(t.token)
	if t.peg || len(letters) != 2 || kindOf(t.token) != word || l.owns(t.token) {
		return nil
	}
	pair := l.terms(nil, tokenize(string(letters[0])+" "+string(letters[1])))
	if len(pair) == 2 && pair[1].sort == letter && (pair[0].peg || pair[1].peg) {
		return pair
	}
	return nil
}

// badMove tells what is wrong with t, or returns "" if it is no bad move.
func (l *layout) badMove(t tokens) (cause string) {
	size := len(l.pattern)
	if 2*strings.Count(string(t), " ") <= size && !l.touching { // as for most labels
		return ""
	}
	text := l.terms(make([]term, 0, 8), t)
	for i := max(len(text)-2*size-MaxPegs, 0); i < len(text); i++ { // of a longer text, too few agree
		if i == 0 || text[i-1].token == ":" || i == 1 && text[0].sort <= mark || i == 2 && t.isNumbered() {
			if l.labelRows[text[i].tail] > 0 {
				return ""
			}
			cause = cmp.Or(l.compare(text[i:], true), cause)
		}
	}
	text = l.splitPairs(text)
	setOff := func(i int) bool { return i == 0 || i == len(text) || min(text[i-1].sort, text[i].sort) <= mark }
	for i := 0; cause == "" && i+size <= len(text); i++ {
		if !l.bare || setOff(i) && setOff(i+size) {
			cause = l.compare(text[i:i+size], false)
		}
	}
	return cause
}

// leadingBadMove is like badMove, but only for a bad move at the very start of a
// stretch. It looks for a part in the rest of the line, since in "4 1, 2 3" the
// end of the bad move looks like the start of a good one.
func (l *layout) leadingBadMove(stretch, rest tokens) (cause string) {
	if text := l.splitPairs(l.terms(nil, rest)); len(text) >= len(l.pattern) {
		cause = l.compare(text[:len(l.pattern)], false)
	}
	return cmp.Or(cause, l.compare(l.terms(nil, stretch), true))
}

// compare pairs the terms of text, which is whole or a part, with the layout's.
// Where one side is longer, it leaves out what does not agree on that side.
// That finds all pairs if any way does, since an earlier pair never hurts.
func (l *layout) compare(text []term, whole bool) (cause string) {
	n, m := len(text), len(l.pattern)
	pairs, worst, best, wrong, short := 0, right, misfit, noField, true
	for i, j := 0, 0; i < n && j < m && (whole || worst > misfit); i, j = i+1, j+1 {
		t, p := text[i], l.pattern[j]
		fit := l.fit(t, p)
		switch {
		case fit >= agreeing:
			pairs++
		case n > m:
			j--
			continue
		case n < m:
			i--
			continue
		}
		worst, best = min(worst, fit), max(best, fit)
		if fit < right && p.field != noField && p.field != anyField {
			wrong, short = cmp.Or(wrong, p.field), short && (t.sort == number || t.sort == letter)
		}
	}
	form := n == m && worst > misfit && (!l.bare || short && (pairs == m || best == right))
	oneWay := whole && 2*pairs > max(n, m) && (pairs == min(n, m) || n == m && pairs == m-1) &&
		slices.ContainsFunc(text, func(t term) bool { return t.peg || !l.bare && l.owns(t.token) })
	if whole && form || oneWay || !whole && best == right && (form || pairs == m) {
		return l.blame(wrong)
	}
	return ""
}

// A fit says how well a term fills a part of the layout.
type fit uint8

const (
	misfit   fit = iota
	other        // a value of another sort
	agreeing     // a value of the right sort, or the layout's own token
	right        // a right value
)

func (l *layout) fit(t term, p part) fit {
	switch rest, isRight := p.read(tokens(t.token), new(entry)); {
	case p.field.isPeg() && t.peg, (p.field == diskField || p.field == stepField) && isRight && rest == "":
		return right
	case t.token == p.token, p.field == anyField && t.sort > mark:
		return agreeing
	case p.field == noField, t.token == "from", t.token == "to": // a header has those
		return misfit
	case p.field.isPeg() && l.pegSorts[t.sort], !p.field.isPeg() && t.sort == number:
		return agreeing
	case t.sort > mark:
		return other
	}
	return misfit
}
