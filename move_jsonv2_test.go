//go:build goexperiment.jsonv2 && go1.25

package hanoi_test

import (
	"encoding/json/v2"
	"testing"

	"example.com/hanoi"
)

func TestEveryMoveSurvivesJSONv2(t *testing.T) {
	for _, want := range allMoves(0, 2, hanoi.MaxPegs) {
		data, err := json.Marshal(want)
		noError(t, err)
		var got hanoi.Move
		noError(t, json.Unmarshal(data, &got))
		same(t, want, got)
	}
}
