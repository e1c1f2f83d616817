package hanoi_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func TestPicturesAreNeitherMovesNorCloseToThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(chatterForms).Draw(t, "form").with(drawPegCount(t))
		n, s := f.notation(t), drawState(t, rapid.SampledFrom([]int{0, 1, 2, 3, 4, 6, 12, 64}).Draw(t, "disks"), drawPegCount(t))
		for line := range strings.Lines(s.Draw() + s.String()) {
			_, err := n.Parse(line)
			wantError(t, err, hanoi.ErrNoMove)
		}
		report, err := f.grade(t, 2, f.expand("§\n"+s.Draw()+n.Draw(s)+"Now: "+s.String()+"\n"))
		noError(t, err)
		same(t, true, report.Optimal)
	})
}

// Here the labels of a picture are also a move, and only the row above tells.
func TestSpacedOutMovesAreNotLabels(t *testing.T) {
	moves, err := readAll(form{"{disk} {from} {to}", "1|2|3"}.notation(t), strings.NewReader("--+--+--\n 1   2   3\n"))
	noError(t, err)
	sameMoves(t, []hanoi.Move{move(1, B, C)}, moves)

	moves, err = readAll(judge.with(6).notation(t), strings.NewReader("1 2   3 4   5 6"))
	noError(t, err)
	sameMoves(t, []hanoi.Move{move(0, A, B), move(0, C, D), move(0, 4, 5)}, moves)
}

func TestRowWithOneDiskTwiceIsNoPicture(t *testing.T) {
	moves, err := readAll(boxed.notation(t), strings.NewReader("[1] [1] [1] [1]"))
	noError(t, err)
	sameMoves(t, []hanoi.Move{move(0, A, A), move(0, A, A)}, moves)
}

// drawn returns a disk of two digits as Draw would show it.
func drawn(disk int) string {
	return fmt.Sprint("[", strings.Repeat("=", disk-2), disk, strings.Repeat("=", disk-1), "]")
}

// In each row, disk 12 is also a move.
func TestRowOfAPictureHasThreePegsAndNoDiskOver64(t *testing.T) {
	for row, isPicture := range map[string]bool{
		drawn(12) + " | |":            true,
		drawn(12) + " |":              false,
		drawn(12) + " | " + drawn(64): true,
		drawn(12) + " | " + drawn(65): false,
	} {
		t.Run(row, func(t *testing.T) {
			moves, _ := readAll(digits.notation(t), strings.NewReader(row))
			same(t, isPicture, len(moves) == 0)
		})
	}
}

func TestOnlyTheLineUnderABaseHasLabels(t *testing.T) {
	n := form{"{disk} {from} {to}", "1|2|3"}.notation(t)
	for between, want := range map[string]int{"": 0, "text": 1, "1 1 2": 2, "1,1,2": 2} {
		t.Run(between, func(t *testing.T) {
			moves, err := readAll(n, strings.NewReader("1 1 3\n-+- -+- -+-\n"+between+"\n1  2  3"))
			noError(t, err)
			same(t, 1+want, len(moves))
		})
	}
}

func TestBulletedMovesAreNoBase(t *testing.T) {
	checkOptimal(t, letters, "-A->B -A->C -B->C")
}
