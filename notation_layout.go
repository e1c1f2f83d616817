package hanoi

import (
	"fmt"
	"slices"
	"strconv"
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

// placeholder matches a word in braces. Other braces, as in JSON, are literal.
var placeholder = lazyRegexp(`\{\s*[\pL\pN_][^{}]*\}`)

// A part of a layout is a field, or one token of the text around the fields.
type part struct {
	field field
	token string
	apart bool // only a gap tells where the field begins
	pair  bool // a peg follows the field with nothing between
}

// A layout is the form of a line, both as it is written and as it is read.
type layout struct {
	fields []field
	texts  []string // texts[i] stands before fields[i], and one more at the end
	names  pegNames
	quoted []string // the names, for errors

	parts     []part
	pegs      []spelling // longest first, in case one name begins another
	joint     tokens     // the text that follows the first of the two pegs
	labelRows map[tokens]int

	pattern  []part           // parts, with one for each would-be arrow
	bare     bool             // it has no mark, and at most one word
	touching bool             // nothing stands between its two pegs
	pegSorts [letter + 1]bool // of the tokens in the pegs' names
}

// A spelling is a peg's name, as tokens.
type spelling struct {
	peg    Peg
	tokens []string
	joined string
}

func newLayout(text string, names pegNames) (*layout, error) {
	if err := checkLayoutText(text, names); err != nil {
		return nil, err
	}
	l := &layout{texts: placeholder().Split(text, -1), names: slices.Clone(names)}
	for _, name := range placeholder().FindAllString(text, -1) {
		i := slices.Index(placeholders, name)
		if i < 0 {
			return nil, fmt.Errorf("unknown placeholder %s; want %s", quote(name), either(placeholders[fromField:]))
		}
		if field(i) != anyField && l.has(field(i)) {
			return nil, fmt.Errorf("%s is repeated in %s", name, quote(text))
		}
		l.fields = append(l.fields, field(i))
	}
	for _, f := range []field{fromField, toField} {
		if !l.has(f) {
			return nil, fmt.Errorf("%s is missing from %s", placeholders[f], quote(text))
		}
	}
	for p, name := range names {
		spelt := tokenize(plain(name)).list()
		if len(spelt) == 0 {
			return nil, fmt.Errorf("the peg name %s is blank: it has no word, number or mark", quote(name))
		}
		for _, token := range spelt {
			l.pegSorts[sortOf(token)] = true
		}
		l.pegs, l.quoted = append(l.pegs, spelling{Peg(p), spelt, strings.Join(spelt, "")}), append(l.quoted, quote(name))
	}
	slices.SortStableFunc(l.pegs, func(a, b spelling) int { return len(b.joined) - len(a.joined) })

	afterPeg := slices.IndexFunc(l.fields, field.isPeg) + 1
	if slices.Max(l.fields[afterPeg:]) >= stepField && l.nameRunsOn() {
		return nil, fmt.Errorf("{step} or {_} could be confused with the end of a peg's name in %s; put it first", quote(text))
	}
	l.joint = tokenize(plain(l.texts[afterPeg]))
	l.labelRows = labelRows(names)
	l.split()
	if len(l.parts) > maxTokens {
		return nil, fmt.Errorf("%s has %d tokens; want at most %d", quote(text), len(l.parts), maxTokens)
	}
	return l, nil
}

func checkLayoutText(text string, names pegNames) error {
	if checkPegs(len(names)) != nil {
		return fmt.Errorf("want 3 to %d peg names or none, not %d", MaxPegs, len(names))
	}
	size := 0
	for _, s := range append([]string{text}, names...) {
		if size += len(s); size > maxLayout {
			return fmt.Errorf("with its peg names it is longer than %d KiB", maxLayout>>10)
		}
		if !utf8.ValidString(s) || strings.ContainsAny(s, "\r\n") {
			return fmt.Errorf("%s is not one line of UTF-8 text", quote(s))
		}
	}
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
			if ok && (len(b.tokens) > len(a.tokens) || strings.Contains(more, ".")) {
				return true
			}
		}
	}
	return false
}

// split works out l.parts and l.pattern.
func (l *layout) split() {
	for i, text := range l.texts {
		own := tokenize(plain(text)).list()
		for _, token := range own {
			l.parts = append(l.parts, part{token: token})
		}
		if i < len(l.fields) {
			last, _ := utf8.DecodeLastRuneInString(plain(text))
			_, k := classify(last) // an empty text gives a mark
			apart := k == gap && (l.fields[i] == anyField || i > 0 && len(own) == 0)
			pair := l.texts[i+1] == "" && i+1 < len(l.fields) && l.fields[i+1].isPeg()
			l.parts = append(l.parts, part{field: l.fields[i], apart: apart, pair: pair})
		}
	}
	for l.parts[len(l.parts)-1].token == "." { // a line can do without its full stop
		l.parts = l.parts[:len(l.parts)-1]
	}
	l.pattern = slices.CompactFunc(slices.Clone(l.parts), func(a, b part) bool { return inArrow(a.token) && inArrow(b.token) })
	l.touching = slices.ContainsFunc(l.parts, func(p part) bool { return p.field.isPeg() && p.pair })
	l.bare = len(l.parts) <= len(l.fields)+1 && !slices.ContainsFunc(l.parts, func(p part) bool { return kindOf(p.token) == mark })
}

// owns reports whether token is one of the layout's own.
func (l *layout) owns(token string) bool {
	return slices.Contains(l.pattern, part{token: token})
}

// format returns the line for m, with 1 for {_}.
func (l *layout) format(m Move) (t template) {
	values := [...]string{fromField: l.names[m.From], toField: l.names[m.To], diskField: strconv.Itoa(m.Disk), anyField: "1"}
	t.tail = l.texts[0]
	for i, f := range l.fields {
		if f == stepField {
			t = template{head: t.tail, numbered: true}
		}
		t.tail += values[f] + l.texts[i+1]
	}
	t.tail += "\n"
	return t
}
