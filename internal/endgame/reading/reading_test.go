package reading

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// load returns the board and the target, which is the string drawn in o.
func load(t *testing.T, diagram string) (*board.Board, board.Vertex) {
	b := new(board.Board)
	survey.Load(b, kifutest.Replay(t, kifutest.Diagram(diagram, "")).Position)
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

func TestSolve(t *testing.T) {
	for _, c := range []struct {
		name, space        string
		attacked, defended Fate
	}{
		{"two points", "o . . o o o", Dies, Dies},
		{"three points", "o . . . o o", Dies, Lives},
		{"four points", "o . . . . o", Lives, Lives},
		{"seki", ". X X X . o", Lives, Lives},
	} {
		diagram := "o " + c.space + " X .\no o o o o o o X .\nX X X X X X X X ."
		b, target := load(t, diagram)
		s := &Solver{Nodes: 10_000}
		if !s.Enclose(b, target, func(head board.Vertex) bool { return b.Stones(head) > 8 }, 10) {
			t.Fatalf("%s is not enclosed", c.name)
		}
		attacked, defended := s.Solve(board.Black), s.Solve(board.White)
		if attacked != c.attacked || defended != c.defended {
			t.Errorf("%s: %d if attacked, %d if defended", c.name, attacked, defended)
		}
		if s.Nodes = 0; s.Solve(board.Black) != Unknown {
			t.Errorf("%s: an answer without a search", c.name)
		}
	}
}
