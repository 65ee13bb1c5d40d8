package dialect

import "kifu/internal/record/syntax"

var kgs = &Dialect{Name: "KGS", AsItStands: true, Layout: thirdStoneLowerRight, recognises: mentions(syntax.PC, "KGS")}
