package hanoi

import (
	"fmt"
	"slices"
	"strings"
)

// checkHeader returns an error if line is a header that names the layout's
// fields in another order.
func (l *layout) checkHeader(line string) error {
	heads := columnHeads(strings.FieldsFunc(strings.ReplaceAll(line, "  ", ","), func(r rune) bool {
		return strings.ContainsRune(",;|\t", r)
	}))
	if len(heads) < 2 {
		if heads = columnHeads(strings.Fields(line)); len(heads) > len(l.fields) {
			return nil // it is prose
		}
	}
	suffix := "" // the "peg" of "FromPeg" makes "ToPeg" a name, but not "Total"
	if i := slices.IndexFunc(heads, func(head string) bool { return strings.HasPrefix(head, "from") }); i >= 0 {
		suffix = heads[i][len("from"):]
	}
	var columns []int // of the fields that are named, in the layout's order
	names, misplaced := make([]string, len(l.fields)), false
	for place, f := range l.fields {
		names[place] = f.name()
		column := slices.IndexFunc(heads, func(head string) bool {
			more, ok := strings.CutPrefix(head, f.name())
			return ok && (f != toField || more == "" || more == suffix)
		})
		if column >= 0 {
			columns = append(columns, column)
			misplaced = misplaced || len(heads) == len(l.fields) && column != place
		}
	}
	if len(columns) < 2 || !misplaced && slices.IsSorted(columns) {
		return nil
	}
	return fmt.Errorf("hanoi: wrong header: the columns are in another order; want %s", quote(strings.Join(names, ",")))
}

// columnHeads returns the first word of each column that has one. It returns
// none if a column is too wordy for a header, or ends in a value, as "from: A" does.
func columnHeads(columns []string) (heads []string) {
	for _, column := range columns {
		t := tokenize(column)
		words := slices.DeleteFunc(t.list(), func(token string) bool { return kindOf(token) == mark })
		value := kindOf(t.last()) == number || kindOf(t.last()) == word && len(t.last()) == 1
		if len(words) > 3 || len(words) > 1 && value {
			return nil
		}
		heads = append(heads, words[:min(len(words), 1)]...)
	}
	return heads
}
