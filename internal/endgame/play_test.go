package endgame_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/endgame"
	"kifu/rules"
)

func moves(c *endgame.Case, added []rules.Move) string {
	var turns []string
	for _, m := range added {
		turn := m.Color.String()[:1] + " pass"
		if !m.Pass {
			turn = m.Color.String()[:1] + " " + names(c, []rules.Point{m.Point})
		}
		turns = append(turns, turn)
	}
	return strings.Join(turns, ", ")
}

func TestTheLastPlays(t *testing.T) {
	for _, c := range []struct {
		name, diagram, added, protections string
		prisoners, dead                   int
	}{
		{"a ko is filled", "..X.XO..\n..XXOO..\n..XOO...\n..XO....\n..XO....", "B D5", "D5 true", 0, 0},
		{
			"a connection", "..X.XX.O..\n..XXOOOO..\n..XOO.....\n..XO....x.\n..XO......",
			"B D5, W G5", "D5 false", 0, 1,
		},
		{
			"a dead stone in a seki is taken", "o.X.O.OX..\nXXXXOOOX..\nOOOOXXXX..\n...OX.....\n...OX.....\n...OX.....",
			"B B6", "B6 false", 1, 0,
		},
	} {
		question := caseOf(t, c.diagram)
		question.MostOpen = 0
		d := decide(t, question)
		var protections []string
		for _, p := range d.Protections {
			protections = append(protections, fmt.Sprint(names(question, []rules.Point{p.Point}), " ", p.FillsKo))
		}
		dead := 0
		for plot := range d.Final.Survey.Plots {
			dead += plot.Dead
		}
		if got := moves(question, d.Added); got != c.added || strings.Join(protections, ", ") != c.protections ||
			d.Prisoners[rules.Black] != c.prisoners || dead != c.dead {
			t.Errorf("%s: %q protects %q, takes %v and leaves %d dead", c.name, got, protections, d.Prisoners, dead)
		}
	}
}

func TestTheLibertiesOfASekiAreNoOpenDame(t *testing.T) {
	for diagram, want := range map[string]int{
		"..X.O..\n..X.O..\n..XXO..":   2,
		walled("O.XXX.OX OOOOOOOX"):   0,
		walled("O.XXX.O.X OOOOOOO.X"): 2,
	} {
		if got := decide(t, caseOf(t, diagram)).OpenDame(); got != want {
			t.Errorf("%d in\n%s", got, diagram)
		}
	}
}

func TestWhenABorderCountsAsOpen(t *testing.T) {
	for _, c := range []struct {
		open           int
		finished, want bool
	}{{2, false, false}, {3, false, true}, {12, true, false}, {13, true, true}} {
		if got := (&endgame.Outcome{Open: c.open, Finished: c.finished}).IsUnfinished(); got != c.want {
			t.Errorf("%+v", c)
		}
	}
}
