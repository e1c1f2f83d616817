package hanoi_test

// The manual's recipes, on the whole texts in testdata. The slow copies of the rules
// show that the code follows its doc. These show whether the rules are any good.

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/hanoi"
)

// A wholeText is one entry of testdata/texts.txt, which explains the keys.
type wholeText struct {
	name, text string
	keys       map[string]string
}

var (
	textName = regexp.MustCompile(`(?m)^-- (.+) --\n`)
	textKeys = []string{"kind", "layout", "pegs", "disks", "verdict", "limit", "why"}
)

func readWholeTexts(t failer) (texts []wholeText) {
	data, err := os.ReadFile("testdata/texts.txt")
	noError(t, err)
	file := strings.ReplaceAll(string(data), "\r\n", "\n")
	entries := textName.Split(file, -1)[1:]
	for i, name := range textName.FindAllStringSubmatch(file, -1) {
		head, text, _ := strings.Cut(entries[i], "\n\n")
		w := wholeText{name[1], strings.TrimRight(text, "\n"), map[string]string{}}
		for line := range strings.SplitSeq(head, "\n") {
			key, value, _ := strings.Cut(line, ":")
			if !slices.Contains(textKeys, key) || w.keys[key] != "" {
				t.Fatalf("%s: unknown or repeated key in %q; want %v, then an empty line", w.name, line, textKeys)
			}
			w.keys[key] = strings.TrimSpace(value)
		}
		texts = append(texts, w)
	}
	if len(texts) == 0 {
		t.Fatalf("testdata/texts.txt has no texts")
	}
	return texts
}

// grade follows the recipe for w's kind, on text. The error explains a wrong answer.
func (w wholeText) grade(t failer, text string) (verdict string, err error) {
	pegs := strings.Fields(w.keys["pegs"])
	n := form{w.keys["layout"], strings.Join(pegs, "|")}.notation(t)
	switch kind := w.keys["kind"]; kind {
	case "list":
		text, _ = n.LastList(text)
		n = n.Strict()
	case "lines":
		text = n.LastAnswer(text)
	case "moves":
		n = n.Strict()
	case "output":
	default:
		t.Fatalf("unknown kind %q", kind)
	}

	disks, err := strconv.Atoi(w.keys["disks"])
	noError(t, err)
	start, err := hanoi.NewTower(disks, len(pegs), A)
	noError(t, err)
	goal, err := hanoi.NewTower(disks, len(pegs), hanoi.Peg(len(pegs)-1))
	noError(t, err)

	report, err := n.Verify(start, goal, strings.NewReader(text))
	switch {
	case err != nil:
		return fmt.Sprint("wrong after ", report.Moves), err
	case report.Optimal:
		return fmt.Sprint("optimal in ", report.Moves), nil
	}
	return fmt.Sprint("solved in ", report.Moves), nil
}

func TestWholeTexts(t *testing.T) {
	for _, w := range readWholeTexts(t) {
		t.Run(w.name, func(t *testing.T) {
			verdict, limit := w.keys["verdict"], w.keys["limit"]
			if limit == verdict || (limit == "") != (w.keys["why"] == "") {
				t.Fatal("want a verdict, and for a known limit another one and why")
			}
			for saved, text := range map[string]string{
				"as it is":      w.text,
				"as on Windows": "\uFEFF" + strings.ReplaceAll(w.text+"\n", "\n", "\r\n"),
			} {
				if got, err := w.grade(t, text); got != cmp.Or(limit, verdict) {
					t.Errorf("%s, it is %s (error: %v); its verdict is %q, and its known limit %q", saved, got, err, verdict, limit)
				}
			}
		})
	}
}
