package output

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"kifu/internal/run/query"
	"kifu/internal/run/totals"
	"kifu/scoring"
	"kifu/sgf"
)

// Closing returns the tables that end a run, the totals last.
func (o Options) Closing(s *totals.Summary) []*Table {
	var tables []*Table
	switch {
	case !s.Counting:
		tables = append(tables, findingTable(s, o.Verbose))
	case o.Compares:
		tables = append(tables, causeTable(s), pairTable(s))
	}
	tables = slices.DeleteFunc(tables, func(t *Table) bool { return t.rows == nil })
	return append(tables, totalTable(s.Totals()))
}

func totalTable(lines []totals.Total) *Table {
	t := &Table{Title: "Totals", columns: []column{{title: "Totals"}, {title: "Number", right: true}}}
	hasShares := slices.ContainsFunc(lines, func(total totals.Total) bool { return total.Of > 0 })
	if hasShares {
		t.columns = append(t.columns, column{title: "Of counted", right: true})
	}
	for _, total := range lines {
		share := ""
		if total.Of > 0 {
			share = percent(query.Percent(total.Number, total.Of))
		}
		t.rows = append(t.rows, []string{total.Label, strconv.Itoa(total.Number), share}[:len(t.columns)])
	}
	return t
}

func percent(share any) string { return fmt.Sprintf("%.1f%%", share) }

func findingTable(s *totals.Summary, notes bool) *Table {
	t := &Table{
		Title:   "Findings",
		columns: []column{{title: "Finding"}, {title: "Severity"}, {title: "Number", right: true}},
	}
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning, sgf.Note} {
		for _, kind := range slices.Sorted(maps.Keys(s.Findings[severity])) {
			if severity != sgf.Note || notes {
				t.rows = append(t.rows, []string{kind, string(severity), strconv.Itoa(s.Findings[severity][kind])})
			}
		}
	}
	return t
}

func causeTable(s *totals.Summary) *Table {
	t := &Table{Title: "Causes", columns: []column{
		{title: "Cause"}, {title: "Games", right: true}, {title: "Winner changes", right: true},
	}}
	for _, cause := range slices.SortedFunc(maps.Keys(s.Causes), func(a, b scoring.Cause) int {
		return cmp.Or(s.Causes[b].Games-s.Causes[a].Games, cmp.Compare(a, b))
	}) {
		d := s.Causes[cause]
		t.rows = append(t.rows, []string{string(cause), strconv.Itoa(d.Games), strconv.Itoa(d.WinnerChanges)})
	}
	return t
}

func pairTable(s *totals.Summary) *Table {
	t := &Table{
		Title: "Pairs of rule sets", columns: []column{{title: "Pairs"}},
		Note: "Games that differ / games whose winner changes",
	}
	if len(s.Pairs) == 0 {
		return t
	}
	pairs := s.Pairs
	for i, from := range s.Columns[:len(s.Columns)-1] {
		t.columns = append(t.columns, column{title: s.Columns[i+1].Title(), right: true})
		row := append([]string{from.Title()}, make([]string, i)...)
		for range s.Columns[i+1:] {
			row = append(row, fmt.Sprintf("%d / %d", pairs[0].Games, pairs[0].WinnerChanges))
			pairs = pairs[1:]
		}
		t.rows = append(t.rows, row)
	}
	return t
}
