package output

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"

	"kifu/internal/run/referee"
	"kifu/scoring"
	"kifu/sgf"
)

// TotalLines gives the totals as cells.
func TotalLines(s *referee.Summary) [][]string {
	var lines [][]string
	for _, total := range s.Totals() {
		lines = append(lines, []string{total.Label, strconv.Itoa(total.Number)})
	}
	return lines
}

func (s Style) totals(out *bytes.Buffer, summary *referee.Summary) {
	s.table(out, &table{columns: []column{{title: "Totals"}, {title: "Number", right: true}}, rows: TotalLines(summary)})
}

func findingLines(s *referee.Summary, notes bool) [][]string {
	var lines [][]string
	for _, severity := range []sgf.Severity{sgf.Error, sgf.Warning, sgf.Note} {
		for _, kind := range slices.Sorted(maps.Keys(s.Findings[severity])) {
			if severity != sgf.Note || notes {
				lines = append(lines, []string{kind, string(severity), strconv.Itoa(s.Findings[severity][kind])})
			}
		}
	}
	return lines
}

func causeLines(c *referee.Summary) [][]string {
	var lines [][]string
	for _, cause := range slices.SortedFunc(maps.Keys(c.Causes), func(a, b scoring.Cause) int {
		return cmp.Or(c.Causes[b].Games-c.Causes[a].Games, cmp.Compare(a, b))
	}) {
		lines = append(lines, []string{string(cause), strconv.Itoa(c.Causes[cause].Games), strconv.Itoa(c.Causes[cause].WinnerChanges)})
	}
	return lines
}
