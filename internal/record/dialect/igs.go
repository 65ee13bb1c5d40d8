package dialect

import (
	"slices"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var igs = &Dialect{
	Name: "IGS", AsItStands: true, Rules: rules.Japanese,
	Counts: func(set rules.Ruleset, _, _ int) Practice { return countsEverySurroundedPoint("igs", set) },
	recognises: func(h *parsed.Header) bool {
		return h.Mentions(syntax.PC, "IGS") || h.App(builder.UGF) || hasPandanetCopyright(h)
	},
}

func hasPandanetCopyright(h *parsed.Header) bool {
	t, values := h.Root()
	return slices.ContainsFunc(values, func(v syntax.Value) bool {
		return string(t.Data[v.At:v.Start]) == "CoPyright[" && strings.Contains(strings.ToUpper(t.SimpleText(v)), "PANDANET")
	})
}
