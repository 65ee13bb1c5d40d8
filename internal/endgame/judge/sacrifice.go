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
	const few = 3
	isForeign := func(v board.Vertex) bool { return v != shape[0] && b.At(v) != c && b.At(v) != board.Edge }
	spoils := func(v board.Vertex) bool {
		isEye := b.At(v) == board.Empty && v != shape[0] && len(shape) > 2 && !b.Beside(v, isForeign)
		return isEye || b.At(v) == c.Opponent() && !b.IsShort(v, few)
	}
	return slices.ContainsFunc(shape, func(stone board.Vertex) bool { return b.Beside(stone, spoils) })
}
