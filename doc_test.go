package hanoi_test

import (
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
