package sgf

import (
	"cmp"
	"math"

	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

func isFromFox(h *header) bool {
	hasClock := h.has(syntax.TC) && h.has(syntax.TT)
	return h.app("foxwq") || h.app("YuanYu") || hasClock && (h.app("GNU Go:3.8") || h.app(exporter))
}

func foxUnits(t *conditions) {
	if t.rules.Name == "" && (isQuarter(t.komi) || isQuarter(t.komi/100) || isQuarter(t.result.Margin)) {
		t.rules = rules.Chinese
		t.say(Note, code.Dialect, syntax.KM, "goes with a count in zi, which implies chinese rules")
	}
	switch {
	case math.Abs(t.komi) >= 25:
		komiFromHundredths(t)
	case isQuarter(t.komi):
		t.setKomi(2*t.komi, "it is in zi")
	case t.hasKomi && t.komi == 0 && t.ha == 0 && t.record.isEven() && !t.foxMarginIsWhole():
		t.setKomi(cmp.Or(t.rules, rules.Japanese).Komi, "Fox writes 0 for the usual komi of an even game")
	}
	switch {
	case t.result.Kind == ByPoints && t.result.Margin < 0.1:
		t.setResult(Result{Kind: Won, Winner: t.result.Winner}, "with Fox this names a winner, not a margin")
	case t.countsArea() && !isWhole(t.komi) && isWhole(2*t.result.Margin):
		// With such a komi, a margin in zi would end in a quarter.
	case t.countsArea():
		// Older records round the quarters to one decimal.
		t.marginFromZi(math.Round(4*t.result.Margin) / 4)
	}
}

// foxMarginIsWhole reports whether the game was won by whole points, which shows that it had no komi after all.
func (t *conditions) foxMarginIsWhole() bool {
	margin := t.result.Margin
	if t.countsArea() {
		margin *= 2
	}
	return margin >= 1 && isWhole(margin)
}

func (r *Record) isEven() bool {
	black, _ := r.openingSetup()
	run, _ := r.openingRun(0)
	return black == 0 && run < 2
}

// foxLayout: before 2018, the side stones of 6 and 7 were at the top and the bottom.
func foxLayout(t *conditions, points []rules.Point) {
	if date := t.text(syntax.DT); (len(points) == 6 || len(points) == 7) && date != "" && date < "2018" {
		for i := 4; i < 6; i++ {
			points[i] = rules.Point{X: points[i].Y, Y: points[i].X}
		}
	}
}
