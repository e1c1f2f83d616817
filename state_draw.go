package hanoi

import (
	"strconv"
	"strings"
	"unicode"
)

// Draw returns a plain-text picture of s, with its pegs and disks labelled and
// a newline after each row. The picture is meant for people: its look may change.
func (s State) Draw() string {
	return s.draw(letters)
}

func (s State) draw(names pegNames) string {
	n := s.Len()
	width := 2*n + 1 // of each peg's column: odd, and room for any disk or label
	labels := make([]string, s.Pegs())
	copy(labels, names)
	var disks [MaxPegs][]int
	for p, label := range labels {
		disks[p] = s.Disks(Peg(p))
		width = max(width, (displayWidth(label)+2)|1)
	}

	var picture strings.Builder
	addRow := func(cell func(Peg) string) {
		row := ""
		for p := range Peg(s.Pegs()) {
			row += center(cell(p), " ", width) + " "
		}
		picture.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	for level := n; level >= 0; level-- {
		addRow(func(p Peg) string {
			if level < len(disks[p]) {
				return drawDisk(disks[p][level])
			}
			return "|"
		})
	}
	addRow(func(Peg) string { return drawBase(width) })
	addRow(func(p Peg) string { return labels[p] })
	return picture.String()
}

func drawDisk(disk int) string {
	return "[" + center(strconv.Itoa(disk), "=", 2*disk-1) + "]"
}

func drawBase(width int) string {
	return center("+", "-", width)
}

// center pads text on both sides with fill, to the given width.
func center(text, fill string, width int) string {
	room := max(width-displayWidth(text), 0)
	return strings.Repeat(fill, room/2) + text + strings.Repeat(fill, room-room/2)
}

// displayWidth estimates the columns that text takes in a terminal.
func displayWidth(text string) (width int) {
	for _, r := range text {
		switch {
		case r < unicode.MaxASCII:
			width++
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul),
			'\uFF01' <= r && r <= '\uFF60', '\U0001F300' <= r && r <= '\U0001FAFF': // full-width forms; emoji
			width += 2
		default:
			width++
		}
	}
	return width
}
