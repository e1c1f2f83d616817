package hanoi

// Text that is not a move may still have been meant as one. To find out, lay
// the layout beside it, starting at each token in turn, and keep a score. What
// agrees earns points, the more the less likely it is to agree by chance. A
// field may hold a wrong value, and there may be one slip: a token too many,
// too few, or in place of another. Enough points make a near miss.

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	enough = 2 // for a near miss
	plenty = 7 // for a good beginning, whatever follows it

	forArrow = 6
	forWord  = 3
	forMark  = 1 // or a glyph
	forValue = 2 // a right one
	forLike  = 1 // a wrong value like the right ones: D among A, B and C
	forAlone = 2 // the text has the line to itself, and has no long word of its own

	forStrange = -2 // a value that is nothing like the right ones
	forSlip    = -2 // twice that for a token that prose and sums are full of
	forRunOn   = -4 // at each end that no mark sets off

	// horizon is the most parts that are compared, which bounds the work for
	// each token. Text that agrees so far was meant as a move.
	horizon = 32
)

// A guess is one way to lay the layout beside a text, so far.
type guess struct {
	*layout
	start   tokens
	lineEnd bool // the text ends its line

	score   int
	omitted int   // marks
	alone   bool  // forAlone may yet be earned
	setOff  bool  // on the left
	slipped bool  // which is allowed only between marks, and not with strange
	strange bool  // a field has a strange value
	wrong   field // the first that has a wrong value
}

// nearMiss tells what is wrong with text, if a stretch of it comes close to a
// move. The flags say whether text starts and ends its line.
func (l *layout) nearMiss(text tokens, lineStart, lineEnd bool) (cause string) {
	for t := text; t != ""; _, t = t.next() {
		if prompt, ok := strings.CutSuffix(t.first(), l.parts[0].token); ok && prompt != "" && kindOf(l.parts[0].token) == word {
			t = tokens(t.trim()[len(prompt):]) // it has run into the layout's first word
		}
		lead := text.before(t)
		g := guess{layout: l, start: t, lineEnd: lineEnd, alone: lineStart && lineEnd && isListMark(lead)}
		if g.setOff = !lead.runsInto(t); !g.setOff {
			g.score = forRunOn
		}
		switch wrong, near := g.align(t, 0); {
		case !near:
		case wrong.isPeg():
			return fmt.Sprintf("the peg to move %s is not %s", wrong.name(), l.names.choices())
		case wrong == diskField:
			return notADisk()
		case wrong == stepField:
			return "the step is not a whole number"
		default:
			return noFit
		}
	}
	return ""
}

// isListMark reports whether lead is empty, a bullet, or ends like "2." or "2:".
func isListMark(lead tokens) bool {
	last := lead.last()
	if kindOf(last) != mark {
		return lead == ""
	}
	rest := lead[:len(lead)-len(last)-1]
	return rest == "" || strings.Contains(".:)", last) && kindOf(rest.last()) == number
}

// align reports whether some way to lay the parts from i on beside t makes a
// near miss, and which field is wrong in it.
func (g guess) align(t tokens, i int) (wrong field, near bool) {
	switch {
	case i == len(g.parts):
		if g.wrong == noField && !t.atEdge() { // the B of "Bob"
			g.wrong = g.parts[i-1].field
		}
		return g.wrong, g.endsWell(t)
	case i == horizon:
		return g.wrong, true
	}
	rest, agrees := g.agree(t, g.parts[i])
	if agrees {
		wrong, near = g.take(t.before(rest), g.parts[i], i).align(rest, i+1)
	}
	if !near && !(agrees && rest.atEdge()) {
		if wrong, near = g.misfill(t, i); !near {
			wrong, near = g.slip(t, i)
		}
	}
	if near || !g.setOff || g.slipped || g.strange || !t.atEdge() {
		return wrong, near
	}
	cutShort := t == "" && g.lineEnd && i >= 2 && g.score > enough
	return g.wrong, cutShort || g.score >= plenty
}

// endsWell reports whether a guess that rest follows is a near miss.
func (g guess) endsWell(rest tokens) bool {
	text := g.start.before(rest)
	if token, more := text.next(); more == "" && kindOf(token) == number && !strings.Contains(token, ".") {
		return false // numbers stand alone everywhere
	}
	if !rest.atEdge() || text.runsInto(rest) {
		if g.score += forRunOn; g.slipped {
			return false
		}
	}
	if g.alone && len(rest.trim()) <= 1 && rest != " :" {
		g.score += forAlone
	}
	return g.score >= enough
}

// agree returns what follows p, if t starts with it.
func (g guess) agree(t tokens, p part) (rest tokens, ok bool) {
	if !p.field.isPeg() {
		return p.read(t, new(entry))
	}
	for _, name := range g.pegs {
		if rest, ok := t.cut(name.tokens...); ok {
			return rest, true
		}
	}
	return "", false
}

// take returns g with the points for text, which agrees with part i.
func (g guess) take(text tokens, p part, i int) guess {
	switch {
	case p.field == anyField:
		g.alone = g.alone && !isLong(text, i)
	case p.field != noField:
		g.score += forValue
	case p.token == arrow:
		g.score += forArrow
	case kindOf(p.token) == word:
		g.score += forWord
	default:
		g.score += forMark
	}
	return g
}

// isLong reports whether text, beside part i, looks more like prose than like a
// typing error. Titles such as "Lab 2" begin with short words too.
func isLong(text tokens, i int) bool {
	size := utf8.RuneCountInString(text.trim())
	return kindOf(text.first()) == glyph || kindOf(text.first()) == word && (size > 4 || i == 0 && size > 1)
}

// misfill tries each wrong value that t could have for part i.
func (g guess) misfill(t tokens, i int) (wrong field, near bool) {
	p, model := g.parts[i], g.pegs[0].tokens
	switch {
	case p.field == noField, p.field == anyField, t == "":
		return noField, false
	case t.first() == fromField.name(), t.first() == toField.name(): // a header has those
		return noField, false
	case !p.field.isPeg():
		model = []string{"64"}
	}
	if g.wrong == noField {
		g.wrong = p.field
	}
	try := func(rest tokens) bool {
		g, value := g, t.before(rest)
		points := likeness(value, model)
		if g.strange = g.strange || points == forStrange; g.strange && g.slipped {
			return false
		}
		switch {
		case !t.atEdge() && !p.left, !rest.atEdge() && !(i+1 < len(g.parts) && (g.parts[i+1].left || g.parts[i+1].field == noField)): // a piece of a word, where the layout has a gap
			if points != forLike {
				return false
			}
			points, g.alone = forSlip, false
		case !t.atEdge(), !rest.atEdge(): // any word has such pieces
			points, g.alone = min(points, 0), false
		}
		g.score += points
		g.alone = g.alone && !isLong(value, i)
		wrong, near = g.align(rest, i+1)
		return near
	}
	rest := t
	for _, want := range model[:min(len(model), 4)] {
		var token string
		if token, rest = rest.next(); kindOf(token) <= mark && kindOf(want) != mark {
			break
		}
		if try(rest) {
			return wrong, true
		}
	}
	if _, size := utf8.DecodeRuneInString(t.first()); kindOf(t.first()) == word && size < len(t.first()) {
		try(tokens(t.trim()[size:])) // the D of "DA"
	}
	return wrong, near
}

// likeness returns the points for a wrong value, given the longest right one.
func likeness(value tokens, model []string) int {
	got, want := kindOf(value.first()), kindOf(model[0])
	size := utf8.RuneCountInString(string(value)) - strings.Count(string(value), " ")
	limit := utf8.RuneCountInString(strings.Join(model, ""))
	switch {
	case got == want && size <= limit && (limit == 1 || got == number):
		return forLike
	case got == number, got == word && size == 1, got == want && limit > 1:
		return 0
	}
	return forStrange
}

// slip tries t with a token in place of part i, with one before it, and without it.
func (g guess) slip(t tokens, i int) (wrong field, near bool) {
	p := g.parts[i]
	if !t.atEdge() {
		return noField, false
	}
	if kindOf(p.token) == mark && g.omitted < 2 { // marks are left out so easily that it is no slip
		g := g
		g.omitted++
		if g.score += forSlip; p.token == arrow {
			g.score--
		}
		if _, near := g.align(t, i+1); near {
			return noField, true
		}
	}
	if g.slipped || g.strange || !g.setOff {
		return noField, false
	}
	g.slipped, g.score = true, g.score+forSlip
	if kindOf(p.token) != mark {
		_, near = g.align(t, i+1)
	}
	if near || t == "" {
		return noField, near
	}

	token, rest := nextStray(t)
	more, isName := g.agree(tokens(token), part{field: fromField})
	isName = isName && more == "" // as in a list of the pegs
	if isName || kindOf(token) == mark && !strings.ContainsAny(token, "<>←→") || kindOf(token) == number && p.field == noField {
		g.score += forSlip
	}
	g.alone = g.alone && !isName && !isLong(tokens(token), i)
	if p.field == noField {
		_, near = g.align(rest, i+1)
	}
	if !near && i > 0 {
		_, near = g.align(rest, i)
	}
	return noField, near
}

// nextStray is like t.next, but it takes a would-be arrow such as "<-" as one token.
func nextStray(t tokens) (token string, rest tokens) {
	token, rest = t.next()
	isShaft := func(token string) bool { return token != "" && strings.Contains("<>-=~←→", token) }
	for size := 1; size < 4 && isShaft(t.first()) && isShaft(rest.first()); size++ {
		token += rest.first()
		_, rest = rest.next()
	}
	return token, rest
}
