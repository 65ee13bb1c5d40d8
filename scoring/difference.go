package scoring

import (
	"kifu/internal/verdict"
	"kifu/rules"
)

// Cause is a reason why two rule sets count a game differently.
type Cause string

// The causes.
const (
	CauseSeki       Cause = "seki"
	CauseFalseEye   Cause = "false-eye"
	CauseDeadStones Cause = "dead-stones"
	CausePassStones Cause = "pass-stones"
	CauseLastMove   Cause = "last-move"
	CauseHandicap   Cause = "handicap"
	CauseSetup      Cause = "setup"
	CauseGroupTax   Cause = "group-tax"
	CauseButton     Cause = "button"
	CauseCleanUp    Cause = "clean-up"
	CauseKomi       Cause = "komi"
	CauseCorrection Cause = "correction"
)

// Causes lists them all.
func Causes() (all []Cause) {
	for _, e := range causes {
		all = append(all, e.cause)
	}
	return all
}

// Difference is one item of the gap between two rule sets. The items from one to
// another add up exactly to the gap between their margins.
type Difference struct {
	From, To string
	Cause    Cause
	// Points is the change of Black's lead. It is never 0.
	Points float64
	// Where lists the points concerned, for seki, false eyes and dead stones.
	Where []rules.Point
	// Reason is a sentence or two that explain the item to a player.
	Reason string
}

// shares splits a score's margin by cause.
func (l *ledger) shares(score *Score, s *reckoning, lead *shares) {
	*s, *lead = reckoning{l, score.Rules, score.Map, score.White.Komi}, shares{}
	for i := range countLines {
		switch line := &countLines[i]; {
		case line.split == nil:
			lead[line.cause] += line.points(score.Black) - line.points(score.White)
		case line.counts(score.Rules, rules.Black):
			line.split(s, lead)
		}
	}
}

// differences itemises the gap from the first score to each other one.
func (f *final) differences(scores []Score) []Difference {
	l := &f.ledger
	if len(scores) < 2 {
		return nil
	}
	var items []Difference
	from := scores[0]
	s, base, gap := new(reckoning), new(shares), new(shares)
	l.shares(&from, s, base)
	for _, to := range scores[1:] {
		l.shares(&to, s, gap)
		for cause, points := range base {
			gap[cause] -= points
		}
		if from.Rules.Counting != to.Rules.Counting && (from.Rules.PassStones || to.Rules.PassStones) {
			l.offsetPassStones(gap)
		}
		for i, c := range &causes {
			if points := verdict.Rounded(gap[i]); points != 0 {
				items = append(
					items,
					c.describe(
						item{l, f, from, to, Difference{From: from.Rules.Name, To: to.Rules.Name, Cause: c.cause, Points: points}},
					),
				)
			}
		}
	}
	return items
}

// offsetPassStones sets them against the stones played, which is what they exist
// for. What is left is White's extra turn, if White began.
func (l *ledger) offsetPassStones(gap *shares) {
	rest := gap[ofPassStones] + gap[ofLastMove]
	gap[ofPassStones] = 0
	gap[ofLastMove] = 0
	switch {
	case l.handicapStones > 0:
		gap[ofHandicap] += rest
	case l.setup != [3]int{}:
		gap[ofSetup] += rest
	default:
		gap[ofLastMove] = rest
	}
}
