package finish

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// groundOf loads a diagram with Black to move, and returns where its p lies in the standard view.
func groundOf(t *testing.T, diagram string) (*Finisher, board.Vertex) {
	t.Helper()
	b, dead := kifutest.Board(t, diagram)
	f := new(Finisher)
	f.load(b, dead, board.Black, board.None)
	f.findDame()
	v := board.Vertex(0)
	for f.board.At(v) == board.Edge || f.view.Original(v) != kifutest.Vertices(b, diagram, "p")[0] {
		v++
	}
	return f, v
}

func TestHowReadilyBlackFillsADame(t *testing.T) {
	for name, c := range map[string]struct {
		diagram string
		want    ease
	}{
		"between the walls": {`
			. X p O .
			. X . O .`, comfortable},
		"behind the front": {`
			. X p . . O .
			. X . . . O .`, awkward},
		"away from his stones": {`
			. X . p O .
			. X . . O .`, impossible},
		"by taking a dead stone": {`
			. X o p O .
			. X X . O .`, comfortable},
		"by taking a living one": {`
			. X O p O .
			. X X X O .`, impossible},
		"beside his own dead stone": {`
			. X p x . O .
			. X . . . O .`, impossible},
	} {
		f, v := groundOf(t, c.diagram)
		if got := f.ease(board.Black, v); got != c.want {
			t.Errorf("%s: the ease is %d, want %d", name, got, c.want)
		}
	}
}

func TestADeadStoneIsNotPutBack(t *testing.T) {
	f, v := groundOf(t, `
		. O x p X .
		. O O . X .`)
	f.play(play{board.White, v, fillsDame})
	if taken := f.board.Removed(); len(taken) != 1 || !f.overturns(board.Black, taken[0]) {
		t.Errorf("Black may play again on %v", taken)
	}
}

func TestADameIsPlainIfItStandsAloneAndJoinsNothing(t *testing.T) {
	for diagram, want := range map[string]bool{
		". X X O .\n. X p O .\n. X O O .": true,
		". X . O .\n. X p O .\n. X O O .": false,
		". . X O .\n. X p O .\n. X O O .": false,
	} {
		if f, v := groundOf(t, diagram); f.isPlain(v) != want {
			t.Errorf("want %v for\n%s", want, diagram)
		}
	}
}
