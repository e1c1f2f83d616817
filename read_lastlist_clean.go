package hanoi

// The first pass of LastList goes by characters, since tokens do not tell "\,"
// from a backslash, nor where a line ends.

import (
	"slices"
	"strings"
)

// texSpacing matches TeX's commands for spacing and sizing, but not the start of a
// longer one, such as \rightarrow. A digit or _ ends a command, and is the submatch.
var texSpacing = lazyRegexp(`\\[\\,;:! ]|\\(?:q?quad|left|right|[bB]igg?[lmr]?)(?:\b|([\d_]))`)

// clean returns text in plain form, without TeX's spacing and without comments.
func (l *layout) clean(text string) string {
	dropsTeX := !l.writes(`\`)
	text = mapLines(strings.ToValidUTF8(text, "\uFFFD"), func(line string, _ int) string {
		line = plain(line)
		if dropsTeX && strings.Contains(line, `\`) {
			line = texSpacing().ReplaceAllString(line, " $1")
		}
		return line
	})
	return l.withoutComments(text)
}

// writes reports whether the layout or a peg's name has mark.
func (l *layout) writes(mark string) bool {
	has := func(text string) bool { return strings.Contains(plain(text), mark) }
	return slices.ContainsFunc(l.texts, has) || slices.ContainsFunc(l.names, has)
}

// mapLines returns text with f applied to each line and its place. The line ends stay.
func mapLines(text string, f func(line string, at int) string) string {
	var mapped strings.Builder
	mapped.Grow(len(text))
	for at := 0; ; {
		size := strings.IndexAny(text[at:], "\r\n")
		if size < 0 {
			mapped.WriteString(f(text[at:], at))
			return mapped.String()
		}
		mapped.WriteString(f(text[at:at+size], at))
		mapped.WriteByte(text[at+size])
		at += size + 1
	}
}
