package finish

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
	"kifu/internal/verdict/odds"
)

// In these diagrams p is where Black has to protect, and - is a dame that stays open.
var endings = map[string]string{
	"plain dame": `
		. . X . O . .
		. . X . O . .
		. . X . O . .
		. . X O O . .
		. . X O . . .`,
	"a last ko": `
		. . X p X O . .
		. . X X O O . .
		. . X O O . . .
		. . X O . . . .
		. . X O . . . .`,
	"a connection once the dame is filled": `
		. . X p X X . O . .
		. . X X O O O O . .
		. . X O O . . . . .
		. . X O . . . . . .
		. . X O . . . . . .`,
	"a shortage of liberties": `
		. . X O O O O . .
		. . X O X X O . .
		. . X X p X . O .
		. . . . X O O O .
		. . . . X O . . .
		. . . . X O . . .`,
	"a tiger's mouth needs no move": `
		. . . X O . .
		. . X X O . .
		. X . X O . .
		. . X . O . .
		. . X O O . .
		. . X O . . .`,
	"the shared liberties of a seki": `
		. . O X - O X . .
		. . O X - O X . .
		. . O X X O X . .
		. . O O O X X . .
		. . . . O . X . .
		. . . . O X X . .`,
}

func TestEndings(t *testing.T) {
	for name, diagram := range endings {
		for _, next := range colors {
			b, dead := kifutest.Board(t, diagram)
			before := new(survey.Survey)
			before.Take(b, dead)
			ending, ok := Play(b, dead, next, board.None)
			if !ok {
				t.Fatalf("%s is far from over", name)
			}
			var protected []board.Vertex
			for _, m := range ending.Moves {
				if m.Color != next {
					t.Fatalf("%s: %v is out of turn", name, ending.Moves)
				}
				next = next.Opponent()
				if m.At == board.None {
					continue
				}
				if before.Owner(m.At) != board.Empty {
					protected = append(protected, m.At)
				}
				if !b.Try(m.Color, m.At) || len(b.Removed()) > 0 {
					t.Fatalf("%s: %v is illegal, or captures", name, m)
				}
			}
			after := new(survey.Survey)
			after.Take(b, new(survey.Marks))
			if want := kifutest.Vertices(b, diagram, "p"); !slices.Equal(protected, want) {
				t.Errorf("%s: protected on %v, want %v", name, protected, want)
			}
			if want := kifutest.Vertices(b, diagram, "-"); !slices.Equal(after.Dame(), want) {
				t.Errorf("%s: %v stay open, want %v", name, after.Dame(), want)
			}
		}
	}
}

// White threatens a double atari on either p. One Black move there meets both threats, and one elsewhere only one.
func TestTheBestProtectiveMoveIsChosen(t *testing.T) {
	const diagram = `
		. . . . . . . X O . .
		. . . . X X X X O . .
		. . . . . . . X O . .
		. . . . . p X O O . .
		. X . . p X O O . . .
		. X . . X O O . . . .
		. X X X O O . . . . .
		. . . X O . . . . . .`
	b, dead := kifutest.Board(t, diagram)
	f := new(Finisher)
	f.Study(b, dead, board.Black, board.None)
	var got []board.Vertex
	for _, st := range f.studies {
		for _, p := range st.outcomes[board.Black][first].plays {
			got = append(got, f.view.Original(p.at))
		}
	}
	if want := kifutest.Vertices(b, diagram, "p"); len(got) != 1 || !slices.Contains(want, got[0]) {
		t.Errorf("Black plays %v, want one of %v", got, want)
	}
}

func TestAnOpenKoIsADoubt(t *testing.T) {
	b, dead := kifutest.Board(t, endings["a last ko"])
	ending, _ := Play(b, dead, board.Black, board.None)
	whiteWinsIt := func(w odds.Way) bool { return w.Gain < 0 && w.Cost > 0 && len(w.Points) > 0 }
	if len(ending.Doubts) != 1 || !slices.ContainsFunc(ending.Doubts[0], whiteWinsIt) {
		t.Errorf("the doubts are %+v", ending.Doubts)
	}
}

func TestAnOpeningIsLeftAlone(t *testing.T) {
	b := new(board.Board)
	b.Reset(19, 19)
	b.Play(board.Black, b.Vertex(3, 3))
	b.Play(board.White, b.Vertex(15, 15))
	if ending, ok := Play(b, new(survey.Marks), board.Black, board.None); ok {
		t.Errorf("it is finished with %v", ending.Moves)
	}
}

func TestWhatTheSpotsAreWorth(t *testing.T) {
	for name, want := range map[string]struct{ dame, value int }{
		"a connection once the dame is filled": {1, -1},
		"the shared liberties of a seki":       {1, 0},
	} {
		b, dead := kifutest.Board(t, endings[name])
		f, value := new(Finisher), 0
		f.Study(b, dead, board.White, board.None)
		for _, options := range f.Options() {
			value += options[0].Value
		}
		if len(f.dame) != want.dame || value != want.value {
			t.Errorf("%s: %d dame and a value of %d, want %+v", name, len(f.dame), value, want)
		}
	}
}
