package hanoi_test

import (
	"testing"

	"example.com/hanoi"
)

func TestPegTextIsPinned(t *testing.T) {
	same(t, [3]hanoi.Peg{0, 1, 2}, [3]hanoi.Peg{A, B, C})
	for p, name := range []string{"A", "B", "C"} {
		checkText(t, hanoi.Peg(p), name)
	}
}

func TestUnknownPegPrintsButIsNotStored(t *testing.T) {
	same(t, "Peg(3)", hanoi.Peg(3).String())
	_, err := hanoi.Peg(3).MarshalText()
	wantError(t, err, nil, "peg 3", "A, B or C")
}

func TestUnknownPegTextListsTheChoices(t *testing.T) {
	for _, text := range []string{"", "D", "0", "AB", "%s", long} {
		p := B
		wantError(t, p.UnmarshalText([]byte(text)), nil, text[:min(len(text), 80)], "A, B or C")
		same(t, B, p)
	}
}
