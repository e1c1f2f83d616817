package hanoi_test

// The rule for a bad move, written again from the doc of Notation, slowly. Its
// texts have a space between tokens, so it needs no tokenizer.

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

// A rule has a layout's tokens and fields, and its pegs' names.
type rule struct {
	layout, names []string
	touching      bool // its two pegs
	atStart       bool // of a text, so that no line above has a move
}

var (
	numberToken = regexp.MustCompile(`^[-#]?\d+(\.\d+)?$`)
	wholeToken  = regexp.MustCompile(`^\d+$`)
	letterToken = regexp.MustCompile(`^[a-zа-я]$`)
	wordToken   = regexp.MustCompile(`^\pL`)
)

func sortOf(token string) string {
	switch {
	case numberToken.MatchString(token):
		return "number"
	case letterToken.MatchString(token):
		return "letter"
	case wordToken.MatchString(token):
		return "word"
	}
	return "mark"
}

func isField(part string) bool { return len(part) > 1 && part[0] == '{' }

func (r rule) isRight(token, part string) bool {
	switch part {
	case "{from}", "{to}":
		return slices.Contains(r.names, token)
	case "{disk}":
		disk, _ := strconv.Atoi(token)
		return wholeToken.MatchString(token) && 1 <= disk && disk <= 64
	case "{step}":
		return wholeToken.MatchString(token)
	}
	return part == "{_}" && sortOf(token) != "mark"
}

func (r rule) agrees(token, part string) bool {
	switch {
	case token == part || r.isRight(token, part):
		return true
	case token == "from" || token == "to":
		return false
	case isPeg(part):
		return slices.ContainsFunc(strings.Fields(strings.Join(r.names, " ")), func(t string) bool { return sortOf(t) == sortOf(token) })
	}
	return (part == "{disk}" || part == "{step}") && sortOf(token) == "number"
}

func (r rule) isBare() bool {
	own := slices.DeleteFunc(slices.Clone(r.layout), isField)
	return len(own) == 0 || len(own) == 1 && sortOf(own[0]) != "mark"
}

// count returns the number of places at which f holds. The text is as long as the layout.
func count(text, layout []string, f func(token, part string) bool) (n int) {
	for i := range layout {
		if f(text[i], layout[i]) {
			n++
		}
	}
	return n
}

func (r rule) hasRightValue(text []string) bool {
	return count(text, r.layout, func(token, part string) bool { return part != "{_}" && r.isRight(token, part) }) > 0
}

func (r rule) hasForm(text []string) bool {
	if len(text) != len(r.layout) {
		return false
	}
	fills := func(token, part string) bool {
		return r.agrees(token, part) || isField(part) && sortOf(token) != "mark" && token != "from" && token != "to"
	}
	isLongAndWrong := func(token, part string) bool {
		return isField(part) && !r.isRight(token, part) && sortOf(token) != "number" && sortOf(token) != "letter"
	}
	return count(text, r.layout, fills) == len(text) && (!r.isBare() ||
		count(text, r.layout, isLongAndWrong) == 0 && (count(text, r.layout, r.agrees) == len(text) || r.hasRightValue(text)))
}

// agreesWithSomeLeftOut tries every way to shorten the longer of the two.
func (r rule) agreesWithSomeLeftOut(text, layout []string) bool {
	if len(text) == len(layout) {
		return count(text, layout, r.agrees) == len(text)
	}
	if len(text) > 0 && len(layout) > 0 && r.agrees(text[0], layout[0]) && r.agreesWithSomeLeftOut(text[1:], layout[1:]) {
		return true
	}
	if len(text) > len(layout) {
		return r.agreesWithSomeLeftOut(text[1:], layout)
	}
	return r.agreesWithSomeLeftOut(text, layout[1:])
}

func (r rule) differsInOneWay(text []string) bool {
	agreeing := min(len(text), len(r.layout))
	if len(text) == len(r.layout) {
		if agreeing = count(text, r.layout, r.agrees); agreeing < len(text)-1 {
			return false
		}
	} else if !r.agreesWithSomeLeftOut(text, r.layout) {
		return false
	}
	return 2*agreeing > max(len(text), len(r.layout)) && slices.ContainsFunc(text, func(token string) bool {
		return slices.Contains(r.names, token) || !r.isBare() && slices.Contains(r.layout, token)
	})
}

func (r rule) listsPegs(text []string) bool {
	return slices.ContainsFunc([][]string{r.names, strings.Fields("a b c d e f g h")}, func(names []string) bool {
		return len(text) >= 3 && len(text) <= len(names) && slices.Equal(text, names[:len(text)])
	})
}

// joinArrows leaves only the first mark of each would-be arrow.
func joinArrows(tokens []string) (joined []string) {
	marks := strings.Fields("< > - = ~ ← →")
	for i, token := range tokens {
		if i == 0 || !slices.Contains(marks, token) || !slices.Contains(marks, tokens[i-1]) {
			joined = append(joined, token)
		}
	}
	return joined
}

func meetWithNoMark(text []string, i int) bool {
	return 0 < i && i < len(text) && sortOf(text[i-1]) != "mark" && sortOf(text[i]) != "mark"
}

// compared returns text as it is compared with the layout.
func compared(text []string) []string {
	for len(text) > 0 && text[len(text)-1] == "." {
		text = text[:len(text)-1]
	}
	return joinArrows(text)
}

// splitPairs returns text as case 3 sees it.
func (r rule) splitPairs(text []string) (split []string) {
	for _, token := range text {
		two := strings.Split(token, "")
		isPair := len(two) == 2 && sortOf(token) == "word" && (slices.Contains(r.names, two[0]) || slices.Contains(r.names, two[1]))
		if r.touching && isPair {
			split = append(split, two...)
		} else {
			split = append(split, token)
		}
	}
	return split
}

func (r rule) isWrongPart(part []string) bool {
	return r.hasRightValue(part) && (r.hasForm(part) || count(part, r.layout, r.agrees) == len(part))
}

func (r rule) startsWithBadMove(stretch, rest []string) bool {
	stretch, rest, r.layout = compared(stretch), r.splitPairs(compared(rest)), joinArrows(r.layout)
	return r.hasForm(stretch) || r.differsInOneWay(stretch) || len(rest) >= len(r.layout) && r.isWrongPart(rest[:len(r.layout)])
}

func (r rule) isBadMove(text []string) bool {
	text, r.layout = compared(text), joinArrows(r.layout)
	views := [][]string{text}
	for i, token := range text {
		if token == ":" || i == 0 && sortOf(token) == "mark" || i == 1 && sortOf(text[0]) == "number" && (token == "." || token == ")") {
			views = append(views, text[i+1:])
		}
	}
	if slices.ContainsFunc(views, r.listsPegs) {
		return false
	}
	text = r.splitPairs(text)
	for i := 0; i+len(r.layout) <= len(text); i++ {
		part := text[i : i+len(r.layout)]
		isSetOff := !meetWithNoMark(text, i) && !meetWithNoMark(text, i+len(part))
		if (isSetOff || !r.isBare()) && r.isWrongPart(part) {
			return true
		}
	}
	return slices.ContainsFunc(views, r.hasForm) || slices.ContainsFunc(views, r.differsInOneWay)
}

func (r rule) matches(token, part string) bool {
	return token == part || r.isRight(token, part)
}

// moveStarts returns the place of each move on a line.
func (r rule) moveStarts(line []string) (starts []int) {
	for i := 0; i+len(r.layout) <= len(line); i++ {
		if count(line[i:], r.layout, r.matches) == len(r.layout) {
			starts = append(starts, i)
			i += len(r.layout) - 1
		}
	}
	return starts
}

// isCommented reports whether a comment mark comes before line[at].
func (r rule) isCommented(line []string, at int) bool {
	start := 0
	for _, end := range append(r.moveStarts(line), len(line)) {
		for i := start; i < min(end, at); i++ {
			afterWord := i > start && wordToken.MatchString(line[i-1])
			inLabel := afterWord && slices.Contains(line[i:end], ":")
			beforeOf := i+1 < end && line[i+1] == "of"
			mayBePrompt := r.atStart && start == 0
			if line[i] == "#" && !beforeOf && !(inLabel && (mayBePrompt || line[i+1] == ":" || numberToken.MatchString(line[i+1]))) {
				return true
			}
		}
		start = end + len(r.layout)
	}
	return false
}

// hasBrokenItem looks at the stretch of line from start to end.
func (r rule) hasBrokenItem(line []string, start, end int) bool {
	for i := max(start, 1); i+2 <= end; i++ {
		isItem := (i == start || line[i-1] == "[") && !r.isCommented(line, i)
		second, _, _ := strings.Cut(line[i+1], ".") // tokens may be run together, so 2.5 begins with 2
		if isItem && line[i] == r.layout[0] && sortOf(line[i]) == "mark" && r.matches(second, r.layout[1]) {
			return true
		}
	}
	return false
}

func isPeg(part string) bool { return part == "{from}" || part == "{to}" }

// joint returns a copy of the layout's text between the pegs.
func (r rule) joint() []string {
	rest := r.layout[slices.IndexFunc(r.layout, isPeg)+1:]
	return slices.Clone(rest[:slices.IndexFunc(rest, isPeg)])
}

// isChained looks at the stretches on either side of a move.
func (r rule) isChained(before, after []string, moveFollows bool) bool {
	joint := r.joint()
	if len(joint) == 0 {
		return false
	}
	if moveFollows && slices.Equal(after, joint) {
		return true
	}
	if n := len(joint); len(after) > n && slices.Equal(after[:n], joint) {
		rest := strings.Join(after[n+1:], " ")
		showsPosition := strings.HasPrefix(rest, "=") || strings.HasPrefix(rest, ": [")
		if !showsPosition && r.isLink(after[n], meetWithNoMark(after, n+1)) {
			return true
		}
	}
	i := len(before) - len(joint) - 1
	return isPeg(r.layout[0]) && i >= 0 && slices.Equal(before[i+1:], joint) && r.isLink(before[i], meetWithNoMark(before, i))
}

func (r rule) isLink(token string, runsOn bool) bool {
	return slices.Contains(r.names, token) || !runsOn && letterToken.MatchString(token) && slices.ContainsFunc(r.names, letterToken.MatchString)
}

// splitPrompt returns line with any word split that ends a prompt and starts a move,
// and whether its first move follows a prompt.
func (r rule) splitPrompt(line []string) (split []string, prompted bool) {
	word := slices.IndexFunc(line, func(token string) bool { return sortOf(token) == "word" })
	first := append(r.moveStarts(line), len(line))[0]
	if !r.atStart || r.isBare() && sortOf(r.layout[0]) != "word" || word < 0 || word >= first {
		return line, false
	}
	if !r.isBadMove(line[:first]) {
		return line, true
	}
	for i := word + 1; i < first && isPeg(r.layout[0]); i++ {
		for _, name := range r.names {
			if prompt, ok := strings.CutSuffix(line[i], name); ok && sortOf(line[i]) == "word" {
				split = slices.Replace(slices.Clone(line), i, i+1, prompt, name)
				if slices.Contains(r.moveStarts(split), i+1) && i+len(r.layout) <= first {
					return split, true
				}
			}
		}
	}
	return line, true
}

// read returns the number of moves on a line before any bad one, and whether it has a bad one.
func (r rule) read(line []string) (moves int, bad bool) {
	line, prompted := r.splitPrompt(line)
	starts := append(r.moveStarts(line), len(line))
	end := 0 // of the move before
	for i, start := range starts {
		if r.isBadMove(line[end:start]) || r.hasBrokenItem(line, end, start) {
			return i, true
		}
		if start == len(line) {
			break
		}
		runsOn := start > end && meetWithNoMark(line, start) && !(i == 0 && prompted)
		if runsOn || r.isCommented(line, start) {
			return i, true
		}
		before := line[end:start]
		end = start + len(r.layout)
		after := line[end:starts[i+1]]
		switch {
		case r.isChained(before, after, starts[i+1] < len(line)):
			return i, true
		case len(after) == 0:
		case meetWithNoMark(line, end) && r.startsWithBadMove(after, line[end:]):
			return i + 1, true
		case meetWithNoMark(line, end):
			return i, true
		}
	}
	return len(starts) - 1, false
}

var ruledForms = []form{
	{"move disk {disk} from {from} to {to}", "a|b|c"},
	{"move {_} from {from} to {to}", "left|middle|right"},
	{"диск {disk} : {from} → {to}", "1|2|3"},
	{"将 盘 {disk} 从 {from} 到 {to}", "甲|乙|丙"},
	{"{from} → {to}", "a|b|c"},
	{"{from} → {to}", "peg a|peg b|peg c"},
	{"{from} → {to}", "left|middle|right"},
	{"{from} → {to}", "m|o|s"},
	{"move {from} {to}", "a|b|c"},
	{"{from} → {to} : {disk}", "a|b|c"},
	{"{step} . {to} < - {from}", "a|b|c|d"},
	{"{from} to {to}", "a|b|c"},
	{"{from} to {to}", "left|middle|right"},
	{"{from}{to}", "a|b|c"},
	{"peg{from} → peg{to}", "a|b|c"},
	{"{from}den {to}ge", "a|b|c"},
	{"{disk} : peg{from} peg{to}", "1|2|3"},
	{"{from} t{to}", "1|2|3"},
	{"{disk} : {from}{to}", "a|b|c"},
	{"{from} {to}", "1|2|3"},
	{"{from} {to}", "left|middle|right"},
	{"{from} {to}", "🔴|🟢|🔵"},
	{"{disk} {from} {to}", "0|1|2"},
	{"{_} {from} {to}", "0|1|2"},
	{"( {disk} {from} {to} )", "0|1|2"},
	{"[ {disk} {from} {to} ]", "0|1|2"},
}

// write joins tokens with spaces, except for a letter or number beside text that
// touches a field. So the rule sees as parts what the library gets as one word.
func (f form) write(line []string) string {
	isValue := func(token string) bool { return letterToken.MatchString(token) || wholeToken.MatchString(token) }
	isWord := wordToken.MatchString
	text := ""
	for i, token := range line {
		isPrefixed := i > 0 && isValue(token) && isWord(line[i-1]) && strings.Contains(f.layout, line[i-1]+"{from}")
		isSuffix := i > 0 && isValue(line[i-1]) && isWord(token) && strings.Contains(f.layout+" ", "}"+token+" ")
		if !isPrefixed && !isSuffix {
			text += " "
		}
		text += token
	}
	return text
}

// drawSlips returns a move with a few tokens changed, added or dropped.
func (r rule) drawSlips(t *rapid.T) []string {
	token := rapid.SampledFrom(slices.Concat(r.names, slices.DeleteFunc(slices.Clone(r.layout), isField),
		strings.Fields("0 1 7 65 -1 2.5 x я ax xb xleft pegs ok word 字 from to of : . ) [ # ? < - = →")))
	var text []string
	for _, part := range r.layout {
		switch {
		case isPeg(part):
			part = rapid.SampledFrom(r.names).Draw(t, "peg")
		case isField(part):
			part = "2"
		}
		text = append(text, part)
	}
	for range rapid.IntRange(0, 4).Draw(t, "slips") {
		i := rapid.IntRange(0, len(text)).Draw(t, "place")
		dropped := rapid.IntRange(0, min(2, len(text)-i)).Draw(t, "dropped")
		text = slices.Replace(text, i, i+dropped, rapid.SliceOfN(token, 0, 2).Draw(t, "added")...)
	}
	return text
}

func TestBadMovesAreThoseOfTheDocumentedRule(t *testing.T) {
	labels := []string{
		"", "", "", "", "word", "x", "?", "? ?", "7 .", "7 )", "word 7 :", "7 : 7 :", "word ?", "word [",
		"word # word :", "word # 7 :", "word # :", "word # 7 ?", "word # ?", "7 # :", "# of ?", "word # of word :", "# off :", "# ? of :",
	}
	for _, f := range ruledForms {
		t.Run(f.layout+"/"+f.names, func(t *testing.T) {
			r := rule{layout: strings.Fields(f.withSpaces().layout), names: f.pegs(), touching: strings.Contains(f.layout, "{from}{to}")}
			rapid.Check(t, func(t *rapid.T) {
				var line []string
				for range rapid.SampledFrom([]int{1, 1, 1, 2}).Draw(t, "pieces") {
					line = slices.Concat(line, strings.Fields(rapid.SampledFrom(labels).Draw(t, "label")), r.drawSlips(t))
				}
				if rapid.IntRange(0, 4).Draw(t, "hop") == 0 {
					link := []string{rapid.SampledFrom([]string{r.names[B], "x"}).Draw(t, "link")}
					beyond := strings.Fields(rapid.SampledFrom([]string{"", "?", "word", "= 7", ": [", ": ?"}).Draw(t, "beyond"))
					hop := rapid.SampledFrom([][]string{slices.Concat(r.joint(), link, beyond), slices.Concat(beyond, link, r.joint())}).Draw(t, "way")
					line = slices.Insert(line, rapid.SampledFrom([]int{0, len(line)}).Draw(t, "end"), hop...)
				}
				text := f.write(line)
				moves, bad := r.read(line)
				switch _, err := f.notation(t).Parse(text); {
				case bad || moves > 1:
					wantError(t, err, hanoi.ErrBadMove)
					same(t, bad, !strings.Contains(err.Error(), "moves, not one"))
				case errors.Is(err, hanoi.ErrNoMove) != (moves == 0) || errors.Is(err, hanoi.ErrBadMove):
					t.Fatalf("%q has %d moves and no bad one, but its error is %v", text, moves, err)
				}
				if !strings.Contains(f.layout, "{step}") { // Read would also check the steps
					r.checkRead(t, f, nil, line)
					r.checkRead(t, f, []string{f.line(1, "1", r.names[A], r.names[B])}, line)
				}
			})
		})
	}
}

// checkRead holds Read against the rule, on a line below the given moves.
func (r rule) checkRead(t *rapid.T, f form, above, line []string) {
	r.atStart = len(above) == 0
	text := strings.Join(append(above, f.write(line)), "\n")
	moves, bad := r.read(line)
	got, err := readAll(f.notation(t), strings.NewReader(text))
	if len(got) != len(above)+moves || errors.Is(err, hanoi.ErrBadMove) != bad {
		t.Fatalf("the last line of %q has %d moves (then a bad one: %t), but Read gives %v, %v", text, moves, bad, got, err)
	}
}
