package hanoi

// In "A -> C -> B", two hops share a peg. Only one of them can fit the layout, so
// the other would be lost. The layout's text between its pegs is called the joint.

// isChained reports whether just the joint links the move of seg to a peg's name,
// or to the move of next.
func (l *layout) isChained(seg, next segment) bool {
	if !l.hasJoint {
		return false
	}
	if rest, ok := l.cutJoint(next.stretch); ok && l.startsWithLink(rest, next) {
		return true
	}
	return l.parts[0].field.isPeg() && l.endsInHop(seg.stretch)
}

// startsWithLink reports whether a peg's name or the move comes first in rest,
// which is the end of the stretch of seg.
func (l *layout) startsWithLink(rest tokens, seg segment) bool {
	if rest == "" {
		return seg.move != ""
	}
	first, _ := l.nextTerm(rest)
	return first.peg
}

// endsInHop reports whether t ends in a peg's name and the joint.
func (l *layout) endsInHop(t tokens) bool {
	for t != "" {
		var next term
		next, t = l.nextTerm(t)
		if !next.peg {
			continue
		}
		if rest, ok := l.cutJoint(t); ok && rest == "" {
			return true
		}
	}
	return false
}

// cutJoint returns what follows the joint, if t starts with it.
func (l *layout) cutJoint(t tokens) (rest tokens, ok bool) {
	for i := l.firstPeg + 1; !l.parts[i].field.isPeg(); i++ {
		if t, ok = l.readPart(t, i, new(entry)); !ok {
			return "", false
		}
	}
	return t, true
}
