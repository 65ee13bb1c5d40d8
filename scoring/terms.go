package scoring

import (
	"slices"

	"kifu/internal/verdict"
	"kifu/rules"
)

// possibleRules lists the ways of counting that the record leaves open, kifu's own first.
func (g *game) possibleRules() ([]rules.Ruleset, verdict.Source) {
	if practice := g.practice; !g.record.Guessed.Rules {
		if practice.Other.Name == "" {
			return []rules.Ruleset{practice.Rules}, verdict.Stated
		}
		return []rules.Ruleset{practice.Rules, practice.Other}, verdict.Stated
	}
	// Such a record may follow any of the rule sets that the user lists.
	sets, guess, source := defaultRules, g.record.Rules, verdict.Guessed
	if len(g.options.Rules) > 0 && !slices.ContainsFunc(g.options.Rules, isOwn) {
		sets = g.sets
	}
	if guess.Name == rules.Japanese.Name {
		source = verdict.GuessedByRank
	}
	// Pass stones take passes, and the dame filled.
	hasPassStones := func(set rules.Ruleset) bool { return set.PassStones }
	if g.replay.StopsBeforeDame() && g.replay.FirstPass == rules.Empty {
		if others := slices.DeleteFunc(slices.Clone(sets), hasPassStones); len(others) > 0 {
			sets, guess = others, rules.Japanese
		}
	}
	i := max(slices.IndexFunc(sets, func(set rules.Ruleset) bool { return set.Name == guess.Name }), 0)
	return slices.Concat(sets[i:i+1], sets[:i], sets[i+1:]), source
}

// ownKomi is the komi that the verdict goes by: the user's, the record's, or a guess.
func (g *game) ownKomi(set rules.Ruleset) (komi float64, guessed bool) {
	switch {
	case g.options.Komi != nil:
		return *g.options.Komi, false
	case g.record.StatesKomi():
		return g.record.Komi, false
	case g.record.KomiAssumed:
		return set.KomiFor(g.record.Handicap), !set.FixedKomi
	}
	return g.record.Komi, g.record.Guessed.Komi
}

// countsUnder gives kifu's with the komi that the verdict goes by.
func (g *game) countsUnder(sets []rules.Ruleset, end *final) []verdict.Count {
	counts := make([]verdict.Count, len(sets))
	for i, set := range sets {
		score := g.score(set, end)
		komi, guessed := g.ownKomi(set)
		score.White.Komi = komi
		counts[i] = verdict.Count{Rules: set, Komi: komi, Margin: score.Margin(), KomiGuessed: guessed}
		counts[i].HasPasses = g.record.Guessed.Prisoners && !byArea(set)
	}
	return counts
}
