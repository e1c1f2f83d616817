package hanoi_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

func replacing(old, new string) func(string) string {
	return func(text string) string { return strings.ReplaceAll(text, old, new) }
}

func rewriting(pattern, template string) func(string) string {
	re := regexp.MustCompile(pattern)
	return func(text string) string { return re.ReplaceAllString(text, template) }
}

// habits are ways of typing and saving. Each group is applied after those above
// it, and offers a choice.
var habits = [][]func(string) string{
	{strings.ToUpper, strings.ToLower},
	{rewriting(`\b(\d+|[a-hA-H])\b`, `"$1"`)},
	{rewriting(`(?m)^\w+`, "\x1b[1;32m${0}\x1b[0m")},
	{replacing(",", ";"), replacing(",", "\t"), replacing(",", " , ")},
	{replacing(" -> ", "->"), replacing("->", " -> "), replacing("->", "→")},
	{replacing("\n", ".\n"), replacing("\n", ",\n"), replacing("\n", " ;\n")},
	{replacing("\n", " \n  "), replacing("\n", "\n\n"), replacing("\n", "\n ;,\n")},
	{replacing(" ", "   "), replacing(" ", "\t"), replacing(" ", "\u00A0")},
	{rewriting(`^`, "My homework\n\n15\n")},
	{rewriting(`^`, "\uFEFF")},
	{rewriting(`\s+$`, "")},
	{replacing("\n", "\r\n"), replacing("\n", "\r")},
}

func TestTextAsSavedGivesTheSameMoves(t *testing.T) {
	for _, f := range commonForms {
		check := func(t failer, pegs int, habits ...func(string) string) {
			n, moves := f.with(pegs).notation(t), allMoves(9, 11, pegs)
			moves = moves[len(moves)-15:]
			text := written(t, n, slices.Values(moves))
			for _, habit := range habits {
				text = habit(text)
			}
			got, err := readAll(n, iotest.HalfReader(strings.NewReader(text)))
			noError(t, err)
			sameMoves(t, asRead(f.layout, moves), got)
		}
		for _, habit := range slices.Concat(habits...) {
			check(t, 3, habit)
		}
		rapid.Check(t, func(t *rapid.T) {
			var drawn []func(string) string
			for _, group := range habits {
				if i := rapid.IntRange(-1, len(group)-1).Draw(t, "habit"); i >= 0 {
					drawn = append(drawn, group[i])
				}
			}
			check(t, drawPegCount(t), drawn...)
		})
	}
}

func TestInvisibleCharactersOnlySeparateTokens(t *testing.T) {
	for _, invisible := range "\u00AD\u034F\u200B\u2060\u3164\uFE0F\uFEFF" {
		t.Run(fmt.Sprintf("%U", invisible), func(t *testing.T) {
			text := strings.ReplaceAll("_1_2_\n_\n1 _3\n2_ 3", "_", string(invisible))
			report, err := judge.gradeStrictly(t, text)
			noError(t, err)
			same(t, 0, report.Skipped)

			_, err = judge.notation(t).Parse("1 3" + string(invisible) + "2")
			wantError(t, err, hanoi.ErrBadMove, "runs on")
		})
	}
}

func TestDashAfterAWordOfAnyScriptIsNoMinusSign(t *testing.T) {
	n := form{"{from} -> {to}", "1|2|3"}.notation(t)
	for _, line := range []string{"第一步—1 -> 3", "ステップ-1 -> 3", "first—1 -> 3", "단계-1 -> 3"} {
		m, err := n.Parse(line)
		noError(t, err)
		same(t, move(0, A, C), m)
	}
	_, err := n.Parse("第一步 —1 -> 3")
	wantError(t, err, hanoi.ErrBadMove)
}
