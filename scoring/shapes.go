package scoring

import (
	"slices"

	"kifu/internal/board"
	"kifu/rules"
)

// Shape is a position on which the rule books have something to say.
type Shape string

// The shapes.
const (
	SekiShape         Shape = "seki"
	BentFour          Shape = "bent-four"
	TenThousandYearKo Shape = "ten-thousand-year-ko"
	DoubleKo          Shape = "double-ko"
	TripleKo          Shape = "triple-ko"
	EternalLife       Shape = "eternal-life"
	OneSidedDame      Shape = "one-sided-dame"
)

// Shapes lists them all.
func Shapes() []Shape {
	return []Shape{SekiShape, BentFour, TenThousandYearKo, DoubleKo, TripleKo, EternalLife, OneSidedDame}
}

// shapes names those of a finished board. On any other, groups may only look like one.
func (f *final) shapes() []Shape {
	m := f.m
	corners := []rules.Point{{}, {X: m.width - 1}, {Y: m.height - 1}, {X: m.width - 1, Y: m.height - 1}}
	var found []Shape
	if slices.ContainsFunc(corners, func(p rules.Point) bool { return m.bentFourAt(p) != nil }) {
		found = append(found, BentFour)
	}
	if len(m.sekis) > 0 {
		b := m.goban()
		defer b.release()
		for _, stones := range m.sekis {
			found = append(found, b.shapesOfSeki(m, stones)...)
		}
	}
	if found == nil || f.isUnfinished() {
		return nil
	}
	return slices.DeleteFunc(Shapes(), func(s Shape) bool { return !slices.Contains(found, s) })
}

func (b *goban) shapesOfSeki(m *Map, stones []rules.Point) []Shape {
	found, kos, shared, isOneSided := []Shape{SekiShape}, 0, 0, false
	var liberties []board.Vertex
	for _, p := range stones {
		liberties = b.Liberties(liberties, b.vertex(p), board.Cells)
	}
	for _, v := range liberties {
		around := b.Neighbors(v)
		isMouth := b.Count(around).Of(board.Empty) == 0 && slices.ContainsFunc(around[:], func(n board.Vertex) bool {
			return b.At(n).IsStone() && b.InKo(n)
		})
		if isMouth {
			kos++
		} else if m.At(b.point(v)).Kind == Dame {
			shared++
			isOneSided = isOneSided || b.isOnlyFor(board.Black, v) || b.isOnlyFor(board.White, v)
		}
	}
	if kos == 0 && isOneSided {
		return append(found, OneSidedDame)
	}
	if kos == 1 && shared > 0 {
		return append(found, TenThousandYearKo)
	}
	if kos > 1 {
		return append(found, []Shape{DoubleKo, TripleKo}[board.Bit(kos > 2)])
	}
	return found
}

// isOnlyFor reports whether a player can fill a point and threaten nothing, where his opponent would be in atari.
func (b *goban) isOnlyFor(c board.Color, v board.Vertex) bool {
	const beforeAtari = 2
	around := b.Neighbors(v)
	return !b.SelfAtari(c, v) && b.SelfAtari(c.Opponent(), v) &&
		!slices.ContainsFunc(around[:], func(n board.Vertex) bool {
			return b.At(n) == c.Opponent() && b.CountLiberties(n, beforeAtari+1) <= beforeAtari
		})
}

// bentFourAt returns the dead stones around a bent four in the making at a corner: three living stones on the edge,
// with a liberty at each end, that touch only dead ones.
func (m *Map) bentFourAt(corner rules.Point) (dead []rules.Point) {
	const stones, ends = 3, 2
	killer := m.At(corner)
	if killer.Kind != Stone || !m.hasDead() {
		return nil
	}
	inside, liberties := []rules.Point{corner}, 0
	for i := 0; i < len(inside); i++ {
		if p := inside[i]; len(inside) > stones || p.X != corner.X && p.Y != corner.Y {
			return nil
		}
		for _, n := range m.neighbors(inside[i]) {
			switch cell := m.At(n); {
			case cell.Dead == killer.Owner.Opponent():
				dead = append(dead, n)
			case cell.Kind != Stone && (n.X == corner.X || n.Y == corner.Y):
				liberties++
			case cell != killer:
				return nil
			case !slices.Contains(inside, n):
				inside = append(inside, n)
			}
		}
	}
	if len(inside) != stones || liberties != ends {
		return nil
	}
	return dead
}

// isInBentFour reports whether a dead stone is of the string around one.
func (m *Map) isInBentFour(stone rules.Point) bool {
	b := m.goban()
	defer b.release()
	corner := rules.Point{X: (m.width - 1) * (2 * stone.X / m.width), Y: (m.height - 1) * (2 * stone.Y / m.height)}
	return slices.ContainsFunc(m.bentFourAt(corner), func(p rules.Point) bool {
		return b.Head(b.vertex(p)) == b.Head(b.vertex(stone))
	})
}

func (m *Map) neighbors(p rules.Point) []rules.Point {
	around := []rules.Point{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}}
	return slices.DeleteFunc(around, func(n rules.Point) bool {
		return n.X < 0 || n.Y < 0 || n.X == m.width || n.Y == m.height
	})
}
