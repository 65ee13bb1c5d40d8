package finish

import (
	"slices"

	"kifu/internal/board"
)

// protect returns the best move that meets a threat, or None.
func (f *finisher) protect(c board.Color, t threat) board.Vertex {
	b, now := f.board, f.worth(c)
	before := len(f.threats(c, t.attack))
	best, bestValue := board.None, 0
	for _, v := range f.defences(c, t) {
		if !b.Try(c, v) {
			continue
		}
		captured := len(b.Removed())
		left := f.threats(c, t.attack)
		if len(left) <= before && !slices.ContainsFunc(left, func(u threat) bool { return b.Head(u.stone) == b.Head(t.stone) }) && !b.InAtari(v) {
			// A threat that is left, or that the last dame will bring, costs another move.
			latent := f.latent(c, anywhere)
			value := 8*(captured+f.worth(c)-now-max(f.places(left), f.places(latent))) - 3*len(left) - len(latent)
			if best == board.None || value > bestValue {
				best, bestValue = v, value
			}
		}
		b.Undo()
	}
	return best
}

func distance(b *board.Board, v, w board.Vertex) int {
	x, y := b.XY(v)
	toX, toY := b.XY(w)
	return max(x-toX, toX-x) + max(y-toY, toY-y)
}

// defences lists the moves that might meet a threat.
func (f *finisher) defences(c board.Color, t threat) []board.Vertex {
	const most = 24
	b := f.board
	moves := b.Liberties([]board.Vertex{t.attack}, t.stone, most)
	for _, enemy := range b.Enemies(nil, t.stone) {
		var buffer [4]board.Vertex
		if len(b.Liberties(buffer[:0], enemy, len(buffer))) < len(buffer) {
			moves = b.Liberties(moves, enemy, most)
		}
	}
	for _, v := range slices.Clone(moves) {
		for _, n := range b.Neighbors(v) {
			if b.At(n) == board.Empty && len(moves) < most && !slices.Contains(moves, n) {
				moves = append(moves, n)
			}
		}
	}
	// A move that will be needed anyway may serve here too.
	for _, other := range f.latent(c, anywhere) {
		if distance(b, other.attack, t.attack) <= 6 {
			moves = b.Liberties(moves, other.stone, 2*most)
		}
	}
	f.look()
	return slices.DeleteFunc(moves, func(v board.Vertex) bool {
		return b.At(v) != board.Empty || f.survey.Owner(v) == c.Opponent() || f.overturns(c, v) || f.survey.Owner(v) == board.Empty && !f.isFillable(c, v)
	})
}
