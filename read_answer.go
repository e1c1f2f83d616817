package hanoi

// Reading counts every move, so a model's reasoning and drafts have to be cut off
// first. Its tags show where they end.

import (
	"slices"
	"strings"
	"unicode"
)

// LastAnswer returns the part of a model's reply that is its answer. Give that to a
// plain [Notation.Verify], which counts lines from the answer's start.
//
//  1. Reasoning goes: all up to the last end marker, from any row of the table below.
//     With none, all goes up to the <|end|> of each <|channel|>analysis, if more than
//     white space follows that. Then all goes from any start marker that is left.
//     Last, gpt-oss's header goes: all up to the first <|message|>. But in a reply with
//     no end marker, a header with "to=" is a tool call, and the answer is empty.
//  2. An <answer> runs to the next </answer>, the next <answer> or the end. The last
//     one is returned, even if it is empty. But one that is not closed only mentions
//     the tag, and is skipped, unless it has a move, good or bad, or a list as
//     [Notation.LastList] finds them.
//  3. With none, the answer is all that is left, up to any </answer>.
//
// These markers set reasoning apart:
//
//	Start                End               Written by
//	<think>              </think>          DeepSeek, Qwen and many more
//	<thinking>           </thinking>       any model that is told to
//	[THINK]              [/THINK]          Mistral
//	<seed:think>         </seed:think>     Seed-OSS
//	◁think▷              ◁/think▷          some of Kimi's models
//	<|channel>thought    <channel|>        Gemma 4
//	<|channel|>analysis  <|channel|>final  gpt-oss
//	                     assistantfinal    gpt-oss, with special tokens dropped
//
// Replace any others with <think> and </think> first. <reasoning> and <thought> are not
// listed, since they can also follow the answer. Decode replies with special tokens kept.
// Without them, the reasoning of Gemma and Mistral has no markers, and that of gpt-oss
// has no start.
//
// An empty answer most often means reasoning that never ended. Where reasoning starts
// with no marker, as when the prompt has opened it, a reply that is cut off there is
// graded on its draft, so put <think> before each reply. That does not harm one that has
// an end marker, but one that answers without reasoning is then empty.
//
// A plain Verify allows a table's header or a code fence, but cannot see a move in other
// words, even an illegal one. [Report.Skipped] counts the lines that could hide one.
//
// Markers and tags are matched exactly. A strict notation gives the same answer as a
// plain one. Time and memory are linear, however many tags there are.
func (n *Notation) LastAnswer(reply string) string {
	n.checkInit()
	reply = withoutReasoning(reply)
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

const analysisStart = "<|channel|>analysis"

// The markers of reasoning. No two can overlap in a text, so their order does not matter.
var (
	startMarkers = []string{"<think>", "<thinking>", "[THINK]", "<seed:think>", "◁think▷", "<|channel>thought", analysisStart}
	endMarkers   = []string{"</think>", "</thinking>", "[/THINK]", "</seed:think>", "◁/think▷", "<channel|>", "<|channel|>final", "assistantfinal"}
)

// withoutReasoning is the first rule.
func withoutReasoning(reply string) string {
	rest, ended := afterLastEnd(reply)
	if !ended {
		rest = afterAnalyses(reply)
	}
	for _, marker := range startMarkers {
		rest, _, _ = strings.Cut(rest, marker)
	}
	header, content, hasHeader := strings.Cut(rest, "<|message|>")
	switch {
	case !hasHeader:
		return rest
	case !ended && strings.Contains(header, "to="):
		return ""
	}
	return content
}

// afterLastEnd returns what follows the last end marker, if there is one. Reasoning
// is long, so it takes blocks from the end. Within one it searches forward, which is
// many times as fast as strings.LastIndex.
func afterLastEnd(reply string) (string, bool) {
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
			return reply[end-len(rest):], true
		}
	}
	return "", false
}

// afterAnalyses skips each message of gpt-oss's reasoning that text follows.
// Answers can end in <|end|> too, so that cannot be an end marker.
func afterAnalyses(reply string) string {
	for {
		_, analysis, _ := strings.Cut(reply, analysisStart)
		_, rest, _ := strings.Cut(analysis, "<|end|>")
		if strings.TrimLeftFunc(rest, unicode.IsSpace) == "" { // TrimSpace would rescan the reply's end each time
			return reply
		}
		reply = rest
	}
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
