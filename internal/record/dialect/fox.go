package dialect

import (
	"cmp"
	"math"

	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

var fox = &Dialect{
	Name: "Fox", Units: foxUnits, AsItStands: true, Layout: foxLayout, Counts: foxPractice, Rules: rules.Japanese,
	Repeats: syntax.AP, DropsPasses: true, DeductsProtection: true, AgreesDraws: true, OneStone: true, Sloppy: true,
	recognises: isFromFox,
}

func isFromFox(h *parsed.Header) bool {
	hasClock := h.Has(syntax.TC) && h.Has(syntax.TT)
	return h.App("foxwq") || h.App("YuanYu") || hasClock && (h.App("GNU Go:3.8") || h.App(parsed.Exporter))
}

func foxUnits(t Terms) Terms {
	if t.Rules.Name == "" && (isQuarter(t.Komi) || isQuarter(t.Komi/100) || isQuarter(t.Margin)) {
		t.Rules, t.WhyRules = rules.Chinese, "goes with a count in zi, which implies chinese rules"
	}
	inHundredths := math.Abs(t.Komi) >= 25
	meansUsual := t.HasKomi && t.Komi == 0 && t.Even && !foxMarginIsWhole(&t)
	switch {
	case inHundredths:
		t.komiFromHundredths()
	case isQuarter(t.Komi):
		t.komiFromZi()
	case meansUsual:
		t.Komi, t.WhyKomi = cmp.Or(t.Rules, rules.Japanese).Komi, "Fox writes 0 for the usual komi of an even game"
	}
	if t.HasMargin && t.Margin < 0.1 {
		t.HasMargin, t.WhyMargin = false, "with Fox this names a winner, not a margin"
	}
	// With half a point of komi, a margin in zi would end in a quarter.
	isInPoints := !isWhole(t.Komi) && isWhole(2*t.Margin)
	if t.countsArea() && !isInPoints {
		t.marginFromZi(math.Round(4*t.Margin) / 4) // older records round the quarters to one decimal
	}
	return t
}

// foxMarginIsWhole reports whether the game was won by whole points, which shows that it had no komi after all.
func foxMarginIsWhole(t *Terms) bool {
	margin := t.Margin
	if t.countsArea() {
		margin *= 2
	}
	return margin >= 1 && isWhole(margin)
}

// foxLayout: before 2018, the side stones of 6 and 7 were at the top and the bottom.
func foxLayout(h *parsed.Header, points []rules.Point) {
	if date := h.Text(syntax.DT); (len(points) == 6 || len(points) == 7) && date != "" && date < "2018" {
		for i := 4; i < 6; i++ {
			points[i] = rules.Point{X: points[i].Y, Y: points[i].X}
		}
	}
}

func foxPractice(set rules.Ruleset, _, _ int) Practice {
	if !WithholdsPoints(set) {
		return Practice{Rules: set}
	}
	set.Name = "fox"
	return Practice{Rules: set, Habit: "protective moves are deducted, although they are not played"}
}
