package hanoi_test

import (
	"errors"
	"go/parser"
	"go/token"
	"os"
	"strings"
	"testing"

	"example.com/hanoi"
)

func TestReadmeShowsWhatTheLibraryGives(t *testing.T) {
	excerpt := func(file, after, before string) string {
		data, err := os.ReadFile(file)
		noError(t, err)
		_, rest, _ := strings.Cut(strings.ReplaceAll(string(data), "\r", ""), after)
		text, _, found := strings.Cut(rest, before)
		same(t, true, found)
		return text
	}
	body := excerpt("example_test.go", "func ExampleSolve() {", "// Output:")
	same(t, strings.ReplaceAll(body, "\n\t", "\n"), excerpt("README.md", "```go", "```"))

	moves := "\n"
	for m := range hanoi.Solve(3, hanoi.Replay) {
		moves += m.String() + "\n"
	}
	same(t, moves, excerpt("README.md", "```text", "```"))
	same(t, hanoi.StateAt(3, 3).Draw(), excerpt("README.md", "moves:\n\n```text\n", "```"))
}

func notationDoc(t *testing.T) string {
	return docThatStarts(t, "notation.go", "A Notation is")
}

// docThatStarts returns the comment in the named file that has the given start.
func docThatStarts(t *testing.T, name, start string) string {
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
	noError(t, err)
	for _, group := range file.Comments {
		if strings.HasPrefix(group.Text(), start) {
			return group.Text()
		}
	}
	t.Fatalf("%s has no comment that starts with %q", name, start)
	return ""
}

// outcome says what becomes of a line of text, in the words of that doc.
func outcome(t *testing.T, f form, line string) string {
	moves, err := readAll(f.notation(t), strings.NewReader(line))
	var names []string
	for _, m := range moves {
		names = append(names, m.String())
	}
	switch {
	case errors.Is(err, hanoi.ErrNoMove):
		return "skipped"
	case err != nil:
		wantError(t, err, hanoi.ErrBadMove)
		return strings.Join(append(names, "an error"), " and ")
	case len(moves) == 1:
		return "the move " + names[0]
	}
	return "the moves " + strings.Join(names, " and ")
}

func TestTableInTheDocOfNotationIsTrue(t *testing.T) {
	_, table, _ := strings.Cut(notationDoc(t), "What becomes of it\n")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := strings.Split(table, "\n")
	same(t, true, len(rows) >= 10)
	for _, row := range rows {
		line, rest, _ := strings.Cut(strings.TrimSpace(row), "  ")
		want, _, _ := strings.Cut(strings.TrimSpace(rest), " (")
		t.Run(line, func(t *testing.T) { same(t, want, outcome(t, letters, line)) })
	}
}

func TestSamplesInTheDocOfNotationAreTrue(t *testing.T) {
	const aMove, anError = "the move A->C", "an error"
	doc := strings.Join(strings.Fields(notationDoc(t)), " ")
	for f, samples := range map[form]map[string]string{
		letters: {
			"**A** -> 'C'": aMove, "a -> c": aMove, "Ａ ==> Ｃ": aMove, "A -> C [[],[],[2,1]] done": aMove, "## A -> C": aMove,
			"# of disks? A -> C": aMove, "Enter #disks: A -> C": aMove, "Move # 2: A -> C": aMove, "A -> C => A=[]": aMove,
			"How many disks A -> C": aMove, "How many disksA -> C": aMove, "Enter the data -> A -> C": aMove,

			"A -> C again": anError, "A -> C -> B (done)": anError, "~~A -> C~~": anError,
			"None -> None": anError, "A <- B": anError, "A ->": anError, "Then A -> D again": anError,
			"A -> B, A -> D": "A->B and an error",
			"from -> to":     "skipped",
		},
		toward: {"AtoC": aMove, "A (left) to C": aMove},
		glued:  {"AD": anError},
		csv:    {"Pegs: 0, 1, 2": "skipped"},

		{"[{from},{to}]", ""}:     {"[[A,C],[B": "A->C and an error"},
		{letters.layout, "L|M|R"}: {"Start from -> L": "skipped"},
	} {
		for line, want := range samples {
			t.Run(line, func(t *testing.T) {
				same(t, true, strings.Contains(doc, `"`+f.layout+`"`) && strings.Contains(doc, `"`+line+`"`))
				same(t, want, outcome(t, f, line))
			})
		}
	}
}
