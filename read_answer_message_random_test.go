package hanoi_test

// Random series of gpt-oss's messages, and random replies that are none.

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The answer is known from the kinds that were drawn, so nothing here parses a reply.
func TestAnswerIsTheLastFinalMessageOrElseAClosingCommentary(t *testing.T) {
	kinds := rapid.SliceOfN(rapid.SampledFrom([]string{"analysis", "commentary", "final", "call", "result", "user"}), 1, 7)
	prose := textOf(0, 4, "A -> C", list, "analysis", "final", " to=python", "user", "<|", "\n", " ", strings.Repeat(".", 1500))
	drafts := textOf(0, 4, "A -> C", "<think>", "</think>", "assistantfinal", "<answer>", "</answer>", "\n")
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			var reply, answer, stop string
			hasFinal := false
			for i, kind := range kinds.Draw(t, "kinds") {
				content := strings.Repeat("#", i+1) + prose.Draw(t, "content") // no two are alike
				switch {
				case kind == "final":
					answer, hasFinal = content, true
				case hasFinal:
					content += drafts.Draw(t, "drafts")
				case kind == "commentary":
					answer = content
				default:
					answer, content = "", content+drafts.Draw(t, "drafts")
				}
				f := rapid.SampledFrom(framings[kind]).Draw(t, "framing")
				reply += stop + f.header + content
				stop = f.stop + rapid.SampledFrom([]string{"", "\n", "\r\n"}).Draw(t, "gap")
			}
			checkAnswer(t, answer, reply)
			checkAnswer(t, answer, reply+stop)
		}
	})
}

func TestReplyWithNoChannelOrMessageTokenIsLeftWhole(t *testing.T) {
	texts := textOf(0, 8,
		"<|end|>", assistant+" ", "<|start|>user", "<|return|>", "<|call|>", "<|constrain|>", "<|channel>", "<|Message|>",
		"analysis", "final", " to=python", "A -> C", "\n", " ",
	)
	rapid.Check(t, func(t *rapid.T) {
		n := letters.notation(t)
		thought, answer := texts.Draw(t, "thought"), texts.Draw(t, "answer")
		same(t, thought+answer, n.LastAnswer(thought+answer))
		same(t, answer, n.LastAnswer("<think>"+thought+"</think>"+answer))
	})
}

func TestMessagesAreCutByTheDocumentedRules(t *testing.T) {
	texts := textOf(0, 12,
		reasoning, assistant, "<|start|>user", "<|channel|>", "<|channel|>final", "<|channel|>analysis", "analysis",
		" to=", " to=user", " to=final", "<|message|>", "<|message|>", "<|end|>", "<|return|>", "<|call|>",
		"<think>", "</think>", "<answer>", "</answer>", "RIGHT", list, "\n", "\u00a0",
	)
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			checkLastAnswer(t, letters.notation(t), withLines(texts.Draw(t, "reply")))
		}
	})
}
