package hanoi

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A field is a part of a line that varies.
type field uint8

const (
	noField field = iota
	fromField
	toField
	diskField
	stepField
	anyField
)

var placeholders = []string{fromField: "{from}", toField: "{to}", diskField: "{disk}", stepField: "{step}", anyField: "{_}"}

func (f field) name() string { return strings.Trim(placeholders[f], "{}") }
func (f field) isPeg() bool  { return f == fromField || f == toField }

// isUnbounded reports whether f has too many values for NewNotation to try them all.
func (f field) isUnbounded() bool { return f == stepField || f == anyField }

// placeholder matches a word in braces. Other braces, as in JSON, are literal.
var placeholder = lazyRegexp(`\{\s*[\pL\pN_][^{}]*\}`)

// A part of a layout is a field, or one token of the text around the fields.
type part struct {
	field      field
	token      string
	apart      bool // only a gap tells where the field begins
	touchesPeg bool // a peg follows the field with nothing between
}

// A layout is the form of a line, both as it is written and as it is read.
type layout struct {
	fields   []field
	texts    []string // texts[i] stands before fields[i], and one more at the end
	numbered bool     // one of the fields is the step
	names    pegNames

	// For finding moves.
	parts        []part
	pegs         []spelling // longest first, in case one name begins another
	firstPeg     int        // in parts
	hasJoint     bool       // a word or mark of the layout stands between its pegs
	hasLetterPeg bool       // a peg's name is a single letter
	labelRows    map[tokens]int
	openers      []string // words that can start a move

	// For finding bad moves.
	pattern   []part           // parts, with one for each would-be arrow
	bare      bool             // it has no mark, and at most one word
	pegsTouch bool             // nothing stands between its two pegs
	pegSorts  [letter + 1]bool // of the tokens in the pegs' names

	// For splitting a token that holds a value and more.
	affixes     []affix // of the layout's text
	pairAffixes []affix // of the other peg, if they touch
}

// A spelling is a peg's name, as tokens.
type spelling struct {
	peg    Peg
	tokens []string
	joined string
}

func (s spelling) isLetter() bool {
	return len(s.tokens) == 1 && sortOf(s.joined) == letter
}

func newLayout(text string, names pegNames) (*layout, error) {
	if err := checkLayoutText(text, names); err != nil {
		return nil, err
	}
	l := new(layout)
	if err := l.setFields(text); err != nil {
		return nil, err
	}
	if err := l.setNames(names); err != nil {
		return nil, err
	}

	afterPeg := slices.IndexFunc(l.fields, field.isPeg) + 1
	if slices.ContainsFunc(l.fields[afterPeg:], field.isUnbounded) && l.nameRunsOn() {
		return nil, fmt.Errorf("{step} or {_} could be confused with the end of a peg's name in %s; put it first", quote(text))
	}

	l.setParts()
	if len(l.parts) > maxTokens {
		return nil, fmt.Errorf("%s has %d tokens; want at most %d", quote(text), len(l.parts), maxTokens)
	}
	l.setJoint()
	l.setPattern()
	l.setAffixes()
	l.setPairAffixes()
	l.setOpeners()
	return l, nil
}

func checkLayoutText(text string, names pegNames) error {
	if checkPegs(len(names)) != nil {
		return fmt.Errorf("want 3 to %d peg names or none, not %d", MaxPegs, len(names))
	}
	size := 0
	for _, s := range append([]string{text}, names...) {
		size += len(s)
		if size > maxLayout {
			return fmt.Errorf("with its peg names it is longer than %d KiB", maxLayout>>10)
		}
		if !utf8.ValidString(s) || strings.ContainsAny(s, "\r\n") {
			return fmt.Errorf("%s is not one line of UTF-8 text", quote(s))
		}
	}
	return nil
}

// setFields splits text at its placeholders.
func (l *layout) setFields(text string) error {
	for _, name := range placeholder().FindAllString(text, -1) {
		i := slices.Index(placeholders, name)
		if i < 0 {
			return fmt.Errorf("unknown placeholder %s; want %s", quote(name), either(placeholders[fromField:]))
		}
		f := field(i)
		if f != anyField && l.has(f) {
			return fmt.Errorf("%s is repeated in %s", name, quote(text))
		}
		l.fields = append(l.fields, f)
	}
	for _, f := range []field{fromField, toField} {
		if !l.has(f) {
			return fmt.Errorf("%s is missing from %s", placeholders[f], quote(text))
		}
	}
	l.texts = placeholder().Split(text, -1)
	l.numbered = l.has(stepField)
	return nil
}

// setNames keeps a copy of names, and works out how they look in a text.
func (l *layout) setNames(names pegNames) error {
	for p, name := range names {
		spelt := tokenize(plain(name)).list()
		if len(spelt) == 0 {
			return fmt.Errorf("the peg name %s is blank: it has no word, number or mark", quote(name))
		}
		for _, token := range spelt {
			l.pegSorts[sortOf(token)] = true
		}
		l.pegs = append(l.pegs, spelling{Peg(p), spelt, strings.Join(spelt, "")})
	}
	slices.SortStableFunc(l.pegs, func(a, b spelling) int { return len(b.joined) - len(a.joined) })
	l.names = slices.Clone(names)
	l.labelRows = labelRows(names)
	return nil
}

func (l *layout) has(f field) bool {
	return slices.Contains(l.fields, f)
}

// nameRunsOn reports whether one peg's name is another's with more tokens, as
// "a 7" is to "a", or with a decimal point. Only then could a line read
// differently at different steps.
func (l *layout) nameRunsOn() bool {
	for _, a := range l.pegs {
		for _, b := range l.pegs {
			more, ok := strings.CutPrefix(b.joined, a.joined)
			if !ok {
				continue
			}
			if len(b.tokens) > len(a.tokens) || strings.Contains(more, ".") {
				return true
			}
		}
	}
	return false
}

// setParts lists the tokens and fields of the layout in their order.
func (l *layout) setParts() {
	for i, text := range l.texts {
		for _, token := range tokenize(plain(text)).list() {
			l.parts = append(l.parts, part{token: token})
		}
		if i < len(l.fields) {
			l.parts = append(l.parts, part{field: l.fields[i], apart: l.isApart(i), touchesPeg: l.touchesPeg(i)})
		}
	}
	for l.parts[len(l.parts)-1].token == "." { // a line can do without its full stop
		l.parts = l.parts[:len(l.parts)-1]
	}
}

// isApart reports whether only a gap tells where field i begins.
func (l *layout) isApart(i int) bool {
	before := plain(l.texts[i])
	last, _ := utf8.DecodeLastRuneInString(before)
	if before == "" || classify(last).kind != gap {
		return false
	}
	followsField := i > 0 && tokenize(before) == ""
	return followsField || l.fields[i] == anyField
}

// touchesPeg reports whether a peg follows field i with nothing between.
func (l *layout) touchesPeg(i int) bool {
	next := i + 1
	if next == len(l.fields) {
		return false
	}
	return l.texts[next] == "" && l.fields[next].isPeg()
}

// setJoint works out from the parts and pegs what the rule for chains needs.
func (l *layout) setJoint() {
	isPeg := func(p part) bool { return p.field.isPeg() }
	l.firstPeg = slices.IndexFunc(l.parts, isPeg)
	rest := l.parts[l.firstPeg+1:]
	joint := rest[:slices.IndexFunc(rest, isPeg)]
	l.hasJoint = slices.ContainsFunc(joint, func(p part) bool { return p.field == noField })
	l.hasLetterPeg = slices.ContainsFunc(l.pegs, spelling.isLetter)
}

// setPattern works out from the parts what the rule for bad moves needs.
func (l *layout) setPattern() {
	l.pattern = slices.CompactFunc(slices.Clone(l.parts), func(a, b part) bool { return inOneArrow(a.token, b.token) })
	l.pegsTouch = slices.ContainsFunc(l.parts, func(p part) bool { return p.field.isPeg() && p.touchesPeg })

	hasMark := slices.ContainsFunc(l.parts, func(p part) bool { return kindOf(p.token) == mark })
	ownTokens := len(l.parts) - len(l.fields)
	l.bare = !hasMark && ownTokens <= 1
}

// owns reports whether token is one of the layout's own.
func (l *layout) owns(token string) bool {
	return slices.Contains(l.pattern, part{token: token})
}
