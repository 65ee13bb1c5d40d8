package judge

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// Lower case is dead. The textbook positions are tested where they are counted, in scoring.
func TestVerdicts(t *testing.T) {
	for name, diagram := range map[string]string{
		"stones in territory": `
			. . . X O . . . .
			. o . X O x . . .
			. . . X O x . . .
			. . . X O O O . .
			. X X X O . . . .
			. . . X O . . . .
			. . . X O . O . .
			. . . X O . . . .
			. . . X O . . . .`,
		"the stones that kill are alive": `
			x O O . x O . O X . .
			x O O x x O . O X . .
			x x x x O O . O X . .
			O O O O O . . O X . .
			. . . . . . . O X . .`,
		"a stone in ko stays": `
			. . X . X O . .
			. . X X O O . .
			. . X O O . . .
			. . X O . . . .
			. . X O . . . .`,
		"seki": `
			. . O X . O X . .
			. . O X . O X . .
			. . O X X O X . .
			. . O O O X X . .
			. . . . O X . . .
			. . . . O X . . .`,
	} {
		b, dead := kifutest.Board(t, diagram)
		for _, next := range []board.Color{board.Black, board.White} {
			for _, s := range Strings(b, next, false) {
				if s.Dead != dead[s.Head] {
					t.Errorf("%s: %+v", name, s)
				}
			}
		}
	}
}

func TestDeadStringsNeverTouch(t *testing.T) {
	for seed := range uint64(100) {
		b, _ := kifutest.Board(t, kifutest.Replay(t, kifutest.Random(seed).SGF("")).Position.String())
		dead := map[board.Vertex]bool{}
		for _, s := range Strings(b, board.Black, false) {
			dead[s.Head] = s.Dead
		}
		for head := range b.Heads() {
			for _, enemy := range b.Enemies(nil, head) {
				if dead[head] && dead[enemy] {
					t.Fatalf("seed %d: %d and %d are both dead", seed, head, enemy)
				}
			}
		}
	}
}
