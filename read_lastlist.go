package hanoi

// Reading counts every move, so something else has to choose which part of a
// model's reply is its answer. That takes three passes: clean, choose and join.

import "strings"

// LastList returns the last list of moves in text, or "", false if it has none.
// It picks the answer out of a language model's reply. Grade that with
// [Notation.Verify], under [Notation.Strict]. Line numbers in errors then count
// from the list's first line.
//
// A grader must know that:
//
//   - A final answer in another form than the layout's, such as tuples, other keys
//     or "[]", is no list, so an earlier one is taken. The same goes for one that
//     is in a comment, or is cut off before its first whole item.
//   - A fragment quoted after the answer, such as "[[2,0,2]]", is the last list.
//   - Brackets around each move belong in the layout. Otherwise a peg's disks, such
//     as "[6,5,4,3,2,1]", can be a list.
//
// The rules use the terms of [Notation]. Their samples are for
// "[{disk},{from},{to}]" and the pegs 0, 1 and 2.
//
// First the text is cleaned. Terminal escapes go, full-width forms become ASCII,
// and invalid UTF-8 becomes U+FFFD. These go too, unless the layout or a peg's name
// has their \ or # or //:
//
//   - TeX's \, \; \: \! \\ \quad \qquad \left \right, its escaped space, and \big
//     with its kin.
//   - Comments, from # or // inside square brackets to the line's end.
//
// But no comment starts:
//
//   - where the innermost brackets open and close on that line;
//   - at "#1" after a word that ends no peg's name;
//   - where no bracket around it closes (counting those in comments) and a [ follows on
//     its line, unless the cleaned text before it ends in a comma or [.
//
// Then the list is chosen. Here line ends only separate tokens, and a position is one token.
//
//  1. An item is a move, even a bad one, or text that agrees with the layout in
//     every token. So "[1,0,3]" is one, and "[1, source, target]" is none.
//  2. A list is a pair of square brackets that directly holds two items or lists. One
//     item is enough, unless the pair is TeX's \[ \], or directly holds [].
//  3. But under a bare layout, square brackets around one item and no other brackets
//     are part of that item. They may be cut off, if rule 4 then takes the [ around
//     them. If there is no list, the last such item is taken.
//  4. The last list is the one that closes last. But the innermost [ that never closes
//     and directly holds an item runs to the end of the text, and is the last unless
//     a list starts after it.
//
// Text that is no move is an item only within these bounds:
//
//   - A square bracket, # or / is never a wrong value, nor is a first "#1".
//   - Under a bare layout, it has a right value, or only numbers and single letters.
//   - If the layout's pegs touch, two letters count as in a wrong part, but under a
//     bare layout not beside a word.
//
// Last, an item is joined onto one line if it stands alone in { }, or else up to its
// last bracket if the layout starts with [, { or (. Later lines keep their numbers.
//
// Text may have any length. Time and memory are linear in it.
func (n *Notation) LastList(text string) (list string, ok bool) {
	n.checkInit()
	if !strings.Contains(text, "[") && !strings.Contains(text, "［") { // far quicker than the passes
		return "", false
	}
	list = n.join(n.choose(n.clean(text)))
	return strings.Clone(list), list != "" // a short list must not keep a long reply alive
}
