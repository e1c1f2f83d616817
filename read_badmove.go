package hanoi

// Text that is not a move may have been meant as one. This file is the rule for
// that, which the doc of Notation states under "Bad moves". Each of its cases is
// a function of the same name: same form, one slip, wrong part and broken item.
//
// A function that returns a cause says what is wrong, or "" if nothing is.

import (
	"cmp"
	"slices"
)

// badMove applies the first three cases to a stretch.
func (l *layout) badMove(stretch tokens) (cause string) {
	stretch = l.spaced(stretch)
	if l.isTooShort(stretch) { // as most labels are
		return ""
	}
	text := l.terms(stretch)
	var label, bad []term
	longest := max(2*len(l.pattern), MaxPegs) // a longer text agrees too little, and is no list of pegs
	for i := max(len(text)-longest, 0); i < len(text); i++ {
		if i > 0 && !l.isLabel(text[:i]) {
			continue
		}
		if l.labelRows[text[i].tail] > 0 { // it lists the pegs
			return ""
		}
		if bad != nil && l.startsMove(text, i) {
			continue
		}
		filledGap := bad != nil && len(text[i:]) < len(l.pattern) // as the label of "- 1,3" can
		if filledGap || l.hasSameForm(text[i:]) || l.hasOneSlip(text[i:]) {
			label, bad = text[:i], text[i:]
		}
	}
	if bad == nil {
		return l.findWrongPart(text)
	}
	if _, f := l.firstWrongValue(bad); f == noField { // then none is blamed, though "A -> peg B" has a wrong part
		text = label
	}
	return cmp.Or(l.findWrongPart(text), l.blameText(bad)) // a wrong part may come first
}

// leadingBadMove is like badMove, but only for a bad move at the very start of a
// stretch. It looks for a wrong part in the rest of the line, since in "4 1, 2 3"
// the end of the bad move looks like the start of a good one.
func (l *layout) leadingBadMove(stretch, rest tokens) (cause string) {
	part := l.splitPairs(l.terms(l.spaced(rest)))
	part = part[:min(len(part), len(l.pattern))]
	if l.isWrongPart(part) {
		return l.blameText(part)
	}
	if text := l.terms(l.spaced(stretch)); l.hasSameForm(text) || l.hasOneSlip(text) {
		return l.blameText(text)
	}
	return ""
}

// isTooShort reports whether t has at most half as many terms as the layout,
// which is too few for any case.
func (l *layout) isTooShort(t tokens) bool {
	if l.pegsTouch { // one token may be two terms
		return false
	}
	return 2*t.count() <= len(l.pattern)
}

// isLabel reports whether text, which starts a stretch, is a label.
func (l *layout) isLabel(text []term) bool {
	switch {
	case text[len(text)-1].token == ":":
		return true
	case len(text) == 1:
		return text[0].sort.setsOff()
	case len(text) == 2:
		return text[0].tail.isNumbered()
	case len(text) == 3 && text[0].sort == mark: // "#2.", if spaced has split it
		return text[1].tail.isNumbered() && slices.Contains(l.affixes, affix{before: text[0].token})
	}
	return false
}

// startsMove reports whether the label text[:i] is rather the start of the bad
// move in text, as in "[2,0,2,1]" and "Move disk 1: from A to B".
func (l *layout) startsMove(text []term, i int) bool {
	if len(text[i:]) < len(l.pattern) {
		return slices.ContainsFunc(text[:i], func(t term) bool { return l.owns(t.token) })
	}
	return i == 1 && isRight(text[0], l.pattern[0]) && !isRight(text[1], l.pattern[0])
}

// hasSameForm is the first case: "None -> None".
func (l *layout) hasSameForm(text []term) bool {
	if !l.fitsThroughout(text, other) {
		return false
	}
	if !l.bare {
		return true
	}
	// Any two words have the form of "{from} {to}", so a bare layout asks for more.
	if l.hasLongWrongValue(text) {
		return false
	}
	return l.fitsThroughout(text, agreeing) || l.hasRightValue(text)
}

// hasOneSlip is the second case: "A <- B", or "A ->".
func (l *layout) hasOneSlip(text []term) bool {
	agreed := 0
	for t, p := range l.pairs(text) {
		if l.fit(t, p) >= agreeing {
			agreed++
		}
	}
	needed := min(len(text), len(l.pattern))
	if len(text) == len(l.pattern) {
		needed--
	}
	if agreed < needed {
		return false
	}
	if longer := max(len(text), len(l.pattern)); 2*agreed <= longer {
		return false
	}
	return slices.ContainsFunc(text, l.isTelling)
}

// isWrongPart is the third case: the middle of "Then A -> D again".
func (l *layout) isWrongPart(part []term) bool {
	if !l.hasSameForm(part) && !l.fitsThroughout(part, agreeing) {
		return false
	}
	return l.hasRightValue(part)
}

// findWrongPart tries each part of text that is as long as the layout.
func (l *layout) findWrongPart(text []term) (cause string) {
	text = l.splitPairs(text)
	for end := len(l.pattern); end <= len(text); end++ {
		start := end - len(l.pattern)
		if l.bare && !isSetOff(text, start, end) {
			continue
		}
		if part := text[start:end]; l.isWrongPart(part) {
			return l.blameText(part)
		}
	}
	return ""
}

// brokenItem is the fourth case: the end of "[[1,0,2],[2". The text is a stretch
// up to any comment.
func (l *layout) brokenItem(text tokens, afterMove bool) (cause string) {
	if kindOf(l.parts[0].token) != mark {
		return ""
	}
	text = l.spaced(text)
	atItem := afterMove
	for t := text; t != ""; {
		if atItem {
			if rest, matched := l.match(t, 0, new(capture)); 2 <= matched && matched < len(l.parts) {
				earlier := l.findWrongPart(l.terms(text.before(t)))
				return cmp.Or(earlier, l.blameStop(text.before(rest), rest, matched))
			}
		}
		token, rest := t.next()
		atItem = token == "["
		t = rest
	}
	return ""
}

// fitsThroughout reports whether text is as long as the layout, and each term
// fits its part at least so well.
func (l *layout) fitsThroughout(text []term, least fit) bool {
	if len(text) != len(l.pattern) {
		return false
	}
	for i, p := range l.pattern {
		if l.fit(text[i], p) < least {
			return false
		}
	}
	return true
}

func (l *layout) hasRightValue(text []term) bool {
	for t, p := range l.pairs(text) {
		if isRightValue(t, p) {
			return true
		}
	}
	return false
}

// hasLongWrongValue reports whether a wrong value is neither a number nor a single letter.
func (l *layout) hasLongWrongValue(text []term) bool {
	for t, p := range l.pairs(text) {
		isShort := t.sort == number || t.sort == letter
		if !isShort && isWrongValue(t, p) {
			return true
		}
	}
	return false
}

// isTelling reports whether t shows that its text is about a move.
func (l *layout) isTelling(t term) bool {
	if t.peg {
		return true
	}
	return !l.bare && l.owns(t.token)
}

// isSetOff reports whether marks, or the ends of text, set off text[start:end].
func isSetOff(text []term, start, end int) bool {
	return isBreak(text, start) && isBreak(text, end)
}

// isBreak reports whether text[:i] is set off from text[i:].
func isBreak(text []term, i int) bool {
	if i == 0 || i == len(text) {
		return true
	}
	return text[i-1].sort.setsOff() || text[i].sort.setsOff()
}
