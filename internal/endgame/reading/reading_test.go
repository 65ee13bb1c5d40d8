package reading

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// load returns the board and the target, which is the string drawn in o.
func load(t *testing.T, diagram string) (*board.Board, board.Vertex) {
	b := new(board.Board)
	b.Load(board.Snapshot(kifutest.Replay(t, kifutest.Diagram(diagram, "")).Position))
	p := kifutest.Find(diagram, "o")[0]
	return b, b.Vertex(p.X, p.Y)
}

func TestAttack(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		falls         bool
	}{
		{"ladder", `
			. X . . . . .
			X o . . . . .
			X . . . . . .
			. . . . . . .
			. . . . . . .`, true},
		{"room to run", `
			. . . . . . .
			. . . X . . .
			. . . o . . .
			. . . . . . .
			. . . . . . .`, false},
		{"snapback", `
			X o o . . O X
			X X X O O O X
			. . X X X X X`, true},
	} {
		b, target := load(t, c.diagram)
		before, r := b.Hash(), new(Reader)
		r.Guarded[target] = true
		if falls := r.Attack(b, target, Effort{Quiet: 1, Nodes: 500}) != board.None; falls != c.falls || b.Hash() != before {
			t.Errorf("%s: falls is %v", c.name, falls)
		}
	}
}
