package judge

import (
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// halved is a square board that two walls share out.
func halved(size int) string {
	return strings.Repeat("...XO"+strings.Repeat(".", size-5)+"\n", size)
}

func TestThirteenLinesAreTheLargestSmallBoard(t *testing.T) {
	for size, want := range map[int]bool{9: true, 13: true, 14: false} {
		if posed(t, halved(size)).isSmall() != want {
			t.Errorf("%d lines: want %v", size, want)
		}
	}
}

func TestLargeEmptyTerritoriesTakeTwoRounds(t *testing.T) {
	j := posed(t, halved(19))
	if j.playRounds(0); j.results.playouts != largeRounds[0]+largeRounds[1] || len(j.playout.start) > 0 {
		t.Errorf("there are %d playouts, on %v", j.results.playouts, j.playout.start)
	}
}

func TestPlayoutsKeepOutOfTerritoryThatNoDoubtTouches(t *testing.T) {
	j := posed(t, "..X.O...\n..X.O...\n..X.O...")
	j.takeSurvey()
	j.doubt(4, 0, 50, 0)
	j.freeze(func(survey.Plot) bool { return true })
	if p := &j.playout; len(p.frozen) != 6 || len(p.start) != 12 || j.results.frozenOwner[p.frozen[0]] != board.Black {
		t.Errorf("%v are frozen, and %v open", p.frozen, p.start)
	}
}

func TestWhenPlayoutsStillDisagree(t *testing.T) {
	for owned, want := range map[int]bool{0: false, 30: false, 31: true, 89: true, 90: false} {
		if s := (evidence{owned: owned}); s.isContested() != want {
			t.Errorf("at %d per cent: want %v", owned, want)
		}
	}
}
