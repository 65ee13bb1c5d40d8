package dialect

import (
	"kifu/internal/record/convert"
	"kifu/rules"
)

var tygem = &Dialect{Name: "Tygem", AsItStands: true, Rules: rules.Korean, recognises: writtenBy(convert.GIB)}
