package hanoi

import (
	"strconv"
	"strings"
)

// Draw returns a plain-text picture of s, with its pegs and disks labelled and
// a newline after each row. The picture is meant for people: its look may change.
func (s State) Draw() string {
	n := s.Len()
	width := 2*max(n, 1) + 1 // of the largest disk, and so of each peg's column

	var picture strings.Builder
	addRow := func(cell func(Peg) string) {
		row := ""
		for p := A; p <= C; p++ {
			row += center(cell(p), " ", width) + " "
		}
		picture.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	for level := n; level >= 0; level-- {
		addRow(func(p Peg) string {
			disks := s.pegs[p].all()
			if level >= len(disks) {
				return "|"
			}
			disk := int(disks[level])
			return "[" + center(strconv.Itoa(disk), "=", 2*disk-1) + "]"
		})
	}
	addRow(func(Peg) string { return center("+", "-", width) })
	addRow(Peg.String)
	return picture.String()
}

// center pads text on both sides with fill, to width bytes.
func center(text, fill string, width int) string {
	room := width - len(text)
	return strings.Repeat(fill, room/2) + text + strings.Repeat(fill, room-room/2)
}
