package dialect

import "kifu/rules"

// Practice is how a source counts: by Rules, or perhaps by Other. Habit says how that differs from the rule book.
type Practice struct {
	Rules, Other rules.Ruleset
	Habit        string
}

// RuleNames names the ways of counting that a record can have, beside the rule sets of rules.All.
var RuleNames = []string{"katago", "ogs", "igs", "dgs", "playstrategy", "fox", "cgos", "minigo", "leela-zero"}

// WithholdsPoints reports whether a rule set gives nothing for some surrounded points.
func WithholdsPoints(set rules.Ruleset) bool {
	return set.Counting == rules.Territory && !set.SekiPoints
}

func countsEverySurroundedPoint(name string, set rules.Ruleset) Practice {
	if !WithholdsPoints(set) {
		return Practice{Rules: set}
	}
	set.Name = name
	set.SekiPoints = true
	return Practice{Rules: set, Habit: "every surrounded point counts, in seki and false eyes too"}
}

// removesNoStones is for the programs that write RU[Chinese], and count as Tromp and Taylor do.
func removesNoStones(name string) func(rules.Ruleset, int, int) Practice {
	return func(set rules.Ruleset, _, _ int) Practice {
		if set.Counting != rules.Area {
			return Practice{Rules: set}
		}
		set.Name = name
		set.AllAlive = true
		return Practice{Rules: set, Habit: "every stone on the board is alive"}
	}
}
