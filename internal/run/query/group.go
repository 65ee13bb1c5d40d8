package query

import (
	"maps"
	"math"
	"slices"
	"strings"

	"kifu/internal/run/names"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Measure is something that is counted in each group.
type Measure struct {
	// Name is for programs, and Title for people.
	Name, Title string
	// Of names the measure that this one is a share of, if any.
	Of string
	// is takes the player whose group it is, if there is one.
	is func(r *row.Row, player string) bool
}

// Grouping counts games by the values of some fields. It holds a few numbers for each group.
type Grouping struct {
	By       []*row.Field
	Measures []Measure
	// Margins holds the rule sets whose margins are kept, and player is the index in By of that field, or -1.
	Margins []row.Column
	player  int
	// groups is keyed by the spelt values, each after a 0.
	groups map[string]*Group
	key    []byte
	watch  watch
}

// Group is the games that share their Values, which are nil where the games have none.
type Group struct {
	Values []any
	counts []int32
	// margins counts the games by their margin, under each rule set.
	margins []map[float64]int32
	key     string
}

// NewGrouping takes the rule sets that are counted, if any.
func NewGrouping(by []*row.Field, columns []row.Column) *Grouping {
	g := &Grouping{By: by, groups: map[string]*Group{}}
	g.player = slices.IndexFunc(by, func(f *row.Field) bool { return f.Name == "player" })
	if g.IsStandings() {
		g.measureResults()
	}
	g.measure("games", "", "true")
	if !g.IsStandings() {
		g.measureRecorded()
	}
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
			wins := func(r *row.Row, _ string) bool {
				return r.Counted() && r.Score(&column).Result().Winner == outcome.winner
			}
			g.Measures = append(
				g.Measures,
				Measure{column.Key() + outcome.name, column.Title() + outcome.title, "counted", wins},
			)
		}
	}
	for _, name := range []string{"disagree", "winner_changes", "seki"} {
		g.measure(name, "counted", name)
	}
	g.measure("compared", "", "verdict != nil")
	for _, name := range []string{"matches", "doubtful", "contradicts"} {
		g.measure(name, "compared", name)
	}
	if !g.IsStandings() {
		g.Margins = columns
		g.measureCauses()
	}
	return g
}

// PlayerColumn returns the index in By of the field that names the players, or -1.
func (g *Grouping) PlayerColumn() int { return g.player }

// IsStandings reports whether the groups are players.
func (g *Grouping) IsStandings() bool { return g.player >= 0 }

// measureResults goes by the recorded results, whichever colour a player had.
func (g *Grouping) measureResults() {
	plays := func(r *row.Row, player string, color rules.Color) bool {
		return player != "" && names.Player([...]string{rules.Black: r.Black, rules.White: r.White}[color]) == player
	}
	wins := func(r *row.Row, player string) bool { return plays(r, player, r.Recorded.Winner) }
	losses := func(r *row.Row, player string) bool { return plays(r, player, r.Recorded.Winner.Opponent()) }
	draws := func(r *row.Row, _ string) bool { return r.Recorded.Kind == sgf.Draw }
	g.Measures = []Measure{
		{Name: "wins", Title: "Wins", is: wins},
		{Name: "losses", Title: "Losses", is: losses},
		{Name: "draws", Title: "Draws", is: draws},
	}
}

// BlackWins names the measure of Black's wins among all recorded results, resignations included.
const BlackWins = "recorded_black_wins"

func (g *Grouping) measureRecorded() {
	won := func(winner rules.Color) func(*row.Row, string) bool {
		return func(r *row.Row, _ string) bool { return r.Recorded.Winner == winner }
	}
	drawn := func(r *row.Row, _ string) bool { return r.Recorded.Kind == sgf.Draw }
	decided := func(r *row.Row, _ string) bool { return r.Recorded.Winner != rules.Empty || drawn(r, "") }
	g.Measures = append(g.Measures,
		Measure{"results", "Results", "", decided},
		Measure{BlackWins, "Black won", "results", won(rules.Black)},
		Measure{"recorded_white_wins", "White won", "results", won(rules.White)},
		Measure{"recorded_draws", "Drawn", "results", drawn})
}

func (g *Grouping) measureCauses() {
	for _, cause := range scoring.Causes() {
		isIts := func(d scoring.Difference) bool { return d.Cause == cause }
		has := func(r *row.Row, _ string) bool {
			return r.Counted() && r.Report.Disagree() && slices.ContainsFunc(r.Report.Differences, isIts)
		}
		name := "cause_" + strings.ReplaceAll(string(cause), "-", "_")
		g.Measures = append(g.Measures, Measure{Name: name, Title: "Cause: " + string(cause), Of: "counted", is: has})
	}
}

func (g *Grouping) measure(name, of, test string) {
	title := strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "_", " ")
	is := Test(test)
	g.Measures = append(g.Measures, Measure{name, title, of, func(r *row.Row, _ string) bool { return is(r) }})
}

// Add counts a game in. It is in a group for each of its players or shapes, and any other list groups by its length.
func (g *Grouping) Add(r *row.Row) {
	if g.IsStandings() {
		g.watch.add(r)
	}
	g.spread(r, make([]any, 0, len(g.By)))
}

func (g *Grouping) spread(r *row.Row, values []any) {
	if len(values) == len(g.By) {
		g.count(r, values)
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
			values = append(values, names.Player(name))
		}
		values = slices.Compact(values)
	case f.Type == row.Shapes:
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

func (g *Grouping) groupOf(values []any) *Group {
	g.key = g.key[:0]
	for _, value := range values {
		g.key = append(append(g.key, 0), row.Spell(value)...)
	}
	group := g.groups[string(g.key)]
	if group == nil {
		group = &Group{Values: slices.Clone(values), counts: make([]int32, len(g.Measures)), key: string(g.key)}
		g.groups[group.key] = group
	}
	return group
}

func (g *Grouping) count(r *row.Row, values []any) {
	group := g.groupOf(values)
	player := ""
	if g.IsStandings() {
		player, _ = values[g.player].(string)
	}
	for i := range g.Measures {
		if g.Measures[i].is(r, player) {
			group.counts[i]++
		}
	}
	if r.Counted() {
		for i := range g.Margins {
			if i == len(group.margins) {
				group.margins = append(group.margins, map[float64]int32{})
			}
			group.margins[i][r.Score(&g.Margins[i]).Margin()]++
		}
	}
}

// Mean returns the mean of Black's lead under a rule set, to one decimal, or nil if no game was counted.
func (g *Group) Mean(column int) any {
	if g.margins == nil {
		return nil
	}
	sum, games := 0.0, 0.0
	for _, margin := range slices.Sorted(maps.Keys(g.margins[column])) {
		sum += float64(margin * float64(g.margins[column][margin]))
		games += float64(g.margins[column][margin])
	}
	return math.Round(10*sum/games)/10 + 0
}

// Median returns the median of Black's lead under a rule set, or nil if no game was counted.
func (g *Group) Median(column int) any {
	if g.margins == nil {
		return nil
	}
	var all []float64
	for _, margin := range slices.Sorted(maps.Keys(g.margins[column])) {
		all = append(all, slices.Repeat([]float64{margin}, int(g.margins[column][margin]))...)
	}
	return (all[len(all)/2]+all[(len(all)-1)/2])/2 + 0
}

// Count returns the games of a group that a measure counts.
func (g *Group) Count(measure int) int { return int(g.counts[measure]) }

// IndexOf returns the place of a measure, or -1.
func (g *Grouping) IndexOf(measure string) int {
	return slices.IndexFunc(g.Measures, func(m Measure) bool { return m.Name == measure })
}

// Percent returns a measure's share to one decimal, or nil if there is nothing that it is a share of.
func (g *Grouping) Percent(group *Group, measure int) any {
	of := g.IndexOf(g.Measures[measure].Of)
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
		if g.IndexOf(f.Name) >= 0 {
			fact.Name = "by_" + f.Name
		}
		facts = append(facts, fact)
	}
	add := func(name string, of func(*Group) any) {
		facts = append(facts, row.Fact[*Group]{Name: name, Type: row.Number, Of: of, LargestFirst: true})
	}
	addMeasures := func(ofResults bool) {
		for i, m := range g.Measures {
			if ofResults != (m.Name == "results" || m.Of == "results") {
				continue
			}
			add(m.Name, func(group *Group) any { return group.Count(i) })
			if m.Of != "" {
				add(m.Name+"_percent", func(group *Group) any { return g.Percent(group, i) })
			}
		}
	}
	addMeasures(false)
	for i, column := range g.Margins {
		for _, f := range []row.Fact[*Group]{
			{Name: "_mean_margin", Of: func(group *Group) any { return group.Mean(i) }},
			{Name: "_median_margin", Of: func(group *Group) any { return group.Median(i) }},
		} {
			add(column.Key()+f.Name, f.Of)
		}
	}
	addMeasures(true) // last, since some programs find the older columns by position
	return facts
}

// Sorted returns the groups by the keys, and then by their values.
func (g *Grouping) Sorted(keys []Key[*Group], limit int) []*Group {
	g.joinCutNames()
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
