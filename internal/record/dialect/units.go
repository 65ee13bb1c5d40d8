package dialect

import (
	"math"
	"slices"

	"kifu/internal/record/parsed"
	"kifu/rules"
)

// Terms are the numbers of a header, on their way to points.
type Terms struct {
	Header  *parsed.Header
	Rules   rules.Ruleset
	Komi    float64
	HasKomi bool
	// Even says that the game has no handicap, in HA or on the board.
	Even bool
	// Margin is the winner's lead. InPoints says that the record named its unit, so that it is converted already.
	Margin              float64
	HasMargin, InPoints bool
	// Each of these is set, to the reason, where the value has been changed.
	WhyRules, WhyKomi, WhyMargin string
}

func isQuarter(n float64) bool { return math.Mod(math.Abs(n), 0.5) == 0.25 }
func isWhole(n float64) bool   { return math.Abs(n-math.Round(n)) < 1e-6 }

func (t *Terms) countsArea() bool { return t.Rules.Counting == rules.Area }

func (t *Terms) komiFromZi() { t.Komi, t.WhyKomi = 2*t.Komi, "it is in zi" }

func (t *Terms) komiFromHundredths() {
	t.Komi, t.WhyKomi = t.Komi/100, "it is in hundredths"
	if isQuarter(t.Komi) || t.Komi == 3.5 {
		t.Komi, t.WhyKomi = 2*t.Komi, "it is in hundredths of a zi"
	}
}

func (t *Terms) marginFromZi(zi float64) {
	if t.HasMargin && !t.InPoints {
		t.Margin, t.WhyMargin = 2*zi, "the margin is in zi"
	}
}

// guessUnits is for sources that may write zi, which end in a quarter, or hundredths.
func guessUnits(t Terms) Terms {
	if slices.Contains([]float64{275, 325, 350, 375, 450, 550, 650, 700, 750}, t.Komi) {
		t.komiFromHundredths()
	}
	inZi := isQuarter(t.Komi)
	if inZi {
		t.komiFromZi()
	}
	if inZi && t.Rules.Name == "" {
		t.Rules, t.WhyRules = rules.Chinese, "is in zi, which implies chinese rules"
	}
	if inZi || isQuarter(t.Margin) {
		t.marginFromZi(t.Margin)
	}
	return t
}
