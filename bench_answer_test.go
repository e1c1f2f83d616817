package hanoi_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/hanoi"
)

// The time for each byte must not grow with the number of tags that never close.
func BenchmarkLastAnswer(b *testing.B) {
	for _, c := range [][2]string{
		{"think", "<think>"},
		{"channel", "<|channel|>"},
		{"analysis", "<|channel|>analysis<|message|><|end|>"},
		{"starts", "<|start|>assistant<|message|>"},
		{"openers", "<|"},
		{"answer", "<answer>"},
		{"mentions", "It goes in <answer> tags.\n"},
		{"brackets", "<answer>["},
	} {
		notation := brackets.notation(b)
		for _, size := range []int{1_000_000, 10_000_000} {
			reply := strings.Repeat(c[1], size/len(c[1]))
			perByte(b, c[0], size, func() { notation.LastAnswer(reply) })
		}
	}
}

// Nor may it grow with the white space after many messages.
func BenchmarkLastAnswerBeforeSpace(b *testing.B) {
	const message = "<|channel|>analysis<|message|><|end|>"
	notation := brackets.notation(b)
	for _, size := range []int{1_000_000, 10_000_000} {
		reply := strings.Repeat(message, size/2/len(message)) + strings.Repeat("\n", size/2)
		perByte(b, "analysis", size, func() { notation.LastAnswer(reply) })
	}
}

// cutByHand is the cut that a user would write, which trusts every tag, and knows
// the end marker of one model.
func cutByHand(reply, endMarker string) string {
	for _, tag := range []string{endMarker, "<answer>"} {
		if i := strings.LastIndex(reply, tag); i >= 0 {
			reply = reply[i+len(tag):]
		}
	}
	answer, _, _ := strings.Cut(reply, "</answer>")
	return answer
}

// An ordinary reply has 20 kB of reasoning, and then 255 moves.
func BenchmarkLastAnswerOfReply(b *testing.B) {
	notation := sentence.notation(b)
	thought := "<think>" + strings.Repeat("If disk 1 < disk 2, it can go there.\n", 540) + "</think>"
	moves := written(b, notation, hanoi.Solve(8, hanoi.Replay))
	for _, c := range [][2]string{
		{"closed", thought + "<answer>" + moves + "</answer>"},
		{"unclosed", thought + "<answer>" + moves},
		{"untagged", thought + moves},
	} {
		perByte(b, c[0]+"/by=hand", len(c[1]), func() { sink = uint64(len(cutByHand(c[1], "</think>"))) })
		perByte(b, c[0]+"/by=LastAnswer", len(c[1]), func() { sink = uint64(len(notation.LastAnswer(c[1]))) })
	}
}

// This reasoning has many of the characters that markers start with.
func BenchmarkLastAnswerOfModel(b *testing.B) {
	notation := sentence.notation(b)
	thought := strings.Repeat("Wait, are all the smaller disks on the spare peg? We have [8], [7, 6, 5] and [4]. "+
		"As 4 < 5, that one can go across, and after that the last peg is free again for the largest.\n", 115)
	for _, disks := range []int{3, 8} {
		moves := written(b, notation, hanoi.Solve(disks, hanoi.Replay))
		for _, row := range append([]markerRow{{name: "no-marker"}}, markerRows...) {
			name := fmt.Sprintf("%s/disks=%d", row.name, disks)
			reply, end := row.opening+thought+row.ending+moves, cmp.Or(row.lastMarker(), "</think>")
			perByte(b, name+"/by=hand", len(reply), func() { sink = uint64(len(cutByHand(reply, end))) })
			perByte(b, name+"/by=LastAnswer", len(reply), func() { sink = uint64(len(notation.LastAnswer(reply))) })
		}
	}
}

// The cut by hand knows the header that the answer has.
func BenchmarkLastAnswerOfSeries(b *testing.B) {
	notation := sentence.notation(b)
	fill := strings.NewReplacer(
		"THOUGHT", strings.Repeat("| Peg | Disks |\n| 1 | [3, 2] <- as 2 < 3, it may stay there for now |\n", 140),
		"MOVES", written(b, notation, hanoi.Solve(8, hanoi.Replay)),
	)
	for _, channel := range []string{"final", "commentary"} {
		reply := fill.Replace(spellings("analysis(THOUGHT) call(MOVES) result(Legal.) analysis(THOUGHT) " + channel + "(MOVES)")[0])
		header := "<|channel|>" + channel + "<|message|>"
		perByte(b, channel+"/by=hand", len(reply), func() { sink = uint64(len(cutByHand(reply, header))) })
		perByte(b, channel+"/by=LastAnswer", len(reply), func() { sink = uint64(len(notation.LastAnswer(reply))) })
	}
}

// An answer that is not closed has to be read, up to the first line that has a move.
func BenchmarkLastAnswerOfList(b *testing.B) {
	notation := brackets.notation(b)
	lines := brackets.lines(slices.Collect(hanoi.Solve(8, hanoi.Replay)))
	oneLine := "[" + strings.Join(lines, ",") + "]"
	for _, c := range [][2]string{
		{"lines", strings.Join(lines, "\n")},
		{"one-line", oneLine},
		{"indented", strings.NewReplacer("[", "[\n  ", ",", ",\n  ", "]", "\n]").Replace(oneLine)},
	} {
		for _, end := range [][2]string{{"closed", "</answer>"}, {"unclosed", ""}} {
			reply := "<answer>" + c[1] + end[1]
			perByte(b, c[0]+"/tag="+end[0], len(reply), func() { sink = uint64(len(notation.LastAnswer(reply))) })
		}
	}
}
