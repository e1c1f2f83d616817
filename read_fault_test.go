package hanoi_test

// What the error for a bad move blames.

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

const wrongDisk, wrongFrom, wrongTo = "the disk is not", "the peg to move from is not", "the peg to move to is not"

func checkCauses(t *testing.T, causes map[form]map[string]string) {
	for f, lines := range causes {
		for line, cause := range lines {
			t.Run(line, func(t *testing.T) {
				_, err := readAll(f.notation(t), strings.NewReader(line))
				wantLineError(t, err, hanoi.ErrBadMove, 1, cause)
			})
		}
	}
}

func TestValueThatOnlyStartsRightIsBlamed(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		brackets: {
			"[[2.5,0,1]]": wrongDisk, "[[2.5,0": wrongDisk, "[1,0,2] [2.5": wrongDisk,
			"[[2,0.5,1]]": wrongFrom, "[[2,0,1.5]]": wrongTo, "[[2,0,1.5": wrongTo,
		},
		{"({from},{to})", ""}:              {"[(Ax,B)]": wrongFrom, "[(A,Bx)]": wrongTo},
		{"- {from} {to}", ""}:              {"[- A Bx": wrongTo},
		{"({step}: {from}->{to})", ""}:     {"[(1.5: A->B)]": "the step is not"},
		{"({disk}{from} {to})", ""}:        {"[(2.5A B)]": wrongDisk},
		{"({from}{to})", ""}:               {"[(AD)]": wrongTo},
		{"(from {from} to {to})", ""}:      {"[(fromD to B)]": wrongFrom},
		{"({from} {disk} {to})", "a|ab|c"}: {"[(ab 2.5 c)]": wrongDisk},
	})
}

func TestFirstBadMoveOfALineIsBlamed(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		brackets: {
			"[0,0,1] [1,0,9]": wrongDisk, "[[0,0,1]], [[1,0,9]]": wrongDisk, "[[0,0,1]], [[1,0": wrongDisk,
			"[[1,0], [0,0,1]]": wrongTo, "[1,0,2] [1,9] [0,0,1]": wrongFrom,
		},
		letters: {"D -> A: A -> E": wrongFrom, "A -> E: D -> A": wrongTo, "D -> A: A <- B": wrongFrom},
		english: {"Move disk x from A to B disk 1 from A to D": wrongDisk},
		judge:   {"4 1: 1 5": wrongFrom},
		glued:   {"DA: A E": wrongFrom},
	})
}

func TestRightValueIsNotBlamedForAWordBeforeIt(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		english: {"Move disk 1 from A to peg B": "does not fit"},
		letters: {"2. A -> peg B": "does not fit"},
	})
}

func TestLaterBadMoveChangesNoCause(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := rapid.SampledFrom([]form{brackets, letters, english, csv, judge, numbered, chinese}).Draw(t, "form")
		first, _ := drawOneWrongValue(t, f, drawMoves(t, f)[:1])
		second, _ := drawOneWrongValue(t, f, drawMoves(t, f)[:1])
		line := strings.NewReplacer("①", first[0], "②", second[0]).Replace(
			rapid.SampledFrom([]string{"①: ②", "(①) (②)", "[①], [②]", "①. Or: ②"}).Draw(t, "line"))

		_, alone := f.notation(t).Parse(first[0])
		wantError(t, alone, hanoi.ErrBadMove)
		cause, _, _ := strings.Cut(alone.Error(), "; want")
		_, err := f.notation(t).Parse(line)
		wantError(t, err, hanoi.ErrBadMove, cause)
	})
}

// causeOf returns what the error for a bad move says before its sample.
func causeOf(t failer, n *hanoi.Notation, line string) string {
	t.Helper()
	_, err := readAll(n, strings.NewReader(line))
	wantLineError(t, err, hanoi.ErrBadMove, 1)
	cause, _, _ := strings.Cut(strings.TrimPrefix(err.Error(), "hanoi: bad move: "), "; want a line like")
	return cause
}

// checkTokens checks the token that each line's cause quotes, which is "" for none.
func checkTokens(t *testing.T, notation func(form) *hanoi.Notation, tokens map[form]map[string]string) {
	for f, lines := range tokens {
		for line, want := range lines {
			t.Run(line, func(t *testing.T) {
				got := ""
				if match := quotedToken.FindStringSubmatch(causeOf(t, notation(f), line)); match != nil {
					got = match[1]
				}
				same(t, want, got)
			})
		}
	}
}

var quotedToken = regexp.MustCompile(`^at "(.+?)", `)

func TestCauseQuotesTheTokenAtFault(t *testing.T) {
	checkTokens(t, func(f form) *hanoi.Notation { return f.notation(t) }, map[form]map[string]string{
		english: {
			"Move disc 1 from A to B": "disc", "Move disk #1 from A to B": "#1", "Step 2: Move Disc 1 from A to B": "disc",
			"Move the disk 1 from A to B": "the", "Move disk 1 from peg A to peg B": "peg", "Move disk 1: from A to B": ":",
			"Remove disk 1 from A to B": "remove", "Move disk 1 from A to B now": "now", "Then move disk 1 from A to D": "d",
			"Move disk 1 from A to B, Move disc 2 from A to C": "disc",
		},
		letters: {
			"A -> D": "d", "A -> B is first": "is", "A -> C. Step 1 A -> B": "1", "A <- B": "<", "None -> Nil": "none",
			"A -> B, A -> E": "e", "A -> Ｄ": "d", "A -> %s": "s",
		},
		judge:  {"1 4": "4", "1 3 4": "4", "1 -> 3": "→"},
		glued:  {"AD": "d"},
		unread: {"Move disk ? from A to B": "?"},

		{"Move {from} to {to}", ""}: {"Move A to B Remove A to C": "remove"},

		// Broken items.
		brackets:                      {"[[1,0,2],[2,0,Temp]]": "temp", "[[2.5,0": "2.5", "[[1,0,2,1]]": "1", "[2,0,2,1]": "1", "[[so 2,0,2]": "so"},
		{"({from}{to})", ""}:          {"[(AD)]": "ad"},
		{"(from {from} to {to})", ""}: {"[(from A (left) ot B)]": "ot"},
		{"- {from} {to}", ""}:         {"[- A Bx": "bx"},
		{"- {from} {to} {disk}", ""}:  {"[- A B 2.5": "2.5"},
	})
}

func TestStrictQuotesTheFirstWordOrNumberThatItRefuses(t *testing.T) {
	checkTokens(t, func(f form) *hanoi.Notation { return f.notation(t).Strict() }, map[form]map[string]string{
		letters:  {"A -> B (ok)": "ok", "(2.) Next: A -> B": "2", "A -> B ① A -> C": "①", "A -> B [[2],[1],[]]": ""},
		brackets: {"[[1,0,1], oops, [2,0,2]]": "oops"},
		english: {
			"Move disk 1 (small) from A (left) to B": "small", "Move disk 1 (!) from A (left) to B": "left",
			"So: move disk 1 (small) from A to B": "so",
		},
	})
}

func TestCauseQuotesNoTokenUnlessOneIsAtFault(t *testing.T) {
	checkTokens(t, func(f form) *hanoi.Notation { return f.notation(t) }, map[form]map[string]string{
		english:  {"Move disk 2 to B": "", "Move 1 from A to B": "", "2. Move disk 1 from": "", "Move disk 1 from A to \xff": ""},
		letters:  {"A ->": "", "A -> B -> C": "", "# A -> B": ""},
		brackets: {"[[1,0,2],[2,0": ""},

		{"{to} <- {from}", ""}: {"1. A <-- B": ""},
	})
}

func TestCauseShowsAFaultFarAlongItsLine(t *testing.T) {
	line := "[" + strings.Repeat("[1,0,2], [1,2,0], ", 500) + "[1,0,spare]]"
	same(t, `at "spare", the peg to move to is not "0", "1" or "2", near move 1001 of the line`, causeOf(t, brackets.notation(t), line))
}

func TestCauseQuotesOnlyTheStartOfALongToken(t *testing.T) {
	same(t, `at "`+long[:80]+`"..., a move runs on into other text`, causeOf(t, letters.notation(t), "A -> B "+long))
}

func TestCauseQuotesAnyWordThatIsChangedOrAdded(t *testing.T) {
	for _, f := range []form{english, sentence, russian, french, numbered, letters, brackets} {
		words := strings.Fields(strings.NewReplacer("->", " -> ", ",", " ", "'", " ", "[", "[ ", "]", " ]").Replace(f.lines([]hanoi.Move{move(2, A, B)})[0]))
		for _, rest := range withToken(words[1:], "zzz") {
			line := words[0] + " " + rest
			t.Run(line, func(t *testing.T) {
				_, err := f.notation(t).Parse(line)
				wantError(t, err, hanoi.ErrBadMove, `at "zzz", `)
			})
		}
	}
}

func TestSoundTokenIsNotBlamed(t *testing.T) {
	checkTokens(t, func(f form) *hanoi.Notation { return f.notation(t) }, map[form]map[string]string{
		// It belongs to a garbled move beside a good one.
		letters:  {"A -> B, A -} C": "", "A -} C, A -> B": "", "A -> B, A": ""},
		judge:    {"1 3 2": "", "1 ? 3, 2 3": ""},
		prefixed: {"pegA -> pegB, pegA -> ?": "", "pegA -> pegB. 77 -> pegC, pegB -> pegC": ""},
		english:  {"Move disk 2 from A to, Move disk 1 from B to C": ""},

		// It stands where a token is missing.
		digits:   {"5. 3": ""},
		csv:      {"- 1,3": "", "[1,0": "", "[1,0]": "", "(0,2)": "", "0,2": "", "5. 0,2": "", "Step 5: 0,2": ""},
		arrow:    {"(a -> )": "", "a -> b. -> c": ""},
		brackets: {"[[1,0],[2,0,1]]": ""},
	})
}

// Under these layouts, no value looks like its neighbour, so the fault is never in doubt.
func TestCauseQuotesTheChangedTokenOrNone(t *testing.T) {
	for _, f := range []form{english, sentence, russian, letters, toward, prefixed, hashDisk} {
		good := f.lines([]hanoi.Move{move(1, A, B), move(2, A, C), move(1, B, C)})
		for _, token := range []string{"", "zzz", "?", "77", "q"} {
			for _, bad := range withToken(strings.Fields(good[1]), token) {
				for _, frame := range []string{"§", "- §", "5. §", "Step 5: §", "[§]", "(§)", "§ (ok)", "①, §", "§, ③", "①. §. ③."} {
					line := strings.NewReplacer("§", bad, "①", good[0], "③", good[2]).Replace(frame)
					_, err := f.notation(t).Parse(line)
					if _, cause, ok := strings.Cut(fmt.Sprint(err), "bad move: at "); ok && !strings.HasPrefix(cause, strconv.Quote(token)) {
						t.Errorf("with %q in it: %v", token, err)
					}
				}
			}
		}
	}
}

// withToken returns each line that words make with token among them, or in place of one.
func withToken(words []string, token string) (lines []string) {
	for i := range words {
		for _, end := range []int{i, i + 1} {
			lines = append(lines, strings.Join(slices.Replace(slices.Clone(words), i, end, token), " "))
		}
	}
	return lines
}
