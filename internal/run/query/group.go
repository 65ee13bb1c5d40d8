package query

import (
	"math"
	"slices"
	"strings"

	"kifu/internal/run/row"
	"kifu/rules"
)

// Measure is something that is counted in each group.
type Measure struct {
	// Name is for programs, and Title for people.
	Name, Title string
	// Of names the measure that this one is a share of, if any.
	Of string
	is func(*row.Row) bool
}

// Grouping counts games by the values of some fields. It holds a few numbers for each group.
type Grouping struct {
	By       []*row.Field
	Measures []Measure
	// groups is keyed by the spelt values, each after a 0.
	groups map[string]*Group
	key    []byte
	// passed lists the measures of the game being added.
	passed []int
}

// Group is the games that share their Values, which are nil where the games have none.
type Group struct {
	Values []any
	counts []int32
	key    string
}

// NewGrouping takes the rule sets that are counted, if any.
func NewGrouping(by []*row.Field, columns []row.Column) *Grouping {
	g := &Grouping{By: by, groups: map[string]*Group{}}
	g.measure("games", "", "true")
	if len(columns) == 0 {
		for _, status := range []string{"valid", "illegal", "unreadable"} {
			g.measure(status, "games", `status == "`+status+`"`)
		}
		return g
	}
	g.measure("counted", "", "dead_source != nil")
	for _, column := range columns {
		for _, outcome := range []struct {
			winner      rules.Color
			name, title string
		}{{rules.Black, "_black_wins", " B"}, {rules.White, "_white_wins", " W"}, {rules.Empty, "_draws", " draw"}} {
			wins := func(r *row.Row) bool { return r.Counted() && r.Score(&column).Result().Winner == outcome.winner }
			g.Measures = append(g.Measures, Measure{column.Key() + outcome.name, column.Title() + outcome.title, "counted", wins})
		}
	}
	for _, name := range []string{"disagree", "winner_changes", "seki"} {
		g.measure(name, "counted", name)
	}
	g.measure("compared", "", "verdict != nil")
	for _, name := range []string{"matches", "doubtful", "contradicts"} {
		g.measure(name, "compared", name)
	}
	return g
}

func (g *Grouping) measure(name, of, test string) {
	title := strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " ")
	g.Measures = append(g.Measures, Measure{name, title, of, Test(test)})
}

// Add counts a game in. It is in a group for each of its players, and any other list groups by its length.
func (g *Grouping) Add(r *row.Row) {
	g.passed = g.passed[:0]
	for i := range g.Measures {
		if g.Measures[i].is(r) {
			g.passed = append(g.passed, i)
		}
	}
	g.spread(r, make([]any, 0, len(g.By)))
}

func (g *Grouping) spread(r *row.Row, values []any) {
	if len(values) == len(g.By) {
		g.count(values)
		return
	}
	for _, value := range groupValues(g.By[len(values)], r) {
		g.spread(r, append(values, value))
	}
}

// groupValues returns those under which a game is counted. The spellings of one rank or one date come together.
func groupValues(f *row.Field, r *row.Row) (values []any) {
	value := f.Of(r)
	text, isText := value.(string)
	switch {
	case f.Name == "player":
		for _, name := range row.Items(value) {
			values = append(values, name)
		}
	case isMissing(value):
	case f.Type.IsList():
		values = []any{len(row.Items(value))}
	default:
		if standard, fits := f.Type.Standard(text); isText && fits {
			value = standard
		}
		values = []any{value}
	}
	if values == nil {
		return []any{nil}
	}
	return values
}

func (g *Grouping) count(values []any) {
	g.key = g.key[:0]
	for _, value := range values {
		g.key = append(append(g.key, 0), row.Spell(value)...)
	}
	group := g.groups[string(g.key)]
	if group == nil {
		group = &Group{Values: slices.Clone(values), counts: make([]int32, len(g.Measures)), key: string(g.key)}
		g.groups[group.key] = group
	}
	for _, i := range g.passed {
		group.counts[i]++
	}
}

// Count returns the games of a group that a measure counts.
func (g *Group) Count(measure int) int { return int(g.counts[measure]) }

func (g *Grouping) indexOf(measure string) int {
	return slices.IndexFunc(g.Measures, func(m Measure) bool { return m.Name == measure })
}

// Percent returns a measure's share to one decimal, or nil if there is nothing that it is a share of.
func (g *Grouping) Percent(group *Group, measure int) any {
	of := g.indexOf(g.Measures[measure].Of)
	if of < 0 || group.counts[of] == 0 {
		return nil
	}
	return Percent(group.Count(measure), group.Count(of))
}

// Percent is rounded to one decimal.
func Percent(part, whole int) float64 { return math.Round(1000*float64(part)/float64(whole)) / 10 }

// Facts lists the columns of the groups. A field that has a measure's name is told from it by "by_".
func (g *Grouping) Facts() (facts row.Facts[*Group]) {
	for i, f := range g.By {
		fact := row.Fact[*Group]{Name: f.Name, Type: f.Type, Of: func(group *Group) any { return group.Values[i] }}
		if g.indexOf(f.Name) >= 0 {
			fact.Name = "by_" + f.Name
		}
		facts = append(facts, fact)
	}
	add := func(name string, of func(*Group) any) {
		facts = append(facts, row.Fact[*Group]{Name: name, Type: row.Number, Of: of, LargestFirst: true})
	}
	for i, m := range g.Measures {
		add(m.Name, func(group *Group) any { return group.Count(i) })
		if m.Of != "" {
			add(m.Name+"_percent", func(group *Group) any { return g.Percent(group, i) })
		}
	}
	return facts
}

// Sorted returns the groups by the keys, and then by their values.
func (g *Grouping) Sorted(keys []Key[*Group], limit int) []*Group {
	ranking := Ranking[*Group]{Keys: slices.Clone(keys), Limit: limit}
	byKey := row.Fact[*Group]{Type: row.Text, Of: func(group *Group) any { return group.key }}
	for _, fact := range append(g.Facts()[:len(g.By)], byKey) {
		ranking.Keys = append(ranking.Keys, Key[*Group]{Fact: fact})
	}
	for _, group := range g.groups {
		ranking.Add(group)
	}
	return ranking.Sorted()
}
