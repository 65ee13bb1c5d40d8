package dialect

import (
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
)

var sina = &Dialect{
	Name: "Sina", Units: guessUnits, Sloppy: true,
	Aliases: []Alias{{syntax.KO, syntax.KM}, {syntax.RD, syntax.DT}, {syntax.HD, syntax.HA}, {syntax.TE, syntax.EV}},
	recognises: func(h *parsed.Header) bool {
		return len(h.Raw(syntax.KO)) > 0 && !h.Has(syntax.KM) || h.Has(syntax.RD) && h.Has(syntax.TE)
	},
}
