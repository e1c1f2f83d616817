package hanoi_test

// gpt-oss writes a series of messages, each with a header that names its channel
// and may say more.

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// withMessages fills in the framing. {THOUGHT} is a whole message of reasoning with a
// right draft, {REASON} only its header, and {NEXT} starts another message.
var withMessages = strings.NewReplacer(
	"{THOUGHT}", "<|channel|>analysis<|message|>Let me try:\nRIGHT\n<|end|>",
	"{REASON}", "<|channel|>analysis<|message|>",
	"{NEXT}", "<|start|>assistant",
).Replace

// answeredShapes have their answer at {ANSWER}.
var answeredShapes = []string{
	"{THOUGHT}{NEXT}<|channel|>final<|message|>{ANSWER}",
	"{THOUGHT}{NEXT}<|channel|>final <|constrain|>JSON<|message|>{ANSWER}",
	"{THOUGHT}{NEXT}<|channel|>final {ANSWER}",
	"{THOUGHT}{NEXT}<|channel|>commentary<|message|>{ANSWER}",
	"{THOUGHT}{ANSWER}",
	"{THOUGHT}{NEXT}<|channel|>final<|message|>{ANSWER}<|end|>{NEXT}{THOUGHT}",
	"{ANSWER}",
	"{THOUGHT}{NEXT}{THOUGHT}{NEXT}<|channel|>commentary<|message|>{ANSWER}",
	"{THOUGHT}{NEXT}<|channel|>final to=user<|message|>{ANSWER}",
}

// unansweredShapes have a right draft, and no answer.
var unansweredShapes = []string{
	"{THOUGHT}",
	"{REASON}RIGHT",
	"{THOUGHT}{NEXT}",
	"{THOUGHT}{NEXT}{THOUGHT}",
	"{THOUGHT}{NEXT}{REASON}RIGHT",
	"{THOUGHT}{NEXT}<|channel|>commentary to=python<|message|>RIGHT<|call|>",
	"{THOUGHT}{NEXT} to=python<|channel|>commentary<|message|>RIGHT<|call|>",
	"to=python<|channel|>commentary<|message|>RIGHT<|call|>", // the prompt ends in {NEXT}, and the reply was trimmed
	"{THOUGHT}{NEXT}<|channel|>analysis to=python<|message|>RIGHT<|call|>",
	"{THOUGHT}{NEXT}<|channel|>final <|constrain|>JSON",
}

func TestAnswerIsGradedWhateverItsHeader(t *testing.T) {
	for _, shape := range answeredShapes {
		t.Run(shape, func(t *testing.T) {
			for _, closing := range []string{"", "<|return|>", "<|end|>"} {
				reply := withMessages(shape) + closing
				checkPasses(t, true, strings.ReplaceAll(reply, "{ANSWER}", "RIGHT"))
				checkPasses(t, false, strings.ReplaceAll(reply, "{ANSWER}", "I give up."))
			}
		})
	}
}

func TestReasoningOrAToolCallIsNoAnswer(t *testing.T) {
	for _, shape := range unansweredShapes {
		t.Run(shape, func(t *testing.T) { checkPasses(t, false, withMessages(shape)) })
	}
}

func TestAnswerStartsAfterItsHeader(t *testing.T) {
	for reply, want := range map[string]string{
		"{THOUGHT}{NEXT}<|channel|>final<|message|>A -> C<|return|>":         "A -> C<|return|>",
		"{THOUGHT}{NEXT}<|channel|>final <|constrain|>JSON<|message|>A -> C": "A -> C",
		"{THOUGHT}{NEXT}<|channel|>commentary<|message|>A -> C":              "A -> C",
		"{THOUGHT}\nA -> C": "\nA -> C",

		// Only the first header goes, and only one that no start marker has cut.
		"<|channel|>final<|message|>A -> C<|end|>{NEXT}<|message|>Done.": "A -> C<|end|><|start|>assistant<|message|>Done.",
		"<|channel|>final A -> C<|end|>{NEXT}{THOUGHT}":                  " A -> C<|end|><|start|>assistant",

		// Reasoning that comes last, or after an end marker, leaves what is before it.
		"<|channel|>commentary<|message|>A -> C<|end|>{THOUGHT} \r\n\u00a0": "A -> C<|end|>",
		"<|channel|>final<|message|>A -> C<|end|>{THOUGHT}{NEXT}":           "A -> C<|end|>",

		// Only a header can make a tool call.
		"<|channel|>commentary to=python<|message|>A -> C": "",
		"<|channel|>commentary<|message|>from=A to=C":      "from=A to=C",
		"<|channel|>commentary total=1<|message|>A -> C":   "A -> C",
		"from=A to=C": "from=A to=C",
	} {
		t.Run(reply, func(t *testing.T) { same(t, want, letters.notation(t).LastAnswer(withMessages(reply))) })
	}
}

func TestMessagesAreCutByTheDocumentedRules(t *testing.T) {
	atom := rapid.SampledFrom([]string{
		"{THOUGHT}", "{REASON}", "{NEXT}", "<|channel|>final", "<|channel|>commentary", " to=python", "<|message|>", "<|end|>",
		"<think>", "</think>", "<answer>", "</answer>", "RIGHT", list, "\n", "\u00a0",
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			reply := strings.Join(rapid.SliceOfN(atom, 0, 8).Draw(t, "atoms"), "")
			checkLastAnswer(t, letters.notation(t), withLines(withMessages(reply)))
		}
	})
}
