package output

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"kifu/internal/words"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Comparison prints one game in full, or for many those that differ and a tally of causes.
type Comparison struct {
	pages
	// only is held back until it is known whether others follow.
	only *Row
	rows int
}

// NewComparison makes the format.
func NewComparison(options Options) *Comparison {
	return &Comparison{pages: newPages(options, nil, column{title: "Why", least: 20})}
}

// Row implements Format.
func (c *Comparison) Row(out *bytes.Buffer, r *Row) {
	switch c.rows++; c.rows {
	case 1:
		c.only = r
		return
	case 2:
		c.brief(out, c.only)
	}
	c.brief(out, r)
}

func (c *Comparison) brief(out *bytes.Buffer, r *Row) {
	if !c.Filtered && !r.Has(sgf.Error) && !r.Report.Disagree() {
		return
	}
	var why []string
	for _, d := range r.Report.Differences {
		d.Where = d.Where[:min(len(d.Where), 4)]
		why = append(why, r.item(d))
	}
	if why == nil {
		why = r.Remarks()
	}
	c.add(out, r, []string{r.Label()}, strings.Join(why, "; "))
}

// End implements Format.
func (c *Comparison) End(out *bytes.Buffer, summary *Summary) {
	if c.rows == 1 && summary.Games == 1 {
		c.full(out, c.only)
		return
	}
	if c.rows == 1 {
		c.brief(out, c.only)
	}
	c.end(out)
	if lines := summary.causeLines(); lines != nil {
		columns := []column{{title: "Cause"}, {title: "Games", right: true}, {title: "Winner changes", right: true}}
		c.table(out, &table{columns: columns, rows: lines})
		out.WriteByte('\n')
	}
	c.totals(out, summary)
}

func (c *Comparison) full(out *bytes.Buffer, r *Row) {
	if r.Status != sgf.Unreadable {
		c.Line(out, r.Players()+", "+r.Terms())
		out.WriteByte('\n')
		c.Block(out, r.Board().Text(c.Color))
		out.WriteByte('\n')
		if r.Counted() {
			c.table(out, countTable(r))
			out.WriteByte('\n')
		}
		for _, sentence := range r.Story() {
			c.Line(out, sentence)
		}
	}
	c.Findings(out, r, c.least())
}

// CountLines gives a counted game line by line: a label, then Black's and White's
// points under each rule set. Lines that no rule set counts are left out.
func CountLines(report *scoring.Report) [][]string {
	lines := [][]string{{"Stones"}, {"Territory"}, {"Prisoners"}, {"Pass stones"}, {"Compensation"}, {"Komi"}, {"Total"}}
	for _, s := range report.Scores {
		area := s.Rules.Counting == rules.Area
		for side, count := range []scoring.Count{s.Black, s.White} {
			for i, cell := range []struct {
				counts bool
				points float64
			}{
				{area, float64(count.Stones)}, {true, float64(count.Territory)}, {!area, float64(count.Prisoners)},
				{s.Rules.PassStones, float64(count.PassStones)}, {count.Compensation > 0, float64(count.Compensation)},
				{side == 1, count.Komi}, {true, count.Total()},
			} {
				if lines[i] = append(lines[i], "-"); cell.counts {
					lines[i][len(lines[i])-1] = words.Number(cell.points)
				}
			}
		}
	}
	return slices.DeleteFunc(lines, func(line []string) bool {
		return !slices.ContainsFunc(line[1:], func(cell string) bool { return cell != "-" })
	})
}

func countTable(r *Row) *table {
	pair := func(black, white string) string { return fmt.Sprintf("%6s %6s", black, white) }
	t := &table{columns: []column{{title: "Count"}}}
	sides, results := []string{""}, []string{"Result"}
	for _, s := range r.Report.Scores {
		t.columns = append(t.columns, column{title: s.Rules.Name, right: true})
		result := sgf.ResultOf(s.Margin()).String()
		if len(r.Report.Unsure) > 0 {
			result += " ?"
		}
		sides, results = append(sides, pair("Black", "White")), append(results, result)
	}
	t.rows = append(t.rows, sides)
	for _, line := range CountLines(r.Report) {
		row := line[:1:1]
		for i := 1; i < len(line); i += 2 {
			row = append(row, pair(line[i], line[i+1]))
		}
		t.rows = append(t.rows, row)
	}
	t.rows = append(t.rows, results)
	return t
}
