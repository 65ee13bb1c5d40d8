package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
)

// Larger bounds find few more invasions, and double the time.
var invading = proof.Effort{Empty: 8, Nodes: 4000}

// findSecure flags the stones that border on too much territory to be invaded.
func (g *ground) findSecure() {
	b := &g.board
	clear(g.secure[:b.Len()])
	for plot := range g.survey.Plots {
		if plot.Owner == board.Empty || len(plot.Points)-plot.Dead <= invading.Empty {
			continue
		}
		for _, v := range plot.Points {
			for _, n := range b.Neighbors(v) {
				if g.living(n) == plot.Owner && !g.secure[n] {
					for stone := range b.String(n) {
						g.secure[stone] = true
					}
				}
			}
		}
	}
}

func (g *ground) isSecure(v board.Vertex) bool {
	return g.board.InString(v, func(stone board.Vertex) bool { return g.secure[stone] })
}

// isCramped reports whether a string has no dame left, and little room. Small ones are left to tactical reading.
func (g *ground) isCramped(stone board.Vertex) bool {
	b := &g.board
	var buffer [board.MostCounted]board.Vertex
	isOutside := func(v board.Vertex) bool { return g.owner[v] != b.At(stone) }
	return b.Stones(stone) > survey.LargestNakade && b.Contacts(stone) > 0 && !g.isSecure(stone) &&
		!slices.ContainsFunc(b.Liberties(buffer[:0], stone, len(buffer)), isOutside)
}

// invasion returns a move that kills a cramped string or makes it a seki, or None.
func (g *ground) invasion(stone board.Vertex) board.Vertex {
	b, c := &g.board, g.board.At(stone)
	if g.solver.Nodes <= 0 || g.unreadable[b.Signature(stone)] || !g.isCramped(stone) {
		return board.None
	}
	key := g.surroundingsOf(stone)
	if attack, known := g.invasions[key]; known {
		return attack
	}
	safe := func(v board.Vertex) board.Color {
		if g.living(v) == c && !g.isSecure(v) {
			return board.Empty
		}
		return g.living(v)
	}
	attack, isRead := g.solver.Invade(b, stone, safe, invading)
	g.invasions[key], g.unreadable[b.Signature(stone)] = attack, !isRead
	return attack
}

// surroundingsOf is a hash of a string's liberties and of all that stands beside those, which is its eye space.
// It stays the same while dame are filled elsewhere along the string.
func (g *ground) surroundingsOf(stone board.Vertex) (key uint64) {
	b := &g.board
	var buffer [board.MostCounted]board.Vertex
	for _, v := range b.Liberties(buffer[:0], stone, len(buffer)) {
		for _, n := range b.Neighbors(v) {
			liberties := 0
			if b.At(n).IsStone() && b.Head(n) != b.Head(stone) {
				liberties = b.CountLiberties(n, board.MostCounted)
			}
			random := board.Random(uint64(v)<<24 + uint64(n)<<8 + uint64(liberties)<<2 + uint64(b.At(n)))
			key += random.Uint64()
		}
	}
	return key
}
