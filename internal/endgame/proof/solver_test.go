package proof_test

import (
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

func spell(b *board.Board, line []board.Play) string {
	var turns []string
	for _, m := range line {
		turns = append(turns, string(".BW"[m.Color])+" "+name(b, m.At))
	}
	return strings.Join(turns, ", ")
}

func solver(b *board.Board, dead *survey.Marks) *proof.Solver {
	s := &proof.Solver{Nodes: 1_000_000}
	believed := new(survey.Survey)
	believed.Take(b, dead)
	s.Take(b, dead, believed)
	return s
}

var ample = proof.Effort{Empty: 20, Nodes: 100_000}

func TestALineShowsTheFate(t *testing.T) {
	for _, c := range []struct{ name, rows, tries string }{
		{"two points", "o..oX\nqoooX", ""},
		{"square four", "..oX\n..oX\nqooX", "W a1, B b2|W a2, B b1|W b1, B a2|W b2, B a1"},
		{"bent four", "XX.oX\nXoooX\n.qXXX\nooXXX", ""},
		{"two strings", ".o.o.X\nqooXXX", ""},
		{"outside liberties", "oXX.o.X\nqoooo.X", ""},
		{"seki", "O.XXX.OX\nQOOOOOOX", "B b1, W f1|B f1, W b1"},
		{"straight four", "O....OX\nQOOOOOX", "B c1, W d1|B d1, W c1"},
		{"two eyes", ".O.OX\nQOOOX", ""},
		{"not dead at all", ".o.oX\nqoooX", "unproved"},
		{"not alive at all", "O..OX\nQOOOX", "unproved"},
	} {
		b, stone, dead := corner(t, c.rows)
		p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, proof.Hypothetical, ample, true)
		got := spell(b, p.Line[:min(p.Tried, 2)])
		if !isProved {
			got = "unproved"
		}
		if !slices.Contains(strings.Split(c.tries, "|"), got) || len(p.Assumes) > 0 {
			t.Errorf("%s: %s, assuming %v", c.name, got, p.Assumes)
		}
		wasDead := dead[b.Head(stone)]
		for _, m := range p.Line {
			if b.Pass(); m.At != board.None && !b.Try(m.Color, m.At) {
				t.Errorf("%s: %s is illegal", c.name, name(b, m.At))
			}
		}
		if isProved && wasDead != (b.At(stone) == board.Empty) {
			t.Errorf("%s: the line ends with %d on the stone's point", c.name, b.At(stone))
		}
	}
}

func TestALoserWhoDoesNotResistOnlyPasses(t *testing.T) {
	b, stone, dead := corner(t, "o..X\nq..X")
	p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, proof.Resumed, ample, false)
	if got := spell(b, p.Line); !isProved || p.Tried > 0 || strings.Count(got, "W pass") != 2 || len(p.Line) != 4 {
		t.Errorf("%s, with %d turns of tries", got, p.Tried)
	}
}

func TestAProofCoversEveryStringThatItIsAskedAbout(t *testing.T) {
	b, stone, dead := corner(t, "q.Xo...oX\nXXXoooooX")
	s := solver(b, dead)
	if _, isProved := s.Prove([]board.Vertex{stone}, proof.Resumed, ample, true); !isProved {
		t.Error("the lone stone is not proved dead")
	}
	if _, isProved := s.Prove([]board.Vertex{stone, b.Vertex(3, 0)}, proof.Resumed, ample, true); isProved {
		t.Error("a group that can live is proved dead together with a lone stone")
	}
}

func TestOnlyHypotheticalPlayLetsAStoneLiveThatIsCaptured(t *testing.T) {
	b, dead := kifutest.Board(t, "O.XO.O.\nXXXOOOO\nOOOOOOO\nXXXXXXX\n.X.XXXX")
	for rule, want := range map[proof.Rule]bool{proof.Hypothetical: true, proof.Resumed: false} {
		if _, isProved := solver(b, dead).Prove([]board.Vertex{b.Vertex(0, 0)}, rule, ample, true); isProved != want {
			t.Errorf("under rule %d, a stone in a snapback is proved alive: %t", rule, isProved)
		}
	}
}

func TestTheFirstMoveThatDecides(t *testing.T) {
	for rows, want := range map[string]string{
		"o...oX\nqooooX": "c1 c1", "O...OX\nQOOOOX": "c1 c1", "o..oX\nqoooX": "pass pass", ".o.oX\nqoooX": "pass pass",
	} {
		b, stone, dead := corner(t, rows)
		trial, _ := solver(b, dead).Try(stone, ample)
		if got := name(b, trial.Attack) + " " + name(b, trial.Defence); got != want || (trial.Fate() == proof.Unknown) != (want == "c1 c1") {
			t.Errorf("%s, and the fate %d, in\n%s", got, trial.Fate(), rows)
		}
	}
}

func TestACycleOfKosSavesOnlyStonesThatAreAttackedByIt(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		want          proof.Fate
	}{
		{"a double ko seki", ".OX.XO.O.\nOOOXXOOOO\nXO.OXXOOO\nXOOX.XOOO\nXXOOXXOOO\n.XXXOOOOO\nX.XXOOOOO", lives},
		{"three kos, with an eye against none", "OO.OXO.O\nOOOXXOOO\nOO.OXO.O\nOOOXXOOO\nXOXXXOOO\n.XX.XOOO\nXXXXXOOO", dies},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		if trial, _ := solver(b, dead).Try(b.Vertex(1, 1), ample); trial.Fate() != c.want || !trial.MetKo {
			t.Errorf("%s: %+v", c.name, trial)
		}
	}
}

func TestACaptureThatEnablesANewStone(t *testing.T) {
	const threePoints = ".XXO.O.\nOXXOOOO\nXOOOOOO\nXXXXXXX\nX.X.XXX"
	for _, c := range []struct {
		diagram string
		x, y    int
		want    bool
	}{
		{threePoints, 0, 1, true}, {threePoints, 1, 0, true}, {threePoints, 3, 0, false},
		{"O.XO.O.\nXXXOOOO\nXXXXXXX\nX.X.XXX", 0, 0, false},
		{"X.OX...\nOOXX...\nXXXXXXX\nX.X.XXX", 0, 1, false},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		if before := b.Hash(); solver(b, dead).EnablesNewStone(b.Vertex(c.x, c.y), ample) != c.want || b.Hash() != before {
			t.Errorf("not %v at %d,%d in\n%s", c.want, c.x, c.y, c.diagram)
		}
	}
}

func TestAnInvasionKillsOrMakesASeki(t *testing.T) {
	for rows, succeeds := range map[string]bool{
		"O...OX\nQOOOOX": true, "O....OX\nQOOOOOX": false, "O.X.X.OX\nQOOOOOOX": true, "O.XXX.OX\nQOOOOOOX": true,
		"O......OX\nQOOOOOOOX": false,
	} {
		b, stone, _ := corner(t, rows)
		at, isRead := (&proof.Solver{Nodes: 100_000}).Invade(b, stone, wallOf(b), ample)
		if !isRead || (at != board.None) != succeeds {
			t.Errorf("an invasion succeeds: not %t in\n%s", succeeds, rows)
		}
	}
}

func TestAnInvasionThatIsTooMuchSaysSo(t *testing.T) {
	b, stone, _ := corner(t, "O.....OX\nQOOOOOOX")
	for _, effort := range []proof.Effort{{Empty: 4, Nodes: 9000}, {Empty: 8}} {
		if at, isRead := (&proof.Solver{Nodes: 9000}).Invade(b, stone, wallOf(b), effort); isRead || at != board.None {
			t.Errorf("%+v reads %s", effort, name(b, at))
		}
	}
}

// top has a bent four at the top left.
const top = "XX.oX.X.X\nXoooXXXXX\n.oXXXOOOO\nooXXOO.O.\nXXXOOOOOO\nOOOOOOOOO\n"

func TestAThreatInASekiCountsOnlyWherePlayResumes(t *testing.T) {
	b, dead := kifutest.Board(t, top+"OOXXXXXXX\nOOX.OOO.X\nOOXXXXXXX")
	for rule, want := range map[proof.Rule]bool{proof.Hypothetical: true, proof.Resumed: false} {
		if _, isProved := solver(b, dead).Prove([]board.Vertex{b.Vertex(3, 0)}, rule, ample, true); isProved != want {
			t.Errorf("under rule %d, the bent four is proved dead: %t", rule, isProved)
		}
	}
}

func TestSixStonesMayBeANakadeAndSevenMayNot(t *testing.T) {
	for rows, want := range map[string]proof.Fate{
		"OXXOOX\nOXXXOX\nOOX.OX\nXQOOOX": dies, "OXXOOX\nOXXXOX\nOO.OOX\nXQOOXX": dies, "OXXXXXXX.OX\nQOOOOOOOOOX": lives,
	} {
		b, stone, dead := corner(t, rows)
		if trial, _ := solver(b, dead).Try(stone, ample); trial.Defended != want {
			t.Errorf("%+v in\n%s", trial, rows)
		}
	}
}

func TestResume(t *testing.T) {
	for _, c := range []struct{ name, diagram, want string }{
		{"a threat in a seki", top + "OOXXXXXXX\nOOX.OOO.X\nOOXXXXXXX", "d1, threat d8"},
		{"no threat", top + "OOOOOOOOO\nOO.O.OOOO\nOOOOOOOOO", ""},
		{"a threat that is too small", top + "OOOOOOOOO\nOOOXXXXXO\nOOO.OOO.O", ""},
		{"a trade of large strings", ".O.OX.X.X\nOOOOXXXXX\nOOOOXXXXX\nxxxxOXXXX\n.xxxOXXXX\nOOOOOXXXX\n.XXXXXXXX\noooooooXX", "a4 a8, trade"},
		{"a trade", ".O.OX.X\nOOOOXXX\nOOXXXXX\nxxOXXXX\n.xOXXXX\nOOOXXXX\n.XXXXXX\noooX.XX", "a4 a8, trade"},
		{"a trade beside a territory", ".O.OX.X\nOOOOXXX\nOOXXXXX\nxxOXXXX\n.xOXXXX\nOOOXXXX\n.XXXXXX\nooo....\n.......", ""},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		p := kifutest.Find(c.diagram, "o")[0]
		reprieve, stays := solver(b, dead).Resume(b.Vertex(p.X, p.Y))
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

func TestAProofNamesItsWallsAndTrustsNoneThatCouldFall(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		isProved      bool
		walls         int
	}{
		{"a wall with a wide territory", "o.X....\n..X....\nXXX....\n.......", true, 1},
		{"a wall whose eyes hold stones that are only judged dead", "o.Xo.o.\n..Xoooo\nXXXo.o.\nooooooo", false, 0},
		{"a gap in the wall", "oo.......\n.........\n.........\n.........\nXXXXXXXXX\n.X.XXXXXX", false, 0},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		p, isProved := solver(b, dead).Prove([]board.Vertex{b.Vertex(0, 0)}, proof.Resumed,
			proof.Effort{Empty: 8, Nodes: 9000}, false)
		if isProved != c.isProved || len(p.Assumes) != c.walls {
			t.Errorf("%s: proved %t, with %d walls", c.name, isProved, len(p.Assumes))
		}
	}
}
