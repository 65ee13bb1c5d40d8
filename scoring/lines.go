package scoring

import "kifu/rules"

// countLine is one way to earn points. Totals, table rows and differences all derive from countLines.
type countLine struct {
	name string
	// counts says whether a rule set gives a player this line. An occasional one is shown only where it is not 0.
	counts     func(set rules.Ruleset, player rules.Color) bool
	occasional bool
	fill       func(count Count, s *reckoning, player rules.Color) Count
	points     func(Count) float64
	// Black's lead on the line is put down to cause, unless split shares it out among several.
	cause share
	split func(s *reckoning, lead *shares)
}

// shares is Black's lead by cause. What every rule set has in common, the lead in area, stands under ofDeadStones.
type shares [causeKinds]float64

// share indexes shares and causes.
type share uint8

// These are in the order in which differences are listed.
const (
	ofDeadStones share = iota
	ofSeki
	ofFalseEye
	ofPassStones
	ofLastMove
	ofHandicap
	ofSetup
	ofGroupTax
	ofButton
	ofCleanUp
	ofKomi
	ofCorrection
	causeKinds
)

func forWhite(_ rules.Ruleset, player rules.Color) bool { return player == rules.White }

// eyesOfAGroup is how many points a group can never fill with stones.
const eyesOfAGroup = 2

var countLines = []countLine{
	{
		name:   "Stones",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return countsKind(set, Stone) },
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			c.Stones = s.m.totals[Stone][player]
			return c
		},
		points: func(c Count) float64 { return float64(c.Stones) },
		cause:  ofDeadStones,
	},
	{
		name:   "Territory",
		counts: func(rules.Ruleset, rules.Color) bool { return true },
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			for _, surrounded := range surroundedKinds {
				if countsKind(s.rules, surrounded.kind) {
					c.Territory += s.m.totals[surrounded.kind][player]
				}
			}
			return c
		},
		points: func(c Count) float64 { return float64(c.Territory) },
		split: func(s *reckoning, lead *shares) {
			for _, surrounded := range surroundedKinds {
				points := float64(s.m.lead(surrounded.kind))
				lead[ofDeadStones] += points
				if !countsKind(s.rules, surrounded.kind) {
					lead[surrounded.withheld] -= points
				}
			}
		},
	},
	{
		name:   "Prisoners",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return !countsKind(set, Stone) },
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			if !s.rules.NoPrisoners {
				c.Prisoners = s.prisoners[player] + s.m.dead[player.Opponent()]
			}
			return c
		},
		points: func(c Count) float64 { return float64(c.Prisoners) },
		// Every stone that was placed is now alive or a prisoner.
		split: func(s *reckoning, shared *shares) {
			if s.rules.NoPrisoners {
				return
			}
			shared[ofDeadStones] += float64(s.m.lead(Stone))
			shared[ofHandicap] -= float64(s.handicapStones)
			shared[ofSetup] -= float64(lead(s.setup))
			shared[ofLastMove] -= float64(lead(s.plays))
		},
	},
	{
		name:   "Pass stones",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return set.PassStones && set.Counting == rules.Territory },
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			c.PassStones = s.passes[player.Opponent()]
			return c
		},
		points: func(c Count) float64 { return float64(c.PassStones) },
		cause:  ofPassStones,
	},
	{
		name:   "Group tax",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return set.GroupTax },
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			c.GroupTax = -eyesOfAGroup * s.m.groups[player]
			return c
		},
		points: func(c Count) float64 { return float64(c.GroupTax) },
		cause:  ofGroupTax,
	},
	{
		name:   "Button",
		counts: func(set rules.Ruleset, _ rules.Color) bool { return set.Button },
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			if player == s.firstPass {
				c.Button = 0.5
			}
			return c
		},
		points: func(c Count) float64 { return c.Button },
		cause:  ofButton,
	},
	{
		name:       "Clean-up",
		counts:     func(set rules.Ruleset, _ rules.Color) bool { return set.PlayedOut && set.Counting == rules.Territory },
		occasional: true,
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			c.CleanUp = s.cleanUp(player)
			return c
		},
		points: func(c Count) float64 { return float64(c.CleanUp) },
		cause:  ofCleanUp,
	},
	{
		name:       "Compensation",
		counts:     forWhite,
		occasional: true,
		fill: func(c Count, s *reckoning, _ rules.Color) Count {
			c.Compensation = s.rules.Compensation.Points(s.handicap)
			return c
		},
		points: func(c Count) float64 { return float64(c.Compensation) },
		cause:  ofHandicap,
	},
	{
		name:   "Komi",
		counts: forWhite,
		fill: func(c Count, s *reckoning, _ rules.Color) Count {
			c.Komi = s.komi
			return c
		},
		points: func(c Count) float64 { return c.Komi },
		cause:  ofKomi,
	},
	{
		name:       "KataGo's correction",
		counts:     func(rules.Ruleset, rules.Color) bool { return true },
		occasional: true,
		fill: func(c Count, s *reckoning, player rules.Color) Count {
			if player == leader(s.correction) {
				c.Correction = abs(s.correction)
			}
			if byArea(s.rules) {
				c.Correction -= c.Correction % 2 // a single point is a protective move, which costs nothing here
			}
			return c
		},
		points: func(c Count) float64 { return float64(c.Correction) },
		cause:  ofCorrection,
	},
}

// surroundedKinds pairs each kind of surrounded point with the cause of the difference when a rule set withholds it.
var surroundedKinds = [...]struct {
	kind     Kind
	withheld share
}{{Territory, ofDeadStones}, {Seki, ofSeki}, {FalseEye, ofFalseEye}}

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
