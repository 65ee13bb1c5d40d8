package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// killingShape reports whether a self-atari on v makes a nakade, which leaves only one eye when taken.
func killingShape(b *board.Board, c board.Color, v board.Vertex) bool {
	const largest = survey.LargestNakade
	var buffer [largest]board.Vertex
	shape := append(buffer[:0], v)
	for _, n := range b.Neighbors(v) {
		switch {
		case b.At(n) != c || slices.Contains(shape, n):
		case len(shape)+b.Stones(n) > largest:
			return false
		default:
			for s := range b.String(n) {
				shape = append(shape, s)
			}
		}
	}
	return survey.Nakade(b, shape) != "" && !spoilsSeki(b, c, shape)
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
