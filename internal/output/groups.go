package output

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
func (g *Groups) Table(groups []*query.Group) *Table {
	t := &Table{Title: "Groups", keys: len(g.By), rows: make([][]string, len(groups))}
	measures := g.Measures
	switch {
	case g.IsStandings():
		t.Title, t.Note = "Standings", "Wins, losses and draws follow the recorded results."
		measures = measures[:1+slices.IndexFunc(measures, func(m query.Measure) bool { return m.Name == "games" })]
	case len(g.Rules) > 0:
		t.Note = "B and W are wins, and margins are Black's lead. Shares are of the counted games, " +
			"and those of verdicts are of the compared ones. A column of noughts is left out."
	}
	for i, f := range g.By {
		t.columns = append(t.columns, column{title: strings.Replace(f.Name, "player", "Player", 1), least: 12})
		for y, group := range groups {
			t.rows[y] = append(t.rows[y], cmp.Or(row.Spell(group.Values[i]), "(none)"))
		}
	}
	for i, m := range measures {
		if len(g.Rules) > 0 && m.Of != "" &&
			!slices.ContainsFunc(groups, func(group *query.Group) bool { return group.Count(i) > 0 }) {
			continue
		}
		t.columns = append(t.columns, column{title: m.Title, right: true})
		for y, group := range groups {
			cell := strconv.Itoa(group.Count(i))
			if share := g.Percent(group, i); share != nil {
				cell += fmt.Sprintf(" %6s", percent(share))
			}
			t.rows[y] = append(t.rows[y], cell)
		}
	}
	for i, c := range g.Margins {
		t.columns = append(
			t.columns,
			column{title: c.Title() + " mean", right: true},
			column{title: c.Title() + " median", right: true},
		)
		for y, group := range groups {
			t.rows[y] = append(t.rows[y], row.Spell(group.Mean(i)), row.Spell(group.Median(i)))
		}
	}
	return t
}
