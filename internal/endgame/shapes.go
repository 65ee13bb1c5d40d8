package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/rules"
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
	if bentFourIn(b) != nil {
		found = append(found, BentFour)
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

// bentFourIn finds a bent four in the making: three living stones at a corner, all on the edge and with a liberty at
// each end, that touch only dead ones. If any heads are given, one must be of those. It returns the three, or nil.
func bentFourIn(b *survey.Goban, heads ...board.Vertex) []board.Vertex {
	const stones, ends = 3, 2
	width, height := b.Size()
	isAlive := func(head board.Vertex) bool { return !b.Dead[head] }
	isAsked := func(head board.Vertex) bool { return heads == nil || slices.Contains(heads, head) }
	for _, at := range [...]rules.Point{{}, {X: width - 1}, {Y: height - 1}, {X: width - 1, Y: height - 1}} {
		corner := b.VertexOf(at)
		if !b.At(corner).IsStone() || b.IsDead(corner) || b.Stones(corner) != stones {
			continue
		}
		around, inside, liberties := b.Enemies(nil, corner), b.StonesOf(corner), b.LibertiesOf(corner)
		isOffTheEdge := func(v board.Vertex) bool { return b.Point(v).X != at.X && b.Point(v).Y != at.Y }
		if len(liberties) == ends && !slices.ContainsFunc(slices.Concat(inside, liberties), isOffTheEdge) &&
			!slices.ContainsFunc(around, isAlive) && slices.ContainsFunc(around, isAsked) {
			return inside
		}
	}
	return nil
}
