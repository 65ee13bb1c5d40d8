package dialect

import (
	"kifu/internal/record/builder"
	"kifu/rules"
)

var tygem = &Dialect{Name: "Tygem", AsItStands: true, Rules: rules.Korean, recognises: writtenBy(builder.GIB)}
