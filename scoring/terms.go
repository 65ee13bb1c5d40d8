package scoring

import (
	"slices"

	"kifu/internal/record/parsed"
	"kifu/rules"
)

// terms are a rule set and a komi that the players may have counted by.
type terms struct {
	rules rules.Ruleset
	komi  float64
	// chance is that of these terms, and margin is kifu's count under them.
	chance, margin float64
	// own says that a result which they give matches. Other terms only make one doubtful.
	own bool
}

// These chances are chosen, not fitted, since a record that names no terms does not say which were used.
const (
	// ownWayOfSource is that of a server's likelier way of counting, where it has had two.
	ownWayOfSource = 0.7
	// guessedRules and guessedRulesOfProfessionals are the chances that kifu's guess is right.
	guessedRules                = 0.6
	guessedRulesOfProfessionals = 0.98
	guessedKomi                 = 0.5
	// misstated is that of each usual rule set or komi which the record does not name, where it names another.
	misstated = 0.0003
)

// highestKomi bounds those that a record without one may have had.
const highestKomi = 9.5

// possibleRules lists the ways of counting that the record leaves open, kifu's own first.
func (g game) possibleRules() []terms {
	if practice := g.practice; !parsed.Of(g.record).Open.Rules {
		if practice.Other.Name == "" {
			return []terms{{rules: practice.Rules, chance: 1, own: true}}
		}
		return []terms{
			{rules: practice.Rules, chance: ownWayOfSource, own: true},
			{rules: practice.Other, chance: 1 - ownWayOfSource, own: true},
		}
	}
	// The sets that the user lists are those that such a record may follow.
	sets := defaultRules
	if len(g.options.Rules) > 0 && !slices.ContainsFunc(g.options.Rules, isOwn) {
		sets = g.sets
	}
	guess := max(slices.IndexFunc(sets, func(set rules.Ruleset) bool { return set.Name == g.record.Rules.Name }), 0)
	list := []terms{{rules: sets[guess], chance: guessedRules, own: true}}
	switch {
	case len(sets) == 1:
		list[0].chance = 1
	case g.record.Rules.Name == rules.Japanese.Name:
		list[0].chance = guessedRulesOfProfessionals
	}
	for i, set := range sets {
		if i != guess {
			list = append(list, terms{rules: set, chance: (1 - list[0].chance) / float64(len(sets)-1)})
		}
	}
	return list
}

// ownKomi is the komi that the verdict goes by: the user's, the record's, or a guess.
func (g game) ownKomi(set rules.Ruleset) (komi float64, guessed bool) {
	switch {
	case g.options.Komi != nil:
		return *g.options.Komi, false
	case g.record.StatesKomi():
		return g.record.Komi, false
	case g.record.KomiAssumed:
		return set.KomiFor(g.record.Handicap), !set.FixedKomi
	}
	return g.record.Komi, parsed.Of(g.record).Open.Komi
}

// counted fills in the komi and the margin of some terms.
func (g game) counted(t terms, end *final) terms {
	score := g.score(t.rules, end)
	t.komi, _ = g.ownKomi(t.rules)
	score.White.Komi = t.komi
	t.margin = score.Margin()
	return t
}

func (t terms) withKomi(komi, chance float64) terms {
	return terms{rules: t.rules, komi: komi, chance: chance, margin: rounded(t.margin + t.komi - komi)}
}

// possibleTerms adds the komi that the record leaves open to those ways of counting. Their chances add up to 1.
func (g game) possibleTerms(ways []terms, end *final) (list []terms) {
	for _, t := range ways {
		t = g.counted(t, end)
		if _, guessed := g.ownKomi(t.rules); !guessed {
			list = append(list, t)
			continue
		}
		each := t.chance * (1 - guessedKomi) / (2 * highestKomi)
		t.chance *= guessedKomi
		list = append(list, t)
		for komi := 0.0; komi <= highestKomi; komi += 0.5 {
			if komi != t.komi {
				list = append(list, t.withKomi(komi, each))
			}
		}
	}
	return list
}

// rulesInUse and komiInUse give the year from which games were played under each.
var (
	rulesInUse = []struct {
		rules rules.Ruleset
		since int
	}{{rules.Japanese, 0}, {rules.Chinese, 1975}, {rules.AGA, 1991}, {rules.NewZealand, 1975}}
	komiInUse = []struct {
		komi  float64
		since int
	}{{0, 0}, {0.5, 1934}, {4.5, 1934}, {5.5, 1955}, {6.5, 1974}, {7, 1975}, {7.5, 1977}}
)

// misstatedTerms lists those of the game's time that the record may have meant in place of its own.
func (g game) misstatedTerms(own terms, end *final) (list []terms) {
	year := g.record.Year()
	for _, other := range rulesInUse {
		t := g.counted(terms{rules: other.rules, chance: misstated}, end)
		isNew := t.margin != own.margin &&
			!slices.ContainsFunc(list, func(kept terms) bool { return kept.margin == t.margin })
		if isNew && (year == 0 || year >= other.since) {
			list = append(list, t)
		}
	}
	for _, other := range komiInUse {
		if other.komi != own.komi && (year == 0 || year >= other.since) {
			list = append(list, own.withKomi(other.komi, misstated))
		}
	}
	if own.komi > 1 || own.komi < -1 {
		list = append(list, own.withKomi(-own.komi, misstated))
	}
	return list
}
