package proof_test

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/kifutest"
)

func TestTheWinnerGetsOnWithIt(t *testing.T) {
	for _, c := range []struct {
		name, rows, want string
		tried            int
	}{
		{"a try in a square four", "..oX\n..oX\nqooX", "W a2, B b1, W pass, B b2, W a1, B b2, W b1, B b2", 2},
		{"only liberties are filled", ".X.oX\n..ooX\nqooXX", "W pass, B a2, W pass, B c1, W pass, B b2", 0},
		{"outside liberties come first", "oXX.o.X\nqoooo.X", "W d1, B f2, W pass, B f1, W pass, B b1, W c1, B b1", 0},
		{
			"bent four", "XX.oX\nXoooX\n.qXXX\nooXXX",
			"W pass, B a3, W c1, B a2, W pass, B a1, W pass, B a3, W b1, B a2, W pass, B a3, W a1, B a3, W a2, B a3", 0,
		},
		{"a seki ends with the first capture", "O.XXX.OX\nQOOOOOOX", "B b1, W f1", 2},
		{"an attack with no threat is not shown", "O...OX\nO...OX\nQOOOOX\n..XXXX", "", 0},
		{"a straight four", "O....OX\nQOOOOOX", "B d1, W c1", 2},
		{"the dead take what they can", "o.XX.oX\nqoooooX", "W pass, B b1, W e1, B c1, W pass, B b1, W d1, B b1, W c1, B b1", 0},
	} {
		b, stone, dead := corner(t, c.rows)
		p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, proof.Hypothetical, ample, true)
		if got := spell(b, p.Line); !isProved || got != c.want || p.Tried != c.tried {
			t.Errorf("%s: %t %q, with %d turns of tries", c.name, isProved, got, p.Tried)
		}
	}
}

// The stone in question is at the top left, and the string beside it may be a wall.
func TestWhichStringsAreWalls(t *testing.T) {
	for _, c := range []struct {
		name, diagram   string
		isWall, assumed bool
	}{
		{"many liberties", "oX....\n.X....\nXX....\n......", true, true},
		{"two eyes of its own", "oX.X.X\n.XXXXX\nXXOOOO\nOOO.O.", true, false},
		{"three liberties at home", "oX..X.X\n.XXX.XX\nXXOOOOO\nOOO.O.O", true, true},
		{"a dead stone among those", "oX..oX.X\n.XXX.XXX\nXXOOOOOO\nOOO.O.OO", false, false},
		{"two liberties in a wide territory", "oX.....\n.X.XXXX\nXXXOOOO\nOOOO.O.", true, true},
		{"a dead stone in that territory", "oX....o.\n.X.XXXXX\nXXXOOOOO\nOOOO.O.O", true, false},
		{"one point at home, and a connection", "oX.X.X.\n.X.XXXX\nXX.XOOO\nOOOOO.O\n.OOOOOO", false, false},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		s, stone, wall := solver(b, dead), b.Vertex(0, 0), b.Head(b.Vertex(1, 0))
		trial, _ := s.Try(stone, ample)
		p, isProved := s.Prove([]board.Vertex{stone}, proof.Resumed, ample, false)
		if !isProved || slices.Contains(trial.Walls, wall) != c.isWall || slices.Contains(p.Assumes, wall) != c.assumed {
			t.Errorf("%s: %+v, %+v", c.name, trial, p)
		}
	}
}
