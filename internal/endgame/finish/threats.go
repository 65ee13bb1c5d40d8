package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// threat is a living string that the opponent, moving first, can start a winning attack on.
type threat struct{ stone, attack board.Vertex }

// How far the players are taken to read. No one depth is right: a deeper reading
// finds more true threats and more false ones, and the model weighs them.
var (
	shallow   = reading.Effort{Quiet: 0, Nodes: 100}
	usual     = reading.Effort{Quiet: 1, Nodes: 200, Kos: 1}
	withoutKo = reading.Effort{Quiet: 1, Nodes: 200}
	deep      = reading.Effort{Quiet: 2, Nodes: 600, Kos: 1}
)

// nodesPerGame bounds the reading on a board that is far from finished. Few real games use a third of it.
const nodesPerGame = 400_000

// matters reports whether losing the string on head would cost its owner.
// A string deep in its own territory costs nothing, since its captors would have no way out and die in their turn.
func (g *ground) matters(head board.Vertex) bool {
	b := &g.board
	isOnBorder := func(stone board.Vertex) bool { return g.touches(stone, b.At(head).Opponent()) }
	return !g.isDead(head) && !g.inSeki[head] && b.InString(head, isOnBorder)
}

// guard tells the reader which stones matter. A string with a stone elsewhere is left out, unless it also has one here.
func (g *ground) guard(here, elsewhere []board.Vertex) {
	var isLeftOut [board.Cells]bool
	for _, stone := range elsewhere {
		isLeftOut[g.board.Head(stone)] = true
	}
	for _, stone := range here {
		isLeftOut[g.board.Head(stone)] = false
	}
	clear(g.reader.Guarded[:g.board.Len()])
	for head := range g.board.Heads() {
		if !isLeftOut[head] && g.matters(head) {
			g.guardString(head, true)
		}
	}
}

func (g *ground) guardString(v board.Vertex, guarded bool) {
	for stone := range g.board.String(v) {
		g.reader.Guarded[stone] = guarded
	}
}

// threats reads the guarded strings of colour c on these vertices. It stops once it has found most.
func (g *ground) threats(c board.Color, stones []board.Vertex, effort reading.Effort, most int) []threat {
	var found []threat
	read := make([]board.Vertex, 0, 32)
	for _, stone := range stones {
		head := g.board.Head(stone)
		if g.board.At(stone) != c || !g.reader.Guarded[stone] || slices.Contains(read, head) {
			continue
		}
		read = append(read, head)
		if attack := g.attack(stone, effort); attack != board.None {
			found = append(found, threat{stone, attack})
		}
		if len(found) == most {
			break
		}
	}
	return found
}

// attack returns the first move of a tactical attack or of an invasion, or None.
func (g *ground) attack(stone board.Vertex, effort reading.Effort) board.Vertex {
	if v := g.capture(stone, effort); v != board.None || effort == shallow {
		return v
	}
	return g.invasion(stone)
}

// capture returns the first move of a tactical attack, or None.
func (g *ground) capture(stone board.Vertex, effort reading.Effort) board.Vertex {
	if g.solver.Nodes <= 0 || !g.board.IsShort(stone, effort.Reach()) {
		return board.None
	}
	attack, nodes := g.reader.Recall(&g.board, stone, effort)
	g.solver.Nodes -= 1 + nodes
	return attack
}
