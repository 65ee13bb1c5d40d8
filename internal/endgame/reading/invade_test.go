package reading_test

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
	"kifu/internal/kifutest"
)

// Black invades the eye space of a White string that has no outside liberty. p is the move that works.
func TestInvade(t *testing.T) {
	keys := map[uint64]string{}
	for name, top := range map[string]string{
		"two eyes":                "O . O . O O O X",
		"two rooms with stones":   "O . X O X . O X",
		"straight three":          "O . p . O O O X",
		"straight four":           "O . . . . O O X",
		"straight five":           "O . . . . . O X",
		"one stone makes no seki": "O . X . . . O X",
		"a third stone, and seki": "O . X p X . O X",
	} {
		diagram := top + "\nO O O O O O O X\nX X X X X X X X\n. . . . . . . ."
		b, _ := kifutest.Board(t, diagram)
		wall, want := b.Head(b.Vertex(7, 0)), board.None
		for _, p := range kifutest.Find(diagram, "p") {
			want = b.Vertex(p.X, p.Y)
		}
		s := &reading.Invader{Nodes: 10_000}
		if !s.Enclose(b, b.Vertex(0, 1), func(head board.Vertex) bool { return head == wall }, 8) {
			t.Fatalf("%s is not enclosed", name)
		}
		if other, taken := keys[s.Key()]; taken {
			t.Errorf("%s has the key of %s", name, other)
		}
		keys[s.Key()] = name
		if got := s.Invade(); got != want || s.Nodes <= 0 {
			t.Errorf("%s: Black plays %v with %d nodes left, want %v", name, got, s.Nodes, want)
		}
	}
}
