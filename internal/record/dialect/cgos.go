package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var cgos = &Dialect{
	Name: "CGOS", AsItStands: true, Rules: rules.Chinese, Counts: removesNoStones("cgos"),
	recognises: mentions(syntax.PC, "CGOS"),
}
