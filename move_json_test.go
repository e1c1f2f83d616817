package hanoi_test

import (
	"encoding/json"
	"errors"
	"testing"

	"example.com/hanoi"
)

func TestEveryMoveSurvivesJSON(t *testing.T) {
	checkStored(t, record{Moves: allMoves(0, hanoi.MaxDisks, hanoi.MaxPegs)})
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
