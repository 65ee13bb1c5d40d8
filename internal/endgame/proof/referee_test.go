package proof_test

import (
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/kifutest"
)

func spell(b *board.Board, line []proof.Move) string {
	var turns []string
	for _, m := range line {
		turns = append(turns, string(".BW"[m.Color])+" "+name(b, m.At))
	}
	return strings.Join(turns, ", ")
}

func TestALineShowsTheFate(t *testing.T) {
	for _, c := range []struct{ name, rows, want string }{
		{"two points", "o..oX\nqoooX", "W pass, B b1, W c1, B b1"},
		{"square four", "..oX\n..oX\nqooX", "W b2, B a1, W pass, B a2, W b1, B a2, W a1, B a2"},
		{"bent four", "XX.oX\nXoooX\n.qXXX\nooXXX", "W pass, B a3, W c1, B a2, W pass, B a1, W pass, B a3, W b1, B a2, W pass, B a3, W a1, B a3, W a2, B a3"},
		{"two strings", ".o.o.X\nqooXXX", "W pass, B e1, W pass, B c1, W pass, B a1"},
		{"outside liberties", "oXX.o.X\nqoooo.X", "W d1, B f2, W pass, B f1, W pass, B b1, W c1, B b1"},
		{"seki", "O.XXX.OX\nQOOOOOOX", "B b1, W f1, B d1, W c1"},
		{"straight four", "O....OX\nQOOOOOX", "B d1, W c1"},
		{"not dead at all", ".o.oX\nqoooX", "unproved"},
		{"not alive at all", "O..OX\nQOOOX", "unproved"},
	} {
		b, stone, dead := corner(t, c.rows)
		r := proof.NewReferee(b, dead)
		line, proved := r.Show(stone, proof.Hypothetical)
		r.Release()
		got := spell(b, line)
		if !proved {
			got = "unproved"
		}
		if got != c.want {
			t.Errorf("%s: %s", c.name, got)
		}
		wasDead := dead[b.Head(stone)]
		for _, m := range line {
			if b.Pass(); m.At != board.None && !b.Try(m.Color, m.At) {
				t.Errorf("%s: %s is illegal", c.name, name(b, m.At))
			}
		}
		if proved && wasDead != (b.At(stone) == board.Empty) {
			t.Errorf("%s: the line ends with %d on the stone's point", c.name, b.At(stone))
		}
	}
}

func TestProtection(t *testing.T) {
	for rows, want := range map[string]string{"o...oX\nqooooX": "c1", "o..oX\nqoooX": "pass", ".o.oX\nqoooX": "pass"} {
		b, stone, dead := corner(t, rows)
		r := proof.NewReferee(b, dead)
		if got := name(b, r.Protection(stone)); got != want {
			t.Errorf("%s in\n%s", got, rows)
		}
		r.Release()
	}
}

func TestResume(t *testing.T) {
	const top = "XX.oX.X.X\nXoooXXXXX\n.oXXXOOOO\nooXXOO.O.\nXXXOOOOOO\nOOOOOOOOO\n"
	for _, c := range []struct{ name, diagram, want string }{
		{"a threat in a seki", top + "OOXXXXXXX\nOOX.OOO.X\nOOXXXXXXX", "d1, threat d8"},
		{"no threat", top + "OOOOOOOOO\nOO.O.OOOO\nOOOOOOOOO", ""},
		{"a threat that is too small", top + "OOOOOOOOO\nOOOXXXXXO\nOOO.OOO.O", ""},
		{"a trade", ".O.OX.X\nOOOOXXX\nOOXXXXX\nxxOXXXX\n.xOXXXX\nOOOXXXX\n.XXXXXX\noooX.XX", "a4 a8, trade"},
		{"a trade beside a territory", ".O.OX.X\nOOOOXXX\nOOXXXXX\nxxOXXXX\n.xOXXXX\nOOOXXXX\n.XXXXXX\nooo....\n.......", ""},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		p := kifutest.Find(c.diagram, "o")[0]
		r := proof.NewReferee(b, dead)
		reprieve, stays := r.Resume(b.Vertex(p.X, p.Y))
		r.Release()
		var names []string
		for _, head := range reprieve.Heads {
			names = append(names, name(b, slices.Min(slices.Collect(b.String(head)))))
		}
		slices.Sort(names)
		got := strings.Join(names, " ")
		if stays {
			got += map[bool]string{true: ", trade", false: ", threat " + name(b, reprieve.Threat)}[reprieve.IsTrade]
		}
		if got != c.want {
			t.Errorf("%s: %q", c.name, got)
		}
	}
}

// A string in the race is no wall, although it could connect to one.
func TestAWallHasLibertiesToSpare(t *testing.T) {
	b, dead := kifutest.Board(t, `
		. O . O . . O X . X
		O O O O X X O X X X
		. O O O . . O X . X
		O O O O X . O X X X
		X X X X . O O X . .
		. X . X X X X X . .`)
	s := new(proof.Surroundings)
	s.Take(b, dead)
	ground := s.Around(b.Vertex(6, 0))
	for p, want := range map[[2]int]board.Color{{4, 1}: board.Empty, {3, 0}: board.White, {7, 0}: board.Black,
		{6, 0}: board.Empty} {
		if got := ground.Safe(b.Vertex(p[0], p[1])); got != want {
			t.Errorf("%v is safe for %d", p, got)
		}
	}
}
