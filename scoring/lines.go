package scoring

import "kifu/rules"

// countLine is one way to earn points. Totals, table rows and differences all derive from countLines.
type countLine struct {
	name string
	// counts says whether a rule set gives a player this line. An occasional one is shown only where it is not 0.
	counts     func(set rules.Ruleset, player rules.Color) bool
	occasional bool
	fill       func(s *reckoning, player rules.Color)
	points     func(Count) float64
	// Black's lead on the line is put down to cause, unless split shares it out among several.
	cause Cause
	split func(s *reckoning, lead *shares)
}

func forWhite(_ rules.Ruleset, player rules.Color) bool { return player == rules.White }

// eyesOfAGroup is how many points a group can never fill with stones.
const eyesOfAGroup = 2

var countLines = []countLine{
	{
		name:   "Stones",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return countsKind(set, Stone) },
		fill:   func(s *reckoning, player rules.Color) { s.tally.Stones = s.m.totals[Stone][player] },
		points: func(c Count) float64 { return float64(c.Stones) },
		cause:  CauseDeadStones,
	},
	{
		name:   "Territory",
		counts: func(rules.Ruleset, rules.Color) bool { return true },
		fill: func(s *reckoning, player rules.Color) {
			for _, surrounded := range surroundedKinds {
				if countsKind(s.rules, surrounded.kind) {
					s.tally.Territory += s.m.totals[surrounded.kind][player]
				}
			}
		},
		points: func(c Count) float64 { return float64(c.Territory) },
		split: func(s *reckoning, lead *shares) {
			for _, surrounded := range surroundedKinds {
				points := float64(s.m.lead(surrounded.kind))
				*lead.of(CauseDeadStones) += points
				if !countsKind(s.rules, surrounded.kind) {
					*lead.of(surrounded.withheld) -= points
				}
			}
		},
	},
	{
		name:   "Prisoners",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return !countsKind(set, Stone) },
		fill: func(s *reckoning, player rules.Color) {
			if !s.rules.NoPrisoners {
				s.tally.Prisoners = s.prisoners[player] + s.m.dead[player.Opponent()]
			}
		},
		points: func(c Count) float64 { return float64(c.Prisoners) },
		// Every stone that was placed is now alive or a prisoner.
		split: func(s *reckoning, shared *shares) {
			if s.rules.NoPrisoners {
				return
			}
			*shared.of(CauseDeadStones) += float64(s.m.lead(Stone))
			*shared.of(CauseHandicap) -= float64(s.handicapStones)
			*shared.of(CauseSetup) -= float64(lead(s.setup))
			*shared.of(CauseLastMove) -= float64(lead(s.plays))
		},
	},
	{
		name:   "Pass stones",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return set.PassStones && set.Counting == rules.Territory },
		fill:   func(s *reckoning, player rules.Color) { s.tally.PassStones = s.passes[player.Opponent()] },
		points: func(c Count) float64 { return float64(c.PassStones) },
		cause:  CausePassStones,
	},
	{
		name:   "Group tax",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return set.GroupTax },
		fill:   func(s *reckoning, player rules.Color) { s.tally.GroupTax = -eyesOfAGroup * s.m.groups[player] },
		points: func(c Count) float64 { return float64(c.GroupTax) },
		cause:  CauseGroupTax,
	},
	{
		name:   "Button",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return set.Button },
		fill: func(s *reckoning, player rules.Color) {
			if player == s.firstPass {
				s.tally.Button = 0.5
			}
		},
		points: func(c Count) float64 { return c.Button },
		cause:  CauseButton,
	},
	{
		name:       "Clean-up",
		counts:     func(set rules.Ruleset, _ rules.Color) bool { return set.PlayedOut && set.Counting == rules.Territory },
		occasional: true,
		fill:       func(s *reckoning, player rules.Color) { s.tally.CleanUp = s.cleanUp(player) },
		points:     func(c Count) float64 { return float64(c.CleanUp) },
		cause:      CauseCleanUp,
	},
	{
		name:       "Compensation",
		counts:     forWhite,
		occasional: true,
		fill:       func(s *reckoning, _ rules.Color) { s.tally.Compensation = s.rules.Compensation.Points(s.handicap) },
		points:     func(c Count) float64 { return float64(c.Compensation) },
		cause:      CauseHandicap,
	},
	{
		name:   "Komi",
		counts: forWhite,
		fill:   func(s *reckoning, _ rules.Color) { s.tally.Komi = s.komi },
		points: func(c Count) float64 { return c.Komi },
		cause:  CauseKomi,
	},
	{
		name:       "KataGo's correction",
		counts:     func(rules.Ruleset, rules.Color) bool { return true },
		occasional: true,
		fill: func(s *reckoning, player rules.Color) {
			if player == leader(s.correction) {
				s.tally.Correction = abs(s.correction)
			}
			if byArea(s.rules) {
				s.tally.Correction -= s.tally.Correction % 2 // a single point is a protective move, which costs nothing here
			}
		},
		points: func(c Count) float64 { return float64(c.Correction) },
		cause:  CauseCorrection,
	},
}

// surroundedKinds pairs each kind of surrounded point with the cause of the difference when a rule set withholds it.
var surroundedKinds = [...]struct {
	kind     Kind
	withheld Cause
}{{Territory, CauseDeadStones}, {Seki, CauseSeki}, {FalseEye, CauseFalseEye}}

// countsKind reports whether a rule set gives a point of this kind to its owner.
func countsKind(set rules.Ruleset, kind Kind) bool {
	switch kind {
	case Stone:
		return set.Counting == rules.Area
	case Seki:
		return set.SekiPoints
	case FalseEye:
		return set.SekiPoints || set.Counting == rules.Area
	}
	return true
}
