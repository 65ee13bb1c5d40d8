package scoring

import (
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
	CauseKomi       Cause = "komi"
)

// Difference is one item of the gap between two rule sets. The items from one to
// another add up exactly to the gap between their margins.
type Difference struct {
	From, To string
	Cause    Cause
	// Points is the change of Black's lead. It is never 0.
	Points float64
	// Where lists the points concerned, for seki, false eyes and dead stones.
	Where []rules.Point
	// Reason is a clause that explains the item to a player.
	Reason string
}

// terms splits a margin by cause. Every margin is the area lead, less what the rule set does not count.
type terms struct {
	area, seki, falseEye, passStones, lastMove, handicap, setup int
}

func (l *ledger) terms(s Score) terms {
	t := terms{area: s.Map.areaLead(), handicap: -s.White.Compensation}
	if !s.Rules.SekiPoints {
		t.seki, t.falseEye = -s.Map.lead(Seki), -s.Map.lead(FalseEye)
	}
	if s.Rules.Counting == rules.Territory {
		t.handicap -= l.handicapStones
		t.setup, t.lastMove = -lead(l.setup), -lead(l.plays)
		if s.Rules.PassStones {
			t.passStones = -lead(l.passes)
		}
	}
	return t
}

func (l *ledger) differences(from, to Score) []Difference {
	a, b := l.terms(from), l.terms(to)
	passStones, lastMove := b.passStones-a.passStones, b.lastMove-a.lastMove
	handicap, setup := b.handicap-a.handicap, b.setup-a.setup
	if from.Rules.Counting != to.Rules.Counting && (from.Rules.PassStones || to.Rules.PassStones) {
		// Pass stones exist to offset the stones played. What is left is White's extra turn, if White began.
		rest := passStones + lastMove
		passStones, lastMove = 0, 0
		switch {
		case l.handicapStones > 0:
			handicap += rest
		case l.setup != [3]int{}:
			setup += rest
		default:
			lastMove = rest
		}
	}
	var items []Difference
	for _, item := range []struct {
		cause  Cause
		points float64
	}{
		{CauseDeadStones, float64(b.area - a.area)}, {CauseSeki, float64(b.seki - a.seki)}, {CauseFalseEye, float64(b.falseEye - a.falseEye)},
		{CausePassStones, float64(passStones)}, {CauseLastMove, float64(lastMove)}, {CauseHandicap, float64(handicap)},
		{CauseSetup, float64(setup)}, {CauseKomi, rounded(from.White.Komi - to.White.Komi)},
	} {
		if item.points != 0 {
			d := Difference{From: from.Rules.Name, To: to.Rules.Name, Cause: item.cause, Points: item.points}
			d.Where = where(item.cause, from, to)
			d.Reason = l.reason(d, from, to)
			items = append(items, d)
		}
	}
	return items
}

func where(cause Cause, from, to Score) []rules.Point {
	kind := Seki
	switch cause {
	case CauseDeadStones:
		return from.Map.where(func(p rules.Point, c Cell) bool { return c.Dead != to.Map.At(p).Dead })
	case CauseFalseEye:
		kind = FalseEye
	case CauseSeki:
	default:
		return nil
	}
	withheld := func(s Score, p rules.Point) bool { return !s.Rules.SekiPoints && s.Map.At(p).Kind == kind }
	return from.Map.where(func(p rules.Point, _ Cell) bool { return withheld(from, p) != withheld(to, p) })
}
