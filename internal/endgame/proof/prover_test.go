package proof_test

import (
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

func walls(b *board.Board) proof.Walls {
	_, height := b.Size()
	wall := b.Head(b.Vertex(0, height-1))
	return proof.Walls{Board: b, IsSafe: func(head board.Vertex) bool { return head == wall }}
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
		b, stone, _ := corner(t, c.rows)
		p := &proof.Prover{Nodes: 200_000}
		if !p.Enclose(b, walls(b), 12, stone) {
			t.Fatalf("%s is not enclosed", c.name)
		}
		attack, defence := proof.Terms{First: board.Black}, proof.Terms{First: board.White}
		if attacked, defended := p.Solve(attack), p.Solve(defence); attacked != c.attacked || defended != c.defended {
			t.Errorf("%s: %d if attacked, %d if defended", c.name, attacked, defended)
		}
		if got := name(b, p.Opening(attack)); c.opening != "" && got != c.opening {
			t.Errorf("%s: the attack starts at %s", c.name, got)
		}
	}
}

func TestBoundsOfAFight(t *testing.T) {
	b, stone, _ := corner(t, "O....O.X\nQOOOOO.X")
	p := new(proof.Prover)
	if p.Enclose(b, walls(b), 3, stone) || !p.Enclose(b, walls(b), 4, stone) {
		t.Error("the eye space counts, and the outside liberties do not")
	}
	if got := p.Solve(proof.Terms{First: board.Black}); got != proof.Unknown {
		t.Errorf("with no nodes, the fate is %d", got)
	}
	b, stone, _ = corner(t, strings.Repeat("O.O.O.O.O.O.O.OX\n.O.O.O.O.O.O.O.X\n", 3)+"QXXXXXXXXXXXXXXX")
	if p.Enclose(b, walls(b), 200, stone) {
		t.Error("a fight of 90 points is enclosed")
	}
}

func TestAKoThreatSavesBentFourOnlyInRealPlay(t *testing.T) {
	b, stone, _ := corner(t, bentFour)
	for terms, want := range map[proof.Terms]proof.Fate{
		{Rule: proof.Hypothetical}: dies, {Rule: proof.Resumed}: dies, {Rule: proof.Resumed, Threats: 1}: lives,
	} {
		p := &proof.Prover{Nodes: 100_000}
		p.Enclose(b, walls(b), 10, stone)
		terms.First = board.Black
		if got := p.Solve(terms); got != want || !p.MetKo {
			t.Errorf("%+v: fate %d, ko %v", terms, got, p.MetKo)
		}
	}
}

// The order of moves changes no answer, so only the work shows it.
func TestALargeEyeSpaceTakesFewNodes(t *testing.T) {
	b, stone, _ := corner(t, "....O.X\n....O.X\n.X.OO.X\nQOOOXXX")
	p := &proof.Prover{Nodes: 150_000}
	if !p.Enclose(b, walls(b), 12, stone) || p.Solve(proof.Terms{First: board.White}) != lives {
		t.Errorf("unsolved, with %d nodes left", p.Nodes)
	}
}
