package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var minigo = &Dialect{
	Name: "Minigo", AsItStands: true, Rules: rules.Chinese, Counts: removesNoStones("minigo"),
	recognises: mentions(syntax.AP, "sgfgenerator"),
}
