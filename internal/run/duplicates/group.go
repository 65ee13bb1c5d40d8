package duplicates

import (
	"cmp"
	"slices"

	"kifu/internal/record/phrase"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
	"kifu/sgf"
)

// Group is the copies of one game, the fullest first.
type Group struct {
	Members []Member
	// Conflicts names what the copies give different values for: result, komi or both.
	Conflicts row.Words
}

// Member is a copy, and how it differs from the fullest.
type Member struct {
	*Copy
	// ID is its number for Finder.Load.
	ID          int32
	Orientation string
	// FirstDifference is the number of its first move that the fullest does not have in the same place, or 0.
	FirstDifference int
}

// Same is the Orientation of a copy that is neither turned nor mirrored.
var Same = orientationNames[0]

func (f *Finder) group(ids []int32) (*Group, error) {
	g := new(Group)
	for _, id := range ids {
		c, err := f.Load(id)
		if err != nil {
			return nil, err
		}
		m := Member{Copy: c, ID: id, Orientation: Same}
		if g.Members != nil {
			fullest := g.Members[0].Copy
			o, _ := f.matcher.fit(c, fullest, drift, len(c.Stones))
			m.Orientation = orientationNames[o]
			m.FirstDifference = firstDifference(c, fullest, o)
		}
		g.Members = append(g.Members, m)
	}
	g.findConflicts()
	return g, nil
}

func firstDifference(c, fullest *Copy, o orientation) int {
	others := fullest.Stones[fullest.Opening:]
	for i, s := range c.Stones[c.Opening:] {
		if i < len(others) && o.undo(s, c) != others[i] {
			return c.Opening - c.Setup + i + 1
		}
	}
	return 0
}

// Conflict reports whether two copies disagree on the result.
// It is false where one result only says less than the other.
func Conflict(a, b sgf.Result) bool {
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
		ofResults = ofResults || Conflict(result, m.Recorded)
		ofKomi = ofKomi || komi != "" && m.Komi != "" && komi != m.Komi
		if result.Kind == sgf.NoResult || result.Kind == sgf.Won && m.Recorded.Kind != sgf.NoResult {
			result = m.Recorded
		}
		komi = cmp.Or(komi, m.Komi)
	}
	g.Conflicts = row.Words{}
	if ofResults {
		g.Conflicts = append(g.Conflicts, "result")
	}
	if ofKomi {
		g.Conflicts = append(g.Conflicts, "komi")
	}
}

// MemberFacts is a member as programs get it.
var MemberFacts = row.Facts[*Member]{
	{Name: "file", Type: row.Text, Of: func(m *Member) any { return m.File }},
	{Name: "game", Type: row.Number, Of: func(m *Member) any { return m.Game }},
	{Name: "status", Type: row.Text, Of: func(m *Member) any { return string(m.Status) }},
	{Name: "black", Type: row.Text, Of: func(m *Member) any { return m.Black }},
	{Name: "white", Type: row.Text, Of: func(m *Member) any { return m.White }},
	{Name: "date", Type: row.Date, Of: func(m *Member) any { return m.Date }},
	{Name: "moves", Type: row.Number, Of: func(m *Member) any { return m.Moves }},
	{Name: "recorded", Type: row.Result, Of: func(m *Member) any { return m.Recorded.String() }},
	{Name: "komi", Type: row.Number, Of: (*Member).komi},
	{Name: "orientation", Type: row.Text, Of: func(m *Member) any { return m.Orientation }},
	{Name: "first_difference", Type: row.Number, Of: func(m *Member) any { return row.UnlessZero(m.FirstDifference) }},
}

func (m *Member) komi() any {
	if number, given := phrase.Number(m.Komi); given {
		return number
	}
	return nil
}

var groupFacts = row.Facts[*Group]{
	{Name: "copies", Type: row.Number, LargestFirst: true, Of: func(g *Group) any { return len(g.Members) }},
	{Name: "conflicts", Type: row.List, LargestFirst: true, Of: func(g *Group) any { return g.Conflicts }},
}

// Object is a group as programs get it.
func (g *Group) Object() row.Object {
	games := make([]row.Object, len(g.Members))
	for i := range g.Members {
		games[i] = MemberFacts.Of(&g.Members[i])
	}
	return append(groupFacts.Of(g), row.Member{Name: "games", Value: games})
}

// SortFacts lists what groups are sorted by: their own facts, and the facts of their fullest copy.
func SortFacts() row.Facts[*Group] {
	facts := slices.Clone(groupFacts)
	for _, f := range MemberFacts {
		ofFullest := func(g *Group) any { return f.Of(&g.Members[0]) }
		facts = append(facts, row.Fact[*Group]{Name: f.Name, Type: f.Type, Of: ofFullest})
	}
	return facts
}

// Summary totals a search.
type Summary struct {
	Games, Unreadable, PassedOver                 int
	Groups, Spare, ResultConflicts, KomiConflicts int
	// New, if set, counts the games that the first path lacks. The groups are then only those.
	New *int
}

// Add counts a group in.
func (s *Summary) Add(g *Group) {
	if len(g.Members) > 1 {
		s.Groups++
	}
	s.Spare += len(g.Members) - 1
	if slices.Contains(g.Conflicts, "result") {
		s.ResultConflicts++
	}
	if slices.Contains(g.Conflicts, "komi") {
		s.KomiConflicts++
	}
}

// Totals lists the totals.
func (s *Summary) Totals() []totals.Total {
	lines := []totals.Total{
		{Key: "games", Label: "Records", Number: s.Games},
		{Key: "unreadable", Label: "Unreadable", Number: s.Unreadable},
		{Key: "not_selected", Label: "Not selected", Number: s.PassedOver},
		{Key: "groups", Label: "Games with several copies", Number: s.Groups},
		{Key: "spare_copies", Label: "Copies beyond the fullest", Number: s.Spare},
		{Key: "result_conflicts", Label: "Games whose results conflict", Number: s.ResultConflicts},
		{Key: "komi_conflicts", Label: "Games whose komi conflict", Number: s.KomiConflicts},
	}
	if s.New != nil {
		lines = slices.Insert(lines, 3, totals.Total{Key: "new", Label: "New games", Number: *s.New})
	}
	return lines
}
