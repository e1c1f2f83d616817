package hanoi

// A layout compiles to regular expressions of two kinds. The exact one alone
// decides what is a move. The loose ones only sort the lines that fail: a near
// miss must be reported, whereas a title may be passed over.
//
// All of them match a line that has been trimmed and put through plainSpaces.
// A layout's text and names enter them only through spaced, which quotes them.

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	anySpace   = `[ \t]*`
	anyNumber  = `[-+]?\d+`
	diskNumber = `0*(?:6[0-4]|[1-5]\d|[1-9])`
	nonWord    = `[^\pL\pM\pN]`
	closing    = anySpace + `\.?[,; \t]*$` // a spreadsheet pads a row with commas
)

var (
	token       = lazyRegexp(`[\pL\pM\pN]+|[^ \t]`)
	closingMark = lazyRegexp(`[.,;]` + anySpace + `$`)
	startsWord  = lazyRegexp(`^[ \t]+[\p{Lu}\p{Ll}]`)
	endsWord    = lazyRegexp(`[\p{Lu}\p{Ll}][ \t]+$`)
)

// A grammar reads the lines of a layout.
type grammar struct {
	layout
	exact  *regexp.Regexp
	misses []nearMiss
}

// A nearMiss is a way for a line to look like a move without being one.
type nearMiss struct {
	*regexp.Regexp
	cause string
}

func newGrammar(l layout) *grammar {
	// Where one name begins another, the longer gets the first try.
	names := slices.SortedStableFunc(slices.Values(l.names), func(a, b string) int { return len(b) - len(a) })
	longest := 0
	for i, name := range names {
		longest = max(longest, utf8.RuneCountInString(name))
		names[i] = spaced(name)
	}
	peg := `(?:` + strings.Join(names, `|`) + `)`
	short := fmt.Sprintf(`[^ \t,;].{0,%d}`, min(longest-1, 1000)) // regexp counts no higher

	g := &grammar{layout: l, exact: regexp.MustCompile(l.pattern(peg, peg, diskNumber))}
	miss := func(pattern, cause string) {
		g.misses = append(g.misses, nearMiss{regexp.MustCompile(pattern), cause})
	}
	choices := fmt.Sprintf("%s, %s or %s", quote(l.names[A]), quote(l.names[B]), quote(l.names[C]))
	miss(l.pattern(peg, peg, anyNumber), fmt.Sprintf("the disk is not 1 to %d", MaxDisks))
	miss(l.pattern(short, peg, anyNumber), "the peg to move from is not "+choices)
	miss(l.pattern(peg, short, anyNumber), "the peg to move to is not "+choices)
	miss(l.pattern(anyNumber, anyNumber, anyNumber), "the pegs are not "+choices)
	miss(`(?:^|`+nonWord+`)`+peg+nonWord+`(?s:.*`+nonWord+`)?`+peg+`(?:`+nonWord+`|$)`,
		"it names two pegs, but does not fit the layout")
	if wording := l.wording(); wording != "" {
		miss(wording, "it has the layout's wording, but a field does not fit")
	}
	return g
}

// spaced returns a pattern for text in any letter case, with any white space,
// or none, between its words and marks.
func spaced(text string) string {
	tokens := token().FindAllString(plainSpaces(text), -1)
	for i := range tokens {
		tokens[i] = regexp.QuoteMeta(tokens[i])
	}
	return `(?i:` + strings.Join(tokens, anySpace) + `)`
}

// literal returns a pattern for a layout's own text.
func literal(text string) string {
	return strings.ReplaceAll(spaced(text), ",", `[,;\t]`)
}

// pattern returns a pattern for a whole line, given those for its fields.
// Each field has two groups: one matches it bare, the other in quotes.
func (l *layout) pattern(from, to, disk string) string {
	values := map[field]string{fromField: from, toField: to, diskField: disk, stepField: `\d+`}
	pattern := `^`
	for i, f := range l.fields {
		if text := l.texts[i]; l.between(i) && text != "" && isBlank(text) {
			pattern += `[ \t]+` // nothing else parts the two fields
		} else {
			pattern += anySpace + literal(text) + anySpace
		}
		pattern += `(?:(` + values[f] + `)|"` + anySpace + `(` + values[f] + `)` + anySpace + `")`
	}
	last := closingMark().ReplaceAllString(plainSpaces(l.texts[len(l.fields)]), "")
	return pattern + anySpace + literal(last) + closing
}

// wording returns a pattern that finds the layout's literal text, in order.
// It returns "" if that is no more than spaces and commas.
func (l *layout) wording() string {
	if isBlank(strings.ReplaceAll(strings.Join(l.texts, ""), ",", "")) {
		return ""
	}
	var parts []string
	for _, text := range l.texts {
		if text = plainSpaces(text); isBlank(text) {
			continue
		}
		// The " to " of a layout is not to be found in "Tower" or "Photo".
		part := literal(text)
		if parts == nil && startsWord().MatchString(text) {
			part = `(?:^|\PL)` + part
		}
		if endsWord().MatchString(text) {
			part += `(?:\PL|$)`
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, `(?s:.*)`)
}

// tidy returns a line as the patterns expect it.
func tidy(line string) string {
	return plainSpaces(strings.TrimFunc(line, isSpace))
}

// isEmptyRow reports whether line has nothing but white space and separators.
func isEmptyRow(line string) bool {
	return !strings.ContainsFunc(line, func(r rune) bool { return !isSpace(r) && r != ',' && r != ';' })
}

// match returns the move on line, if the line is exactly a move.
func (g *grammar) match(line string) (m Move, ok bool) {
	groups := g.exact.FindStringSubmatch(tidy(line))
	if groups == nil || isEmptyRow(line) {
		return m, false
	}
	for i, f := range g.fields {
		switch value := groups[2*i+1] + groups[2*i+2]; f {
		case fromField:
			m.From = g.peg(value)
		case toField:
			m.To = g.peg(value)
		case diskField:
			m.Disk, _ = strconv.Atoi(value) // it has matched diskNumber
		}
	}
	return m, true
}

// peg returns the peg whose name has matched text.
func (g *grammar) peg(text string) Peg {
	return Peg(slices.Index(g.folded, fold(text)))
}

// diagnose tells why match has refused line, and whether it looks like a move.
func (g *grammar) diagnose(line string) (cause string, near bool) {
	text := tidy(line)
	cause = "it does not fit the layout"
	if i := slices.IndexFunc(g.misses, func(miss nearMiss) bool { return miss.MatchString(text) }); i >= 0 {
		cause, near = g.misses[i].cause, true
	}
	switch {
	case !utf8.ValidString(line) || strings.ContainsRune(line, 0): // UTF-16 is full of zeros
		cause = "it is not UTF-8 text"
	case strings.ContainsAny(text, "\r\n"):
		cause = "it is more than one line"
	}
	return cause, near
}
