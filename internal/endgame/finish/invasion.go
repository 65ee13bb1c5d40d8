package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
)

// Larger bounds find few more invasions, and double the time.
const (
	// mostInEyeSpace is the most empty points in which an invasion is read out.
	mostInEyeSpace   = 8
	nodesPerInvasion = 4000
)

// findSecure flags the stones that border on too much territory to be invaded.
func (g *ground) findSecure() {
	b := &g.board
	clear(g.secure[:b.Len()])
	for plot := range g.survey.Plots {
		if plot.Owner == board.Empty || len(plot.Points)-plot.Dead <= mostInEyeSpace {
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
	for stone := range g.board.String(v) {
		if g.secure[stone] {
			return true
		}
	}
	return false
}

// isCramped reports whether a string has no dame left, and little room. Small ones are left to tactical reading.
func (g *ground) isCramped(stone board.Vertex) bool {
	b := &g.board
	if b.Stones(stone) <= survey.LargestNakade || g.isSecure(stone) {
		return false
	}
	var buffer [board.MostCounted]board.Vertex
	return !slices.ContainsFunc(
		b.Liberties(buffer[:0], stone, len(buffer)),
		func(v board.Vertex) bool { return g.owner[v] != b.At(stone) },
	)
}

// invasion returns a move that kills a cramped string or makes it a seki, or None.
func (g *ground) invasion(stone board.Vertex) board.Vertex {
	b, c := &g.board, g.board.At(stone)
	if g.nodes <= 0 || g.unreadable[b.Signature(stone)] || !g.isCramped(stone) {
		return board.None
	}
	key := g.surroundingsOf(stone)
	if attack, known := g.attacks[key]; known {
		return attack
	}
	isWall := func(head board.Vertex) bool {
		return g.living(head) == c.Opponent() || g.living(head) == c && g.isSecure(head)
	}
	if !g.prover.Enclose(b, proof.Walls{Board: b, IsSafe: isWall}, mostInEyeSpace, stone) {
		g.unreadable[b.Signature(stone)] = true
		return board.None
	}

	g.prover.Nodes = nodesPerInvasion
	g.attacks[key] = g.prover.Invade()
	g.nodes -= nodesPerInvasion - g.prover.Nodes
	g.unreadable[b.Signature(stone)] = g.prover.Nodes <= 0
	return g.attacks[key]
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
