package judge

import (
	"testing"

	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/proof"
)

func TestWhichStringsGoToTheModel(t *testing.T) {
	const roomy = `
		. . . X O . . .
		. o . X O . . .
		. . . X O . . .
		. . . X O . . .`
	const bigEye = `
		. . . X O . . .
		X X . X O . . .
		O X . X O . . .
		O X X X O . . .`
	const nakade = `
		o o o . X O . . .
		X X X . X O . . .
		O O X X X O . . .
		. O O O O O . . .`
	for name, c := range map[string]struct {
		diagram               string
		x, y, owned, captured int
		isDead, isDoubtful    bool
	}{
		"a stone that is nearly always lost": {roomy, 1, 1, 10, 0, true, false},
		"one that now and then lives":        {roomy, 1, 1, 11, 0, true, true},
		"one that lives half the time":       {roomy, 1, 1, 50, 0, false, true},
		"a wall that nearly always lives":    {roomy, 4, 0, 90, 50, false, false},
		"one that now and then dies":         {roomy, 4, 0, 89, 1, false, true},
		"one that is mostly captured":        {roomy, 4, 0, 95, 51, false, true},
		"a big eye that always lives":        {bigEye, 3, 0, 100, 0, false, false},
		"one that once dies":                 {bigEye, 3, 0, 95, 5, false, true},
		"a nakade in a cramped group":        {nakade, 0, 0, 0, 0, true, true},
		"that group":                         {nakade, 0, 1, 100, 0, false, true},
	} {
		j := posed(t, c.diagram)
		s := j.at(c.x, c.y)
		s.owned, s.captured = c.owned, c.captured
		j.markDoubts()
		if j.dead[s.head] != c.isDead || s.doubtful != c.isDoubtful || s.odds > 0 != c.isDead ||
			(s.certainty() < Settled) != c.isDoubtful {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestACaptorThatDependsOnItsPrey(t *testing.T) {
	for name, c := range map[string]struct {
		diagram string
		want    bool
	}{
		"it has only shared liberties": {"X.o..\nX.o..\nXXX..\nOOO..", true},
		"it has liberties of its own":  {"X.o.X\nX..XX\nX....\nXX...", false},
		"but its prey has an eye":      {"X.o..\nX....\nX....\nXX...", true},
		"it can connect":               {"X.o..\nX.X..\nOOO..", false},
		"its prey is in atari":         {"X.oX.\nXXXX.\nOOOOO", false},
		"both are in atari":            {"X.oX.\nOOXX.\n.OO..", true},
		"they share no liberty":        {"XXo..\n.XX..\nOOO..", false},
	} {
		j := posed(t, c.diagram)
		j.takeSurvey()
		if got := j.dependsOn(j.at(0, 0), j.at(2, 0)); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAnEyeOfADeadString(t *testing.T) {
	for diagram, want := range map[string]bool{
		".oX.\nooX.\nXXX.": true, "..oX\noooX\nXXXX": true, ".oX.\nXoX.\nXXX.": false, "..oX\nXooX\nXXXX": false,
	} {
		j := posed(t, diagram)
		if got := j.hasEye(j.at(1, 1)); got != want {
			t.Errorf("%v for\n%s", got, diagram)
		}
	}
}

func TestASolvedFateOutranksTheModel(t *testing.T) {
	dies := proof.Trial{Attacked: proof.Dies, Defended: proof.Dies}
	lives := proof.Trial{Attacked: proof.Lives, Defended: proof.Lives}
	for name, c := range map[string]struct {
		trial            proof.Trial
		odds             int
		isDead, isUnsure bool
	}{
		"the model is sure of death":    {proof.Untried, sure, true, false},
		"it is nearly sure":             {proof.Untried, sure - 1, true, true},
		"it is sure of life":            {proof.Untried, -sure, false, false},
		"it cannot tell":                {proof.Untried, 0, false, true},
		"a search decides for death":    {dies, 0, true, false},
		"a search overrules it":         {lives, 5 * forest.Unit, false, false},
		"a search bears a leaning out":  {dies, forest.Unit, true, false},
		"it bears out a faint leaning":  {lives, -forest.Unit / 2, false, true},
		"the first move decides a fate": {proof.Trial{Attacked: proof.Dies, Defended: proof.Lives}, forest.Unit, true, true},
	} {
		j := posed(t, corner)
		s := j.at(8, 2)
		s.trial = c.trial
		if j.weigh(s, c.odds); j.dead[s.head] != c.isDead || s.isUnsure() != c.isUnsure {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestWhichOfTwoDeadStringsIsTheKiller(t *testing.T) {
	const diagram = `
		. . X . x o . O . .
		. . X . . . . O . .
		. . X . . . . O . .`
	for name, c := range map[string]struct {
		odds       [2]int
		isLost     bool
		blackLives bool
	}{
		"Black is the less dead":           {[2]int{1, 2}, false, true},
		"White is":                         {[2]int{2, 1}, false, false},
		"a search has found Black's death": {[2]int{1, 2}, true, false},
	} {
		j := posed(t, diagram)
		black, white := j.doubt(4, 0, 0, c.odds[0]), j.doubt(5, 0, 0, c.odds[1])
		if c.isLost {
			black.trial = proof.Trial{Attacked: proof.Dies, Defended: proof.Dies}
		}
		if j.spareKillers(); j.dead[black.head] == c.blackLives || j.dead[white.head] != c.blackLives ||
			black.odds < 0 != c.blackLives {
			t.Errorf("%s: the odds are %d and %d", name, black.odds, white.odds)
		}
	}
	j := posed(t, ". x o . X O . .\n. . . . X O . .\n. . . . X O . .")
	atHome, intruder := j.doubt(1, 0, 0, 900), j.doubt(2, 0, 0, 500)
	if j.spareKillers(); atHome.odds != -500 || !j.dead[intruder.head] {
		t.Errorf("the stone in its own territory has the odds %d", atHome.odds)
	}
}

func TestAGroupThatNoPlayCanTakeIsNeverInDoubt(t *testing.T) {
	j := posed(t, twoEyes)
	s := j.at(0, 0)
	s.owned = likelyAlive
	if j.markDoubts(); s.doubtful {
		t.Errorf("%+v", s)
	}
}

func TestCertaintyIsTheSameForLifeAndDeath(t *testing.T) {
	for _, odds := range []int{sure, -sure} {
		if got := (String{Odds: odds}).Certainty(); got != sure {
			t.Errorf("the odds %d have the certainty %d", odds, got)
		}
	}
}
