package hanoi_test

import (
	"testing"

	"example.com/hanoi"
)

func TestPegTextIsPinned(t *testing.T) {
	same(t, [4]hanoi.Peg{0, 1, 2, 3}, [4]hanoi.Peg{A, B, C, D})
	for p, name := range []string{"A", "B", "C", "D", "E", "F", "G", "H"} {
		checkText(t, hanoi.Peg(p), name)
	}
}

func TestUnknownPegPrintsButIsNotStored(t *testing.T) {
	same(t, "Peg(8)", hanoi.Peg(8).String())
	_, err := hanoi.Peg(8).MarshalText()
	wantError(t, err, nil, "peg 8", "0 to 7")
}

func TestUnknownPegTextListsTheChoices(t *testing.T) {
	for _, text := range []string{"", "I", "0", "AB", "%s", long} {
		p := B
		wantError(t, p.UnmarshalText([]byte(text)), nil, text[:min(len(text), 80)], "A to H")
		same(t, B, p)
	}
}
