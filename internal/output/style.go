package output

import (
	"bytes"
	"strings"

	"kifu/internal/output/wrap"
	"kifu/internal/record/safe"
	"kifu/internal/run/row"
	"kifu/sgf"
)

// Style says how text for people is drawn.
type Style struct {
	Markdown, Color bool
	// Width is the terminal's, or 0 for no limit.
	Width int
}

const (
	red    = "\x1b[31m"
	yellow = "\x1b[33m"
	bold   = "\x1b[1m"
	plain  = "\x1b[0m"
)

func (s Style) paint(ink, text string) string {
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

func (s Style) itemText(text string) string {
	if s.Markdown {
		return "- " + s.escape(text) + "\n"
	}
	return wrap.Hanging(s.escape(text), s.Width) + "\n"
}

// item prints one line of a list.
func (s Style) item(out *bytes.Buffer, text string) { out.WriteString(s.itemText(text)) }

var severityInks = map[sgf.Severity]string{sgf.Error: red, sgf.Warning: yellow}

func (s Style) finding(out *bytes.Buffer, r *row.Row, f sgf.Finding) {
	severity := string(f.Severity) + ":"
	out.WriteString(
		strings.Replace(s.itemText(r.Describe(f)), " "+severity, " "+s.paint(severityInks[f.Severity], severity), 1),
	)
}

// Findings prints a row's findings down to a severity.
func (s Style) Findings(out *bytes.Buffer, r *row.Row, least sgf.Severity) {
	for _, f := range r.Findings {
		if shown(f, least) {
			s.finding(out, r, f)
		}
	}
}

func shown(f sgf.Finding, least sgf.Severity) bool {
	return least == sgf.Note || f.Severity == least || f.Severity == sgf.Error
}
