package duplicates

import (
	"cmp"
	"slices"

	"kifu/internal/record/phrase"
	"kifu/internal/run/referee"
	"kifu/sgf"
)

// Group is the copies of one game, the fullest first.
type Group struct {
	Members []Member
	// Conflicts names what the copies give different values for: result, komi or both.
	Conflicts []string
}

// Member is a copy, and how it differs from the fullest.
type Member struct {
	*Copy
	Orientation string
	// FirstDifference is the number of its first move that the fullest does not have in the same place, or 0.
	FirstDifference int
}

// Same is the Orientation of a copy that is neither turned nor mirrored.
var Same = orientationNames[0]

func (f *Finder) group(ids []int32) (*Group, error) {
	g := new(Group)
	for _, id := range ids {
		c, err := f.load(id)
		if err != nil {
			return nil, err
		}
		m := Member{Copy: c, Orientation: Same}
		if g.Members != nil {
			fullest := g.Members[0].Copy
			o, _ := f.matcher.fit(c, fullest, drift, len(c.stones))
			m.Orientation = orientationNames[o]
			m.FirstDifference = firstDifference(c, fullest, o)
		}
		g.Members = append(g.Members, m)
	}
	g.findConflicts()
	return g, nil
}

func firstDifference(c, fullest *Copy, o orientation) int {
	others := fullest.stones[fullest.opening:]
	for i, s := range c.stones[c.opening:] {
		if i < len(others) && o.undo(s, c) != others[i] {
			return c.opening - c.setup + i + 1
		}
	}
	return 0
}

// conflict is false where one result only says less than the other.
func conflict(a, b sgf.Result) bool {
	if a.Kind == sgf.NoResult || b.Kind == sgf.NoResult {
		return false
	}
	return a.Winner != b.Winner || a != b && a.Kind != sgf.Won && b.Kind != sgf.Won
}

func (g *Group) findConflicts() {
	var result sgf.Result
	var komi string
	var ofResults, ofKomi bool
	for _, m := range g.Members {
		ofResults = ofResults || conflict(result, m.Recorded)
		ofKomi = ofKomi || komi != "" && m.Komi != "" && komi != m.Komi
		if result.Kind == sgf.NoResult || result.Kind == sgf.Won && m.Recorded.Kind != sgf.NoResult {
			result = m.Recorded
		}
		komi = cmp.Or(komi, m.Komi)
	}
	g.Conflicts = []string{}
	if ofResults {
		g.Conflicts = append(g.Conflicts, "result")
	}
	if ofKomi {
		g.Conflicts = append(g.Conflicts, "komi")
	}
}

// Object is a member as programs get it.
func (m *Member) Object() referee.Object {
	var komi, first any
	if number, given := phrase.Number(m.Komi); given {
		komi = number
	}
	if m.FirstDifference > 0 {
		first = m.FirstDifference
	}
	return referee.Object{
		{Name: "file", Value: referee.Text(m.File)}, {Name: "game", Value: m.Game}, {Name: "status", Value: string(m.Status)},
		{Name: "black", Value: referee.Text(m.Black)}, {Name: "white", Value: referee.Text(m.White)}, {Name: "date", Value: referee.Text(m.Date)},
		{Name: "moves", Value: m.Moves}, {Name: "recorded", Value: m.Recorded.String()}, {Name: "komi", Value: komi},
		{Name: "orientation", Value: m.Orientation}, {Name: "first_difference", Value: first},
	}
}

// Object is a group as programs get it.
func (g *Group) Object() referee.Object {
	games := make([]referee.Object, len(g.Members))
	for i := range g.Members {
		games[i] = g.Members[i].Object()
	}
	return referee.Object{{Name: "copies", Value: len(games)}, {Name: "conflicts", Value: g.Conflicts}, {Name: "games", Value: games}}
}

// SortNames lists what groups are sorted by: two facts of their own, and those of their fullest copy.
func SortNames() []string { return (&Group{Members: []Member{{Copy: new(Copy)}}}).facts().Names() }

// ownFacts counts those that are the group's, which naturally have the largest first.
const ownFacts = 2

func (g *Group) facts() referee.Object {
	return slices.Concat(g.Object()[:ownFacts], g.Members[0].Object())
}

// Rank offers a group to a ranking, under keys that index SortNames.
func (g *Group) Rank(ranking *referee.Ranking[*Group], keys []referee.ColumnKey) {
	ranking.AddObject(g, g.facts(), keys, func(column int) bool { return column < ownFacts })
}

// Summary totals a search.
type Summary struct {
	Games, Unreadable, PassedOver                 int
	Groups, Spare, ResultConflicts, KomiConflicts int
}

// Add counts a group in.
func (s *Summary) Add(g *Group) {
	s.Groups++
	s.Spare += len(g.Members) - 1
	if slices.Contains(g.Conflicts, "result") {
		s.ResultConflicts++
	}
	if slices.Contains(g.Conflicts, "komi") {
		s.KomiConflicts++
	}
}

// Totals lists the totals.
func (s *Summary) Totals() []referee.Total {
	return []referee.Total{
		{Key: "games", Label: "Records", Number: s.Games},
		{Key: "unreadable", Label: "Unreadable", Number: s.Unreadable},
		{Key: "not_selected", Label: "Not selected", Number: s.PassedOver},
		{Key: "groups", Label: "Games with several copies", Number: s.Groups},
		{Key: "spare_copies", Label: "Copies beyond the fullest", Number: s.Spare},
		{Key: "result_conflicts", Label: "Games whose results conflict", Number: s.ResultConflicts},
		{Key: "komi_conflicts", Label: "Games whose komi conflict", Number: s.KomiConflicts},
	}
}
