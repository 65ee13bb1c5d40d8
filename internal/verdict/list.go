// Package verdict lists the ways in which a recorded result may have come about, each with its chance.
// The verdict, its message and any fix are read from that list.
package verdict

import (
	"cmp"
	"slices"
	"strconv"

	"kifu/internal/private"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// Kind is a family of explanations.
type Kind uint8

// The record is right in the first kinds, and wrong from WrongWinner on.
const (
	// SameCount is that kifu's count is the players'.
	SameCount Kind = iota
	// OtherEnding is that a string had the other fate, or a spot ended otherwise.
	OtherEnding
	// OtherTerms is that the players used other rules or another komi than kifu assumed.
	OtherTerms
	// OtherBoard is that the last moves are not recorded, that a penalty was paid, or that nobody counted.
	OtherBoard
	// Unseen is all else that kifu cannot see.
	Unseen
	WrongWinner
	WrongMargin
	WrongKomi
)

// IsFault reports whether the record is wrong.
func (k Kind) IsFault() bool { return k >= WrongWinner }

// Explanation is one way in which the recorded result may have come about.
type Explanation struct {
	Kind   Kind
	Chance float64
	// Says is a clause for a message, and Points holds those that it names. It is empty if nothing can be named.
	Says   string
	Points []rules.Point
	// Property and Value would mend the record. They are empty unless the true value is known.
	Property, Value string
}

// Verdict is how a game compares with its recorded result.
type Verdict uint8

// The verdicts.
const (
	NotCompared Verdict = iota
	Matches
	Doubtful
	Contradicts
)

// List holds the explanations of one result, the likeliest first. Their chances add up to 1.
type List struct {
	Explanations []Explanation
	Verdict      Verdict
	// RecordChance is the chance that the players reached the recorded result.
	RecordChance float64
	// Count is the one that the verdict is about.
	Count Count
}

// Workings is what kifu's own packages may know of a scoring.Report.
type Workings struct {
	Board *odds.Odds
	List  List
}

// Of returns those of a *scoring.Report.
func Of(report private.Owner[Workings]) *Workings { return private.Of(report) }

func (l *List) add(e Explanation) {
	if e.Chance > 0 {
		l.Explanations = append(l.Explanations, e)
	}
}

func (l *List) total(isOf func(Kind) bool) (sum float64) {
	for _, e := range l.Explanations {
		if isOf(e.Kind) {
			sum += e.Chance
		}
	}
	return sum
}

func (l *List) normalise() {
	sum := l.total(func(Kind) bool { return true })
	for i := range l.Explanations {
		l.Explanations[i].Chance /= sum
	}
	slices.SortStableFunc(l.Explanations, func(a, b Explanation) int { return cmp.Compare(b.Chance, a.Chance) })
}

// Given returns the list after more evidence, such as another copy. fit is how likely an explanation makes that.
func (l List) Given(fit func(*Explanation) float64) List {
	l.Explanations = slices.Clone(l.Explanations)
	for i := range l.Explanations {
		l.Explanations[i].Chance *= fit(&l.Explanations[i])
	}
	l.normalise()
	return l
}

// FaultChance is the chance that the record is at fault, and not kifu.
func (l *List) FaultChance() float64 { return Significant(l.total(Kind.IsFault)) }

// Fix returns the change that the likeliest explanation calls for, if that is all but sure. Otherwise both are empty.
func (l *List) Fix() (property, value string) {
	if len(l.Explanations) == 0 || l.Explanations[0].Chance < sureEnoughToFix {
		return "", ""
	}
	return l.Explanations[0].Property, l.Explanations[0].Value
}

// Named returns the likeliest explanation that can be put into words, or the zero value if that is far-fetched.
func (l *List) Named() Explanation {
	for _, e := range l.Explanations {
		if e.Says != "" && e.Chance >= worthNaming {
			return e
		}
	}
	return Explanation{}
}

// Significant keeps three digits of a chance, which is more than the odds can tell.
func Significant(chance float64) float64 {
	kept, _ := strconv.ParseFloat(strconv.FormatFloat(min(chance, 1), 'e', 2, 64), 64) // it is a number
	return kept
}
