package output

import (
	"bytes"
	"slices"
	"strconv"

	"kifu/internal/output/table"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// Duplicates prints the groups of records that hold one game.
type Duplicates struct {
	Options
	// TotalsAlone leaves the groups out. Page, if set, takes the tables in place of the buffer.
	TotalsAlone bool
	Page        func(*table.Table)

	stream *stream
	page   *table.Table
	groups int
}

// Group prints the next one. CSV has a row for each copy.
func (d *Duplicates) Group(out *bytes.Buffer, g *duplicates.Group) {
	d.groups++
	switch {
	case d.TotalsAlone:
	case d.Format == "csv":
		for i := range g.Members {
			d.rows().add(out, d.csvRow(g, &g.Members[i]))
		}
	case d.ForPrograms():
		d.rows().add(out, g.Object())
	default:
		d.addToTable(g)
		if len(d.page.Rows) >= pageRows {
			d.endTable(out)
		}
	}
}

func (d *Duplicates) csvRow(g *duplicates.Group, m *duplicates.Member) row.Object {
	return slices.Concat(
		row.Object{{Name: "group", Value: d.groups}, {Name: "conflicts", Value: g.Conflicts}},
		duplicates.MemberFacts.Of(m),
	)
}

func (d *Duplicates) rows() *stream {
	if d.stream == nil {
		d.stream = d.newStream("groups", slices.Concat([]string{"group", "conflicts"}, duplicates.MemberFacts.Names()))
	}
	return d.stream
}

func (d *Duplicates) addToTable(g *duplicates.Group) {
	if d.page == nil {
		d.page = &table.Table{Title: "Duplicates", Flag: "Conflicts", KeyColumns: 2,
			Inks: map[[2]int]string{}, Columns: []table.Column{
				{Title: "Game", Right: true}, {Title: "Record", Least: 16, Path: true}, {Title: "Moves", Right: true},
				{Title: "Result"}, {Title: "Komi"}, {Title: "Against the fullest", Least: 20, Wraps: true},
			}}
	}
	for i, m := range g.Members {
		cells := []string{"", row.Label(m.File, m.Game), strconv.Itoa(m.Moves), m.Recorded.String(), m.Komi, ""}
		if i == 0 {
			cells[0] = strconv.Itoa(d.groups)
		} else {
			cells[len(cells)-1] = DescribeCopy(m, g.Members[0])
		}
		for x, what := range map[int]string{3: "result", 4: "komi"} {
			if slices.Contains(g.Conflicts, what) && cells[x] != "" {
				cells[x] += " !"
				d.page.Inks[[2]int{len(d.page.Rows), x}] = table.Red
				d.page.Note = "! the copies conflict"
			}
		}
		d.page.Rows = append(d.page.Rows, cells)
		d.page.Flagged = append(d.page.Flagged, len(g.Conflicts) > 0)
	}
}

func (d *Duplicates) endTable(out *bytes.Buffer) {
	switch {
	case d.page == nil:
	case d.Page != nil:
		d.Page(d.page)
	default:
		d.Tables(out, d.page)
		out.WriteByte('\n')
	}
	d.page = nil
}

// End prints the totals.
func (d *Duplicates) End(out *bytes.Buffer, lines []totals.Total) {
	summary := summaryOf(lines)
	switch {
	case d.ForPrograms() && d.TotalsAlone:
		d.summaryAlone(out, summary, lines)
	case d.ForPrograms():
		d.rows().end(out, summary)
	default:
		d.endTable(out)
		if d.Page == nil {
			d.Tables(out, totalTable(lines))
		}
	}
}
