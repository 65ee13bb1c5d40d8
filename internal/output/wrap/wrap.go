// Package wrap breaks text into lines between its words.
package wrap

import (
	"strings"

	"github.com/muesli/reflow/wordwrap"
)

// Lines leaves a word whole even if it is wider than a line. A width of 0 is no limit.
func Lines(text string, width int) []string {
	w := wordwrap.NewWriter(width)
	w.Breakpoints = nil          // names such as pass-stones are one word
	_, _ = w.Write([]byte(text)) // it writes to memory
	_ = w.Close()
	return strings.Split(w.String(), "\n")
}

// Hanging indents every line but the first.
func Hanging(text string, width int) string {
	const indent = "  "
	if len(text) <= width || width <= len(indent) {
		return text
	}
	return strings.Join(Lines(text, width-len(indent)), "\n"+indent)
}
