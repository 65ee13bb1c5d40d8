package rules

import "strings"

// fromKataGo reads a string of KataGo's, in any case. Its parts come in a fixed order, and some may be left out.
func fromKataGo(text string) (Ruleset, bool) {
	rest := strings.ToLower(text)
	take := func(part string) (found bool) {
		rest, found = strings.CutPrefix(rest, part)
		return found
	}
	set := Ruleset{Name: text, PlayedOut: true, Komi: Japanese.Komi}
	switch {
	case take("kopositional"):
		set.Ko = PositionalSuperko
	case take("kosituational"):
		set.Ko = SituationalSuperko
	case !take("kosimple"):
		return Ruleset{}, false
	}
	switch {
	case take("scorearea"):
		set.Counting, set.Komi = Area, Chinese.Komi
	case !take("scoreterritory"):
		return Ruleset{}, false
	}
	switch {
	case take("taxall"):
		set.GroupTax = true
	case take("taxnone"):
		set.SekiPoints = true
	case !take("taxseki"):
		set.SekiPoints = set.Counting == Area
	}
	set.SelfCapture = take("sui1")
	if !set.SelfCapture && !take("sui0") {
		return Ruleset{}, false
	}
	set.Button = take("button1") && set.Counting == Area
	switch {
	case take("whbn-1"):
		set.Compensation = PointPerStoneAfterFirst
	case take("whbn"):
		set.Compensation = PointPerStone
	}
	take("fpok1") // it changes how the engine plays, and no count
	return set, rest == ""
}
