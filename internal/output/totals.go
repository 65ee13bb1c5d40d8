package output

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"kifu/internal/output/table"
	"kifu/internal/run/query"
	"kifu/internal/run/totals"
	"kifu/scoring"
	"kifu/sgf"
)

// Closing returns the tables that end a run, the totals last.
func (o Options) Closing(s *totals.Summary) []*table.Table {
	var tables []*table.Table
	switch {
	case !s.Counting:
		tables = append(tables, findingTable(s, o.Verbose))
	case o.Compares:
		tables = append(tables, causeTable(s), pairTable(s))
	}
	tables = slices.DeleteFunc(tables, func(t *table.Table) bool { return t.Rows == nil })
	return append(tables, totalTable(s.Totals()))
}

func totalTable(lines []totals.Total) *table.Table {
	t := &table.Table{Title: "Totals", Columns: []table.Column{{Title: "Totals"}, {Title: "Number", Right: true}}}
	hasShares := slices.ContainsFunc(lines, func(total totals.Total) bool { return total.Of > 0 })
	if hasShares {
		t.Columns = append(t.Columns, table.Column{Title: "Share", Right: true})
	}
	for _, total := range lines {
		share := ""
		if total.Of > 0 {
			share = percent(query.Percent(total.Number, total.Of))
		}
		t.Rows = append(t.Rows, []string{total.Label, strconv.Itoa(total.Number), share}[:len(t.Columns)])
	}
	return t
}

func percent(share any) string { return fmt.Sprintf("%.1f%%", share) }

func findingTable(s *totals.Summary, notes bool) *table.Table {
	t := &table.Table{
		Title:   "Findings",
		Columns: []table.Column{{Title: "Finding"}, {Title: "Severity"}, {Title: "Number", Right: true}},
	}
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning, sgf.Note} {
		for _, kind := range slices.Sorted(maps.Keys(s.Findings[severity])) {
			if severity != sgf.Note || notes {
				t.Rows = append(t.Rows, []string{kind, string(severity), strconv.Itoa(s.Findings[severity][kind])})
			}
		}
	}
	return t
}

func causeTable(s *totals.Summary) *table.Table {
	t := &table.Table{Title: "Causes", Columns: []table.Column{
		{Title: "Cause"}, {Title: "Games", Right: true}, {Title: "Winner changes", Right: true},
	}}
	for _, cause := range slices.SortedFunc(maps.Keys(s.Causes), func(a, b scoring.Cause) int {
		return cmp.Or(s.Causes[b].Games-s.Causes[a].Games, cmp.Compare(a, b))
	}) {
		d := s.Causes[cause]
		t.Rows = append(t.Rows, []string{string(cause), strconv.Itoa(d.Games), strconv.Itoa(d.WinnerChanges)})
	}
	return t
}

func pairTable(s *totals.Summary) *table.Table {
	t := &table.Table{
		Title: "Pairs of rule sets", Columns: []table.Column{{Title: "Pairs"}},
		Note: "Games that differ / games whose winner changes",
	}
	if len(s.Pairs) == 0 {
		return t
	}
	pairs := s.Pairs
	for i, from := range s.Columns[:len(s.Columns)-1] {
		t.Columns = append(t.Columns, table.Column{Title: s.Columns[i+1].Title(), Right: true})
		row := append([]string{from.Title()}, make([]string, i)...)
		for range s.Columns[i+1:] {
			row = append(row, fmt.Sprintf("%d / %d", pairs[0].Games, pairs[0].WinnerChanges))
			pairs = pairs[1:]
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
