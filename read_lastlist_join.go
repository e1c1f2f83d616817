package hanoi

// The third pass of LastList puts each item on one line, as reading needs. Like
// the second, it has to get from tokens back to text. Tokens keep every bracket
// and add none, so their k-th bracket is the k-th of the text.

import "strings"

const anyBracket = "[]{}()"

// join returns list with each item on its first line, if brackets show where that is.
func (l *layout) join(list string) string {
	startsWithBracket := strings.ContainsAny(l.parts[0].token, "[{(")
	mayJoin := startsWithBracket || strings.Contains(list, "{")
	if !mayJoin || !strings.ContainsAny(list, "\r\n") {
		return list
	}
	t := l.spaced(tokenize(list))
	var joined strings.Builder
	at := 0      // in t, where what is left of list begins
	lastEnd := 0 // of the item before, whose own { does not count
	l.eachItem(hidePositions(t), func(item span) {
		inBraces := t[lastEnd:item.start].last() == "{" && t[item.end:].first() == "}"
		lastEnd = item.end
		if inBraces {
			item = span{item.start - len(" {"), item.end + len(" }")}
		} else if !startsWithBracket {
			return
		}
		s := locate(list, t[at:], span{item.start - at, item.end - at})
		joined.WriteString(list[:s.start])
		joined.WriteString(onFirstLine(list[s.start:s.end]))
		list, at = list[s.end:], item.end
	})
	joined.WriteString(list)
	return joined.String()
}

// onFirstLine returns text with its line ends moved to its end.
func onFirstLine(text string) string {
	ends := strings.Count(text, "\r") + strings.Count(text, "\n") - strings.Count(text, "\r\n")
	if ends == 0 {
		return text
	}
	return strings.Join(strings.Fields(text), " ") + strings.Repeat("\n", ends)
}

// locate returns the place in text, which has the tokens t, from the first bracket
// in their part s to the last.
func locate(text string, t tokens, s span) span {
	start := skipBrackets(text, t[:s.start])
	start += strings.IndexAny(text[start:], anyBracket)
	return span{start, start + skipBrackets(text[start:], t[s.start:s.end])}
}

// skipBrackets returns the place in text after as many brackets as t has.
func skipBrackets(text string, t tokens) (at int) {
	for _, r := range t {
		if strings.ContainsRune(anyBracket, r) {
			at += strings.IndexAny(text[at:], anyBracket) + 1
		}
	}
	return at
}
