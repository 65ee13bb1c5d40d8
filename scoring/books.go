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
	switch m := f.m; {
	case set.SekiKeepsDead && len(m.sekis) == 0:
		return m
	case set.SekiKeepsDead:
		inSeki := m.where(func(_ rules.Point, c Cell) bool { return c.Kind == Seki && c.Dead != rules.Empty })
		return m.redrawn(inSeki, func(c Cell) Cell { return Cell{Kind: Stone, Owner: c.Dead} })
	case set.LoneEyeIsSeki:
		eyes := slices.DeleteFunc(slices.Clone(m.loneEyes), func(p rules.Point) bool { return m.At(p).Kind != Territory })
		return m.redrawn(eyes, func(c Cell) Cell { return Cell{Seki, c.Owner, c.Dead} })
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
	subject, cell := i.subject("is", "are"), i.end.m.At(first)
	switch {
	case i.from.KeptByPasses != i.to.KeptByPasses:
		return fmt.Sprintf("%s dead under %s rules. Under %s rules no stone is removed after four passes in a row.",
			subject, removes, leaves)
	case cell.Kind == Seki && cell.Dead != rules.Empty && i.from.Rules.SekiKeepsDead != i.to.Rules.SekiKeepsDead:
		return fmt.Sprintf("%s dead inside a seki. Such a stone is removed under %s rules, "+
			"but under %s rules only if it is captured in play.", subject, removes, leaves)
	}
	return fmt.Sprintf("%s dead under %s rules, but alive under %s rules.", subject, removes, leaves)
}
