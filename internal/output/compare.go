package output

import (
	"bytes"
	"fmt"
	"strings"

	"kifu/internal/output/prose"
	"kifu/internal/output/table"
	"kifu/internal/output/view"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// Comparison prints one game in full, or for many those that differ and a tally of causes.
type Comparison struct {
	pages
	first lone
}

// NewComparison makes the format.
func NewComparison(options Options) *Comparison {
	return &Comparison{pages: newPages(options, nil, table.Column{Title: "Why", Least: 14, Wraps: true})}
}

// Row implements Format.
func (c *Comparison) Row(out *bytes.Buffer, r *row.Row) {
	c.first.add(r, func(r *row.Row) { c.brief(out, r) })
}

func (c *Comparison) brief(out *bytes.Buffer, r *row.Row) {
	if !c.Filtered && !r.Has(sgf.Error) && !r.Report.Disagree() {
		return
	}
	var why []string
	for _, d := range r.Report.Differences {
		d.Where = d.Where[:min(len(d.Where), 4)]
		why = append(why, r.Item(d))
	}
	if why == nil {
		why = prose.Remarks(r)
	}
	c.add(out, r, []string{r.Label()}, strings.Join(why, "; "))
}

// End implements Format.
func (c *Comparison) End(out *bytes.Buffer, summary *totals.Summary) {
	if r := c.first.alone(summary, func(r *row.Row) { c.brief(out, r) }); r != nil {
		c.full(out, r)
		return
	}
	c.end(out)
	c.Tables(out, c.Closing(summary)...)
}

func countTable(r *row.Row) *table.Table {
	t := new(table.Table)
	for y, line := range view.CountRows(r) {
		row := line[:1:1]
		for i := 1; i < len(line); i += 2 {
			row = append(row, strings.TrimSpace(fmt.Sprintf("%s %6s", line[i], line[i+1])))
		}
		if y > 0 {
			t.Rows = append(t.Rows, row)
			continue
		}
		for x, title := range row {
			t.Columns = append(t.Columns, table.Column{Title: title, Right: x > 0})
		}
	}
	return t
}
