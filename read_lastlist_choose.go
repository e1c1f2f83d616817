package hanoi

// The second pass of LastList follows the square brackets between the items. One
// in prose may never close, so none is a list until its contents show that it is.

import (
	"cmp"
	"slices"
)

// choose returns the last list in a clean text, or "".
func (l *layout) choose(text string) string {
	t := l.spaced(tokenize(text))
	f := listFinder{tokens: hidePositions(t), bare: l.bare, open: make([]bracket, 1)}
	at := 0
	l.eachItem(f.tokens, func(item span) {
		f.follow(at, item.start)
		f.innermost().items.add()
		at = item.end
	})
	f.follow(at, len(t))

	if start, ok := f.unclosedList(); ok {
		return text[locate(text, t, span{start, start + 1}).start:]
	}
	if last := cmp.Or(f.lastList, f.lastItem); last != (span{}) {
		list := locate(text, t, last)
		return text[list.start:list.end]
	}
	return ""
}

// A listFinder follows the brackets of a text. All its places are in tokens.
type listFinder struct {
	tokens   tokens
	bare     bool
	open     []bracket // innermost last; the first stands for the text outside them all
	lastList span
	lastItem span // with its own brackets
}

// A bracket is an open [, and what it has directly held so far.
type bracket struct {
	start        int
	items, lists few
	hasBracket   bool // of any shape
	hasEmpty     bool // that is, []
}

// A few is a count that stops at two, which keeps a text of only [ from taking twice the memory.
type few uint8

func (n *few) add() { *n = min(*n+1, 2) }

func (f *listFinder) innermost() *bracket {
	return &f.open[len(f.open)-1]
}

// follow takes in the brackets from start to end, where there is no item.
func (f *listFinder) follow(start, end int) {
	for i := start; i < end; i++ {
		switch f.tokens[i] {
		case '[':
			f.innermost().hasBracket = true
			f.open = append(f.open, bracket{start: i})
		case ']':
			if len(f.open) > 1 {
				f.close(i)
			}
		case '(', ')', '{', '}':
			f.innermost().hasBracket = true
		}
	}
}

// close ends the innermost bracket with the ] at i.
func (f *listFinder) close(i int) {
	b := *f.innermost()
	f.open = f.open[:len(f.open)-1]
	pair := span{b.start, i + 1}
	isTeX := f.isEscaped(b.start) && f.isEscaped(i)
	switch outer := f.innermost(); {
	case f.tokens[pair.start:pair.end] == "[ ]":
		outer.hasEmpty = true
	case f.isOwn(b):
		outer.items.add()
		f.lastItem = pair
	case b.items+b.lists >= 2, b.items == 1 && !isTeX && !b.hasEmpty:
		outer.lists.add()
		f.lastList = pair
	}
}

// isEscaped reports whether a backslash comes before the bracket at i.
func (f *listFinder) isEscaped(i int) bool {
	return f.tokens[:i-len(" ")].last() == `\`
}

// isOwn reports whether b belongs to the item in it, as in "[1,3]".
func (f *listFinder) isOwn(b bracket) bool {
	return f.bare && b.items == 1 && !b.hasBracket
}

// unclosedList returns the start of the last list, if that never closes.
func (f *listFinder) unclosedList() (start int, ok bool) {
	open := slices.DeleteFunc(f.open[1:], func(b bracket) bool { return b.start < f.lastList.start })
	if n := len(open); n >= 2 && f.isOwn(open[n-1]) { // as in "[[1,2],[1,3"
		return open[n-2].start, true
	}
	for _, b := range slices.Backward(open) {
		if b.items > 0 {
			return b.start, true
		}
	}
	return 0, false
}
