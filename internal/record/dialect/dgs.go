package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var dgs = &Dialect{
	Name: "DGS", AsItStands: true, Rules: rules.Japanese, MarksAllPoints: true,
	Counts:     func(set rules.Ruleset, _, _ int) Practice { return countsEverySurroundedPoint("dgs", set) },
	recognises: mentions(syntax.PC, "Dragon Go Server"),
}
