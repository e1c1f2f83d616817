package hanoi_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

var drawnDisk = regexp.MustCompile(`\[=*(\d+)=*\]`)

// readPicture reads a position off its picture, as a person would: a disk is
// on the peg whose label is below its middle.
func readPicture(t failer, picture string) model {
	rows := strings.Split(strings.TrimSuffix(picture, "\n"), "\n")
	labels := rows[len(rows)-1]
	m := modelOf(nil, len(strings.Fields(labels)))
	for _, row := range slices.Backward(rows) {
		for _, at := range drawnDisk.FindAllStringSubmatchIndex(row, -1) {
			disk, err := strconv.Atoi(row[at[2]:at[3]])
			noError(t, err)
			same(t, 2*disk+1, at[1]-at[0])
			p := labels[(at[0]+at[1])/2] - 'A'
			m[p] = append(m[p], disk)
		}
	}
	return m
}

func TestPictureShowsThePosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawState(t, hanoi.MaxDisks-rapid.IntRange(0, hanoi.MaxDisks).Draw(t, "fewer"), drawPegCount(t))
		same(t, s.String(), readPicture(t, s.Draw()).String())
	})
}

func TestPictureOfNoDisksShowsThePegs(t *testing.T) {
	same(t, " |   |   |\n-+- -+- -+-\n A   B   C\n", hanoi.State{}.Draw())
}

func TestNotationLabelsStandUnderTheirPegs(t *testing.T) {
	s := hanoi.Tower(1, B)
	same(t, s.Draw(), letters.notation(t).Draw(s))
	same(t, ""+
		"    |         |         |\n"+
		"    |        [1]        |\n"+
		"----+---- ----+---- ----+----\n"+
		"  left     средний   右の柱\n", form{"{from} {to}", "left|средний|右の柱"}.notation(t).Draw(s))
	same(t, "  |     |     |\n--+-- --+-- --+--\n 🔴     e\u0301     c\n", form{"{from} {to}", "🔴|e\u0301|c"}.notation(t).Draw(hanoi.State{}))
}

func TestPegWithoutANameIsUnlabelled(t *testing.T) {
	same(t, " |   |   |   |\n-+- -+- -+- -+-\n 1   2   3\n", judge.notation(t).Draw(tower(t, 0, 4, A)))
	same(t, " |   |   |\n-+- -+- -+-\n 1   2   3\n", form{"{from} {to}", "1|2|3|fourth"}.notation(t).Draw(hanoi.State{}))
}
