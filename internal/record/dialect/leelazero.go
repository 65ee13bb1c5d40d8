package dialect

import (
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var leelaZero = &Dialect{
	Name: "Leela Zero", AsItStands: true, Rules: rules.Chinese, Counts: removesNoStones("leela-zero"),
	recognises: func(h *parsed.Header) bool {
		return h.Mentions(syntax.PB, "Leela Zero") && h.Mentions(syntax.PW, "Leela Zero")
	},
}
