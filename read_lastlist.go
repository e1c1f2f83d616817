package hanoi

// Reading counts every move, so something else has to choose which part of a
// model's reply is its answer. That takes three passes: clean, choose and join.

import "strings"

// LastList returns the last list of moves in square brackets, or "", false if text
// has none. It picks such an answer out of a model's reply, for [Notation.Verify]
// under [Notation.Strict], which then counts lines from the list's start.
//
// From any other reply, cut out what the prompt asked for, such as the text between
// answer tags. Give that, or else the whole reply, to a strict Verify.
//
// A grader must know:
//
//   - An answer in another form, such as tuples, other keys or "[]", is no list, so
//     an earlier one wins. So too if it is cut off before its first whole item.
//   - A list after the answer is the last, even a quoted fragment or, outside square
//     brackets, one that is commented out.
//   - Brackets around each move belong in the layout, or a peg's "[6,5,4,3,2,1]" can
//     be a list.
//
// The rules use [Notation]'s terms. First, terminal escapes go, full-width forms
// become ASCII, and invalid UTF-8 becomes U+FFFD. These go too, unless the layout or
// a peg's name has their \ or # or //:
//
//   - TeX's \, \; \: \! \\ \quad \qquad \left \right, its escaped space, and \big
//     with its kin.
//   - Comments, from # or // inside square brackets to the line's end. None starts
//     where the innermost brackets open and close on that line, at "#1" after a
//     word that ends no peg's name, or at a ## (or more) that starts a line with a [.
//     If a [ follows on the line and no unmatched ] anywhere, as in "[0, n) # Answer: [...]", one starts only where the text kept
//     so far ends in a comma or [.
//
// Then the list is chosen. Line ends are spaces, and a position is one token.
//
//  1. An item is a move, even a bad one, or text that agrees with the layout in
//     every token. For "[{from},{to}]", "[A,D]" is one, but not "[source,target]".
//  2. A list is a pair of square brackets that directly holds two items or lists. One
//     item is enough, unless the pair is TeX's \[ \], or directly holds [].
//  3. But under a bare layout, square brackets around one item and no other brackets
//     are part of it, even if cut off where rule 4 takes the outer [: "[[A,C".
//     With no list, the last such item is taken.
//  4. The last list is the one that closes last. But the innermost unclosed [ that
//     directly holds an item runs to the end, and wins unless a list starts after it.
//
// An item that is no move has bounds:
//
//   - No wrong value is a square bracket, #, / or a first "#1".
//   - Under a bare layout, it has a right value, or only numbers and single letters.
//   - If pegs touch, "AD" is "A D", but under a bare layout not beside a word.
//
// Last, an item is joined onto one line if it stands alone in { }, or, up to its
// last bracket, if the layout starts with [, { or (. Later lines keep their numbers.
//
// Time and memory are linear, at any length.
func (n *Notation) LastList(text string) (list string, ok bool) {
	n.checkInit()
	if !strings.Contains(text, "[") && !strings.Contains(text, "［") { // far quicker than the passes
		return "", false
	}
	list = n.join(n.choose(n.clean(text)))
	return strings.Clone(list), list != "" // a short list must not keep a long reply alive
}
