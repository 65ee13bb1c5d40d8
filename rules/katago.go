package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// fromKataGo reads KataGo's rules, as its string or as its JSON.
func fromKataGo(text string) (Ruleset, bool) {
	if strings.HasPrefix(text, "{") {
		text = kataGoString(text)
	}
	// The parts come in a fixed order, in any case, and some may be left out.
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
	set.FriendlyPass = take("fpok1")
	return set, rest == ""
}

// kataGoString turns the JSON form into the string, or gives "" if it is not that.
func kataGoString(text string) string {
	// People play under this form, and they leave dead stones on the board.
	axes := struct {
		Ko, Scoring, Tax                   string
		Suicide, HasButton, FriendlyPassOk bool
		WhiteHandicapBonus                 any
	}{FriendlyPassOk: true}
	if json.Unmarshal([]byte(text), &axes) != nil {
		return ""
	}
	part := func(present bool, text string) string {
		if present {
			return text
		}
		return ""
	}
	bonus := fmt.Sprint(cmp.Or(axes.WhiteHandicapBonus, "0"))
	return "ko" + cmp.Or(axes.Ko, "POSITIONAL") + "score" + cmp.Or(axes.Scoring, "AREA") +
		part(axes.Tax != "", "tax"+axes.Tax) +
		cmp.Or(part(axes.Suicide, "sui1"), "sui0") +
		part(axes.HasButton, "button1") +
		part(bonus != "0", "whb"+bonus) +
		part(axes.FriendlyPassOk, "fpok1")
}
