package output

import (
	"bytes"
	"strings"

	"github.com/mattn/go-runewidth"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"kifu/internal/output/safe"
	"kifu/internal/run/referee"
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
	text = s.escape(text)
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

func (s Style) finding(out *bytes.Buffer, row *referee.Row, f sgf.Finding) {
	line := s.escape(row.Describe(f))
	if s.Markdown {
		line = "- " + line
	}
	ink := map[sgf.Severity]string{sgf.Error: red, sgf.Warning: yellow}[f.Severity]
	out.WriteString(strings.Replace(line, " "+string(f.Severity)+":", " "+s.paint(ink, string(f.Severity)+":"), 1) + "\n")
}

// Findings prints a row's findings down to a severity.
func (s Style) Findings(out *bytes.Buffer, row *referee.Row, least sgf.Severity) {
	for _, f := range row.Findings {
		if shown(f, least) {
			s.finding(out, row, f)
		}
	}
}

func shown(f sgf.Finding, least sgf.Severity) bool {
	return least == sgf.Note || f.Severity == least || f.Severity == sgf.Error
}

// column describes one column of a table.
type column struct {
	title string
	right bool
	// least, if set, is the width that the column may shrink to. A path loses its middle, other text its end.
	least int
	path  bool
}

// table is cells of raw text, and the ink of those that stand out.
type table struct {
	columns []column
	rows    [][]string
	inks    map[[2]int]string
}

// widest keeps a huge name from stretching a table that has no terminal to fit.
const widest = 200

func (s Style) widths(t *table) []int {
	widths, total := make([]int, len(t.columns)), 0
	for i, c := range t.columns {
		widths[i] = twwidth.Width(c.title)
		for _, row := range t.rows {
			widths[i] = max(widths[i], min(twwidth.Width(row[i]), widest))
		}
		total += widths[i] + len(gutter)
	}
	for total -= len(gutter); s.Width > 0 && total > s.Width; total-- {
		best, most := -1, 0
		for i, c := range t.columns {
			if spare := widths[i] - c.least; c.least > 0 && spare > most {
				best = i
				most = spare
			}
		}
		if best < 0 {
			break
		}
		widths[best]--
	}
	return widths
}

// narrow measures text as tablewriter is told to.
var narrow = runewidth.Condition{StrictEmojiNeutral: true}

// shorten cuts text to a width. A path keeps more of its end, where the file's name is.
func shorten(text string, width int, path bool) string {
	whole := narrow.StringWidth(text)
	if whole <= width {
		return text
	}
	tail := ""
	if path {
		name := narrow.StringWidth(text[max(strings.LastIndexAny(text, `/\`), 0):])
		kept := min(max(name, width*3/4), width-1)
		tail = strings.TrimPrefix(narrow.TruncateLeft(text, whole-kept, ""), " ")
	}
	return narrow.Truncate(text, width, "…"+tail)
}

const gutter = "  "

func (s Style) table(out *bytes.Buffer, t *table) {
	for _, row := range t.rows {
		for i := range row {
			row[i] = safe.Text(row[i])
		}
	}
	widths := s.widths(t)
	header, aligns := make([]string, len(t.columns)), make([]tw.Align, len(t.columns))
	for i, c := range t.columns {
		header[i] = s.paint(bold, c.title)
		aligns[i] = tw.AlignLeft
		if c.right {
			aligns[i] = tw.AlignRight
		}
	}
	var drawn bytes.Buffer
	w := tablewriter.NewTable(&drawn, append(s.look(),
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithTrimSpace(tw.Off), tablewriter.WithEastAsian(tw.Off),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone), tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithHeaderAlignmentConfig(tw.CellAlignment{PerColumn: aligns}),
		tablewriter.WithRowAlignmentConfig(tw.CellAlignment{PerColumn: aligns}))...)
	w.Header(header)
	for y, row := range t.rows {
		for x := range row {
			row[x] = s.paint(t.inks[[2]int{y, x}], s.escape(shorten(row[x], widths[x], t.columns[x].path)))
		}
		_ = w.Append(row) // strings into a buffer: neither call can fail
	}
	_ = w.Render()
	for line := range strings.Lines(drawn.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
}

func (s Style) look() []tablewriter.Option {
	if s.Markdown {
		return []tablewriter.Option{tablewriter.WithRenderer(renderer.NewMarkdown())}
	}
	return []tablewriter.Option{
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders:  tw.BorderNone,
			Symbols:  tw.NewSymbolCustom("kifu").WithRow("-").WithColumn(gutter).WithCenter(gutter),
			Settings: tw.Settings{Separators: tw.Separators{BetweenColumns: tw.On}, Lines: tw.Lines{ShowHeaderLine: tw.On}},
		})),
		tablewriter.WithPadding(tw.PaddingNone),
	}
}
