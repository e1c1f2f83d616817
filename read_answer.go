package hanoi

// Reading counts every move, so a model's reasoning and drafts have to be cut off
// first. Its tags show where they end.

import (
	"slices"
	"strings"
)

// LastAnswer returns the part of a model's reply that is its answer. Give that to a
// plain [Notation.Verify], which counts lines from the answer's start.
//
// A reply is one turn of the model, without its prompt. For any model but gpt-oss, a tool's
// call, its result and a stop token are only text: cut them out if they should not count.
//
//  1. Of gpt-oss's messages, one at most is kept, usually the final one. The rules are below.
//  2. Reasoning goes: all up to the last end marker of any model, then all from any start marker.
//  3. An <answer> runs to the next </answer>, the next <answer> or the end. The last
//     one is returned, even if it is empty. But one that is not closed only mentions
//     the tag, and is skipped, unless it has a move, good or bad, or a list as
//     [Notation.LastList] finds them.
//  4. With none, the answer is all that is left, up to any </answer>.
//
// These markers set reasoning apart:
//
//	Start                End             Written by
//	<think>              </think>        DeepSeek, Qwen and many more
//	<thinking>           </thinking>     any model that is told to
//	[THINK]              [/THINK]        Mistral
//	<seed:think>         </seed:think>   Seed-OSS
//	◁think▷              ◁/think▷        some of Kimi's models
//	<|channel>thought    <channel|>      Gemma 4
//	<|channel|>analysis                  gpt-oss, outside a header
//	                     assistantfinal  gpt-oss, with special tokens dropped
//
// Replace any others with <think> and </think> first. <reasoning> and <thought> are not
// listed, since they can also follow the answer. Decode replies with special tokens kept.
// Without them, the reasoning of Gemma and Mistral has no markers, and that of gpt-oss
// has no start.
//
// An empty answer most often means reasoning that never ended. Where reasoning starts
// with no marker, as when the prompt has opened it, a reply that is cut off there is
// graded on its draft, so put <think> before each reply. That does no harm where the answer
// follows an end marker, but a reply that answers at once is then empty. In front of a
// header, <think> hides nothing. So for gpt-oss with its special tokens, put back the header
// that the prompt opened instead, such as <|channel|>analysis<|message|>.
//
// A plain Verify allows a table's header or a code fence, but cannot see a move in other
// words, even an illegal one. [Report.Skipped] counts the lines that could hide one.
//
// Markers and tags are matched exactly. A strict notation gives the same answer as a
// plain one. Time and memory are linear, however many tags there are.
//
// The first step applies only to a reply that has <|channel|> or <|message|>:
//
//   - All goes up to the end of the last <|channel|>final, then all from the first <|return|>.
//   - <|end|> and <|start|>assistant separate messages, and white space alone is none.
//     After <|channel|>final the first message is kept, and otherwise the last.
//   - Its header goes: all up to its first <|message|>. Without that, it has no header.
//   - The answer is empty if there is no message, or if it is reasoning ("analysis" in its header;
//     after <|channel|>final, only "<|channel|>analysis"), the user's ("<|start|>user" there),
//     or a tool's call or result ("to=" there, but neither "to=user" nor "to=final"; or
//     <|call|> after the header).
func (n *Notation) LastAnswer(reply string) string {
	n.checkInit()
	reply = withoutReasoning(answerMessage(reply))
	afterTags := strings.Split(reply, "<answer>")[1:]
	for _, text := range slices.Backward(afterTags) {
		answer, _, closed := strings.Cut(text, "</answer>")
		if closed || n.hasMove(answer) || n.findList(answer) != "" { // a list's moves may run over lines
			return answer
		}
	}
	answer, _, _ := strings.Cut(reply, "</answer>")
	return answer
}

// The markers of reasoning. No two can overlap in a text, so their order does not matter.
var (
	startMarkers = []string{"<think>", "<thinking>", "[THINK]", "<seed:think>", "◁think▷", "<|channel>thought", "<|channel|>analysis"}
	endMarkers   = []string{"</think>", "</thinking>", "[/THINK]", "</seed:think>", "◁/think▷", "<channel|>", "assistantfinal"}
)

// withoutReasoning is the second step of LastAnswer.
func withoutReasoning(reply string) string {
	reply = afterLastEnd(reply)
	for _, marker := range startMarkers {
		reply, _, _ = strings.Cut(reply, marker)
	}
	return reply
}

// afterLastEnd returns what follows the last end marker, or all of reply. Reasoning
// is long, so it takes blocks from the end. Within one it searches forward, which is
// many times as fast as strings.LastIndex.
func afterLastEnd(reply string) string {
	const size, overlap = 2048, 32 // so that each marker is whole in some block
	for end := len(reply); end > 0; end -= size - overlap {
		block := reply[max(end-size, 0):end]
		rest := block
		for _, marker := range endMarkers {
			for after := range strings.SplitSeq(rest, marker) {
				rest = after
			}
		}
		if len(rest) < len(block) {
			return reply[end-len(rest):]
		}
	}
	return reply
}

// hasMove reports whether a line of text has a move, good or bad. Strictness can
// only turn the one into the other.
func (n *Notation) hasMove(text string) bool {
	r := lineReader{Notation: n, mayPrompt: true}
	for line := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '\r' || c == '\n' }) {
		line = plain(line)
		if moves, err := r.readLine(line, tokenize(line)); len(moves) > 0 || err != nil {
			return true
		}
	}
	return false
}
