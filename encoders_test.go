package hanoi_test

// The values through the standard encoders. The literals are what releases
// wrote: format version 1 by commit 4d40f5b, and version 2, with more pegs and
// gob, by commit 9a56f2b. Users keep such data, so they must never be changed.

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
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

func TestRelease4d40f5bJSONIsPinned(t *testing.T) {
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

func TestRelease9a56f2bJSONIsPinned(t *testing.T) {
	const want = `{"Algorithm":"replay","Peg":"H","State":[[3],[],[],[2,1],[]],` +
		`"Moves":[{"disk":1,"from":"D","to":"E"}],"Visits":{"[[],[],[],[]]":1}}`
	same(t, want, checkStored(t, record{
		Peg:    7,
		State:  model{{3}, {}, {}, {2, 1}, {}}.state(t),
		Moves:  []hanoi.Move{move(1, D, 4)},
		Visits: map[hanoi.State]int{tower(t, 0, 4, A): 1},
	}))
}

var storedMoves = []hanoi.Move{move(1, A, C), move(0, B, B), move(64, C, A)}

func TestRelease4d40f5bXMLIsPinned(t *testing.T) {
	type game struct {
		Algorithm hanoi.Algorithm
		Peg       hanoi.Peg
		State     hanoi.State
		Moves     []hanoi.Move
	}
	const stored = `<game><Algorithm>cyclic</Algorithm><Peg>C</Peg><State>[[3],[2,1],[]]</State>` +
		`<Moves><Disk>1</Disk><From>A</From><To>C</To></Moves>` +
		`<Moves><Disk>0</Disk><From>B</From><To>B</To></Moves>` +
		`<Moves><Disk>64</Disk><From>C</From><To>A</To></Moves></game>`
	var got game
	noError(t, xml.Unmarshal([]byte(stored), &got))
	same(t, "", cmp.Diff(game{hanoi.Cyclic, C, hanoi.StateAt(3, 3), storedMoves}, got))
	again, err := xml.Marshal(got)
	noError(t, err)
	same(t, stored, string(again))
}

func TestRelease4d40f5bJSONOpens(t *testing.T) {
	type all struct {
		Algorithms []hanoi.Algorithm
		Pegs       []hanoi.Peg
		ByPeg      map[hanoi.Peg]hanoi.Algorithm
		Report     hanoi.Report
	}
	const stored = `{"Algorithms":["replay","cyclic","framestack"],"Pegs":["C","A","B"],"ByPeg":{"B":"cyclic"},` +
		`"Report":{"Moves":3,"State":[[3],[2,1],[]],"Remaining":4,"Shortest":7,"Optimal":false}}`
	var got all
	noError(t, json.Unmarshal([]byte(stored), &got))
	same(t, "", cmp.Diff(all{
		algorithms, []hanoi.Peg{C, A, B}, map[hanoi.Peg]hanoi.Algorithm{B: hanoi.Cyclic},
		hanoi.Report{Moves: 3, State: hanoi.StateAt(3, 3), Remaining: 4, Shortest: 7},
	}, got))
}

func TestRelease4d40f5bGobOpens(t *testing.T) {
	type played struct {
		Algorithm hanoi.Algorithm
		Peg       hanoi.Peg
		Moves     []hanoi.Move
		Array     [3]hanoi.Peg
	}
	const stored = "?\x7f\x03\x01\x01\x06played\x01\xff\x80\x00\x01\x04\x01\tAlgorithm\x01\x06\x00\x01\x03Peg\x01\x06\x00" +
		"\x01\x05Moves\x01\xff\x84\x00\x01\x05Array\x01\xff\x86\x00\x00\x00\x1b\xff\x83\x02\x01\x01\f[]hanoi.M" +
		"ove\x01\xff\x84\x00\x01\xff\x82\x00\x00+\xff\x81\x03\x01\x01\x04Move\x01\xff\x82\x00\x01\x03\x01\x04D" +
		"isk\x01\x04\x00\x01\x04From\x01\x06\x00\x01\x02To\x01\x06\x00\x00\x00\x1c\xff\x85\x01\x01\x01\f[3]han" +
		"oi.Peg\x01\xff\x86\x00\x01\x06\x01\x06\x00\x00\x1e\xff\x80\x01\x01\x01\x02\x01\x03\x01\x02\x02\x02\x00" +
		"\x02\x01\x01\x01\x00\x01\xff\x80\x01\x02\x00\x01\x03\x02\x00\x01\x00"
	var got played
	noError(t, gob.NewDecoder(strings.NewReader(stored)).Decode(&got))
	same(t, "", cmp.Diff(played{hanoi.Cyclic, C, storedMoves, [3]hanoi.Peg{C, A, B}}, got))
}

func TestRelease4d40f5bXMLOfAReportOpens(t *testing.T) {
	const stored = `<Report><Moves>3</Moves><State>[[3],[2,1],[]]</State><Remaining>4</Remaining><Shortest>7</Shortest><Optimal>true</Optimal></Report>`
	var got hanoi.Report
	noError(t, xml.Unmarshal([]byte(stored), &got))
	same(t, hanoi.Report{Moves: 3, State: hanoi.StateAt(3, 3), Remaining: 4, Shortest: 7, Optimal: true}, got)
}

// checkPinned checks that each text opens as want, and that JSON and XML are
// still written so. What gob writes depends on the types that it has seen before.
func checkPinned[T hanoi.State | hanoi.Report](t *testing.T, want T, asJSON, asXML, asGob string) {
	var fromJSON, fromXML, fromGob T
	noError(t, json.Unmarshal([]byte(asJSON), &fromJSON))
	noError(t, xml.Unmarshal([]byte(asXML), &fromXML))
	noError(t, gob.NewDecoder(strings.NewReader(asGob)).Decode(&fromGob))
	same(t, [3]T{want, want, want}, [3]T{fromJSON, fromXML, fromGob})

	data, err := json.Marshal(want)
	noError(t, err)
	same(t, asJSON, string(data))
	data, err = xml.Marshal(want)
	noError(t, err)
	same(t, asXML, string(data))
}

func TestRelease9a56f2bStateAndReportArePinned(t *testing.T) {
	s := model{{3}, {}, {}, {2, 1}, {}}.state(t)
	checkPinned(t, s, `[[3],[],[],[2,1],[]]`, `<State>[[3],[],[],[2,1],[]]</State>`,
		"\x10\x7f\x06\x01\x01\x05State\x01\xff\x80\x00\x00\x00\x18\xff\x80\x00\x14[[3],[],[],[2,1],[]]")

	checkPinned(t, hanoi.Report{Moves: 3, State: s, Remaining: 4, Shortest: 5, Optimal: true, Skipped: 2},
		`{"Moves":3,"State":[[3],[],[],[2,1],[]],"Remaining":4,"Shortest":5,"Optimal":true,"Skipped":2}`,
		`<Report><Moves>3</Moves><State>[[3],[],[],[2,1],[]]</State><Remaining>4</Remaining><Shortest>5</Shortest>`+
			`<Optimal>true</Optimal><Skipped>2</Skipped></Report>`,
		"\\\xff\x81\x03\x01\x01\x06Report\x01\xff\x82\x00\x01\x06\x01\x05Moves\x01\x06\x00\x01\x05State\x01\xff\x80\x00"+
			"\x01\tRemaining\x01\x06\x00\x01\bShortest\x01\x06\x00\x01\aOptimal\x01\x02\x00\x01\aSkipped\x01\x06\x00\x00\x00"+
			"\x10\x7f\x06\x01\x01\x05State\x01\xff\x80\x00\x00\x00#\xff\x82\x01\x03\x01\x14[[3],[],[],[2,1],[]]"+
			"\x01\x04\x01\x05\x01\x01\x01\x02\x00")
}

// This is the upgrade step in the changelog.
func TestRelease4d40f5bGobOfASliceOpensAsBytes(t *testing.T) {
	const stored = "\x06\n\x00\x03\x02\x00\x01" // []Peg{C, A, B}, and so too the algorithms 2, 0 and 1
	if gob.NewDecoder(strings.NewReader(stored)).Decode(new([]hanoi.Peg)) == nil {
		t.Error("the bytes were read as pegs")
	}
	var old []byte
	noError(t, gob.NewDecoder(strings.NewReader(stored)).Decode(&old))
	var pegs []hanoi.Peg
	var algos []hanoi.Algorithm
	for _, b := range old {
		pegs, algos = append(pegs, hanoi.Peg(b)), append(algos, hanoi.Algorithm(b))
	}
	same(t, "", cmp.Diff([]hanoi.Peg{C, A, B}, pegs))
	same(t, "", cmp.Diff([]hanoi.Algorithm{hanoi.FrameStack, hanoi.Replay, hanoi.Cyclic}, algos))
}

func TestEveryValueSurvivesXMLAndGob(t *testing.T) {
	type all struct {
		Algorithms []hanoi.Algorithm
		Pegs       []hanoi.Peg
		Moves      []hanoi.Move
		States     []hanoi.State
		Report     hanoi.Report
	}
	rapid.Check(t, func(t *rapid.T) {
		s := drawState(t, rapid.IntRange(0, hanoi.MaxDisks).Draw(t, "n"), drawPegCount(t))
		want := all{algorithms, allPegs, allMoves(s.Len(), s.Len(), s.Pegs()), []hanoi.State{{}, s}, hanoi.Report{State: s, Skipped: 2}}
		var fromXML, fromGob all
		data, err := xml.Marshal(want)
		noError(t, err)
		noError(t, xml.Unmarshal(data, &fromXML))
		var stream bytes.Buffer
		noError(t, gob.NewEncoder(&stream).Encode(want))
		noError(t, gob.NewDecoder(&stream).Decode(&fromGob))
		for _, got := range []all{fromXML, fromGob} {
			same(t, "", cmp.Diff(want, got))
		}

		data, err = s.MarshalBinary()
		noError(t, err)
		same(t, s.String(), string(data))
	})
}

func TestXMLWritesAnArrayOfPegs(t *testing.T) {
	type ring struct{ Peg [3]hanoi.Peg }
	data, err := xml.Marshal(ring{[3]hanoi.Peg{C, A, B}})
	noError(t, err)
	same(t, "<ring><Peg>C</Peg><Peg>A</Peg><Peg>B</Peg></ring>", string(data))
}

func TestJSONNeverReadsASliceAsBase64(t *testing.T) {
	data := []byte(`"CABA"`)
	for _, err := range []error{json.Unmarshal(data, new([]hanoi.Peg)), json.Unmarshal(data, new([]hanoi.Algorithm))} {
		if err == nil {
			t.Errorf("%s was accepted", data)
		}
	}
}

func TestStructThatEmbedsAMoveLosesNoField(t *testing.T) {
	type turn struct {
		hanoi.Move
		Player string
	}
	data, err := json.Marshal(turn{move(1, A, C), "white"})
	noError(t, err)
	same(t, `{"disk":1,"from":"A","to":"C","Player":"white"}`, string(data))
	wantError(t, json.Unmarshal(data, new(turn)), nil, `unknown field "Player"`)

	var old turn // format version 1 wrote the move alone
	noError(t, json.Unmarshal([]byte(`{"disk":1,"from":"A","to":"C"}`), &old))
	same(t, turn{Move: move(1, A, C)}, old)
}
