package sgf

import (
	"strings"

	"kifu/internal/record/code"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

var kataGoPattern = words.Pattern(`^ko(SIMPLE|POSITIONAL|SITUATIONAL)score(AREA|TERRITORY)(?:tax(NONE|SEKI|ALL))?sui([01])(button1)?(whbN-1|whbN)?(?:fpok1)?$`)

// kataGoRules reads a rule string such as koSIMPLEscoreTERRITORYtaxSEKIsui0. A
// combination that no named rule set has is named "katago".
func kataGoRules(t *conditions, text string) (rules.Ruleset, bool) {
	if !strings.HasPrefix(text, "ko") {
		return rules.Ruleset{}, false
	}
	match := kataGoPattern().FindStringSubmatch(text)
	if match == nil {
		return rules.Ruleset{}, false
	}
	ko, score, tax, suicide, button, bonus := match[1], match[2], match[3], match[4], match[5], match[6]
	set := rules.Ruleset{
		Name:         "katago",
		Ko:           map[string]rules.Ko{"POSITIONAL": rules.PositionalSuperko, "SITUATIONAL": rules.SituationalSuperko}[ko],
		SelfCapture:  suicide == "1",
		SekiPoints:   tax == "NONE" || tax == "" && score == "AREA",
		Komi:         rules.Japanese.Komi,
		Compensation: map[string]rules.Compensation{"whbN": rules.PointPerStone, "whbN-1": rules.PointPerStoneAfterFirst}[bonus],
	}
	if score == "AREA" {
		set.Counting = rules.Area
		set.Komi = rules.Chinese.Komi
	}
	for _, named := range rules.All() {
		like := set
		like.Name = named.Name
		like.Komi = named.Komi
		like.HandicapKomi = named.HandicapKomi
		like.AllAlive = named.AllAlive
		if like == named {
			set = named
			break
		}
	}
	t.say(Note, code.Dialect, syntax.RU, "is read as "+set.Name+" rules, with "+set.Ko.String())
	if tax == "ALL" || button != "" {
		t.say(Warning, code.Dialect, syntax.RU, "has a group tax or a button, which the count leaves out")
	}
	return set, true
}
