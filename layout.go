package hanoi

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// maxLayout is the most bytes in a layout and its peg names together.
const maxLayout = 1 << 10

// A field is a part of a line that varies. It is named by its placeholder.
type field string

const (
	fromField field = "{from}"
	toField   field = "{to}"
	diskField field = "{disk}"
	stepField field = "{step}"
)

// placeholder matches a word in braces. Other braces, as in JSON, are literal.
var placeholder = lazyRegexp(`\{\s*[\pL\pN_][^{}]*\}`)

// lazyRegexp compiles pattern on first use, so that a program without
// notations does not pay for it at start-up.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// A layout is the form of a line: fields, and literal text around each.
type layout struct {
	fields []field
	texts  []string // texts[i] stands before fields[i], and one more at the end
	names  []string // of the pegs
	folded []string // the names, as fold returns them
}

func newLayout(text string, names []string) (layout, error) {
	if len(names) == 0 {
		names = pegNames[:]
	}
	if err := checkLayoutText(text, names); err != nil {
		return layout{}, err
	}
	l := layout{texts: placeholder().Split(text, -1), names: slices.Clone(names)}
	for _, name := range names {
		l.folded = append(l.folded, fold(name))
	}
	for _, name := range placeholder().FindAllString(text, -1) {
		switch f := field(name); {
		case f != fromField && f != toField && f != diskField && f != stepField:
			return layout{}, fmt.Errorf("unknown placeholder %s; want {from}, {to}, {disk} or {step}", quote(name))
		case l.has(f):
			return layout{}, fmt.Errorf("%s is repeated in %s", f, quote(text))
		default:
			l.fields = append(l.fields, f)
		}
	}
	for _, f := range []field{fromField, toField} {
		if !l.has(f) {
			return layout{}, fmt.Errorf("%s is missing from %s", f, quote(text))
		}
	}
	if l.stepTouches() {
		return layout{}, fmt.Errorf("{step} touches a digit or another placeholder in %s", quote(text))
	}
	if l.stepMayShift() {
		return layout{}, fmt.Errorf("{step} could be confused with other digits in %s; put it first", quote(text))
	}
	return l, nil
}

func checkLayoutText(text string, names []string) error {
	if len(names) != 3 {
		return fmt.Errorf("want 3 peg names or none, not %d", len(names))
	}
	if size := len(text) + len(names[A]) + len(names[B]) + len(names[C]); size > maxLayout {
		return fmt.Errorf("with its peg names it is longer than %d KiB", maxLayout>>10)
	}
	for _, s := range append([]string{text}, names...) {
		if !utf8.ValidString(s) || strings.ContainsAny(s, "\r\n") {
			return fmt.Errorf("%s is not one line of UTF-8 text", quote(s))
		}
	}
	if slices.ContainsFunc(names, isBlank) {
		return errors.New("a peg name is blank")
	}
	return nil
}

func isBlank(text string) bool {
	return strings.TrimFunc(text, isSpace) == ""
}

func (l *layout) has(f field) bool {
	return slices.Contains(l.fields, f)
}

// between reports whether texts[i] has a field on each side.
func (l *layout) between(i int) bool {
	return 0 < i && i < len(l.fields)
}

// stepTouches reports whether a reader could miss where the step begins or ends.
func (l *layout) stepTouches() bool {
	i := slices.Index(l.fields, stepField)
	if i < 0 {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(l.texts[i])
	after, _ := utf8.DecodeRuneInString(l.texts[i+1])
	return unicode.IsDigit(before) || l.texts[i] == "" && l.between(i) ||
		unicode.IsDigit(after) || l.texts[i+1] == "" && l.between(i+1)
}

// stepMayShift reports whether a line could read differently at different steps.
// That takes a field before the step that can run on past its own text, and
// another digit to pass for the step, or for a part of it.
func (l *layout) stepMayShift() bool {
	hasDigit := func(texts ...string) bool { return strings.ContainsFunc(strings.Join(texts, ""), unicode.IsDigit) }
	i := slices.Index(l.fields, stepField)
	switch {
	case i < 0, !hasDigit(l.texts...) && !hasDigit(l.names...):
		return false
	case i == len(l.fields)-1 && !hasDigit(l.texts[i:]...): // it is the last number
		return false
	}
	for j, f := range l.fields[:i] {
		next, size := utf8.DecodeRuneInString(l.texts[j+1])
		if f == diskField && (size == 0 || unicode.IsDigit(next)) || f != diskField && l.namesOverlap() {
			return true
		}
	}
	return false
}

// namesOverlap reports whether the name of one peg begins that of another.
func (l *layout) namesOverlap() bool {
	for i, a := range l.folded {
		for j, b := range l.folded {
			if i != j && strings.HasPrefix(a, b) {
				return true
			}
		}
	}
	return false
}

// A template is the line for one move, cut in two where the step goes.
// If the layout has no step, all of the line is in tail.
type template struct {
	head, tail string
}

func (l *layout) format(m Move) template {
	t := template{tail: l.texts[0]}
	for i, f := range l.fields {
		switch f {
		case fromField:
			t.tail += l.names[m.From]
		case toField:
			t.tail += l.names[m.To]
		case diskField:
			t.tail += strconv.Itoa(m.Disk)
		case stepField:
			t = template{head: t.tail}
		}
		t.tail += l.texts[i+1]
	}
	return t
}

// sample returns the line for m at step 1, without a line end.
func (l *layout) sample(m Move) string {
	t := l.format(m)
	if !l.has(stepField) {
		return t.tail
	}
	return t.head + "1" + t.tail
}
