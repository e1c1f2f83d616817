package hanoi

// A field that touches the layout's text can make one token with it, as in "pegD"
// or "#1". Matching reads such a token piece by piece, but the search for bad moves
// compares whole terms, so it needs the token split first.

import (
	"slices"
	"strings"
)

// An affix is the text on either side of a value, within one token.
type affix struct {
	before, after string
}

// setAffixes finds out what makes one token with each field, by trying a value of
// each kind in its place. A disk or step is tried only as a number, or "disks" would
// be a wrong disk for "disk{disk}".
func (l *layout) setAffixes() {
	for i, f := range l.fields {
		values := []string{"1", "x", "가"}
		if f == diskField || f == stepField {
			values = values[:1]
		}
		for _, value := range values {
			if a := l.affixAt(i, value); a != (affix{}) && !slices.Contains(l.affixes, a) {
				l.affixes = append(l.affixes, a)
			}
		}
	}
}

// affixAt returns what makes one token with value in field i. It returns the zero
// affix if that is more than the layout's next tokens, or has a digit.
func (l *layout) affixAt(i int, value string) affix {
	head := l.sampleText(0, i) + value
	upTo := tokenize(head)
	rest := tokenize(head + l.sampleText(i+1, len(l.fields)))[len(upTo):]

	a := affix{before: strings.TrimSuffix(upTo.last(), value)}
	if !rest.atEdge() {
		a.after = rest.first()
	}
	ownBefore := a.before == "" || a.before == tokenize(plain(l.texts[i])).last()
	ownAfter := a.after == "" || a.after == tokenize(plain(l.texts[i+1])).first()
	if !ownBefore || !ownAfter || strings.ContainsAny(a.before+a.after, "0123456789") {
		return affix{}
	}
	return a
}

// sampleText returns the plain texts from first to last, with a right value between each two.
func (l *layout) sampleText(first, last int) string {
	text := l.texts[first]
	for i := first; i < last; i++ {
		value := "1"
		if l.fields[i].isPeg() {
			value = l.names[A]
		}
		text += value + l.texts[i+1]
	}
	return plain(text)
}

// setPairAffixes lets a name of one letter be the text that touches the other peg.
func (l *layout) setPairAffixes() {
	for _, name := range l.pegs {
		if l.pegsTouch && name.isLetter() {
			l.pairAffixes = append(l.pairAffixes, affix{before: name.joined}, affix{after: name.joined})
		}
	}
}

// spaced returns t with each value set apart from the layout's text that touches it.
func (l *layout) spaced(t tokens) tokens {
	if l.affixes == nil {
		return t
	}
	var out strings.Builder
	out.Grow(len(t))
	for token := range strings.FieldsSeq(string(t)) {
		for _, piece := range l.split(token, l.affixes) {
			if piece != "" {
				out.WriteByte(' ')
				out.WriteString(piece)
			}
		}
	}
	return tokens(out.String())
}

// splitPairs returns text with two terms for each word that may be two pegs run
// together, such as "ad". There are such words only if the layout's pegs touch.
func (l *layout) splitPairs(text []term) []term {
	if l.pairAffixes == nil {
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

// asPair returns the two terms in t, or nil.
func (l *layout) asPair(t term) []term {
	if t.sort != word {
		return nil
	}
	pieces := l.split(t.token, l.pairAffixes)
	if pieces[1] == t.token {
		return nil
	}
	pair := l.terms(tokenize(strings.Join(pieces[:], " ")))
	for i := range pair {
		pair[i].tail = t.tail
	}
	return pair
}

// split returns the value in token, between the first of affixes that fits. If none
// does, or token is the layout's own or in a peg's name, all of it is the value.
func (l *layout) split(token string, affixes []affix) [3]string {
	for _, a := range affixes {
		value, hasBefore := strings.CutPrefix(token, a.before)
		value, hasAfter := strings.CutSuffix(value, a.after)
		if hasBefore && hasAfter && l.mayBeValue(value, token) && !l.owns(token) && !l.isInName(token) {
			return [3]string{a.before, value, a.after}
		}
	}
	return [3]string{1: token}
}

// mayBeValue reports whether value, a part of token, may be meant for a field.
func (l *layout) mayBeValue(value, token string) bool {
	if l.isInName(value) {
		return true
	}
	if sortOf(value) == letter { // but "to" is no peg o, and "pegs" no peg s
		return token != "to" && !l.owns(strings.TrimSuffix(token, "s"))
	}
	return sortOf(value) == number
}

// isInName reports whether token is a peg's name, or one of its tokens.
func (l *layout) isInName(token string) bool {
	return slices.ContainsFunc(l.pegs, func(name spelling) bool { return slices.Contains(name.tokens, token) })
}
