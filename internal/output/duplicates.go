package output

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// Duplicates prints the groups of records that hold one game.
type Duplicates struct {
	Options
	// TotalsAlone leaves the groups out. Page, if set, takes the tables in place of the buffer.
	TotalsAlone bool
	Page        func(*Table)

	stream *stream
	table  *Table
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
		if len(d.table.rows) >= pageRows {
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
	if d.table == nil {
		d.table = &Table{Title: "Duplicates", Flag: "Conflicts", keys: 2, inks: map[[2]int]string{}, columns: []column{
			{title: "Game", right: true}, {title: "Record", least: 16, path: true}, {title: "Moves", right: true},
			{title: "Result"}, {title: "Komi"}, {title: "Against the fullest", least: 20, wraps: true},
		}}
	}
	for i, m := range g.Members {
		cells := []string{"", row.Label(m.File, m.Game), strconv.Itoa(m.Moves), m.Recorded.String(), m.Komi, ""}
		if i == 0 {
			cells[0] = strconv.Itoa(d.groups)
		} else {
			cells[len(cells)-1] = against(m, g.Members[0])
		}
		for x, what := range map[int]string{3: "result", 4: "komi"} {
			if slices.Contains(g.Conflicts, what) && cells[x] != "" {
				cells[x] += " !"
				d.table.inks[[2]int{len(d.table.rows), x}] = red
				d.table.Note = "! the copies conflict"
			}
		}
		d.table.rows = append(d.table.rows, cells)
		d.table.Flagged = append(d.table.Flagged, len(g.Conflicts) > 0)
	}
}

func against(m, fullest duplicates.Member) string {
	var remarks []string
	if m.Orientation != duplicates.Same {
		remarks = append(remarks, m.Orientation)
	}
	if m.Moves < fullest.Moves {
		remarks = append(remarks, words.Plural(fullest.Moves-m.Moves, "move")+" shorter")
	}
	if m.FirstDifference > 0 {
		remarks = append(remarks, fmt.Sprint("differs at move ", m.FirstDifference))
	}
	return cmp.Or(strings.Join(remarks, "; "), "the same moves")
}

func (d *Duplicates) endTable(out *bytes.Buffer) {
	switch {
	case d.table == nil:
	case d.Page != nil:
		d.Page(d.table)
	default:
		d.Tables(out, d.table)
		out.WriteByte('\n')
	}
	d.table = nil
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
