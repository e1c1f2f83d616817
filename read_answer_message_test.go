package hanoi_test

// gpt-oss writes a series of messages, of which one at most is its answer.

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

const assistant = "<|start|>assistant"

// A framing is all that stands around the content of a message.
type framing struct{ header, stop string }

// framings has the ways to write each kind of message.
var framings = map[string][]framing{
	"analysis":   {{assistant + "<|channel|>analysis<|message|>", "<|end|>"}},
	"commentary": {{assistant + "<|channel|>commentary<|message|>", "<|end|>"}},
	"final": {
		{assistant + "<|channel|>final<|message|>", "<|return|>"},
		{assistant + "<|channel|>final<|message|>", "<|end|>"},
		{assistant + "<|channel|>final <|constrain|>JSON<|message|>", "<|return|>"},
		{assistant + "<|channel|>final <|constrain|>analysis<|message|>", "<|return|>"},
		{assistant + "<|channel|>final to=user<|message|>", "<|return|>"},
		{assistant + " to=user<|channel|>final<|message|>", "<|return|>"},
	},
	"call": {
		{assistant + "<|channel|>commentary to=functions.check <|constrain|>json<|message|>", "<|call|>"},
		{assistant + " to=functions.check<|channel|>commentary<|message|>", "<|call|>"},
		{assistant + "<|channel|>analysis to=python code<|message|>", "<|call|>"},
	},
	"result": {{"<|start|>functions.check to=assistant<|channel|>commentary<|message|>", "<|end|>"}},
	"user":   {{"<|start|>user<|message|>", "<|end|>"}},
	"system": {{"<|start|>system<|message|>", "<|end|>"}},
	"plain":  {{"", "<|return|>"}, {assistant, "<|end|>"}},
}

// A series is messages, each as kind(content). RIGHT is a right solution that must not
// be graded, and ANSWER is the answer. A series with no ANSWER has an empty one.
var series = []string{
	"final(ANSWER)",
	"analysis(RIGHT) final(ANSWER)",
	"analysis(RIGHT) commentary(RIGHT) call(RIGHT) result(RIGHT) analysis(RIGHT) final(ANSWER)",
	"final(RIGHT) user(RIGHT) analysis(RIGHT) final(ANSWER)",
	"final(ANSWER) call(RIGHT)",
	"final(ANSWER) analysis(RIGHT)",
	"final(ANSWER) user(RIGHT)",
	"final(ANSWER) user(RIGHT) analysis(RIGHT)",
	"analysis(RIGHT) commentary(ANSWER)",
	"analysis(RIGHT) analysis(RIGHT) commentary(ANSWER)",
	"analysis(RIGHT) call(RIGHT) result(RIGHT) commentary(ANSWER)",
	"analysis(RIGHT) plain(ANSWER)",
	"analysis(RIGHT) final(<think>RIGHT</think><answer>ANSWER</answer>)",

	"analysis(RIGHT)",
	"analysis(RIGHT) analysis(RIGHT)",
	"analysis(RIGHT) plain()",
	"analysis(RIGHT) final()",
	"analysis(They want <think></think> first. RIGHT)",
	"call(RIGHT)",
	"analysis(RIGHT) call(RIGHT)",
	"analysis(RIGHT) commentary(RIGHT) call(RIGHT)",
	"commentary(RIGHT) call(RIGHT)",
	"commentary(RIGHT) analysis(RIGHT)",
	"analysis(RIGHT) call(RIGHT) result(RIGHT)",
	"user(RIGHT)",
	"user(RIGHT) analysis(RIGHT)",
	"system(RIGHT) user(RIGHT) plain()",
}

var kindAndContent = regexp.MustCompile(`(\w+)\((.*?)\)`)

// spellings writes a series in all its framings, with and without its last stop token.
func spellings(messages string) []string {
	whole, cutOff := []string{""}, []string(nil)
	for _, m := range kindAndContent.FindAllStringSubmatch(messages, -1) {
		earlier := whole
		whole, cutOff = nil, nil
		for _, before := range earlier {
			for _, f := range framings[m[1]] {
				whole = append(whole, before+f.header+m[2]+f.stop)
				cutOff = append(cutOff, before+f.header+m[2])
			}
		}
	}
	return slices.Concat(whole, cutOff)
}

// checkAnswer tries reply with and without its opening, which is often in the prompt,
// and a <think> in front.
func checkAnswer(t failer, want, reply string) {
	n := letters.notation(t)
	opened := strings.TrimPrefix(reply, assistant)
	for _, text := range []string{reply, opened, strings.TrimLeft(opened, " "), "<think>" + reply, "<think>" + opened} {
		if got := n.LastAnswer(text); got != want {
			t.Helper()
			t.Fatalf("LastAnswer(%q) = %q; want %q", text, got, want)
		}
	}
}

func TestOnlyTheAnswerOfASeriesIsGraded(t *testing.T) {
	for _, messages := range series {
		t.Run(messages, func(t *testing.T) {
			answered, want := strings.Contains(messages, "ANSWER"), ""
			if answered {
				want = "ANSWER"
			}
			replies := spellings(messages)
			same(t, true, len(replies) > 0)
			for _, reply := range replies {
				checkAnswer(t, want, reply)
			}
			checkPasses(t, answered, strings.ReplaceAll(replies[0], "ANSWER", "RIGHT"))
			checkPasses(t, false, strings.ReplaceAll(replies[0], "ANSWER", "I give up."))
		})
	}
}

const reasoning = assistant + "<|channel|>analysis<|message|>RIGHT<|end|>"

// bentMessages break the format, or test the edge of a rule. Each has its answer.
var bentMessages = [][2]string{
	{assistant + "<|channel|>final<|end|>x", "x"},
	{"<|start|>final<|message|>x", "x"},
	{assistant + "<|channel|>commentary to=final <|constrain|>response<|message|>x", "x"},
	{"<|start|> assistant<|channel|> final<|message|>x", "x"},
	{assistant + "<|channel|>commentary<|message|>x<|return|><|endoftext|>", "x"},
	{assistant + "<|channel|>commentary to=user<|message|>x", "x"},
	{assistant + "<|channel|>final x", " x"},
	{assistant + "<|channel|>final", ""},
	{assistant + "<|channel|>analysis RIGHT", ""},
	{"analysis<|message|>RIGHT", ""},

	// After <|channel|>final, the word is a data type unless it names a channel. Elsewhere it counts.
	{"<|channel|>final <|constrain|>analysis<|message|>A -> C", "A -> C"},
	{"<|channel|>final<|end|>" + assistant + " <|constrain|>analysis<|message|>x", "x"},
	{"<|channel|>final<|channel|>analysis<|message|>RIGHT", ""},
	{"<|channel|>final<|end|>" + reasoning, ""},
	{"<|channel|>commentary <|constrain|>analysis<|message|>RIGHT", ""},

	// Either separator will do, and white space between two is no message.
	{"<|channel|>analysis<|message|>RIGHT" + assistant + "<|message|>x", "x"},
	{"<|channel|>final<|message|>x" + assistant + "<|message|>RIGHT", "x"},
	{"<|channel|>commentary<|message|> x\n<|end|> \r\n\u00a0" + assistant + "\n", " x\n"},
	{"<|channel|>final\n<|end|>\n" + assistant + "x<|end|>RIGHT", "x"},
	{"<|channel|>final<|message|>\n<|end|>RIGHT", "\n"},

	// The first <|return|> and the first <|message|> count.
	{"<|message|>x<|return|>RIGHT<|return|>", "x"},
	{"<|channel|>final<|message|>x<|message|>y", "x<|message|>y"},

	// Content is no header, but its stop token can make it a call.
	{"<|channel|>commentary<|message|>My analysis: from=A to=C <|start|>user", "My analysis: from=A to=C <|start|>user"},
	{"<|channel|>final analysis to=C", " analysis to=C"},
	{"<|channel|>commentary total=1<|message|>x", "x"},
	{"<|channel|>commentary<|message|>RIGHT<|call|>", ""},
	{"<|channel|>final<|message|>RIGHT<|call|>\n", ""},
	{"<|channel|>commentary to=functions.user_final<|message|>RIGHT", ""},
	{"<|start|>python to=assistant<|message|>RIGHT<|end|>", ""},

	// The price of reading messages before markers.
	{"<|channel|>analysis<|message|>RIGHT</think>x", ""},
	{"<|channel|>analysis<|message|>RIGHTassistantfinalx", ""},
	{"<|channel|>commentary<|message|>A plan that is cut", "A plan that is cut"},
	{"<|channel|>final<|message|>I stop with <|end|> as a rule.", "I stop with "},
}

func TestBentMessageIsReadAloneOrAfterReasoning(t *testing.T) {
	for _, c := range bentMessages {
		message, want := c[0], c[1]
		t.Run(message, func(t *testing.T) {
			checkAnswer(t, want, message)
			checkAnswer(t, want, reasoning+message)
		})
	}
}

func TestOnlyAWholeChannelOrMessageTokenMakesASeries(t *testing.T) {
	n := letters.notation(t)
	for _, token := range []string{"<|channel|>", "<|message|>"} {
		t.Run(token, func(t *testing.T) {
			same(t, "x", n.LastAnswer("<|user|> <|"+token+"<|end|>x"))
			for i := 1; i < len(token); i++ {
				for _, reply := range []string{token[:i] + "<|end|>x", token[i:] + "<|end|>x"} {
					same(t, reply, n.LastAnswer(reply))
				}
			}
		})
	}
}

func TestStrictVerifyAcceptsAFinalMessage(t *testing.T) {
	for _, reply := range spellings("analysis(WRONG) final(RIGHT)") {
		t.Run(reply, func(t *testing.T) {
			_, err := letters.gradeStrictly(t, letters.notation(t).LastAnswer(withLines(reply)))
			noError(t, err)
		})
	}
}

// These are the changelog's upgrade steps.
func TestAnswerThatMessagesHideCountsOnceEdited(t *testing.T) {
	const thought = "<|channel|>analysis<|message|>Two disks."
	for _, c := range []struct{ reply, old, new string }{
		{"<|channel|>commentary<|message|>RIGHT<|end|>" + thought, thought, ""},
		{"<|channel|>final<|message|>RIGHT<|call|>", "<|call|>", ""},
		{"<|channel|>final to=functions.check<|message|>RIGHT", " to=functions.check", ""},
		{thought + "</think>RIGHT", "</think>", "<|end|>"},
		{thought + "assistantfinalRIGHT", "assistantfinal", "<|end|>"},
		{"<|channel|>final<|message|>With no `<|end|>`:\nRIGHT<|return|>", "`<|end|>`", ""},
	} {
		t.Run(c.reply, func(t *testing.T) {
			checkPasses(t, false, c.reply)
			checkPasses(t, true, strings.Replace(c.reply, c.old, c.new, 1))
		})
	}
}

// This is the changelog's step too. A stored reply has <|end|> in place of <|return|>.
func TestFirstMessageThatIsCutOffIsKnownByHavingNoStopToken(t *testing.T) {
	refuseCutOff := func(reply string) string {
		if !strings.Contains(reply, "<|return|>") && !strings.Contains(reply, "<|end|>") {
			return ""
		}
		return reply
	}
	const cutOff = "<think><|channel|>commentary<|message|>RIGHT"
	checkPasses(t, true, cutOff)
	checkPasses(t, false, refuseCutOff(cutOff))
	for _, unstopped := range []string{cutOff, "<|channel|>final<|message|>RIGHT", reasoning + assistant + "<|channel|>final<|message|>RIGHT"} {
		for _, stop := range []string{"<|return|>", "<|end|>", "<|end|>\n"} {
			t.Run(unstopped+stop, func(t *testing.T) { checkPasses(t, true, refuseCutOff(unstopped+stop)) })
		}
	}
}

func TestHeaderThatThePromptOpenedHidesADraftOncePutBack(t *testing.T) {
	const header, draft = assistant + "<|channel|>analysis<|message|>", "Let me try:\nRIGHT\nBut is that"
	const final = " all? Yes.<|end|>" + assistant + "<|channel|>final<|message|>"
	checkPasses(t, true, "<think><|message|>"+draft)
	checkPasses(t, false, header+draft)
	checkPasses(t, false, header+draft+final+"I give up.")
	checkPasses(t, true, header+draft+final+"RIGHT")
}

func TestOtherModelsToolsAndStopTokensAreText(t *testing.T) {
	for _, text := range []string{
		"<tool_call>\nRIGHT\n</tool_call><|im_end|>",
		"<tool_response>\nRIGHT\n</tool_response>",
		"RIGHT<|end|>",
	} {
		t.Run(text, func(t *testing.T) {
			same(t, text, letters.notation(t).LastAnswer("<think>So.</think>"+text))
			checkPasses(t, true, text)
		})
	}
}
