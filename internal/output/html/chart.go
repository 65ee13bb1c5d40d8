package html

import (
	"cmp"
	"math"
	"slices"

	"kifu/internal/output"
	"kifu/internal/record/safe"
	"kifu/internal/record/words"
	"kifu/internal/run/query"
	"kifu/internal/run/row"
)

// mostBars leaves out a chart that could not be read.
const mostBars = 120

// chart has a label and a number for each bar. Whole is the length of a full bar, or 0 if the longest bar is full.
type chart struct {
	Title string   `json:"title"`
	Bars  [][2]any `json:"bars"`
	Unit  string   `json:"unit"`
	Whole int      `json:"whole"`
}

// chartsOf draws a grouping by one number, in the order of that number.
func chartsOf(g *output.Groups) []chart {
	if len(g.By) != 1 || !g.By[0].Type.IsOrdered() || g.By[0].Type == row.Shapes || g.IsStandings() {
		return nil
	}
	by := g.By[0]
	number := func(group *query.Group) float64 { return by.Type.Number(group.Values[0]) }
	groups := slices.DeleteFunc(g.Sorted(), func(group *query.Group) bool { return math.IsNaN(number(group)) })
	if len(groups) == 0 || len(groups) > mostBars {
		return nil
	}
	slices.SortStableFunc(groups, func(a, b *query.Group) int { return cmp.Compare(number(a), number(b)) })
	name := safe.Text(by.Name)
	games := chart{Title: "Games by " + name}
	wins := chart{Title: "Black's share of the recorded results by " + name, Unit: "%", Whole: 100}
	for _, group := range groups {
		label := safe.Text(row.Spell(group.Values[0]))
		games.Bars = append(games.Bars, [2]any{label, group.Count(g.IndexOf("games"))})
		if share := g.Percent(group, g.IndexOf(query.BlackWins)); share != nil {
			wins.Bars = append(wins.Bars, [2]any{label, share})
		}
	}
	if wins.Bars == nil {
		return []chart{games}
	}
	return []chart{games, wins}
}

// gapChart shows how far the rule sets differ.
func gapChart(gaps []int) chart {
	c := chart{Title: "How far the rule sets differ"}
	for points, games := range gaps {
		label := words.Plural(points, "point")
		if points == len(gaps)-1 {
			label += " or more"
		}
		if games > 0 {
			c.Bars = append(c.Bars, [2]any{label, games})
		}
	}
	return c
}
