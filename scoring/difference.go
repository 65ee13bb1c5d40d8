package scoring

import (
	"fmt"
	"math"
	"strconv"
	"strings"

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
		return from.Map.where(func(i int, c Cell) bool { return c.Dead != to.Map.cells[i].Dead })
	case CauseFalseEye:
		kind = FalseEye
	case CauseSeki:
	default:
		return nil
	}
	withheld := func(s Score, i int) bool { return !s.Rules.SekiPoints && s.Map.cells[i].Kind == kind }
	return from.Map.where(func(i int, _ Cell) bool { return withheld(from, i) != withheld(to, i) })
}

// reason words an item from the side of the second rule set, which is "it".
func (l *ledger) reason(d Difference, from, to Score) string {
	names := listPoints(d.Where, from.Map.height)
	either := func(yes bool, a, b string) string {
		if yes {
			return a
		}
		return b
	}
	one := len(d.Where) == 1
	counts := either(to.Rules.SekiPoints, "counts", "does not count")
	countsStones := either(to.Rules.Counting == rules.Area, "counts", "does not count")
	switch d.Cause {
	case CauseSeki:
		return names + either(one, " is an eye", " are eyes") + " in seki, which it " + counts
	case CauseFalseEye:
		return names + either(one, " is a false eye", " are false eyes") + " that must be filled, which it " + counts
	case CauseDeadStones:
		keeps := to.Map.At(d.Where[0]).Dead == rules.Empty
		return either(keeps, "it leaves "+names+" on the board", "it removes "+names+" as dead")
	case CausePassStones:
		return fmt.Sprintf("%s passed %s, closing passes included, and it has %spass stones",
			leader(lead(l.passes)), plural(abs(lead(l.passes)), "more time"), either(to.Rules.PassStones, "", "no "))
	case CauseLastMove:
		extra := int(d.Points)
		if to.Rules.Counting != rules.Area {
			extra = -extra
		}
		return fmt.Sprintf("%s played %s, which it %s", leader(extra), plural(abs(extra), "more stone"), countsStones)
	case CauseHandicap:
		return fmt.Sprintf("for a handicap of %d it %s, while %s %s", l.handicap, handicapTerms(to), d.From, handicapTerms(from))
	case CauseSetup:
		return "the game has setup stones, which it " + countsStones
	}
	return fmt.Sprintf("its komi is %s, not %s", number(to.White.Komi), number(from.White.Komi))
}

func handicapTerms(s Score) string {
	switch {
	case s.White.Compensation > 0:
		return "counts the stones and gives White " + strconv.Itoa(s.White.Compensation)
	case s.Rules.Counting == rules.Area:
		return "counts the stones and gives White nothing"
	case s.Rules.PassStones:
		return "in effect counts only the first stone"
	}
	return "does not count the stones"
}

// Explain puts the differences between the first rule set and each other one into a sentence.
func (r *Report) Explain() []string {
	var sentences []string
	for _, to := range r.Scores[min(1, len(r.Scores)):] {
		var items []Difference
		for _, d := range r.Differences {
			if d.To == to.Rules.Name {
				items = append(items, d)
			}
		}
		sentences = append(sentences, explain(r.Scores[0], to, items))
	}
	return sentences
}

func explain(from, to Score, items []Difference) string {
	gap := rounded(to.Margin() - from.Margin())
	sentence := to.Rules.Name + " agrees with " + from.Rules.Name
	if gap != 0 {
		direction := " more"
		if gap < 0 {
			direction = " less"
		}
		sentence = to.Rules.Name + " gives Black " + plural(math.Abs(gap), "point") + direction
	}
	reasons := make([]string, len(items))
	for i, d := range items {
		if reasons[i] = d.Reason; len(items) > 1 {
			reasons[i] += fmt.Sprintf(" (%+g)", d.Points)
		}
	}
	switch {
	case len(items) == 0:
		return sentence + "."
	case gap == 0:
		sentence += ", as the differences cancel"
	}
	return sentence + ": " + strings.Join(reasons, "; ") + "."
}
