package output

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/output/prose"
	"kifu/internal/output/table"
	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/rules"
	"kifu/scoring"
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
		c.full(out, r, true)
		return
	}
	c.end(out)
	c.Tables(out, c.Closing(summary)...)
}

// countLines gives a counted game line by line: a label, then Black's and White's
// points under each rule set. Lines that no rule set counts are left out.
func countLines(report *scoring.Report) [][]string {
	var rows [][]string
	totals := []string{"Total"}
	for _, s := range report.Scores {
		for _, player := range []rules.Color{rules.Black, rules.White} {
			for i, line := range s.Lines(player) {
				if i == len(rows) {
					rows = append(rows, []string{line.Name})
				}
				cell := "-"
				if line.Counts {
					cell = words.Number(line.Points)
				}
				rows[i] = append(rows[i], cell)
			}
		}
		totals = append(totals, words.Number(s.Black.Total()), words.Number(s.White.Total()))
	}
	return slices.DeleteFunc(append(rows, totals), func(row []string) bool {
		return !slices.ContainsFunc(row[1:], func(cell string) bool { return cell != "-" })
	})
}

// CountRows is countLines under two rows of titles, and above the results. What spans both players is in White's cell.
func CountRows(r *row.Row) [][]string {
	names, sides, results := []string{"Count"}, []string{""}, []string{"Result"}
	for _, s := range r.Report.Scores {
		result := Cell{Text: s.Result().String()}
		if len(r.Report.Unsure) > 0 {
			result.Signs = "?"
		}
		names = append(names, "", s.Rules.Name)
		sides = append(sides, "Black", "White")
		results = append(results, "", result.String())
	}
	return slices.Concat([][]string{names, sides}, countLines(r.Report), [][]string{results})
}

func countTable(r *row.Row) *table.Table {
	t := new(table.Table)
	for y, line := range CountRows(r) {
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
