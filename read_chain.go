package hanoi

// In "A -> C -> B", two hops share a peg. Only one of them can fit the layout, so
// the other would be lost. The layout's text between its pegs is called the joint,
// and the far end of the other hop is the link.

// isChained reports whether just the joint stands between the move of seg and a
// link, or the move of next.
func (l *layout) isChained(seg, next segment) bool {
	if !l.hasJoint {
		return false
	}
	if rest, ok := l.cutJoint(l.spaced(next.stretch)); ok && l.startsWithLink(rest, next) {
		return true
	}
	return l.parts[0].field.isPeg() && l.endsInHop(l.spaced(seg.stretch))
}

// startsWithLink reports whether a link or the move comes first in rest, which is
// the end of the stretch of seg.
func (l *layout) startsWithLink(rest tokens, seg segment) bool {
	if rest == "" {
		return seg.move != ""
	}
	first, after := l.nextTerm(rest)
	showsPosition := after.startsWith(" =") || after.startsWith(" : [")
	return !showsPosition && l.isLink(first, after.first())
}

// endsInHop reports whether stretch ends in a link and the joint.
func (l *layout) endsInHop(stretch tokens) bool {
	for t := stretch; t != ""; {
		next, after := l.nextTerm(t)
		if l.isLink(next, stretch.before(t).last()) {
			if rest, ok := l.cutJoint(after); ok && rest == "" {
				return true
			}
		}
		t = after
	}
	return false
}

// isLink reports whether t is a peg's name, or a letter that may be meant as one.
// The token beyond stands on the side of t that is away from the joint.
func (l *layout) isLink(t term, beyond string) bool {
	if t.peg {
		return true
	}
	isLoneLetter := t.sort == letter && t.tail.atEdge() && !kindOf(beyond).isWordOrNumber()
	return isLoneLetter && l.hasLetterPeg
}

// cutJoint returns what follows the joint, if t starts with it.
func (l *layout) cutJoint(t tokens) (rest tokens, ok bool) {
	for i := l.firstPeg + 1; !l.parts[i].field.isPeg(); i++ {
		if t.startsWith(" (") && l.allowsAside(i) {
			t = skipAside(t, new(capture))
		}
		if t, ok = l.parts[i].read(t, new(entry)); !ok {
			return "", false
		}
	}
	return t, true
}
