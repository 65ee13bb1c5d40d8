package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// kataGoParts gives what each part of KataGo's string sets. Of two that start alike, the longer is first.
var kataGoParts = []struct {
	text string
	set  func(*Ruleset)
}{
	{"kosimple", func(r *Ruleset) { r.Ko = SimpleKo }},
	{"kopositional", func(r *Ruleset) { r.Ko = PositionalSuperko }},
	{"kosituational", func(r *Ruleset) { r.Ko = SituationalSuperko }},
	{"scorearea", func(r *Ruleset) { r.Counting = Area }},
	{"scoreterritory", func(r *Ruleset) { r.Counting = Territory }},
	{"taxnone", func(r *Ruleset) { r.SekiPoints = true }},
	{"taxseki", func(*Ruleset) {}},
	{"taxall", func(r *Ruleset) { r.GroupTax = true }},
	{"sui0", func(r *Ruleset) { r.SelfCapture = false }},
	{"sui1", func(r *Ruleset) { r.SelfCapture = true }},
	{"button0", func(r *Ruleset) { r.Button = false }},
	{"button1", func(r *Ruleset) { r.Button = true }},
	{"whb0", func(r *Ruleset) { r.Compensation = NoCompensation }},
	{"whbn-1", func(r *Ruleset) { r.Compensation = PointPerStoneAfterFirst }},
	{"whbn", func(r *Ruleset) { r.Compensation = PointPerStone }},
	{"fpok0", func(r *Ruleset) { r.FriendlyPass = false }},
	{"fpok1", func(r *Ruleset) { r.FriendlyPass = true }},
}

// fromKataGo reads KataGo's rules, as its string or as its JSON. The parts come in any order and any case,
// and those that are left out are as Tromp and Taylor have them.
func fromKataGo(text string) (Ruleset, bool) {
	if strings.HasPrefix(text, "{") {
		text = kataGoString(text)
	}
	if strings.Join(wordsOf(text), "") == "ancientterritory" {
		text = "koSIMPLEscoreTERRITORYtaxALLsui0"
	}
	set := Ruleset{Name: text, PlayedOut: true, Ko: PositionalSuperko, Counting: Area, SelfCapture: true}
	all := strings.NewReplacer(" ", "", "scoring", "score").Replace(strings.ToLower(text))
	rest, komi, hasKomi := cutKomi(all)
	if rest == "" {
		return Ruleset{}, false
	}
	for before := ""; rest != before; {
		before = rest
		for _, part := range kataGoParts {
			if after, found := strings.CutPrefix(rest, part.text); found {
				part.set(&set)
				rest = after
			}
		}
	}
	set.SekiPoints = set.SekiPoints || set.Counting == Area && !strings.Contains(all, "tax")
	set.Button = set.Button && set.Counting == Area
	set.Komi = [...]float64{Territory: Japanese.Komi, Area: Chinese.Komi}[set.Counting]
	if set.Button {
		set.Komi = agaButton.Komi
	}
	if hasKomi {
		set.Komi, set.HandicapKomi = komi, komi
	}
	return set, rest == ""
}

// cutKomi takes a part such as komi7.5 out of KataGo's string.
func cutKomi(text string) (rest string, komi float64, found bool) {
	const widest = 1000
	before, after, _ := strings.Cut(text, "komi")
	rest = strings.TrimLeft(after, "-+.0123456789")
	komi, err := strconv.ParseFloat(after[:len(after)-len(rest)], 64)
	if err != nil || math.Abs(komi) > widest {
		return text, 0, false
	}
	return before + rest, komi, true
}

// kataGoString turns the JSON form into the string, or gives "" if it is not that.
func kataGoString(text string) string {
	// People play under this form, and they leave dead stones on the board.
	axes := struct {
		Ko, Score, Scoring, Tax            string
		Suicide, HasButton, FriendlyPassOk bool
		WhiteHandicapBonus                 any
		Komi                               json.Number
	}{Suicide: true, FriendlyPassOk: true}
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
	return "ko" + cmp.Or(axes.Ko, "POSITIONAL") + "score" + cmp.Or(axes.Scoring, axes.Score, "AREA") +
		part(axes.Tax != "", "tax"+axes.Tax) +
		cmp.Or(part(axes.Suicide, "sui1"), "sui0") +
		part(axes.HasButton, "button1") +
		part(bonus != "0", "whb"+bonus) +
		part(axes.FriendlyPassOk, "fpok1") +
		part(axes.Komi != "", "komi"+axes.Komi.String())
}
