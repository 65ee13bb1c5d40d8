package referee

import (
	"math"
	"slices"
	"strings"

	"kifu/rules"
)

// Measure is something that is counted in each group.
type Measure struct {
	// Name is for programs, and Title for people.
	Name, Title string
	// Of is the index of the measure that this one is a share of, or -1.
	Of int
	is func(*Row) bool
}

// Grouping counts games by the values of some fields. It holds a few numbers for each group.
type Grouping struct {
	By       []*Field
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
}

// The measures that others are shares of.
const (
	noShare = iota - 1
	ofGames
	ofCounted
)

// NewGrouping takes the rule sets that are counted, if any.
func NewGrouping(by []*Field, columns []Column) *Grouping {
	g := &Grouping{By: by, groups: map[string]*Group{}}
	g.Measures = []Measure{{"games", "Games", noShare, always}}
	if len(columns) == 0 {
		g.addKinds(ofGames, "valid", "illegal", "unreadable")
		return g
	}
	g.addKinds(noShare, "counted")
	for _, column := range columns {
		for _, outcome := range []struct {
			winner      rules.Color
			name, title string
		}{{rules.Black, "_black_wins", " B"}, {rules.White, "_white_wins", " W"}, {rules.Empty, "_draws", " draw"}} {
			wins := func(r *Row) bool { return r.Counted() && r.Score(&column).Result().Winner == outcome.winner }
			g.Measures = append(g.Measures, Measure{column.Key() + outcome.name, column.Title() + outcome.title, ofCounted, wins})
		}
	}
	g.addKinds(ofCounted, "disagree", "winner_changes", "reversals", "draw_changes", "seki")
	compared := len(g.Measures)
	g.Measures = append(g.Measures, Measure{"compared", "Compared", noShare, func(r *Row) bool { return r.Counted() && isCompared(r) }})
	g.addKinds(compared, "matches", "doubtful", "contradicts")
	return g
}

func (g *Grouping) addKinds(of int, keys ...string) {
	for _, key := range keys {
		kind := Kinds[slices.IndexFunc(Kinds, func(k *Kind) bool { return k.Key == key })]
		title := strings.ToUpper(key[:1]) + strings.ReplaceAll(key[1:], "_", " ")
		g.Measures = append(g.Measures, Measure{key, title, of, kind.Is})
	}
}

// Add counts a game in. It is in a group for each of its players, and any other list groups by its length.
func (g *Grouping) Add(r *Row) {
	g.passed = g.passed[:0]
	for i := range g.Measures {
		if g.Measures[i].is(r) {
			g.passed = append(g.passed, i)
		}
	}
	g.spread(r, make([]any, 0, len(g.By)))
}

func (g *Grouping) spread(r *Row, values []any) {
	if len(values) == len(g.By) {
		g.count(values)
		return
	}
	value := g.By[len(values)].Value(r)
	names, _ := value.(Names)
	for _, name := range names {
		g.spread(r, append(values, Text(name)))
	}
	switch items, isList := itemsOf(value); {
	case len(names) > 0:
	case isList && names == nil:
		g.spread(r, append(values, len(items)))
	case Spell(value) == "":
		g.spread(r, append(values, nil))
	default:
		g.spread(r, append(values, value))
	}
}

func (g *Grouping) count(values []any) {
	g.key = g.key[:0]
	for _, value := range values {
		g.key = append(append(g.key, 0), Spell(value)...)
	}
	group := g.groups[string(g.key)]
	if group == nil {
		group = &Group{slices.Clone(values), make([]int32, len(g.Measures))}
		g.groups[string(g.key)] = group
	}
	for _, i := range g.passed {
		group.counts[i]++
	}
}

// Count returns the games of a group that a measure counts.
func (g *Group) Count(measure int) int { return int(g.counts[measure]) }

// Percent returns a measure's share to one decimal, or nil if there is nothing that it is a share of.
func (g *Grouping) Percent(group *Group, measure int) any {
	of := g.Measures[measure].Of
	if of == noShare || group.counts[of] == 0 {
		return nil
	}
	return Percent(group.Count(measure), group.Count(of))
}

// Percent is rounded to one decimal.
func Percent(part, whole int) float64 { return math.Round(1000*float64(part)/float64(whole)) / 10 }

// Names lists the columns of the groups, as programs get them.
func (g *Grouping) Names() []string {
	return g.Object(&Group{make([]any, len(g.By)), make([]int32, len(g.Measures))}).Names()
}

// Object is a group as programs get it. A field that has a measure's name is told from it by "by_".
func (g *Grouping) Object(group *Group) Object {
	object := make(Object, 0, len(g.By)+2*len(g.Measures))
	for i, f := range g.By {
		name := f.Name
		if slices.ContainsFunc(g.Measures, func(m Measure) bool { return m.Name == name }) {
			name = "by_" + name
		}
		object = append(object, Member{name, group.Values[i]})
	}
	for i, m := range g.Measures {
		object = append(object, Member{m.Name, group.Count(i)})
		if m.Of != noShare {
			object = append(object, Member{m.Name + "_percent", g.Percent(group, i)})
		}
	}
	return object
}

// Sorted returns the groups by the keys, and then by their values. Measures naturally have the largest first.
func (g *Grouping) Sorted(keys []ColumnKey, limit int) []*Group {
	ranking := Ranking[*Group]{Limit: limit}
	for spelt, group := range g.groups {
		places := make([]place, 0, len(keys)+len(g.By)+1)
		for _, k := range keys {
			places = append(places, g.place(group, k))
		}
		for i := range g.By {
			places = append(places, g.place(group, ColumnKey{Column: i}))
		}
		ranking.add(group, append(places, place{text: spelt}))
	}
	return ranking.Sorted()
}

func (g *Grouping) place(group *Group, k ColumnKey) place {
	if k.Column < len(g.By) {
		value := group.Values[k.Column]
		return newPlace(g.By[k.Column].number(value), value, k.Direction, false)
	}
	value := g.Object(group)[k.Column].Value
	return newPlace(numberOf(value), value, k.Direction, true)
}
