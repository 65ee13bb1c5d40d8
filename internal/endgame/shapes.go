package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// Shape is a position on which the rule books have something to say.
type Shape string

// The shapes.
const (
	Seki              Shape = "seki"
	BentFour          Shape = "bent-four"
	TenThousandYearKo Shape = "ten-thousand-year-ko"
	DoubleKo          Shape = "double-ko"
	TripleKo          Shape = "triple-ko"
	QuadrupleKo       Shape = "quadruple-ko"
	QuintupleKo       Shape = "quintuple-ko"
	EternalLife       Shape = "eternal-life"
	OneSidedDame      Shape = "one-sided-dame"
)

// Shapes names the shapes of the final board, in no order. On an unfinished board, groups may only look like a seki.
func (o *Outcome) Shapes() (found []Shape) {
	b := o.Final
	for _, corner := range corners(b) {
		if around, _ := bentFourAt(b, corner); around != nil {
			found = append(found, BentFour)
		}
	}
	for _, stones := range b.Survey.Sekis() {
		shape, _, _ := shapeOfSeki(b, stones)
		found = append(found, Seki, shape)
	}
	return found
}

// shapeOfSeki names a seki by its kos and its shared liberties, and lists both.
func shapeOfSeki(b *survey.Goban, stones []board.Vertex) (shape Shape, kos, shared []board.Vertex) {
	for _, v := range b.LibertiesOf(stones...) {
		if b.Beside(v, b.InKo) {
			kos = append(kos, v)
		} else if b.Survey.Owner(v) == board.Empty {
			shared = append(shared, v)
		}
	}
	isOneSided := func(v board.Vertex) bool { return isOnlyFor(b, board.Black, v) || isOnlyFor(b, board.White, v) }
	switch {
	case len(kos) == 0 && slices.ContainsFunc(shared, isOneSided):
		return OneSidedDame, kos, shared
	case len(kos) == 1 && shared != nil:
		return TenThousandYearKo, kos, shared
	case len(kos) == 2:
		return DoubleKo, kos, shared
	case len(kos) > 2:
		return TripleKo, kos, shared
	}
	return Seki, kos, shared
}

// isOnlyFor reports whether a player can fill a point and threaten nothing, where his opponent would be in atari.
func isOnlyFor(b *survey.Goban, c board.Color, v board.Vertex) bool {
	isThreatened := func(n board.Vertex) bool { return b.At(n) == c.Opponent() && b.IsShort(n, 2) }
	return !b.SelfAtari(c, v) && b.SelfAtari(c.Opponent(), v) && !b.Beside(v, isThreatened)
}

func corners(b *survey.Goban) [4]board.Vertex {
	width, height := b.Size()
	return [4]board.Vertex{b.Vertex(0, 0), b.Vertex(width-1, 0), b.Vertex(0, height-1), b.Vertex(width-1, height-1)}
}

// bentFourAt finds a bent four in the making at a corner: three living stones on the edge, with a liberty at each end,
// that touch only dead ones. It returns the heads of the dead strings, and the three stones.
func bentFourAt(b *survey.Goban, corner board.Vertex) (around, inside []board.Vertex) {
	const stones, ends = 3, 2
	if !b.At(corner).IsStone() || b.IsDead(corner) || b.Stones(corner) != stones {
		return nil, nil
	}
	around, inside = b.Enemies(nil, corner), b.StonesOf(corner)
	liberties, at := b.LibertiesOf(corner), b.Point(corner)
	isOffTheEdge := func(v board.Vertex) bool { return b.Point(v).X != at.X && b.Point(v).Y != at.Y }
	isAlive := func(head board.Vertex) bool { return !b.Dead[head] }
	if len(liberties) != ends || slices.ContainsFunc(slices.Concat(inside, liberties), isOffTheEdge) ||
		slices.ContainsFunc(around, isAlive) {
		return nil, nil
	}
	return around, inside
}

// bentFourIn returns the three stones of a bent four that lies inside some dead strings, or nil.
func bentFourIn(b *survey.Goban, heads []board.Vertex) []board.Vertex {
	for _, corner := range corners(b) {
		around, inside := bentFourAt(b, corner)
		if slices.ContainsFunc(around, func(head board.Vertex) bool { return slices.Contains(heads, head) }) {
			return inside
		}
	}
	return nil
}
