package dialect

import (
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var ogs = &Dialect{
	Name: "OGS", AsItStands: true, Layout: thirdStoneLowerRight, Counts: ogsPractice, Amend: amendByFlags,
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
	if set.Name == rules.AGA.Name {
		set.Name, set.PassStones, set.Counting, set.Compensation = "ogs", false, rules.Area, rules.PointPerStoneAfterFirst
		return Practice{Rules: set, Habit: "AGA games are counted by area"}
	}
	plain := countsEverySurroundedPoint("ogs", set)
	set.LoneEyeIsSeki = plain.Habit != ""
	if plain.Habit == "" || year >= firstPlainYearOfOGS && year <= lastPlainYearOfOGS {
		return plain
	}
	if year >= firstBookYearOfOGS || year > 0 && year < firstPlainYearOfOGS {
		return Practice{Rules: set, Other: plain.Rules}
	}
	plain.Other = set
	return plain
}

// amendByFlags follows a game's own. If they change the count, the rules take the server's name.
func amendByFlags(set rules.Ruleset, text string) rules.Ruleset {
	_, flags, _ := strings.Cut(strings.TrimSuffix(text, ")"), " (")
	compensations := map[string]rules.Compensation{
		builder.NoCompensation: rules.NoCompensation, builder.PerStone: rules.PointPerStone,
		builder.AfterFirst: rules.PointPerStoneAfterFirst,
	}
	for flag := range strings.SplitSeq(flags, "; ") {
		for ko := range rules.PositionalSuperko + 1 {
			if flag == ko.String() {
				set.Ko = ko
			}
		}
		switch flag {
		case builder.SelfCapture, builder.NoSelfCapture:
			set.SelfCapture, set.LoneSelfCapture = flag == builder.SelfCapture, flag == builder.SelfCapture
		case builder.ByArea, builder.ByTerritory:
			set.Name, set.PassStones, set.Counting = "ogs", false,
				map[bool]rules.Counting{true: rules.Area}[flag == builder.ByArea]
		case builder.NoPrisoners:
			set.Name, set.NoPrisoners = "ogs", true
		case builder.SekiCounts, builder.SekiWithheld:
			set.Name, set.SekiPoints = "ogs", flag == builder.SekiCounts
		case builder.NoCompensation, builder.PerStone, builder.AfterFirst:
			if set.Name, set.Compensation = "ogs", compensations[flag]; set.PassStones {
				set.PassStones, set.Counting = false, rules.Area // as OGS counts AGA games
			}
		}
	}
	return set
}
