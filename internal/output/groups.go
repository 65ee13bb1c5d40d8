package output

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/output/table"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// Groups prints a row for each group of games.
type Groups struct {
	Options
	*query.Grouping
	Keys  []query.Key[*query.Group]
	Limit int
}

// Row implements Format.
func (g *Groups) Row(_ *bytes.Buffer, r *row.Row) { g.Add(r) }

// End implements Format.
func (g *Groups) End(out *bytes.Buffer, summary *totals.Summary) {
	if !g.ForPrograms() {
		for page := range slices.Chunk(g.Sorted(), pageRows) {
			g.Tables(out, g.Table(page))
			out.WriteByte('\n')
			g.Flush()
		}
		g.Tables(out, g.Closing(summary)...)
		return
	}
	facts := g.Facts()
	rows := g.newStream("groups", facts.Names())
	for _, group := range g.Sorted() {
		rows.add(out, facts.Of(group))
		g.Flush()
	}
	rows.end(out, summary.Details())
}

// Sorted returns the groups that are printed.
func (g *Groups) Sorted() []*query.Group { return g.Grouping.Sorted(g.Keys, g.Limit) }

// Table leaves out the shares that are nought in all these groups.
func (g *Groups) Table(groups []*query.Group) *table.Table {
	t := &table.Table{Title: "Groups", KeyColumns: len(g.By), Rows: make([][]string, len(groups))}
	measures := g.Measures
	switch {
	case g.IsStandings():
		t.Title, t.Note = "Standings", "Wins, losses and draws follow the recorded results."
		measures = measures[:1+slices.IndexFunc(measures, func(m query.Measure) bool { return m.Name == "games" })]
	case len(g.Rules) > 0:
		t.Note = "Who won is a share of all recorded results. " +
			"B and W are wins by the count, as shares of the counted games, " +
			"and margins are Black's lead. Verdicts are shares of the compared games. A column of noughts is left out."
	}
	for i, f := range g.By {
		t.Columns = append(t.Columns, table.Column{Title: strings.Replace(f.Name, "player", "Player", 1), Least: 12})
		for y, group := range groups {
			t.Rows[y] = append(t.Rows[y], cmp.Or(row.Spell(group.Values[i]), "(none)"))
		}
	}
	for i, m := range measures {
		if (len(g.Rules) > 0 && m.Of != "" || m.Of == "results") &&
			!slices.ContainsFunc(groups, func(group *query.Group) bool { return group.Count(i) > 0 }) {
			continue
		}
		t.Columns = append(t.Columns, table.Column{Title: m.Title, Right: true})
		for y, group := range groups {
			cell := strconv.Itoa(group.Count(i))
			if share := g.Percent(group, i); share != nil {
				cell += fmt.Sprintf(" %6s", percent(share))
			}
			t.Rows[y] = append(t.Rows[y], cell)
		}
	}
	for i, c := range g.Margins {
		t.Columns = append(
			t.Columns,
			table.Column{Title: c.Title() + " mean", Right: true},
			table.Column{Title: c.Title() + " median", Right: true},
		)
		for y, group := range groups {
			t.Rows[y] = append(t.Rows[y], row.Spell(group.Mean(i)), row.Spell(group.Median(i)))
		}
	}
	return t
}
