package hanoi_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// withLines fills in answers for two disks, in the form letters.
var withLines = strings.NewReplacer("RIGHT", "A -> B\nA -> C\nB -> C", "WRONG", "A -> C\nA -> C").Replace

// taggedReplies each have their answer, and what a plain Verify of two disks gives for that.
var taggedReplies = []struct {
	text, answer string
	moves        uint64
	target       error
}{
	{"RIGHT", "RIGHT", 3, nil},
	{"<think>Try: A -> C. No.</think>\nRIGHT", "\nRIGHT", 3, nil},
	{"Try: A -> C. No.</think>\nRIGHT", "\nRIGHT", 3, nil},
	{"<think>So.</think>WRONG<think>No.</think>RIGHT<think>WRONG<think>", "RIGHT", 3, nil},
	{"<think><answer>WRONG</answer></think>RIGHT", "RIGHT", 3, nil},
	{"Use <answer> and </answer>.\n<answer>\nRIGHT", "\nRIGHT", 3, nil},
	{"<answer>RIGHT</answer>\nThat is in <answer> tags.", "RIGHT", 3, nil},
	{"<answer>WRONG<answer>RIGHT<answer>", "RIGHT", 3, nil},
	{"<answer>RIGHT</answer>WRONG</answer>", "RIGHT", 3, nil},
	{"RIGHT\nI forgot the <answer> tag.", "RIGHT\nI forgot the <answer> tag.", 3, nil},
	{"RIGHT\n</answer>\nFirst: A -> B", "RIGHT\n", 3, nil},
	{"RIGHT</answer>WRONG</answer>", "RIGHT", 3, nil},

	// These fail a Verify, but are no move, good or bad.
	{"<answer>RIGHT</answer><answer>\n7", "RIGHT", 3, nil},
	{"<answer>RIGHT</answer><answer>\nto -> from", "RIGHT", 3, nil},

	{"<answer>RIGHT</answer> No.\n<answer>\nWRONG", "\nWRONG", 1, hanoi.ErrLargerOnSmaller},
	{"<answer>RIGHT</answer><answer>A <- B\rso it goes on", "A <- B\rso it goes on", 0, hanoi.ErrBadMove},
	{"<answer>RIGHT</answer><answer>Ａ －＞ Ｃ", "Ａ －＞ Ｃ", 1, hanoi.ErrUnsolved},
	{"<think>\nRIGHT", "", 0, hanoi.ErrUnsolved},
	{"<think>\nRIGHT\n</think>I give up.", "I give up.", 0, hanoi.ErrNoMove},
	{"RIGHT\n<answer>impossible</answer>", "impossible", 0, hanoi.ErrNoMove},
	{"RIGHT\n<answer></answer>", "", 0, hanoi.ErrUnsolved},
	{"WRONG\n</Think></think ><ANSWER>RIGHT", "WRONG\n</Think></think ><ANSWER>RIGHT", 1, hanoi.ErrLargerOnSmaller},
}

func TestLastAnswerIsWhatTheTagsSetApart(t *testing.T) {
	n := letters.notation(t)
	for _, c := range taggedReplies {
		t.Run(c.text, func(t *testing.T) {
			answer := n.LastAnswer(withLines(c.text))
			same(t, withLines(c.answer), answer)
			same(t, answer, n.Strict().LastAnswer(withLines(c.text)))

			report, err := letters.grade(t, 2, answer)
			same(t, c.moves, report.Moves)
			same(t, c.target == nil, report.Optimal)
			if !errors.Is(err, c.target) {
				t.Errorf("the error is %v; want %v", err, c.target)
			}
		})
	}
}

func TestUnclosedAnswerMayStartWithAPrompt(t *testing.T) {
	const answer = "How many diskspegA -> pegC"
	same(t, answer, prefixed.notation(t).LastAnswer("<answer>pegA -> pegB</answer><answer>"+answer))
}

func TestMoveInOtherWordsShowsOnlyInSkipped(t *testing.T) {
	reply := "<answer>\nA -> B\nPut the large disk on the small one, and take it back.\nA -> C\nB -> C\n</answer>\nDone."
	report, err := letters.grade(t, 2, letters.notation(t).LastAnswer(reply))
	noError(t, err)
	same(t, 1, report.Skipped)
}

// This is why the README says to ask for the tags.
func TestMoveInAnOutlineCountsUnlessTheAnswerHasTags(t *testing.T) {
	const outline = "The plan has three parts:\n\n1. Clear the small disk away.\n2. Move the large one: **A -> C**\n" +
		"3. Put the small disk back on top.\n\nHere are all the moves:\n\n"
	n := letters.notation(t)
	_, err := letters.grade(t, 2, n.LastAnswer(withLines(outline+"RIGHT")))
	wantError(t, err, hanoi.ErrEmptyPeg, "move 3")
	checkOptimal(t, letters, n.LastAnswer(withLines(outline+"<answer>\nRIGHT\n</answer>")))
}

var taggedLists = []listCase{
	{brackets, "<answer>" + list + "</answer> It opens with [[1,0,1],[2,0,2]].", list},
	{brackets, "<think>" + list + "</think> [(1,0,2),(2,0,2)]", ""},
	{brackets, "<think>" + list, ""},
	{brackets, list + " <answer>[]</answer>", ""},
	{brackets, "<think>[[1,0,2], # no</think>" + list, list},
	{brackets, "<answer>" + list + "</answer> No. <answer>" + wrong, wrong},

	// No line of these answers has a move, but they are more than a mention of the tag.
	{brackets, "<answer>" + list + "</answer> No. <answer>[\n[\n1,\n0,\n2\n]\n]", "[\n[ 1, 0, 2 ]\n\n\n\n\n]"},
	{objects, "Use <answer></answer>. <answer>[{\n\"from\": 0,\n\"to\": 2\n}]", "[{ \"from\": 0, \"to\": 2 }\n\n\n]"},
}

func TestLastListLooksOnlyInTheLastAnswer(t *testing.T) {
	checkLastLists(t, taggedLists)
}

func TestAnswerThatIsTooLongToReadIsStillTheLast(t *testing.T) {
	answer := padded("A -> C", lineLimit+1)
	same(t, true, answer == letters.notation(t).LastAnswer(withLines("<answer>RIGHT</answer><answer>")+answer))
}

const (
	anyStart = `<(think|thinking|seed:think)>|\[THINK]|◁think▷|<\|channel(>thought|\|>analysis)`
	anyEnd   = `</(think|thinking|seed:think)>|\[/THINK]|◁/think▷|<channel\|>|assistantfinal`
)

var (
	anyTag       = regexp.MustCompile(`</?answer>|` + seriesToken.String() + `|` + anyStart + `|` + anyEnd)
	answerTag    = regexp.MustCompile(`</?answer>`)
	upToLastEnd  = regexp.MustCompile(`(?s)^.*(` + anyEnd + `)`)
	fromStart    = regexp.MustCompile(`(?s)(` + anyStart + `).*`)
	fromEndTag   = regexp.MustCompile(`(?s)</answer>.*`)
	nonEmptyLine = regexp.MustCompile(`[^\r\n]+`)

	seriesToken   = regexp.MustCompile(`<\|(channel|message)\|>`)
	upToLastFinal = regexp.MustCompile(`(?s)^.*<\|channel\|>final`)
	fromReturn    = regexp.MustCompile(`(?s)<\|return\|>.*`)
	separator     = regexp.MustCompile(`<\|end\|>|<\|start\|>assistant`)
	firstHeader   = regexp.MustCompile(`(?s)^.*?<\|message\|>`)
	toUser        = regexp.MustCompile(`to=(user|final)`)
)

// asReply gives an empty header to text that is from a message, if it would be taken
// for a series of its own.
func asReply(text string) string {
	if seriesToken.MatchString(text) {
		return "<|message|>" + text
	}
	return text
}

// slowLastAnswer is the rules of LastAnswer, written again from its doc.
func slowLastAnswer(n *hanoi.Notation, reply string) string {
	if seriesToken.MatchString(reply) {
		reply = slowMessage(reply)
	}
	reply = fromStart.ReplaceAllString(upToLastEnd.ReplaceAllString(reply, ""), "")
	texts, tags := answerTag.Split(reply, -1), append(answerTag.FindAllString(reply, -1), "the end")

	last := fromEndTag.ReplaceAllString(reply, "")
	for i, tag := range tags {
		if tag == "<answer>" && (tags[i+1] == "</answer>" || hasMoveOrList(n, texts[i+1])) {
			last = texts[i+1]
		}
	}
	return last
}

func slowMessage(reply string) string {
	rest := fromReturn.ReplaceAllString(upToLastFinal.ReplaceAllString(reply, ""), "")
	messages := slices.DeleteFunc(separator.Split(rest, -1), func(s string) bool { return len(strings.Fields(s)) == 0 })
	if len(messages) == 0 {
		return ""
	}
	signOfReasoning := "<|channel|>analysis"
	if !upToLastFinal.MatchString(reply) {
		slices.Reverse(messages)
		signOfReasoning = "analysis"
	}
	header := firstHeader.FindString(messages[0])
	content := messages[0][len(header):]
	switch {
	case strings.Contains(header, signOfReasoning),
		strings.Contains(header, "<|start|>user"),
		strings.Contains(header, "to=") && !toUser.MatchString(header),
		strings.Contains(content, "<|call|>"):
		return ""
	}
	return content
}

// hasMoveOrList reads each line with the one above, which may be the base of a picture.
func hasMoveOrList(n *hanoi.Notation, text string) bool {
	above := ""
	for _, line := range nonEmptyLine.FindAllString(text, -1) {
		moves, err := readAll(n, strings.NewReader(above+"\n"+line))
		if len(moves) > 0 || errors.Is(err, hanoi.ErrBadMove) {
			return true
		}
		above = ""
		if strings.Contains(line, "-+-") {
			above = line
		}
	}
	_, ok := n.LastList(asReply(text))
	return ok
}

// answerForms have no steps, which would keep Read from yielding a move.
var answerForms = []form{letters, english, csv, brackets, judge, glued, chinese, prefixed}

func TestLastAnswerIsThatOfTheDocumentedRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom(answerForms).Draw(t, "form")
		good, bad := f.line(1, "1", f.pegs()[A], f.pegs()[C]), f.line(1, "1", f.pegs()[A], "9")
		one, other := rapid.SampledFrom(markerRows).Draw(t, "markers"), rapid.SampledFrom(markerRows).Draw(t, "other markers")
		texts := textOf(0, 12,
			one.start, one.end, other.start, other.end, strings.ToUpper(one.end), strings.ToLower(one.start),
			"<|channel|>final", "<|message|>", "<|end|>",
			"<answer>", "<answer>", "<answer>", "</answer>", "<Answer>", "<answer", ">", "\n", "\r", " so ", "7", "[", "]",
			good, bad, "[("+strings.Join(strings.Split(good, ""), "\n")+")]", "\n"+hanoi.StateAt(2, 1).Draw(),
		)
		for range 10 {
			checkLastAnswer(t, f.notation(t), texts.Draw(t, "reply"))
		}
	})
}

func checkLastAnswer(t failer, n *hanoi.Notation, reply string) {
	answer := n.LastAnswer(reply)
	same(t, slowLastAnswer(n, reply), answer)
	same(t, answer, n.Strict().LastAnswer(reply))
	same(t, answer, n.LastAnswer(asReply(answer)))
}

func FuzzLastAnswer(f *testing.F) {
	for _, c := range taggedReplies {
		f.Add(uint8(0), withLines(c.text))
	}
	for _, c := range taggedLists {
		f.Add(uint8(slices.Index(answerForms, brackets)), c.text)
	}
	for _, row := range markerRows {
		f.Add(uint8(0), withLines(row.opening+"WRONG"+row.ending+"RIGHT"+row.opening+"WRONG"))
	}
	for _, messages := range series {
		f.Add(uint8(0), withLines(spellings(messages)[0]))
	}
	for _, c := range bentMessages {
		f.Add(uint8(0), withLines(reasoning+c[0]))
	}
	f.Fuzz(func(t *testing.T, i uint8, reply string) {
		checkLastAnswer(t, answerForms[int(i)%len(answerForms)].notation(t), reply)
	})
}
