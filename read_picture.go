package hanoi

// A program may print the position after each move. Its disks and labels can
// look just like moves, so reading has to know this package's own pictures.

import "strings"

// isPictureRow reports whether line is a row of Draw above the labels.
func isPictureRow(line string) bool {
	var seen diskSet
	cells := 0
	for cell := range strings.FieldsSeq(line) {
		if disk, ok := diskIn(cell); ok && seen&only(disk) == 0 {
			seen |= only(disk)
		} else if cell != "|" && !isBase(cell) {
			return false
		}
		cells++
	}
	return cells >= 3
}

// diskIn returns the disk of which cell is the drawing.
func diskIn(cell string) (disk uint8, ok bool) {
	size := len(cell) / 2
	if cell[0] != '[' || !isDisk(size) {
		return 0, false
	}
	return uint8(size), cell == drawDisk(size)
}

func isBase(cell string) bool {
	return cell[0] == '-' && cell == drawBase(len(cell))
}

// labelRows returns each row of labels that a picture can have, with these
// names or with letters, and its number of pegs.
func labelRows(names pegNames) map[tokens]int {
	rows := map[tokens]int{}
	for _, names := range []pegNames{names, letters} {
		for pegs := 3; pegs <= len(names); pegs++ {
			rows[tokenize(plain(strings.Join(names[:pegs], " ")))] = pegs
		}
	}
	return rows
}

// isWideLabelRow reports whether line, which has the tokens t, is a row of labels
// that stand as far apart as Draw puts them.
func (l *layout) isWideLabelRow(line string, t tokens) bool {
	pegs := l.labelRows[t]
	if pegs == 0 {
		return false
	}
	columns := 0
	for column := range strings.SplitSeq(line, "   ") {
		if tokenize(column) != "" {
			columns++
		}
	}
	return columns == pegs
}

var (
	listOfLists = lazyRegexp(` \[ \[( [1-9]\d?)*( ] \[( [1-9]\d?)*){2,7} ] ]`) // a 0, as in most lists of moves, is no disk
	withCommas  = strings.NewReplacer("[ ]", "[]", "[ ", "[", " ]", "]", " ", ",")
)

// hidePositions puts a token of commas, which no other token has, in place of each
// position that State.String wrote. All other tokens keep their places.
func hidePositions(t tokens) tokens {
	if !strings.Contains(string(t), " [ [") {
		return t
	}
	return tokens(listOfLists().ReplaceAllStringFunc(string(t), func(text string) string {
		if _, err := ParseState(withCommas.Replace(text[1:])); err != nil {
			return text
		}
		return " " + strings.Repeat(",", len(text)-1)
	}))
}
