package sgf

import (
	"strings"

	"kifu/internal/record/code"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
)

// readWordedKomi takes only an amount with a unit, such as 6目半. Digits among other text may be anything.
func (t *conditions) readWordedKomi(text string) {
	points, hasUnit, ok := parseAmount(text)
	t.hasKomi = ok && hasUnit
	if !t.hasKomi {
		t.say(Warning, code.BadKomi, syntax.KM, "is not a number")
		return
	}
	if strings.ContainsAny(text, "-−逆倒") {
		points = -points
	}
	t.setKomi(points, "it is in words")
}

func (t *conditions) setKomi(points float64, reason string) {
	t.komi = points
	t.say(Note, code.Dialect, syntax.KM, "is read as "+words.Number(points)+" points: "+reason)
}

func komiFromHundredths(t *conditions) {
	if komi := t.komi / 100; isQuarter(komi) || komi == 3.5 && t.countsArea() {
		t.setKomi(2*komi, "it is in hundredths of a zi")
	} else {
		t.setKomi(komi, "it is in hundredths")
	}
}
