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

func TestTheEffortThatAnAttackTakes(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		less, enough  Effort
	}{
		{"a ladder takes nodes", ".X.....\nXo.....\nX......\n.......\n.......", Effort{Nodes: 2}, Effort{Nodes: 50}},
		{"three liberties take a quiet move", "ooo.X\n..XXX\nXXX.X\n.XXXX", Effort{Nodes: 200}, Effort{Quiet: 1, Nodes: 200}},
	} {
		b, target := load(t, c.diagram)
		r := new(Reader)
		if r.Attack(b, target, c.less) != board.None || r.Attack(b, target, c.enough) == board.None ||
			b.CountLiberties(target, board.MostCounted) != c.enough.Reach() {
			t.Errorf("it is not so that %s", c.name)
		}
	}
}

func TestAKoIsRetakenOnlyWithAThreat(t *testing.T) {
	b, _ := load(t, ".XO..\nX.Xo.\n.XO..")
	ko := b.Vertex(1, 1)
	b.Play(board.White, ko)
	for kos, want := range []board.Vertex{board.None, b.Vertex(2, 1)} {
		if got := new(Reader).Attack(b, ko, Effort{Nodes: 50, Kos: kos}); got != want {
			t.Errorf("with %d threats: %d", kos, got)
		}
	}
}
