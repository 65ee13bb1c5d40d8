package dialect

import (
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var dgs = &Dialect{
	Name: "DGS", AsItStands: true, Rules: rules.Japanese, recognises: mentions(syntax.PC, "Dragon Go Server"),
}
