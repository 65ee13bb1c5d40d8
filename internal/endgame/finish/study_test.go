package finish

import (
	"math/rand/v2"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// The values are what finishing adds to Black's lead, when Black has the first dame and when White has.
func TestValuesOfFillingInTurn(t *testing.T) {
	for name, c := range map[string]struct {
		diagram      string
		black, white int
	}{
		"a move against a seki": {`
			X . o . o . X O . .
			X X X X X X X O . .
			O O O O O O . O . .
			. . . . . O O O . .
			. . . . . . . . . .`, -1, -1},
		"no move where there is room for two eyes": {`
			X . o . . . X O . .
			X X X X X X X O . .
			O O O O O O . O . .
			. . . . . O O O . .
			. . . . . . . . . .`, 0, 0},
		"a territory with a gap in its border": {`
			. . . . X O . .
			. . . . X O . .
			. . . . X O . .
			X X X . X O . .
			O O O O O O . .
			. . . . . . . .`, 12, 11},
		"a gap that is closed with a self-atari": {`
			. . . . . X O . .
			. . . . . X O . .
			. . . X X X O . .
			. . . X O O O . .
			. X X X O . . . .
			. O O O O . . . .
			O O . . . . . . .`, 16, 16},
		"a dead stone behind a dame": {`
			. . X X X X O . .
			. . X . o . O . .
			. . X X X X O . .
			. . . . . X O . .
			. . . . . X O . .`, 2, 2},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		f := new(Finisher)
		f.Study(b, dead, board.Black, board.None)
		var values [3]int
		for _, st := range f.studies {
			for _, player := range colors {
				values[player] += st.outcomes[player][first].value
			}
		}
		if values[board.Black] != c.black || values[board.White] != c.white {
			t.Errorf("%s: the values are %v, want %d and %d", name, values[1:], c.black, c.white)
		}
	}
}

// Whatever the verdicts, finishing ends, captures no living stone, and pays for no move twice.
func TestRandomBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for game := range 400 {
		b, dead := new(board.Board), new(survey.Marks)
		b.Reset(9, 9)
		for i := range 60 + random.IntN(60) {
			b.Try(colors[i%2], b.Vertex(random.IntN(9), random.IntN(9)))
		}
		var wasDead [board.Cells]bool
		for head := range b.Heads() {
			dead[head] = random.IntN(4) == 0
			for stone := range b.String(head) {
				wasDead[stone] = dead[head]
			}
		}
		f := new(Finisher)
		f.Study(b, dead, board.Black, board.None)
		for i, st := range f.studies {
			for _, other := range f.studies[:i] {
				if st.sharesMoveWith(other) {
					t.Fatalf("board %d: two spots want one move", game)
				}
			}
		}
		for _, m := range f.Choose(fitted()).Moves {
			if m.At == board.None {
				b.Pass()
				continue
			}
			if !b.Try(m.Color, m.At) {
				t.Fatalf("board %d: %v is illegal", game, m)
			}
			for _, stone := range b.Removed() {
				if takesKo := len(b.Removed()) == 1; !wasDead[stone] && !takesKo {
					t.Fatalf("board %d: %v captures living stones", game, m)
				}
			}
		}
	}
}

func TestWhatBecomesOfTheDameOfASpot(t *testing.T) {
	f := studied(t, `
		. . X X X X O . .
		. . X . o . O . .
		. . X X X X O . .
		. . . . . X O . .
		. . . . . X O . .`, board.Black)
	if len(f.studies) != 1 {
		t.Fatalf("there are %d spots", len(f.studies))
	}
	// Black closes the gap, and so surrounds the dead stone and the point behind it.
	if o := f.studies[0].outcomes[board.Black][first]; o.enclosed[board.Black] != 2 || o.freed[board.Black] != 1 ||
		o.freed[board.Empty] != 0 || o.open != 0 {
		t.Errorf("%+v", o)
	}
}

func TestSpotsShareAMoveThatHasOnePointOrMeetsOneAttack(t *testing.T) {
	needing := func(at, attack board.Vertex) *study {
		return &study{needed: []protection{{at: at, danger: danger{threat: threat{attack: attack}}}}}
	}
	for other, want := range map[*study]bool{needing(20, 31): true, needing(21, 30): true, needing(21, 31): false} {
		if needing(20, 30).sharesMoveWith(other) != want {
			t.Errorf("%+v: want %v", other.needed, want)
		}
	}
}
