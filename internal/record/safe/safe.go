// Package safe keeps text from records and file names inert wherever it is shown.
package safe

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Active reports whether a terminal might act on r instead of showing it.
func Active(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029' || r == 0xfffe ||
		r == 0xffff
}

// Text replaces control characters and damaged bytes with U+FFFD.
func Text(s string) string {
	for i := range len(s) {
		if s[i] < ' ' || s[i] >= 0x7f {
			return strings.Map(func(r rune) rune {
				if Active(r) {
					return utf8.RuneError
				}
				return r
			}, s)
		}
	}
	return s
}

// Cell is Text for a spreadsheet, where a leading apostrophe keeps a formula from running.
func Cell(s string) string {
	s = Text(s)
	if lead := strings.TrimLeft(s, " "); len(lead) > 1 && strings.ContainsRune("=+-@", rune(lead[0])) {
		return "'" + s
	}
	return s
}

var markdown = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`, "~", `\~`, "$", `\$`, "#", `\#`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;",
)

// Markdown is Text for a Markdown paragraph or table cell.
func Markdown(s string) string { return markdown.Replace(Text(s)) }
