package scoring

import (
	"fmt"
	"math"

	"kifu/internal/record/code"
	"kifu/rules"
	"kifu/sgf"
)

// check is a count held against the recorded result.
type check struct {
	verdict  Verdict
	rules    rules.Ruleset
	gap      float64
	excuse   string
	findings []sgf.Finding
}

// verdictRules lists the rule sets that the recorded result is held to.
func (g game) verdictRules() []rules.Ruleset {
	switch {
	case !g.record.RulesAssumed:
		return []rules.Ruleset{g.record.Rules}
	case len(g.options.Rules) > 0:
		return g.sets
	case g.record.Rules.Name != rules.PassStones.Name:
		// The reader was told what to assume.
		return []rules.Ruleset{g.record.Rules}
	}
	return defaultRules
}

// ownMargin counts as the record would: with its komi, whatever the options say.
func (g game) ownMargin(set rules.Ruleset, end *final) float64 {
	s := g.score(set, end)
	s.White.Komi = g.ownKomi(set)
	return s.Margin()
}

func (g game) ownKomi(set rules.Ruleset) float64 {
	if !g.record.KomiAssumed {
		return g.record.Komi
	}
	komi, _ := g.komi(set)
	return komi
}

// gives reports whether a margin is the recorded result, which may name only a winner.
func (g game) gives(set rules.Ruleset, margin float64) bool {
	recorded, counted := g.record.Result.Points()
	if counted {
		return margin == recorded
	}
	return resultUnder(set, margin).Winner == g.record.Result.Winner
}

// miss is what a margin lacks to be the recorded one.
func (g game) miss(margin float64) float64 {
	recorded, _ := g.record.Result.Points()
	return rounded(recorded - margin)
}

func (g game) checkResult(recorded *goban, fates *fates, end *final) check {
	result := g.record.Result
	_, counted := result.Points()
	if !counted && (result.Kind != sgf.Won || end.isUnfinished()) {
		return check{}
	}
	if result.Kind == sgf.Draw && end.open > mostOpenBeforeDame {
		return check{} // a draw in mid-game was agreed
	}
	sets := g.verdictRules()
	nearest, least := sets[0], math.Inf(1)
	for _, set := range sets {
		margin := g.ownMargin(set, end)
		if g.gives(set, margin) {
			return check{verdict: Matches, rules: set}
		}
		if math.Abs(g.miss(margin)) < least {
			nearest = set
			least = math.Abs(g.miss(margin))
		}
	}
	c := check{verdict: Contradicts, rules: nearest}
	how, set := g.excuse(recorded, fates, end, sets)
	if how != "" {
		c = check{verdict: Doubtful, rules: set, excuse: how}
	} else {
		how = g.hint(nearest, end)
	}
	if counted {
		c.gap = -g.miss(g.ownMargin(c.rules, end))
	}
	message := fmt.Sprintf("the record says %s, but the count under %s rules is %s", result, c.rules.Name, resultUnder(c.rules, g.ownMargin(c.rules, end)))
	if how != "" {
		message += "; " + how
	}
	c.findings = []sgf.Finding{{Severity: sgf.Warning, Code: code.Mismatch, Message: message}}
	return c
}
