package proof_test

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/kifutest"
)

func TestTheKillerOfAnEyelessGroupOnlyTakesItsLiberties(t *testing.T) {
	for _, rows := range []string{".X.oX\n..ooX\nqooXX", "...X\n.q.X\n...X", "q........X\n.XXXXXXXXX", "..X\nq.X\no.X"} {
		b, stone, dead := corner(t, rows)
		liberties := b.Liberties(nil, stone, board.MostCounted)
		p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, proof.Resumed, ample, false)
		isAstray := func(m board.Play) bool { return m.Color == board.Black && !slices.Contains(liberties, m.At) }
		if checkLine(t, b, stone, true, p); !isProved || slices.ContainsFunc(p.Line, isAstray) {
			t.Errorf("%s in\n%s", spell(b, p.Line), rows)
		}
	}
}

func TestALineStaysNearItsGroup(t *testing.T) {
	for _, rows := range []string{
		".oX.o.o.X\nq.XoooooX", "XXXXXXXX.o.X\nXXXXXXXq.oXX", ".X......oq.X\nXXXXXXXXoo.X", "q.X.X.X.o.X\n..XXXXXXo.X",
		".q.o.o.o.oX", "XXXXXXXX.q.X\no.o.o.o.oXXX",
	} {
		b, stone, dead := corner(t, rows)
		p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, proof.Resumed, ample, true)
		isFar := func(m board.Play) bool {
			return m.At != board.None && !b.InString(stone, func(v board.Vertex) bool { return b.Distance(v, m.At) <= 4 })
		}
		if !isProved || slices.ContainsFunc(p.Line, isFar) {
			t.Errorf("%t: %s in\n%s", isProved, spell(b, p.Line), rows)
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
