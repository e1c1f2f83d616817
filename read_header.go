package hanoi

// Columns in another order would be misread without a word, so a header that
// names them has to agree with the layout.

import (
	"fmt"
	"slices"
	"strings"
)

// checkHeader returns an error if line is a header that names the layout's
// fields in another order.
func (l *layout) checkHeader(line string) error {
	if l.agreesWithHeads(l.heads(line)) {
		return nil
	}
	var names []string
	for _, f := range l.fields {
		names = append(names, f.name())
	}
	return fmt.Errorf("hanoi: wrong header: the columns are in another order; want %s", quote(strings.Join(names, ",")))
}

// heads returns the first word of each column of line, or none if it is no header.
func (l *layout) heads(line string) []string {
	columns := strings.FieldsFunc(strings.ReplaceAll(line, "  ", ","), func(r rune) bool {
		return strings.ContainsRune(",;|\t", r)
	})
	if heads := columnHeads(columns); len(heads) >= 2 {
		return heads
	}
	heads := columnHeads(strings.Fields(line))
	if len(heads) > len(l.fields) { // it is prose
		return nil
	}
	return heads
}

// columnHeads returns the first word or number of each column that has one. It
// returns none if a column is too wordy for a header, or ends in a value, as
// "from: A" does.
func columnHeads(columns []string) (heads []string) {
	for _, column := range columns {
		t := tokenize(column)
		words := slices.DeleteFunc(t.list(), func(token string) bool { return kindOf(token) == mark })
		switch {
		case len(words) > 3:
			return nil
		case len(words) > 1 && looksLikeValue(t.last()):
			return nil
		case len(words) > 0:
			heads = append(heads, words[0])
		}
	}
	return heads
}

// looksLikeValue reports whether token is a number or an ASCII letter.
func looksLikeValue(token string) bool {
	if kindOf(token) == word {
		return len(token) == 1
	}
	return kindOf(token) == number
}

// agreesWithHeads reports whether the fields that heads name are in the layout's
// order, and in its places too if there is a column for each field.
func (l *layout) agreesWithHeads(heads []string) bool {
	var places, columns []int // of the fields that are named
	for place, f := range l.fields {
		if column := columnOf(f, heads); column >= 0 {
			places = append(places, place)
			columns = append(columns, column)
		}
	}
	switch {
	case len(columns) < 2: // it is no header
		return true
	case len(heads) == len(l.fields):
		return slices.Equal(columns, places)
	}
	return slices.IsSorted(columns)
}

// columnOf returns the index of the first head that names f, or -1.
func columnOf(f field, heads []string) int {
	if f != toField {
		return slices.IndexFunc(heads, func(head string) bool { return strings.HasPrefix(head, f.name()) })
	}
	// Many words start with "to". "ToPeg" is a name beside "FromPeg", but "Total" is not.
	names := []string{"to"}
	if from := columnOf(fromField, heads); from >= 0 {
		names = append(names, "to"+strings.TrimPrefix(heads[from], "from"))
	}
	return slices.IndexFunc(heads, func(head string) bool { return slices.Contains(names, head) })
}
