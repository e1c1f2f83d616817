package hanoi

// A program may print the position after each move. Its disks and labels can
// look just like moves, so reading has to know this package's own pictures.

import (
	"slices"
	"strconv"
	"strings"
)

// isPictureRow reports whether line is a row of Draw above the labels.
func isPictureRow(line string) bool {
	cells := 0
	for cell := range strings.FieldsSeq(line) {
		if cell != "|" && (cell[0] != '[' || cell != drawDisk(len(cell)/2)) && !isBase(cell) {
			return false
		}
		cells++
	}
	return cells >= 3
}

func isBase(cell string) bool {
	return cell[0] == '-' && cell == drawBase(len(cell))
}

// isPictureBase reports whether line is the row of Draw that the labels follow.
func isPictureBase(line string) bool {
	return strings.Contains(line, "-+-") && isPictureRow(line)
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

// wideColumns counts the pieces of line that are as far apart as labels are.
func wideColumns(line string) int {
	return len(slices.DeleteFunc(strings.Split(line, "   "), func(piece string) bool { return tokenize(piece) == "" }))
}

// hidePositions puts a comma, which is never a token otherwise, in place of each
// position that State.String wrote.
func hidePositions(t tokens) tokens {
	pieces := strings.Split(string(t), " [ [")
	for i := 1; i < len(pieces); i++ {
		if lists, rest, closed := strings.Cut(pieces[i], " ] ]"); closed && isPosition(strings.Split(lists, " ] [")) {
			pieces[i] = " ," + rest
		} else {
			pieces[i] = " [ [" + pieces[i]
		}
	}
	return tokens(strings.Join(pieces, ""))
}

// isPosition reports whether lists of numbers are the pegs of a position.
func isPosition(lists []string) bool {
	if len(lists) < 3 {
		return false
	}
	pegs := make([][]int, len(lists))
	for p, list := range lists {
		for token := range strings.FieldsSeq(list) {
			disk, _ := strconv.Atoi(token) // or else no disk
			pegs[p] = append(pegs[p], disk)
		}
	}
	_, err := stateOf(pegs)
	return err == nil
}
