// Package table draws tables and lines of text for people, in a terminal or in Markdown.
package table

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"kifu/internal/output/wrap"
	"kifu/internal/record/safe"
)

// Column describes one column of a table.
type Column struct {
	Title string
	Right bool
	// Least, if set, is the width that the column may shrink to.
	// A Path then loses its middle, and other text its end unless it Wraps.
	Least       int
	Path, Wraps bool
}

// Table is cells of raw text, and the ink of the cells that stand out.
type Table struct {
	// Title is for where a table needs a heading, and Note follows it.
	Title, Note string
	Columns     []Column
	Rows        [][]string
	Inks        map[[2]int]string
	// KeyColumns counts the columns that name a row, if that is not the first alone.
	KeyColumns int
	// Flag names a kind of row that a page can pick out, and Flagged says which rows are of it.
	Flag    string
	Flagged []bool
}

// Keys counts the columns that name a row.
func (t *Table) Keys() int { return max(t.KeyColumns, 1) }

// Cells gives the titles of the columns and then the rows, and says which columns are numbers.
func (t *Table) Cells() (cells [][]string, numeric []bool) {
	cells = [][]string{nil}
	for _, c := range t.Columns {
		cells[0] = append(cells[0], c.Title)
		numeric = append(numeric, c.Right)
	}
	return append(cells, t.Rows...), numeric
}

// widest keeps a huge name from stretching a table that has no terminal to fit.
const widest = 200

func (t *Table) widths() []int {
	widths := make([]int, len(t.Columns))
	for i, c := range t.Columns {
		widths[i] = twwidth.Width(c.Title)
		for _, row := range t.Rows {
			widths[i] = max(widths[i], min(twwidth.Width(row[i]), widest))
		}
	}
	return widths
}

// blocks splits a table that cannot shrink to the terminal into several, by the indexes of their columns.
// Each starts with the keys.
func (s Style) blocks(t *Table, widths []int) [][]int {
	keys := t.Keys()
	blocks, used, usedByKeys := [][]int{nil}, -len(gutter), 0
	for i, c := range t.Columns {
		needed := min(widths[i], max(cmp.Or(c.Least, widest), twwidth.Width(c.Title))) + len(gutter)
		if s.Width > 0 && len(blocks[len(blocks)-1]) > keys && used+needed > s.Width {
			blocks = append(blocks, slices.Clone(blocks[0][:keys]))
			used = usedByKeys
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], i)
		used += needed
		if i < keys {
			usedByKeys = used
		}
	}
	return blocks
}

// shrink narrows the columns of a block that have most to spare, until it fits.
func (s Style) shrink(t *Table, block, widths []int) []int {
	widths = slices.Clone(widths)
	total := -len(gutter)
	for _, i := range block {
		total += widths[i] + len(gutter)
	}
	spare := func(i int) int {
		if c := t.Columns[i]; c.Least > 0 {
			return widths[i] - max(c.Least, twwidth.Width(c.Title))
		}
		return 0
	}
	for ; s.Width > 0 && total > s.Width; total-- {
		best := slices.MaxFunc(block, func(a, b int) int { return spare(a) - spare(b) })
		if spare(best) <= 0 {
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

// Tables prints them with a blank line between.
func (s Style) Tables(out *bytes.Buffer, tables ...*Table) {
	for n, t := range tables {
		for _, row := range t.Rows {
			for i := range row {
				row[i] = safe.Text(row[i])
			}
		}
		widths := t.widths()
		for i, block := range s.blocks(t, widths) {
			if n+i > 0 {
				out.WriteByte('\n')
			}
			s.block(out, t, block, s.shrink(t, block, widths))
		}
		if t.Note != "" {
			out.WriteByte('\n')
			s.Line(out, t.Note)
		}
	}
}

func (s Style) block(out *bytes.Buffer, t *Table, block, widths []int) {
	header, aligns := make([]string, len(block)), make([]tw.Align, len(block))
	for i, x := range block {
		header[i] = s.Paint(bold, t.Columns[x].Title)
		aligns[i] = tw.AlignLeft
		if t.Columns[x].Right {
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
	for y, row := range t.Rows {
		cells := make([]string, len(block))
		for i, x := range block {
			cells[i] = s.cell(row[x], t.Columns[x], widths[x], t.Inks[[2]int{y, x}])
		}
		_ = w.Append(cells) // strings into a buffer: neither call can fail
	}
	_ = w.Render()
	for line := range strings.Lines(drawn.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
}

func (s Style) cell(text string, c Column, width int, ink string) string {
	lines := []string{text}
	if c.Wraps && s.Width > 0 {
		lines = wrap.Lines(text, width)
	}
	for i := range lines {
		lines[i] = s.Paint(ink, s.escape(shorten(lines[i], width, c.Path)))
	}
	return strings.Join(lines, "\n")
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
