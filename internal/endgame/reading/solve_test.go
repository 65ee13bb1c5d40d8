package reading_test

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
	"kifu/internal/kifutest"
)

// The target is the White string at the left end of the second row, inside a Black wall.
func TestSolver(t *testing.T) {
	for _, c := range []struct {
		name, top          string
		attacked, defended reading.Fate
	}{
		{"two eyes", ". O . O O O O X", reading.Lives, reading.Lives},
		{"two points", "O . . O O O O X", reading.Dies, reading.Dies},
		{"straight three", "O . . . O O O X", reading.Dies, reading.Lives},
		{"straight four", "O . . . . O O X", reading.Lives, reading.Lives},
		{"seki", "O . X X X . O X", reading.Lives, reading.Lives},
		{"two stones that become a nakade", "O . X X . O O X", reading.Dies, reading.Dies},
		{"an almost filled eye", "X X X . O O O X", reading.Dies, reading.Dies},
	} {
		for _, outside := range []string{"X X X X X X X X", ". . X X X X X X"} {
			b, _ := kifutest.Board(t, c.top+"\nO O O O O O O X\n"+outside+"\nX X X X X X X X\n. . . . . . . .")
			wall := b.Head(b.Vertex(7, 0))
			s := &reading.Solver{Nodes: 100_000}
			if !s.Enclose(b, b.Vertex(0, 1), func(head board.Vertex) bool { return head == wall }, 10) {
				t.Fatalf("%s is not enclosed", c.name)
			}
			attacked, defended := s.Solve(board.Black), s.Solve(board.White)
			if attacked != c.attacked || defended != c.defended {
				t.Errorf(
					"%s above %s: fates %d and %d, want %d and %d",
					c.name,
					outside,
					attacked,
					defended,
					c.attacked,
					c.defended,
				)
			}
			s.Nodes = 0
			if got := s.Solve(board.Black); got != reading.Unknown {
				t.Errorf("%s: with no nodes, the fate is %d", c.name, got)
			}
		}
	}
}
