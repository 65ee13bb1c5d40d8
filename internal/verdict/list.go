// Package verdict lists the ways in which a recorded result may have come about, each with its chance.
// The verdict, its message and the order of an audit are read from that list.
package verdict

import (
	"cmp"
	"slices"
	"strconv"

	"kifu/rules"
)

// Kind is a family of explanations.
type Kind string

// The record is right in these kinds.
const (
	// SameCount means that kifu's count is the players' count.
	SameCount Kind = "same-count"
	// OtherEnding means that a string had the other fate, or a spot ended otherwise.
	OtherEnding Kind = "other-ending"
	// OtherTerms means that the players used other rules or another komi than kifu assumed.
	OtherTerms Kind = "other-terms"
	// OtherBoard means that the last moves are not recorded, that a penalty was paid, or that nobody counted.
	OtherBoard Kind = "other-board"
	// Unseen is all else that kifu cannot see.
	Unseen Kind = "unseen"
)

// The record is wrong in these kinds.
const (
	WrongWinner Kind = "wrong-winner"
	WrongMargin Kind = "wrong-margin"
	WrongKomi   Kind = "wrong-komi"
	// ExchangedNames means that each player has the other's colour, and the result's letter follows the winner's name.
	ExchangedNames Kind = "exchanged-names"
)

// IsFault reports whether the record is wrong.
func (k Kind) IsFault() bool {
	return k == WrongWinner || k == WrongMargin || k == WrongKomi || k == ExchangedNames
}

// Explanation is one way in which the recorded result may have come about.
type Explanation struct {
	Kind   Kind
	Chance float64
	// Says is a clause for a message, and Points holds the points that it names. Says is empty if nothing can be named.
	Says   string
	Points []rules.Point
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

// String gives matches, doubtful or contradicts, and "" for NotCompared.
func (v Verdict) String() string {
	return [...]string{NotCompared: "", Matches: "matches", Doubtful: "doubtful", Contradicts: "contradicts"}[v]
}

// Explanations lists the explanations of one result, the likeliest first. Their chances add up to 1.
type Explanations []Explanation

// List is the explanations of one result, and the verdict that is read from them.
type List struct {
	Explanations
	Verdict Verdict
	// RecordChance is the chance that the players reached the recorded result.
	RecordChance float64
	// Count is the one that the verdict is about.
	Count Count
}

func (l *List) add(e Explanation) {
	if e.Chance > 0 {
		l.Explanations = append(l.Explanations, e)
	}
}

func (list Explanations) total(isOf func(Kind) bool) (sum float64) {
	for _, e := range list {
		if isOf(e.Kind) {
			sum += e.Chance
		}
	}
	return sum
}

func (list Explanations) normalise() {
	sum := list.total(func(Kind) bool { return true })
	for i := range list {
		list[i].Chance /= sum
	}
	slices.SortStableFunc(list, func(a, b Explanation) int { return cmp.Compare(b.Chance, a.Chance) })
}

// Given returns the list after more evidence, such as another copy.
// fit says how likely that evidence is under an explanation.
func (list Explanations) Given(fit func(*Explanation) float64) Explanations {
	list = slices.Clone(list)
	for i := range list {
		list[i].Chance *= fit(&list[i])
	}
	list.normalise()
	return list
}

// FaultChance is the chance that the record is at fault, and not kifu.
func (list Explanations) FaultChance() float64 { return Significant(list.total(Kind.IsFault)) }

// Named returns the likeliest explanation that can be put into words, or the zero value if that is far-fetched.
func (list Explanations) Named() Explanation {
	for _, e := range list {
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
