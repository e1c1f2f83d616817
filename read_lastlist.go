package hanoi

// Reading counts every move, so something else has to choose which part of a
// model's reply is its answer. A bracket in prose may never close, so no bracket
// is taken for a list until its contents show that it is one. This file follows
// the brackets. read_lastlist_item.go finds the items on a line, and
// read_lastlist_join.go those that run over several.

import (
	"bytes"
	"slices"
	"strings"
)

// LastList returns the last list of moves in text, or "", false if it has none.
// It picks the answer out of a language model's reply, from among drafts, prose
// and TeX. Grade the list with [Notation.Verify], under [Notation.Strict]. Line
// numbers in errors then count from the line on which the list opens.
//
// LastList cannot know what a reply means, so a grader must know that:
//
//   - Comments are not read, and nor is an answer in another form than a list.
//   - A fragment that is quoted after the answer, such as "[[2,0,2]]", is the last list.
//   - A reply that is cut off before the first whole item of its answer gives the draft.
//
// The rules are these, with samples for "[{disk},{from},{to}]" and the pegs 0, 1
// and 2. Their terms are those of [Notation].
//
//  1. An item is a move, even a bad one, or text that agrees with the layout in
//     every token. So "[1,0,3]" is an item, and "[1, source, target]" is none. If
//     the layout starts with [, { or (, an item may run over several lines, as in
//     indented JSON. It is returned on the first, and later lines keep their numbers.
//  2. A list is a pair of square brackets that has an item, or two lists, directly
//     inside it. A position is no list, and nor is a closed pair with [] directly
//     inside it, which shows pegs.
//  3. The last list is the one that closes last. One that never closes runs to the
//     end of the text, and is the last unless another list starts after its [.
//  4. A # or // starts a comment, to the end of the line, where the innermost open
//     bracket has an item directly inside it already, or no word yet. So "[disk #]"
//     has no comment. The brackets and items in a comment do not count.
//
// An item's own brackets make no list, and no mark of an item on one line ends a
// list or starts a comment. If moves are written in square brackets, put those in
// the layout. Otherwise each is a list, and an answer that is cut off gives only the last.
//
// Prose agrees with some layouts too easily, so text that is no move is an item
// only within these bounds:
//
//   - A square bracket, # or / is never a wrong value, and nor is a first "#1".
//   - If the layout is bare, the text has a right value, or only numbers and single
//     letters. For "{from} {to}" and pegs that are words, "see above" is no item.
//   - If the layout's pegs touch, two letters count as they do in a wrong part, but
//     under a bare layout not beside a word. For "{from}{to}", "AD" is an item, and
//     "as is" has none.
//
// The list is returned without its comments and terminal escapes, and with ASCII
// for full-width forms. There is no limit on its size: one with a line that is
// too long to read is still returned. Time and memory are linear in the length of text.
func (n *Notation) LastList(text string) (list string, ok bool) {
	n.checkInit()
	f := listFinder{layout: n.layout, open: make([]bracket, 1)}
	for text != "" {
		line, end, rest := cutLine(text)
		line = plain(line)
		if f.inBrackets() || strings.Contains(line, "[") {
			f.addLine(line)
			f.kept = append(f.kept, end...)
		} else {
			f.tail = nil
		}
		text = rest
	}
	list = f.lastList()
	return list, list != ""
}

// cutLine splits text around its first CR or LF.
func cutLine(text string) (line, end, rest string) {
	i := strings.IndexAny(text, "\r\n")
	if i < 0 {
		return text, "", ""
	}
	return text[:i], text[i : i+1], text[i+1:]
}

// A listFinder follows the brackets of a text.
type listFinder struct {
	*layout
	kept []byte       // the lines so far that can be in a list, without their comments
	open []bracket    // innermost last; the first stands for the text outside them all
	last span         // in kept, the list that has closed last
	tail []loosePiece // the end of kept, if an item may have begun there
}

// A bracket is an open [, and what has been directly inside it so far.
type bracket struct {
	start    int // in kept
	lists    int
	hasItem  bool
	hasWord  bool
	hasEmpty bool // that is, []
}

func (f *listFinder) inBrackets() bool {
	return len(f.open) > 1
}

func (f *listFinder) innermost() *bracket {
	return &f.open[len(f.open)-1]
}

// addLine adds a plain line, up to any comment.
func (f *listFinder) addLine(line string) {
	t := tokenize(line)
	for p := range f.pieces(line, f.tokensAbove(t), t) {
		if f.startsComment(p) {
			return
		}
		f.add(p)
	}
}

func (f *listFinder) startsComment(p piece) bool {
	return f.allowsComment() && (p.startsWith("#") || p.startsWith("//"))
}

func (f *listFinder) allowsComment() bool {
	b := f.innermost()
	return f.inBrackets() && (b.hasItem || !b.hasWord)
}

func (f *listFinder) add(p piece) {
	if p.startsAbove() {
		p.text = f.join(p)
	}
	f.extendTail(p)

	at := len(f.kept)
	f.kept = append(f.kept, p.text...)
	switch {
	case p.startsWith("["):
		f.open = append(f.open, bracket{start: at})
	case p.startsWith("]") && f.inBrackets():
		f.closeBracket(at + 1)
	}

	b := f.innermost()
	b.hasItem = b.hasItem || p.hasItem()
	b.hasWord = b.hasWord || p.hasWord()
}

// closeBracket ends the innermost bracket at kept[:end].
func (f *listFinder) closeBracket(end int) {
	b := *f.innermost()
	f.open = f.open[:len(f.open)-1]
	inside := f.kept[b.start+1 : end-1]
	switch {
	case len(bytes.TrimFunc(inside, isSpace)) == 0:
		f.innermost().hasEmpty = true
	case f.isList(b, end):
		f.innermost().lists++
		f.last = span{b.start, end}
		f.tail = nil // so that join never rewrites a list
	}
}

// isList reports whether b, which closes at kept[:end], is a list.
func (f *listFinder) isList(b bracket, end int) bool {
	switch {
	case b.hasEmpty:
		return false
	case f.hasListInside(b):
		return b.hasItem || b.lists >= 2
	}
	// A position on one line has no items, but one over several may. Only pairs with
	// no list inside get here, so nesting does not parse the same text again and again.
	return b.hasItem && new(State).UnmarshalText(f.kept[b.start:end]) != nil
}

// hasListInside reports whether a list has closed since b opened, at any depth.
func (f *listFinder) hasListInside(b bracket) bool {
	return f.last.end > b.start
}

// lastList returns the last list, or "", once all of the text has been added.
func (f *listFinder) lastList() string {
	for _, b := range slices.Backward(f.open[1:]) {
		if b.hasItem && !f.hasListInside(b) {
			return string(f.kept[b.start:])
		}
	}
	return string(f.kept[f.last.start:f.last.end])
}
