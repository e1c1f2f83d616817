package hanoi_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func TestEveryStateSurvivesJSONAndText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawState(t, rapid.IntRange(0, hanoi.MaxDisks).Draw(t, "n"), drawPegCount(t))
		checkStored(t, record{State: s, Visits: map[hanoi.State]int{s: 1}})
		checkText(t, s, s.String())
	})
}

// badStates gives the cause that each error must name.
var badStates = map[string]string{
	``:                              "unexpected end",
	`null`:                          "unexpected null",
	`"null"`:                        "bad position",
	`{"A":[1]}`:                     "unexpected object",
	`[]`:                            "pegs: 0; want 3 to 8",
	`[[1],[]]`:                      "pegs: 2; want 3 to 8",
	`[[1],[],[],[],[],[],[],[],[]]`: "pegs: 9; want 3 to 8",
	`[[1],null,[]]`:                 "unexpected null",
	`[3,2,1]`:                       "unexpected number",
	`[[null],[],[]]`:                "unexpected null",
	`[[],[],[1.5]]`:                 "unexpected number 1.5",
	`[["` + long + `"],[],[]]`:      "unexpected string",
	`[[1],[],[],[],[1]]`:            "disk 1 is repeated on peg E",
	`[[1],[],[]] x`:                 "after top-level value",
	`[[2 1],[],[]]`:                 "invalid character '1'",
	`[[0],[],[]]`:                   "disk 0 on peg A is out of range",
	`[[257],[],[]]`:                 "disk 257 on peg A is out of range",
	`[[1,2],[],[]]`:                 "disk 2 is on disk 1",
	`[[2],[],[]]`:                   "disk 1 is missing",
	modelTower(65, A).String():      hanoi.ErrDiskCount.Error(),
}

func TestBadStateTextIsRefusedAndChangesNothing(t *testing.T) {
	for text, cause := range badStates {
		_, err := hanoi.ParseState(text)
		wantError(t, err, nil, cause)
		s := hanoi.Tower(2, B)
		wantError(t, s.UnmarshalText([]byte(text)), nil, cause)
		wantError(t, s.UnmarshalBinary([]byte(text)), nil, cause)
		wantError(t, s.UnmarshalJSON([]byte(text)), nil, cause)
		if json.Valid([]byte(text)) {
			wantError(t, json.Unmarshal([]byte(text), &s), nil, cause)
		}
		same(t, hanoi.Tower(2, B), s)
	}
	_, err := hanoi.ParseState(modelTower(65, A).String())
	wantError(t, err, hanoi.ErrDiskCount)
}

func TestParseStateTakesAnyWhiteSpace(t *testing.T) {
	s, err := hanoi.ParseState("\uFEFF[ [3,\u00A02],\r\n\t[1], [ ] ]\r\n")
	noError(t, err)
	same(t, "[[3,2],[1],[]]", s.String())
}

func FuzzParseState(f *testing.F) {
	f.Add("[[3,2,1],[],[]]")
	f.Add("\uFEFF [[4, 1], [3], [2]]\n")
	for text := range badStates {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := hanoi.ParseState(text)
		if err != nil {
			checkFuzzError(t, err)
			return
		}
		same(t, strings.Map(func(r rune) rune {
			if strings.ContainsRune("[],0123456789", r) {
				return r
			}
			return -1
		}, text), s.String())
		checkStored(t, record{State: s, Visits: map[hanoi.State]int{s: 1}})
	})
}
