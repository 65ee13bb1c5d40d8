package scoring

import (
	"fmt"
	"slices"

	"kifu/internal/endgame"
	"kifu/rules"
)

// bookOf says how a rule set settles a dispute: by real play, or by the hypothetical play of 1989.
func bookOf(set rules.Ruleset) endgame.Book {
	if byArea(set) {
		return endgame.Resumed
	}
	return endgame.Hypothetical
}

// byTheBook is the final map with the stones alive that a rule set would not remove.
func (f *final) byTheBook(set rules.Ruleset) *Map {
	if set.SekiKeepsDead {
		return f.m.withSekiStones()
	}
	if set.LoneEyeIsSeki {
		return f.m.withLoneEyesInSeki()
	}
	var stones []rules.Point
	for _, r := range f.Reprieves {
		if bookOf(set) == endgame.Resumed && f.m.At(r.Stones[0]).Dead != rules.Empty {
			stones = append(stones, r.Stones...)
		}
	}
	if stones == nil {
		return f.m
	}
	return f.m.withFates(nil, stones)
}

// withSekiStones leaves the dead stones inside a seki on the board.
func (m *Map) withSekiStones() *Map {
	isInSeki := func(c Cell) bool { return c.Kind == Seki && c.Dead != rules.Empty }
	if len(m.sekis) == 0 || !slices.ContainsFunc(m.cells, isInSeki) {
		return m
	}
	other := *m
	other.cells = slices.Clone(m.cells)
	for i, c := range m.cells {
		if isInSeki(c) {
			other.totals[Seki][c.Owner]--
			other.dead[c.Dead]--
			other.set(i, Cell{Kind: Stone, Owner: c.Dead})
		}
	}
	return &other
}

// whyDeadInOne words the difference between two rule sets that remove other stones.
func whyDeadInOne(i item) string {
	first := i.Where[0]
	removes, leaves := i.sides(func(s Score) bool { return s.Map.At(first).Dead != rules.Empty })
	for _, r := range i.end.Reprieves {
		if slices.Contains(r.Stones, first) && bookOf(i.from.Rules) != bookOf(i.to.Rules) {
			subject := "The stones at " + i.names() + " are"
			if r.Why == endgame.BentFourWhy {
				subject = "The " + i.end.m.At(first).Dead.String() + " corner is bent four, and its stones are"
			}
			return fmt.Sprintf("%s dead under %s rules. Under %s rules %s.", subject, removes, leaves, r.Clause)
		}
	}
	if i.from.KeptByPasses != i.to.KeptByPasses {
		return fmt.Sprintf("%s dead under %s rules. Under %s rules no stone is removed after four passes in a row.",
			i.subject("is", "are"), removes, leaves)
	}
	if cell := i.end.m.At(first); cell.Kind == Seki && cell.Dead != rules.Empty &&
		i.from.Rules.SekiKeepsDead != i.to.Rules.SekiKeepsDead {
		return fmt.Sprintf("%s dead inside a seki. Such a stone is removed under %s rules, "+
			"but under %s rules only if it is captured in play.",
			i.subject("is", "are"), removes, leaves)
	}
	return fmt.Sprintf("%s dead under %s rules, but alive under %s rules.", i.subject("is", "are"), removes, leaves)
}

// withLoneEyesInSeki takes the eye of each group that has only one for an eye in seki.
func (m *Map) withLoneEyesInSeki() *Map {
	if len(m.loneEyes) == 0 {
		return m
	}
	other := *m
	other.cells = slices.Clone(m.cells)
	for _, p := range m.loneEyes {
		if c := m.At(p); c.Kind == Territory {
			other.totals[Territory][c.Owner]--
			other.dead[c.Dead]--
			other.set(p.Y*m.width+p.X, Cell{Seki, c.Owner, c.Dead})
		}
	}
	return &other
}
