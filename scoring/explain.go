package scoring

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"kifu/internal/words"
	"kifu/rules"
)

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
			leader(lead(l.passes)), words.Plural(abs(lead(l.passes)), "more time"), either(to.Rules.PassStones, "", "no "))
	case CauseLastMove:
		extra := int(d.Points)
		if to.Rules.Counting != rules.Area {
			extra = -extra
		}
		return fmt.Sprintf("%s played %s, which it %s", leader(extra), words.Plural(abs(extra), "more stone"), countsStones)
	case CauseHandicap:
		return fmt.Sprintf("for a handicap of %d it %s, while %s %s", l.handicap, handicapTerms(to), d.From, handicapTerms(from))
	case CauseSetup:
		return "the game has setup stones, which it " + countsStones
	}
	return fmt.Sprintf("its komi is %s, not %s", words.Number(to.White.Komi), words.Number(from.White.Komi))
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
		sentence = to.Rules.Name + " gives Black " + words.Plural(math.Abs(gap), "point") + direction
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
