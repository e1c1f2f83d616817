package hanoi_test

// The markers with which models set their reasoning apart.

import (
	"strings"
	"testing"
)

type markerRow struct {
	name            string
	start, end      string // as LastAnswer lists them
	opening, ending string // all that the model writes before its reasoning, and between that and its answer
}

var markerRows = []markerRow{
	{"think", "<think>", "</think>", "<think>\n", "\n</think>\n\n"},
	{"thinking", "<thinking>", "</thinking>", "<thinking>\n", "\n</thinking>\n\n"},
	{"Mistral", "[THINK]", "[/THINK]", "[THINK]", "[/THINK]"},
	{"Seed", "<seed:think>", "</seed:think>", "<seed:think>", "</seed:think>"},
	{"Kimi", "◁think▷", "◁/think▷", "◁think▷", "◁/think▷"},
	{"Gemma", "<|channel>thought", "<channel|>", "<|channel>thought\n", "<channel|>"},
	{
		"gpt-oss", "<|channel|>analysis", "",
		"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>",
	},
	{"gpt-oss-decoded", "", "assistantfinal", "analysis", "assistantfinal"},
}

// lastMarker is the one that the answer follows.
func (row markerRow) lastMarker() string {
	if row.name == "gpt-oss" {
		return "<|channel|>final"
	}
	return row.end
}

func TestDocOfLastAnswerListsTheMarkers(t *testing.T) {
	_, table, _ := strings.Cut(docThatStarts(t, "read_answer.go", "LastAnswer returns"), "Written by\n")
	table, _, _ = strings.Cut(table, "\n\n")
	lines := strings.Split(table, "\n")
	same(t, len(markerRows), len(lines))
	for i, row := range markerRows {
		want := strings.Fields(row.start + " " + row.end)
		same(t, strings.Join(want, " "), strings.Join(strings.Fields(lines[i])[:len(want)], " "))
	}
}

// checkPasses grades reply in lines and as a list, with the solution for two disks
// in place of RIGHT.
func checkPasses(t *testing.T, want bool, reply string) {
	t.Helper()
	for _, f := range []form{letters, judge, csv, english} {
		text := strings.ReplaceAll(reply, "RIGHT", f.expand("…"))
		if report, err := f.grade(t, 2, f.notation(t).LastAnswer(text)); report.Optimal != want {
			t.Errorf("in lines, %q gives %v; want it to pass: %t", text, err, want)
		}
	}
	answer, _ := brackets.notation(t).LastList(strings.ReplaceAll(reply, "RIGHT", list))
	if report, err := brackets.gradeStrictly(t, answer); report.Optimal != want {
		t.Errorf("as a list, %q gives %v; want it to pass: %t", reply, err, want)
	}
}

func TestDraftBetweenMarkersIsNeverGraded(t *testing.T) {
	for _, row := range markerRows {
		t.Run(row.name, func(t *testing.T) {
			draft := row.opening + "Let me try:\nRIGHT\nThat may do."
			for _, closing := range []string{"", "<|return|>", "<|end|>", "</s>", "\n<|return|>", "\n</s>"} {
				checkPasses(t, true, draft+row.ending+"RIGHT"+closing)
				checkPasses(t, false, draft+row.ending+"I give up."+closing)
				if row.start != "" {
					checkPasses(t, false, draft+closing)
				}
			}
		})
	}
}

func TestPartOfAMarkerIsText(t *testing.T) {
	n := letters.notation(t)
	for _, row := range markerRows {
		t.Run(row.name, func(t *testing.T) {
			for _, marker := range []string{row.start, row.lastMarker()} {
				for i := 1; i < len(marker); i++ {
					for _, part := range []string{marker[:i], marker[i:]} {
						reply := "Before " + part + " after"
						same(t, reply, n.LastAnswer(reply))
					}
				}
			}
		})
	}
}

func TestThinkBeforeAReplyStandsInForItsStartMarker(t *testing.T) {
	for _, row := range markerRows {
		t.Run(row.name, func(t *testing.T) {
			const cutOff = "Let me try:\nRIGHT\nBut is that"
			checkPasses(t, true, cutOff)
			checkPasses(t, false, "<think>"+cutOff)
			checkPasses(t, true, "<think>"+cutOff+" all? Yes."+row.ending+"RIGHT")
			checkPasses(t, true, "<think>"+row.opening+cutOff+" all? Yes."+row.ending+"RIGHT")
		})
	}
}

func TestThinkBeforeAReplyThatNeverReasonsEmptiesIt(t *testing.T) {
	same(t, "", letters.notation(t).LastAnswer(withLines("<think>RIGHT")))
}

func TestThinkingHidesAnAnswerUntilItsTagsAreTakenOut(t *testing.T) {
	untag := strings.NewReplacer("<thinking>", "", "</thinking>", "").Replace
	for _, reply := range []string{
		"RIGHT\n<thinking>That will do.</thinking>",
		"<thinking>\nRIGHT\n</thinking>",
		"<thinking>The small disk waits.\n<answer>RIGHT</answer>",
	} {
		t.Run(reply, func(t *testing.T) {
			checkPasses(t, false, reply)
			checkPasses(t, true, untag(reply))
		})
	}
}

func TestOtherMarkersCountOnceReplaced(t *testing.T) {
	for _, tag := range []string{"reasoning", "thought"} {
		t.Run(tag, func(t *testing.T) {
			start, end := "<"+tag+">", "</"+tag+">"
			checkPasses(t, true, "RIGHT\n"+start+"The small disk waits."+end)

			replace := strings.NewReplacer(start, "<think>", end, "</think>").Replace
			draft := start + "Let me try:\nRIGHT\n"
			checkPasses(t, true, replace(draft+end+"RIGHT"))
			checkPasses(t, false, replace(draft+end+"I give up."))
			checkPasses(t, false, replace(draft))
		})
	}
}

func TestLastEndMarkerIsFoundAtAnyDistanceFromTheEnd(t *testing.T) {
	n := letters.notation(t)
	filler := strings.Repeat(".", 10_000)
	for i, row := range markerRows {
		t.Run(row.name, func(t *testing.T) {
			earlier := markerRows[len(markerRows)-1-i].ending
			reply := earlier + filler + earlier + row.lastMarker() + filler
			for size := range len(filler) {
				same(t, size, len(n.LastAnswer(reply[:len(reply)-len(filler)+size])))
			}
		})
	}
}
