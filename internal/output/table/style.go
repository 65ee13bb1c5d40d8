package table

import (
	"bytes"

	"kifu/internal/output/wrap"
	"kifu/internal/record/safe"
)

// Style says how text for people is drawn.
type Style struct {
	Markdown, Color bool
	// Width is the terminal's, or 0 for no limit.
	Width int
}

// The inks.
const (
	Red    = "\x1b[31m"
	Yellow = "\x1b[33m"
	bold   = "\x1b[1m"
	plain  = "\x1b[0m"
)

// Paint gives text an ink, if colours are on.
func (s Style) Paint(ink, text string) string {
	if !s.Color || ink == "" || text == "" {
		return text
	}
	return ink + text + plain
}

func (s Style) escape(text string) string {
	if s.Markdown {
		return safe.Markdown(text)
	}
	return safe.Text(text)
}

// Line prints a sentence, which may hold text from a record.
func (s Style) Line(out *bytes.Buffer, text string) {
	text = wrap.Hanging(s.escape(text), s.Width)
	if s.Markdown {
		text += "  "
	}
	out.WriteString(text + "\n")
}

// Block prints lines of our own that must keep their spacing.
func (s Style) Block(out *bytes.Buffer, text string) {
	if s.Markdown {
		text = "```\n" + text + "```\n"
	}
	out.WriteString(text)
}

// ItemText is one line of a list.
func (s Style) ItemText(text string) string {
	if s.Markdown {
		return "- " + s.escape(text) + "\n"
	}
	return wrap.Hanging(s.escape(text), s.Width) + "\n"
}

// Item prints one line of a list.
func (s Style) Item(out *bytes.Buffer, text string) { out.WriteString(s.ItemText(text)) }
