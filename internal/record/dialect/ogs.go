package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var ogs = &Dialect{
	Name: "OGS", AsItStands: true, Layout: thirdStoneLowerRight, Counts: ogsPractice,
	Repeats: syntax.C, OneStone: true, LoneStone: true, recognises: mentions(syntax.PC, "OGS"),
}

// Records show the plain count on OGS in these years. It follows the rule book today, since some later date.
const (
	firstPlainYearOfOGS = 2014
	lastPlainYearOfOGS  = 2020
	// firstBookYearOfOGS is from when the rule book is the likelier way.
	firstBookYearOfOGS = 2025
)

func ogsPractice(set rules.Ruleset, handicap, year int) Practice {
	if set.Name == rules.Ing.Name && handicap > 0 {
		set.Name = "ogs"
		set.Compensation = rules.PointPerStone
		return Practice{Rules: set, Habit: "White gets a point for each handicap stone"}
	}
	plain := countsEverySurroundedPoint("ogs", set)
	if plain.Habit == "" || year >= firstPlainYearOfOGS && year <= lastPlainYearOfOGS {
		return plain
	}
	if year >= firstBookYearOfOGS || year > 0 && year < firstPlainYearOfOGS {
		return Practice{Rules: set, Other: plain.Rules}
	}
	plain.Other = set
	return plain
}
