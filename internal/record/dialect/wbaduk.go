package dialect

import (
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var wbaduk = &Dialect{
	Name: "WBaduk", Units: wbadukUnits, AsItStands: true, Rules: rules.Korean, recognises: writtenBy(builder.NGF),
}

func wbadukUnits(t Terms) Terms {
	if t.HasMargin && strings.Contains(t.Header.Text(syntax.RE), "子") && isWhole(t.Margin) {
		t.Margin, t.WhyMargin = t.Margin/2, "WBaduk writes zi for points"
	}
	return t
}
