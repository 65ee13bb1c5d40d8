package proof

import (
	"slices"

	"kifu/internal/board"
)

// EnablesNewStone reports whether a small string in atari lives because its capture lets its owner keep some point
// of its own or of its captor's. Solve asks about one point only, which misses three points without capturing,
// where each side can take the other at once.
func (p *Prover) EnablesNewStone(b *board.Board, stone board.Vertex, ground Ground) bool {
	if !b.InAtari(stone) || b.Stones(stone) > largestNakade || b.InKo(stone) {
		return false
	}
	owner, liberty := b.At(stone), b.LastLiberty(stone)
	points := slices.Collect(b.String(stone))
	for _, enemy := range b.Enemies(nil, stone) {
		if b.InAtari(enemy) && b.LastLiberty(enemy) == liberty && b.Stones(enemy) <= largestNakade {
			points = slices.AppendSeq(points, b.String(enemy))
		}
	}
	if len(points) == b.Stones(stone) || liberty == board.None {
		return false
	}
	return slices.ContainsFunc(points, func(v board.Vertex) bool {
		p.forget()
		return p.enclose(b, v, owner, ground, mostEmpty) && p.Solve(Terms{First: owner.Opponent()}) == Lives
	})
}
