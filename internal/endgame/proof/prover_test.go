package proof_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// corner walls some rows in with Black stones that have two eyes. The stone in question is the first Q.
func corner(t *testing.T, rows string) (b *board.Board, stone board.Vertex, dead *survey.Marks) {
	t.Helper()
	lines := kifutest.Rows(rows)
	wall := strings.Repeat("X", len(lines[0]))
	diagram := strings.Join(append(lines, wall, ".X."+wall[3:], wall), "\n")
	b, dead = kifutest.Board(t, strings.NewReplacer("Q", "O", "q", "o").Replace(diagram))
	p := kifutest.Find(diagram, "Qq")[0]
	return b, b.Vertex(p.X, p.Y), dead
}

// wallOf is the ground of a corner.
func wallOf(b *board.Board) proof.Ground {
	_, height := b.Size()
	return func(v board.Vertex) board.Color {
		if b.Head(v) == b.Head(b.Vertex(0, height-1)) {
			return board.Black
		}
		return board.Empty
	}
}

func name(b *board.Board, v board.Vertex) string {
	if v == board.None {
		return "pass"
	}
	x, y := b.XY(v)
	return fmt.Sprintf("%c%d", 'a'+x, y+1)
}

const (
	lives, dies = proof.Lives, proof.Dies
	bentFour    = "XX.OX\nXOOOX\n.QXXX\nOOXXX"
)

func TestTextbookFates(t *testing.T) {
	for _, c := range []struct {
		name, rows         string
		attacked, defended proof.Fate
		opening            string
	}{
		{"two eyes", ".O.OX\nQOOOX", lives, lives, ""},
		{"two points", "O..OX\nQOOOX", dies, dies, ""},
		{"straight three", "O...OX\nQOOOOX", dies, lives, "c1"},
		{"straight three with outside liberties", "O...O.X\nQOOOO.X\n..XXXXX", dies, lives, "c1"},
		{"straight four", "O....OX\nQOOOOOX", lives, lives, ""},
		{"square four", "..OX\n..OX\nQOOX", dies, dies, ""},
		{"bulky five", "...OX\n..OOX\nQOOXX", dies, lives, "b1"},
		{"rabbity six", "O..OOX\nO...OX\nOO.OOX\nXQOOXX", dies, lives, "c2"},
		{"seki", "O.XXX.OX\nQOOOOOOX", lives, lives, ""},
		{"an almost filled bulky five", "XX.OX\nXXOOX\nQOOXX", dies, dies, ""},
		{"a false eye", ".O.OXX\nQOOXXX", dies, dies, ""},
		{"a chain of false eyes", ".O.O.OXX\nQOOXOXXX", dies, dies, ""},
		{"bent four", bentFour, dies, dies, ""},
		{"an eye against none", ".O.XO.X\nQOOXOOX\nXXXOXXX", dies, dies, ""},
		{"a snapback", "X.OX\nQOXX\nXXXX", dies, dies, ""},
	} {
		b, stone, dead := corner(t, c.rows)
		trial, isEnclosed := solver(b, dead).Try(stone, ample)
		if !isEnclosed || trial.Attacked != c.attacked || trial.Defended != c.defended {
			t.Errorf("%s: %+v", c.name, trial)
		}
		if got := name(b, trial.Attack); got != cmp.Or(c.opening, "pass") {
			t.Errorf("%s: the attack starts at %s", c.name, got)
		}
	}
}

func TestBoundsOfAFight(t *testing.T) {
	b, stone, dead := corner(t, "O....O.X\nQOOOOO.X")
	s := solver(b, dead)
	if _, isEnclosed := s.Try(stone, proof.Effort{Empty: 3, Nodes: 1000}); isEnclosed {
		t.Error("the eye space does not count")
	}
	if trial, isEnclosed := s.Try(stone, proof.Effort{Empty: 4}); !isEnclosed || trial.Attacked != proof.Unknown {
		t.Errorf("with no nodes, and no room for the outside liberties: %+v", trial)
	}
	s.Nodes = 0
	if _, isEnclosed := s.Try(stone, ample); isEnclosed {
		t.Error("a fight is laid out when the nodes of the board are used up")
	}
	b, stone, dead = corner(t, strings.Repeat("o.o.o.o.o.o.o.oX\n.o.o.o.o.o.o.o.X\n", 3)+"qXXXXXXXXXXXXXXX")
	if _, isEnclosed := solver(b, dead).Try(stone, proof.Effort{Empty: 200}); isEnclosed {
		t.Error("a fight of 90 points is enclosed")
	}
}

func TestBentFourDiesUnderBothRulesIfThereIsNoKoThreat(t *testing.T) {
	b, stone, dead := corner(t, strings.NewReplacer("O", "o", "Q", "q").Replace(bentFour))
	for _, rule := range []proof.Rule{proof.Hypothetical, proof.Resumed} {
		if p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, rule, ample, true); !isProved || !p.MetKo {
			t.Errorf("rule %d: %+v", rule, p)
		}
	}
}

// The order of moves changes no answer, so only the work shows it.
func TestALargeEyeSpaceTakesFewNodes(t *testing.T) {
	b, stone, dead := corner(t, "....o.X\n....o.X\n.X.oo.X\nqoooXXX")
	s := solver(b, dead)
	if trial, _ := s.Try(stone, proof.Effort{Empty: 12, Nodes: 150_000}); trial.Defended != lives {
		t.Errorf("unsolved: %+v", trial)
	}
}
