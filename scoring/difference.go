package scoring

import (
	"slices"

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

// shares is Black's lead by cause. What every rule set has in common, the lead in area, stands under CauseDeadStones.
type shares [len(causes)]float64

func (s *shares) of(cause Cause) *float64 {
	return &s[slices.IndexFunc(causes[:], func(e explanation) bool { return e.cause == cause })]
}

// shares splits a score's margin by cause.
func (l *ledger) shares(score *Score) *shares {
	s, lead := &reckoning{ledger: l, rules: score.Rules, m: score.Map}, new(shares)
	for i := range countLines {
		switch line := &countLines[i]; {
		case line.split == nil:
			*lead.of(line.cause) += line.points(score.Black) - line.points(score.White)
		case line.counts(score.Rules, rules.Black):
			line.split(s, lead)
		}
	}
	return lead
}

// differences itemises the gap from the first score to each other one.
func (f *final) differences(scores []Score) (items []Difference) {
	l, from := &f.ledger, scores[0]
	base := l.shares(&from)
	for _, to := range scores[1:] {
		gap := l.shares(&to)
		for cause, points := range base {
			gap[cause] -= points
		}
		if from.Rules.Counting != to.Rules.Counting && (from.Rules.PassStones || to.Rules.PassStones) {
			l.offsetPassStones(gap)
		}
		for i, c := range &causes {
			if points := verdict.Rounded(gap[i]); points != 0 {
				d := Difference{From: from.Rules.Name, To: to.Rules.Name, Cause: c.cause, Points: points}
				items = append(items, c.describe(item{l, f, from, to, d}))
			}
		}
	}
	return items
}

// offsetPassStones sets them against the stones played, which is what they exist
// for. What is left is White's extra turn, if White began.
func (l *ledger) offsetPassStones(gap *shares) {
	rest, cause := *gap.of(CausePassStones)+*gap.of(CauseLastMove), CauseLastMove
	if l.handicapStones > 0 {
		cause = CauseHandicap
	} else if l.setup != [3]int{} {
		cause = CauseSetup
	}
	*gap.of(CausePassStones), *gap.of(CauseLastMove) = 0, 0
	*gap.of(cause) += rest
}
