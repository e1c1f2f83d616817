package hanoi_test

import (
	"os"
	"strings"
	"testing"
)

func TestReadmeShowsExampleSolve(t *testing.T) {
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
}
