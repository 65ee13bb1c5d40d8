package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// centre returns the point of a shape with the most neighbours in it, their
// number, and the number of adjacent pairs in the shape.
func centre(b *board.Board, shape []board.Vertex) (best board.Vertex, most, links int) {
	for _, v := range shape {
		count := 0
		for _, n := range b.Neighbors(v) {
			if slices.Contains(shape, n) {
				count++
			}
		}
		links += count
		if count > most {
			best = v
			most = count
		}
	}
	return best, most, links / 2
}

// isNakade reports whether an eye space of this shape can be reduced to one eye.
func isNakade(b *board.Board, shape []board.Vertex) bool {
	_, most, links := centre(b, shape)
	switch len(shape) {
	case 4:
		return most == 3 || links == 4 // pyramid or square
	case 5:
		return most == 4 || links == 5 // crossed or bulky
	case 6:
		return most == 4 && links == 6 // rabbity
	}
	return len(shape) < 4
}

// vitalPoint returns the point that decides whether a space makes one eye or two, or None.
func vitalPoint(b *board.Board, space []board.Vertex) board.Vertex {
	if v, most, _ := centre(b, space); most >= 2 && isNakade(b, space) {
		return v
	}
	return board.None
}

// killingShape reports whether a self-atari on v makes a nakade, which leaves only one eye when taken.
func killingShape(b *board.Board, c board.Color, v board.Vertex) bool {
	const largest = reading.LargestNakade
	var buffer [largest]board.Vertex
	shape := append(buffer[:0], v)
	for _, n := range b.Neighbors(v) {
		if b.At(n) != c || slices.Contains(shape, n) {
			continue
		}
		if len(shape)+b.Stones(n) > largest {
			return false
		}
		for s := range b.String(n) {
			shape = append(shape, s)
		}
	}
	return isNakade(b, shape) && !spoilsSeki(b, c, shape)
}

// spoilsSeki reports whether a sacrifice is more likely a blunder: its stones have
// an eye of their own, or those around them have liberties to spare.
func spoilsSeki(b *board.Board, c board.Color, shape []board.Vertex) bool {
	const spare = 4
	for _, s := range shape {
		for _, n := range b.Neighbors(s) {
			var buffer [spare]board.Vertex
			switch b.At(n) {
			case c.Opponent():
				if len(b.Liberties(buffer[:0], n, spare)) == spare {
					return true
				}
			case board.Empty:
				around := b.Neighbors(n)
				foreign := func(v board.Vertex) bool { return v != shape[0] && b.At(v) != c && b.At(v) != board.Edge }
				if n != shape[0] && len(shape) > 2 && !slices.ContainsFunc(around[:], foreign) {
					return true
				}
			}
		}
	}
	return false
}
