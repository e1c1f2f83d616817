package hanoi_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/hanoi"
)

// A record has every stored form.
type record struct {
	Algorithm hanoi.Algorithm
	Peg       hanoi.Peg
	State     hanoi.State
	Moves     []hanoi.Move
	Visits    map[hanoi.State]int
}

// checkStored checks that want survives JSON, and returns what was stored.
func checkStored(t failer, want record) string {
	t.Helper()
	data, err := json.Marshal(want)
	noError(t, err)
	var got record
	noError(t, json.Unmarshal(data, &got))
	same(t, "", cmp.Diff(want, got))
	return string(data)
}

// Users keep these texts, so every later version must read them.
func TestStoredFormsArePinned(t *testing.T) {
	const want = `{"Algorithm":"framestack","Peg":"B","State":[[3],[2,1],[]],` +
		`"Moves":[{"disk":1,"from":"A","to":"C"},{"from":"B","to":"B"},{"disk":64,"from":"C","to":"A"}],` +
		`"Visits":{"[[3,2,1],[],[]]":1,"[[],[],[]]":2}}`
	same(t, want, checkStored(t, record{
		Algorithm: hanoi.FrameStack,
		Peg:       B,
		State:     hanoi.StateAt(3, 3),
		Moves:     []hanoi.Move{move(1, A, C), move(0, B, B), move(64, C, A)},
		Visits:    map[hanoi.State]int{hanoi.Tower(3, A): 1, {}: 2},
	}))
	checkText(t, hanoi.Tower(3, A), "[[3,2,1],[],[]]")
}

func TestStoredFormsOfMorePegsArePinned(t *testing.T) {
	const want = `{"Algorithm":"replay","Peg":"H","State":[[3],[],[],[2,1],[]],` +
		`"Moves":[{"disk":1,"from":"D","to":"E"}],"Visits":{"[[],[],[],[]]":1}}`
	same(t, want, checkStored(t, record{
		Peg:    7,
		State:  model{{3}, {}, {}, {2, 1}, {}}.state(t),
		Moves:  []hanoi.Move{move(1, D, 4)},
		Visits: map[hanoi.State]int{tower(t, 0, 4, A): 1},
	}))
}

func TestEveryMoveSurvivesJSON(t *testing.T) {
	checkStored(t, record{Moves: allMoves(0, hanoi.MaxDisks, hanoi.MaxPegs)})
}

func TestEveryStateSurvivesJSONAndText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawState(t, rapid.IntRange(0, hanoi.MaxDisks).Draw(t, "n"), drawPegCount(t))
		checkStored(t, record{State: s, Visits: map[hanoi.State]int{s: 1}})
		checkText(t, s, s.String())
	})
}

var goodMoveJSON = map[string]hanoi.Move{
	`[1,0,2]`:               move(1, A, C),
	" [ 64 ,\r\n2, 1 ] ":    move(64, C, B),
	`[1,7,3]`:               move(1, 7, D),
	`[2,1,1]`:               move(2, B, B),
	`{"from":"B","to":"A"}`: move(0, B, A),

	"\n{ \"TO\" : \"c\", \"From\": \"\\u0062\", \"DISK\": 3 }": move(3, B, C),
}

func TestMoveDecodesFromEveryForm(t *testing.T) {
	for text, want := range goodMoveJSON {
		direct, nested := move(9, C, C), move(9, C, C)
		noError(t, direct.UnmarshalJSON([]byte(text)))
		noError(t, json.Unmarshal([]byte(text), &nested))
		same(t, want, direct)
		same(t, want, nested)
	}
}

// badMoveJSON gives the cause that each error must name.
var badMoveJSON = map[string]string{
	`null`:   "unexpected null",
	`"A->C"`: "unexpected string",
	`7`:      "unexpected number",
	``:       "unexpected end",

	`{}`:                                `"from" is missing`,
	`{"to":"C"}`:                        `"from" is missing`,
	`{"from":"A"}`:                      `"to" is missing`,
	`{"from":null,"to":"C"}`:            `"from" is missing or null`,
	`{"from":"A","to":null}`:            `"to" is missing or null`,
	`{"from":0,"to":2}`:                 "unexpected number",
	`{"from":"A","to":"I"}`:             `unknown peg "I"; want A to H`,
	`{"disc":2,"from":"A","to":"C"}`:    `unknown field "disc"`,
	`{"disk":0,"from":"A","to":"C"}`:    "the disk is not 1 to 64",
	`{"disk":65,"from":"A","to":"C"}`:   "the disk is not 1 to 64",
	`{"disk":null,"from":"A","to":"C"}`: "the disk is not 1 to 64",
	`{"disk":"1","from":"A","to":"C"}`:  "the disk is not 1 to 64",
	`{"from":"A","to":"C"} {}`:          "after top-level value",
	`{"` + long + `":1}`:                "unknown field",
	`{"from":"` + long + `","to":"C"}`:  "unknown peg",
	`["` + long + `",0,2]`:              "unexpected string",
	`[]`:                                "length is 0",
	`[1,0]`:                             "length is 2",
	`[1,0,2,0]`:                         "length is 4",
	`[1,0,8]`:                           "a peg is not 0 to 7",
	`[1,-1,2]`:                          "a peg is not 0 to 7",
	`[1,65536,2]`:                       "a peg is not 0 to 7",
	`[1,null,2]`:                        "unexpected null",
	`[1,"A","C"]`:                       "unexpected string",
	`[0,0,2]`:                           "the disk is not 1 to 64",
	`[65,0,2]`:                          "the disk is not 1 to 64",
	`[1.5,0,2]`:                         "unexpected number 1.5",
	`[18446744073709551617,0,2]`:        "unexpected number 18446744073709551617",
}

func TestBadMoveJSONIsRefusedAndChangesNothing(t *testing.T) {
	for text, cause := range badMoveJSON {
		m := move(9, C, B)
		wantError(t, m.UnmarshalJSON([]byte(text)), nil, cause)
		if json.Valid([]byte(text)) {
			wantError(t, json.Unmarshal([]byte(text), &m), nil, cause)
		}
		same(t, move(9, C, B), m)
	}
}

func TestUnknownPegOfAMoveIsNotStored(t *testing.T) {
	_, err := json.Marshal(move(1, A, 8))
	wantError(t, errors.Unwrap(err), nil, "unknown peg 8")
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

func TestOneValueIsLimitedTo64KiB(t *testing.T) {
	var s hanoi.State
	var m hanoi.Move
	for _, c := range []struct {
		text   string
		decode func([]byte) error
	}{
		{`[[1],[],[]]`, s.UnmarshalText},
		{`[[1],[],[]]`, s.UnmarshalJSON},
		{`"[[1],[],[]]"`, s.UnmarshalJSON},
		{`[1,0,2]`, m.UnmarshalJSON},
	} {
		noError(t, c.decode([]byte(padded(c.text, limit))))
		wantError(t, c.decode([]byte(padded(c.text, limit+1))), nil, "longer than 64 KiB")
	}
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

func FuzzMoveJSON(f *testing.F) {
	for text := range goodMoveJSON {
		f.Add([]byte(text))
	}
	for text := range badMoveJSON {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var m hanoi.Move
		if err := m.UnmarshalJSON(data); err != nil {
			checkFuzzError(t, err)
			same(t, hanoi.Move{}, m)
			return
		}
		same(t, true, json.Valid(data))
		checkStored(t, record{Moves: []hanoi.Move{m}})
	})
}
