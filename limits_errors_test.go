package hanoi_test

import (
	"bytes"
	"encoding"
	"testing"

	"example.com/hanoi"
)

func TestOneValueIsLimitedTo64KiB(t *testing.T) {
	var s hanoi.State
	var m hanoi.Move
	parseState := func(text []byte) error {
		_, err := hanoi.ParseState(string(text))
		return err
	}
	for _, c := range []struct {
		text   string
		decode func([]byte) error
	}{
		{`[[1],[],[]]`, parseState},
		{`[[1],[],[]]`, s.UnmarshalText},
		{`[[1],[],[]]`, s.UnmarshalJSON},
		{`"[[1],[],[]]"`, s.UnmarshalJSON},
		{`[1,0,2]`, m.UnmarshalJSON},
	} {
		noError(t, c.decode([]byte(padded(c.text, limit))))
		wantError(t, c.decode([]byte(padded(c.text, limit+1))), nil, "longer than 64 KiB")
	}
}

func TestOversizedTextIsRefusedWithoutACopy(t *testing.T) {
	huge := bytes.Repeat([]byte("x"), 4<<20)
	for _, value := range []encoding.TextUnmarshaler{new(hanoi.Peg), new(hanoi.Algorithm), new(hanoi.State)} {
		var err error
		used := allocatedBy(func() { err = value.UnmarshalText(huge) })
		wantError(t, err, nil)
		if used > 1<<20 {
			t.Errorf("%T allocated %d bytes", value, used)
		}
	}
}
