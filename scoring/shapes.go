package scoring

import (
	"slices"

	"kifu/internal/endgame"
)

// Shape is a position on which the rule books have something to say.
type Shape = endgame.Shape

// The shapes.
const (
	SekiShape         = endgame.Seki
	BentFour          = endgame.BentFour
	TenThousandYearKo = endgame.TenThousandYearKo
	DoubleKo          = endgame.DoubleKo
	TripleKo          = endgame.TripleKo
	QuadrupleKo       = endgame.QuadrupleKo
	QuintupleKo       = endgame.QuintupleKo
	EternalLife       = endgame.EternalLife
	OneSidedDame      = endgame.OneSidedDame
)

// Shapes lists them all.
func Shapes() []Shape {
	return []Shape{
		SekiShape, BentFour, TenThousandYearKo, DoubleKo, TripleKo, QuadrupleKo, QuintupleKo, EternalLife, OneSidedDame,
	}
}

// shapes names the shapes of a finished board. On any other board, groups may only look like a seki.
func (f *final) shapes() []Shape {
	found := f.Shapes()
	if found == nil || f.IsUnfinished() {
		return nil
	}
	return slices.DeleteFunc(Shapes(), func(s Shape) bool { return !slices.Contains(found, s) })
}
