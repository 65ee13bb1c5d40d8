package judge

import (
	"slices"
	"testing"

	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/proof"
)

// Each diagram has the string in question in its top left corner.
const (
	twoEyes     = "O.O.OX..\nOOOOOX..\nXXXXXX.."
	threeStones = "O.OX....\nOOXX....\nXXX....."
	twoStones   = "O.X.....\nO.X.....\nXXX....."
	inSevenEye  = "o....XO..\n...XXXO..\nXXXXOOO..\nOOOOO...."
	inEightEye  = "o....XO..\n....XXO..\nXXXXXOO..\nOOOOOO..."
	onDame      = "o......O..\n.X.....O..\n.......O.."
	stranded    = "Ox......\n........\n.......X"
)

func TestWhichStringsAreWorthASearch(t *testing.T) {
	const settled = 0
	for name, c := range map[string]struct {
		diagram string
		odds    int
		want    bool
	}{
		"a settled group":                  {twoEyes, settled, false},
		"one that is plainly alive":        {twoEyes, -plain, false},
		"one that is not quite":            {twoEyes, 1 - plain, true},
		"three stones that lack eyes":      {threeStones, -plain, true},
		"two stones that lack them":        {twoStones, -plain, false},
		"a dead stone in a cramped eye":    {inSevenEye, plain, true},
		"one with more room around it":     {inEightEye, plain, false},
		"one that nobody surrounds":        {onDame, plain, true},
		"an eyeless stone by a dead one":   {stranded, settled, true},
		"a settled stone in a cramped eye": {inSevenEye, settled, false},
	} {
		j := posed(t, c.diagram)
		if c.odds != settled {
			j.doubt(0, 0, 50, c.odds)
		}
		if got := slices.Contains(j.suspects(), j.at(0, 0)); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestTheLargestSuspectIsSearchedFirstAndNoneTwice(t *testing.T) {
	j := posed(t, corner)
	two, three, seven := j.doubt(3, 0, 50, 1), j.doubt(1, 0, 50, 1), j.doubt(0, 2, 50, -1)
	if got := j.suspects(); !slices.Equal(got, []*evidence{seven, three, two}) {
		t.Errorf("the suspects are %+v", got)
	}
	three.triedWith, two.triedWith = shallow.Nodes, shallow.Nodes-1
	if got := j.suspects(); !slices.Equal(got, []*evidence{seven, two}) {
		t.Errorf("after a search, the suspects are %+v", got)
	}
}

func TestACaptureIsRiskyForACaptorWithThreeLiberties(t *testing.T) {
	for diagram, want := range map[string]bool{
		"o.XO\nXXXO\n..OO": true,
		"o.XO\nXXXO\n...O": false,
		"o..O\nX.OO\n.OOO": true,
		"o...\nX...\nO...": true,
	} {
		if j := posed(t, diagram); j.isRiskyToTake(j.at(0, 0)) != want {
			t.Errorf("want %v for\n%s", want, diagram)
		}
	}
}

func TestWhatASearchLeavesOnAString(t *testing.T) {
	for name, c := range map[string]struct {
		odds, triedWith    int
		fate               proof.Fate
		isFought, isClosed bool
	}{
		"a real doubt":          {sure - 1, 0, proof.Dies, true, true},
		"a sure verdict":        {sure, 0, proof.Dies, false, true},
		"one that has been had": {sure, quick.Nodes, proof.Unknown, false, false},
	} {
		j := posed(t, "..oX.X.\noooXXXX\nXXXX.X.")
		s := j.doubt(2, 0, 50, c.odds)
		s.triedWith, j.solver.Nodes = c.triedWith, nodesForProofs
		j.takeSurvey()
		j.solver.Take(&j.board, &j.dead, &j.survey)
		if j.try(s); s.trial.Fate() != c.fate || s.fought != c.isFought || (s.triedWith == nodesForProofs) != c.isClosed {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestAFightThatIsTooHardIsNotTriedForEachOfItsStrings(t *testing.T) {
	for nodes, want := range map[int]int{1: shallow.Nodes, nodesForProofs: 0} {
		j := posed(t, ".o.o.X.X.\n.o.o.XXXX\nXXXXXX.X.")
		j.solver.Nodes = nodes
		j.takeSurvey()
		j.solver.Take(&j.board, &j.dead, &j.survey)
		if j.try(j.doubt(1, 0, 50, 1)); j.at(3, 0).triedWith != want {
			t.Errorf("with %d nodes, the strings are %+v and %+v", nodes, j.at(1, 0), j.at(3, 0))
		}
	}
}

func TestAStoneInKoStaysUnlessItLeansOnDeadStones(t *testing.T) {
	for diagram, wantDead := range map[string]bool{
		". X . X O .\n. X X O O .\n. X O O . .": false,
		". X . x O .\n. X X O O .\n. X O O . .": false,
		". x . X O .\n. x x O O .\n. x O O . .": true,
	} {
		j := posed(t, diagram)
		s := j.at(3, 0)
		if j.weigh(s, 5*forest.Unit); j.dead[s.head] != wantDead {
			t.Errorf("the odds are %d for\n%s", s.odds, diagram)
		}
	}
}

func TestPlayMayResumeWhereBothSidesHaveStonesAtStake(t *testing.T) {
	j := posed(t, corner)
	j.takeSurvey()
	s := j.at(1, 0)
	for other, want := range map[*evidence]bool{j.at(3, 0): false, j.at(0, 2): false, j.at(8, 2): true} {
		if s.trial.Strings = append(s.trial.Strings[:0], s.head, other.head); j.mayResume(s) != want {
			t.Errorf("want %v with %+v in the fight", want, other)
		}
	}
}
