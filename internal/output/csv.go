package output

import (
	"bytes"
	"encoding/csv"

	"kifu/internal/output/safe"
	"kifu/internal/run/referee"
)

// CSV prints one row for each game, failures included.
type CSV struct {
	bom    bool
	fields []*referee.Field
	writer *csv.Writer
	cells  []string
}

// NewCSV makes the format.
func NewCSV(options Options) *CSV {
	return &CSV{bom: options.BOM, fields: options.shown(referee.InCSV)}
}

func (c *CSV) start(out *bytes.Buffer) {
	if c.writer != nil {
		return
	}
	c.writer = newCSVWriter(out, c.bom)
	c.write(func(f *referee.Field) any { return f.Name })
}

func newCSVWriter(out *bytes.Buffer, bom bool) *csv.Writer {
	if bom {
		out.WriteString("\uFEFF")
	}
	return csv.NewWriter(out)
}

func (c *CSV) write(value func(*referee.Field) any) {
	c.cells = c.cells[:0]
	for _, f := range c.fields {
		c.cells = append(c.cells, csvCell(value(f)))
	}
	_ = c.writer.Write(c.cells) // a bytes.Buffer never fails
	c.writer.Flush()
}

func csvCell(value any) string {
	if text, fromOutside := value.(referee.Text); fromOutside {
		return safe.Cell(string(text))
	}
	return referee.Spell(value)
}

// Row implements Format.
func (c *CSV) Row(out *bytes.Buffer, r *referee.Row) {
	c.start(out)
	c.write(func(f *referee.Field) any { return f.Value(r) })
}

// End implements Format.
func (c *CSV) End(out *bytes.Buffer, _ *referee.Summary) { c.start(out) }
