package hanoi

// How the error for a line is worded. A cause quotes the token that is at fault,
// since the error shows only the start of a long line. Where that token is missing
// or is not known, it quotes none.

import (
	"fmt"
	"strings"
)

// Causes that name no field.
const (
	noFit      = "it does not fit the layout"
	runsOn     = "a move runs on into other text"
	chained    = "a move runs on into a chain of pegs"
	crossedOut = "a move is crossed or commented out"
	notStrict  = "it has a word or number that is no part of a move"
	notUTF8    = "it is not UTF-8 text"
)

// fault returns an error about a plain line, with a cause and a sample of what
// is wanted. UTF-16 gives itself away by its zeros.
func (l *layout) fault(err error, line, cause string) error {
	if strings.ContainsAny(line, "\x00\uFFFD") {
		cause = notUTF8
	}
	sample := l.fill(l.newTemplate(Move{1, A, C}), "1")
	return fmt.Errorf("%w: %s; want a line like %s", err, cause, quote(sample))
}

// atToken returns cause with the token that is at fault, if there is one. A
// position's token has lost its text.
func atToken(token, cause string) string {
	if k := kindOf(token); k == gap || k == position {
		return cause
	}
	return "at " + quote(token) + ", " + cause
}

// blameText returns the cause of a bad move, which is its first wrong value, if any.
func (l *layout) blameText(text []term) string {
	text = l.withoutCloser(text)
	if len(text) < len(l.pattern) { // a term is missing, and the others may be sound
		return noFit
	}
	if token, f := l.firstWrongValue(text); f != noField {
		return l.blameToken(token, f)
	}
	return atToken(l.firstMisfit(text), noFit)
}

// blameToken returns the cause of a bad move in which token stands for f. If that
// is the layout's own, as in "[1,0]", it has only moved up into a gap.
func (l *layout) blameToken(token string, f field) string {
	if l.owns(token) {
		return l.blame(f)
	}
	return atToken(token, l.blame(f))
}

// withoutCloser returns text without a closing bracket at its end, unless the
// layout has that too.
func (l *layout) withoutCloser(text []term) []term {
	last := text[len(text)-1].token
	if isCloser := last == ")" || last == "]"; isCloser && !l.owns(last) {
		return text[:len(text)-1]
	}
	return text
}

// firstWrongValue returns the first wrong value in text and its field, or noField.
func (l *layout) firstWrongValue(text []term) (token string, f field) {
	for t, p := range l.pairs(text) {
		if isWrongValue(t, p) {
			return t.token, p.field
		}
	}
	return "", noField
}

// firstMisfit returns the first token of text that does not agree with the layout.
func (l *layout) firstMisfit(text []term) string {
	for i, t := range text {
		if i == len(l.pattern) || l.fit(t, l.pattern[i]) < agreeing {
			return t.token
		}
	}
	return ""
}

// blameRunBefore returns the cause of a move that the stretch of seg runs into. If
// that ends as a move does, it may be a garbled one, with the fault further in.
func (l *layout) blameRunBefore(seg segment) string {
	text := l.terms(l.spaced(seg.stretch))
	if isRight(text[len(text)-1], l.pattern[len(l.pattern)-1]) {
		return runsOn
	}
	return atToken(seg.stretch.wholeLast(seg.move), runsOn)
}

// blameRunAfter is like blameRunBefore, for the text after the move of seg.
func (l *layout) blameRunAfter(seg segment) string {
	if next, _ := l.nextTerm(l.spaced(seg.rest)); isRight(next, l.pattern[0]) {
		return runsOn
	}
	return atToken(seg.rest.first(), runsOn)
}

// blameStop returns the cause of a bad move in which match stopped at part i, between
// read and rest. If that is within a token, as in "2.5", the value before is wrong.
func (l *layout) blameStop(read, rest tokens, i int) string {
	if rest.atEdge() {
		return l.blameToken(rest.first(), l.parts[i].field)
	}
	last := l.parts[i-1]
	sharesToken := last.field.isPeg() && last.touchesPeg // as A does in "AD"
	if last.field != noField && !sharesToken {
		i--
	}
	return atToken(read.wholeLast(rest), l.blame(l.parts[i].field))
}

// blame returns the cause of a bad move in which f, if any, is the wrong field.
func (l *layout) blame(f field) string {
	switch f {
	case fromField, toField:
		var quoted []string
		for _, name := range l.names {
			quoted = append(quoted, quote(name))
		}
		return fmt.Sprintf("the peg to move %s is not %s", f.name(), either(quoted))
	case diskField:
		return notADisk
	case stepField:
		return "the step is not a whole number"
	}
	return noFit
}
