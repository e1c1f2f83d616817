package hanoi

// Even between its tags, an answer may have drafts and remarks around its list.
// Picking that list out takes three passes: clean, choose and join.

import "strings"

// LastList returns a reply's last list of moves in square brackets, or "", false.
// Give that to a strict [Notation.Verify], which counts lines from the list's start.
//
// It looks only in what [Notation.LastAnswer] returns. For an answer that is no list,
// use that call itself.
//
// Beware:
//
//   - A wrong answer in another form, such as tuples, other keys or "[]", can pass on
//     a right draft that no tag sets apart. So can one cut off before its first whole item.
//   - A list after the answer wins, even a quoted fragment or, outside square
//     brackets, one that is commented out.
//   - Put each move's brackets in the layout, or a peg's "[6,5,4,3,2,1]" can be a list.
//
// The rules use [Notation]'s terms, but not its comments: "/* */" stays in, and
// "Move # 1:" in a list is cut. First, terminal escapes go, full-width forms become
// ASCII, and invalid UTF-8 becomes U+FFFD. These go too, unless the notation has
// their \ or # or //:
//
//   - TeX's \, \; \: \! \\ \quad \qquad \left \right, escaped space, \big and kin.
//   - Comments, from # or // inside square brackets to the line's end. None starts
//     where the innermost brackets open and close on that line, at "#1" after a word
//     that ends no peg's name, or at a ## (or more) that starts a line with a [. If a [
//     follows on the line, and no unmatched ] later in the text, one starts only where
//     the kept text ends in a comma or [.
//
// Then the list is chosen. Line ends are spaces; a position is one token.
//
//  1. An item is a move, even a bad one, or text whose every token agrees with the
//     layout. For "[{from},{to}]", "[A,D]" is one, but not "[source,target]".
//  2. A list is a pair of square brackets that directly holds two items or lists. One
//     item suffices, unless the pair is TeX's \[ \], or directly holds [].
//  3. But under a bare layout like "{from},{to}", square brackets around one item and
//     no other brackets belong to it: "[A,C]" is an item, "[[A,C]]" a list, and
//     "[[A,C" one cut off. With no list, the last such item wins.
//  4. The list that closes last wins. But the innermost unclosed [ that directly holds
//     an item runs to the end, and wins unless a list starts after it.
//
// If an item is no move:
//
//   - It cannot have [, ], # or / in place of a peg, nor start with a wrong value like "#1".
//   - Under a bare layout, it needs a right value, or only numbers and single letters.
//   - If pegs touch, "AD" is "A D", but under a bare layout not beside a word.
//
// Last, for indented JSON, an item is joined onto one line if alone in { }, or, up to its
// last bracket, if the layout starts with [, { or (. Later lines keep their numbers.
//
// Time and memory are linear, at any length.
func (n *Notation) LastList(text string) (list string, ok bool) {
	n.checkInit()
	if !mayHaveList(text) {
		return "", false
	}
	list = n.join(n.findList(n.LastAnswer(text)))
	return strings.Clone(list), list != "" // a short list must not keep a long reply alive
}

// findList is the first two passes. It returns "" if text has no list.
func (l *layout) findList(text string) string {
	if !mayHaveList(text) {
		return ""
	}
	return l.choose(l.clean(text))
}

// mayHaveList rules a text out far more quickly than a search for tags or items.
func mayHaveList(text string) bool {
	return strings.Contains(text, "[") || strings.Contains(text, "［")
}
