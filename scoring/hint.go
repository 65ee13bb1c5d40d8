package scoring

import (
	"math"

	"kifu/internal/record/words"
	"kifu/rules"
)

// countingsInUse lists the ways to count that a result may have been reached by
// mistake, with the year from which games were played under each.
var countingsInUse = []struct {
	rules rules.Ruleset
	since int
}{{rules.Japanese, 0}, {rules.Chinese, 1975}, {rules.AGA, 1991}, {rules.NewZealand, 1975}}

// komiInUse gives the year from which each usual komi was.
var komiInUse = map[float64]int{0: 0, 0.5: 1934, 4.5: 1934, 5.5: 1955, 6.5: 1974, 7: 1975, 7.5: 1977}

// hint looks for a rule set or a komi that would give a contradicted result, and that the players might have used.
func (g game) hint(set rules.Ruleset, end *final) string {
	if _, counted := g.record.Result.Points(); !counted {
		return ""
	}
	miss := g.miss(g.ownMargin(set, end))
	// An unwritten move is a likelier cause of so small a gap than other terms are.
	const finishingError = 2
	if end.finished && math.Abs(miss) <= finishingError {
		return ""
	}
	for _, other := range countingsInUse {
		if g.playedSince(other.since) && g.gives(other.rules, g.ownMargin(other.rules, end)) {
			return "they would agree under " + other.rules.Name + " rules"
		}
	}
	komi := g.ownKomi(set)
	other := rounded(komi - miss)
	since, usual := komiInUse[other]
	reversed := other == -komi && math.Abs(komi) > 1
	if usual && g.playedSince(since) || reversed {
		return "they would agree with a komi of " + words.Number(other)
	}
	return ""
}

// playedSince is true for a game with no date.
func (g game) playedSince(year int) bool { return g.record.Year() == 0 || g.record.Year() >= year }
