package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var playStrategy = &Dialect{
	Name: "PlayStrategy", AsItStands: true, Rules: rules.Chinese, Counts: playStrategyPractice,
	recognises: mentions(syntax.PC, "PlayStrategy"),
}

func playStrategyPractice(set rules.Ruleset, handicap, _ int) Practice {
	if set.Compensation.Points(handicap) == 0 {
		return Practice{Rules: set}
	}
	set.Name, set.Compensation = "playstrategy", rules.NoCompensation
	return Practice{Rules: set, Habit: "White gets nothing for the handicap"}
}
