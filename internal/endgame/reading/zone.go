package reading

import (
	"slices"

	"kifu/internal/board"
)

// maxZone is the most points in a zone, so that a set of them fits a word.
const maxZone = 64

// zone is an enclosed fight: all that connects to a string without crossing a safe one.
type zone struct {
	board *board.Board
	// safe says, by its head, that a string cannot be caught up in the fight.
	safe func(head board.Vertex) bool
	// points holds where either side may play, and outside the liberties that only need filling.
	points  []board.Vertex
	outside []outsideLiberty
	// walls holds a stone of each safe string around the zone.
	walls []board.Vertex
	seen  [board.Cells]bool
}

// outsideLiberty is a dame between one string of the fight and an opposing wall. It can
// make no eye and connect nothing, so it only costs the filler a move, and any is as good as another.
type outsideLiberty struct {
	at, of board.Vertex
	filler board.Color
}

// enclose finds the zone of the string on target. It reports false if more than most of its points are empty.
func (z *zone) enclose(target board.Vertex, most int) bool {
	b := z.board
	z.points = append(z.points[:0], target)
	z.outside = z.outside[:0]
	z.walls = z.walls[:0]
	z.seen[target] = true
	for i := 0; i < len(z.points) && most >= 0; i++ {
		for _, n := range b.Neighbors(z.points[i]) {
			if b.At(n) != board.Edge && !z.seen[n] {
				most -= z.meet(n)
			}
		}
	}
	for _, v := range z.points {
		z.seen[v] = false
	}
	for _, o := range z.outside {
		z.seen[o.at] = false
	}
	// A large target's own points come into play only when it is too late.
	if b.Stones(target) > LargestNakade {
		z.points = slices.DeleteFunc(z.points, func(v board.Vertex) bool { return b.Head(v) == b.Head(target) })
	}
	slices.SortStableFunc(z.outside, func(x, y outsideLiberty) int { return int(x.of - y.of) })
	return most >= 0 && len(z.points) <= maxZone
}

// meet takes in a vertex next to the zone, and returns the number of empty points that this adds.
func (z *zone) meet(v board.Vertex) int {
	b := z.board
	if z.isWall(v) {
		if !slices.Contains(z.walls, b.Head(v)) {
			z.walls = append(z.walls, b.Head(v))
		}
		return 0
	}
	z.seen[v] = true
	if b.At(v) != board.Empty {
		z.points = append(z.points, v)
		return 0
	}
	if of := z.outsideOf(v); of != board.None {
		z.outside = append(z.outside, outsideLiberty{v, of, b.At(of).Opponent()})
		return 0
	}
	z.points = append(z.points, v)
	return 1
}

func (z *zone) isWall(v board.Vertex) bool {
	b := z.board
	return b.At(v).IsStone() && b.Head(v) != b.Head(z.points[0]) && z.safe(b.Head(v))
}

func (z *zone) touchesWall(v board.Vertex, c board.Color) bool {
	around := z.board.Neighbors(v)
	return slices.ContainsFunc(around[:], func(n board.Vertex) bool { return z.board.At(n) == c && z.isWall(n) })
}

// outsideOf returns the head of the string whose outside liberty v is, or None.
func (z *zone) outsideOf(v board.Vertex) board.Vertex {
	b, of := z.board, board.None
	for _, n := range b.Neighbors(v) {
		if !b.At(n).IsStone() || z.isWall(n) {
			continue
		}
		if of != board.None && of != b.Head(n) {
			return board.None
		}
		of = b.Head(n)
	}
	if of == board.None {
		return board.None
	}
	owner := b.At(of)
	around := b.Neighbors(v)
	for _, n := range append(around[:], v) {
		if b.At(n) == board.Empty && (!z.touchesWall(n, owner.Opponent()) || z.touchesWall(n, owner)) {
			return board.None
		}
	}
	return of
}

// holdsWall reports whether the string on head is a wall, or has joined one.
func (z *zone) holdsWall(head board.Vertex) bool {
	return slices.ContainsFunc(z.walls, func(wall board.Vertex) bool { return z.board.Head(wall) == head })
}
