package finish

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/kifutest"
	"kifu/rules"
)

func studied(t *testing.T, diagram string, next board.Color) *Finisher {
	t.Helper()
	b, dead := kifutest.Board(t, diagram)
	f := new(Finisher)
	if !f.Study(b, dead, next, b.Vertex(0, 0)) {
		t.Fatal("it is far from over")
	}
	return f
}

// Whoever fills the dame decides whether Black has to connect.
const firstDame = `
	X . . . . . . . . .
	. . . . . . . . . .
	X X X X . X X X X X
	O O X d X O O O O O
	. O O O O O . . . .
	. . . . . . . . . .`

const lastKo = `
	X . . . X p X O . . .
	. . o . X X O O . . .
	. . . . X O O . x . .
	. . . . X O . . x . .
	. . . . X O . . . . .`

func TestTheLeadBeforeAnyMove(t *testing.T) {
	// Black has 19 points, the ko and a prisoner. White has 20 points and two prisoners.
	for _, next := range colors {
		if got := studied(t, lastKo, next).Lead(); got != 21-22 {
			t.Errorf("with %d to move, Black leads by %d", next, got)
		}
	}
}

func TestTheWaysInWhichALastKoEnds(t *testing.T) {
	for _, next := range colors {
		f := studied(t, lastKo, next)
		options := f.Options()
		// Black connects, and loses a point. Or White takes a prisoner and that point.
		if len(options) != 1 || len(options[0]) != 2 || options[0][0].Value != -1 || options[0][1].Value != -2 {
			t.Fatalf("%+v", options)
		}
		st, black := f.studies[0], f.view.Color(board.Black)
		describes(t, "for Black", features, &proposal{st, st.options[0], black, &f.game}, map[string]int{
			"gain on own first": 0, "gain on own wins ko": absent, "gain on their wins ko": 1, "gain on own spares": absent,
			"gain on the board as it stands": 0, "gain on no move": -1, "votes": 10, "options": 2, "swing": 0,
			"to move": board.Bit(next == board.Black), "distance from the last play": 5, "cut short": 0, "threatened stones": 1,
			"own kos here": 1, "own kos": 1, "their kos": 0, "unsettled spots": 0, "own moves": 1, "their moves": 0,
			"least needed move: stones": 1, "least needed move: ignored": 1, "missing move: stones": absent,
		})
		describes(t, "for Black, if he loses it", features, &proposal{st, st.options[1], black, &f.game}, map[string]int{
			"gain on own first": -1, "votes": 1, "least needed move: stones": absent, "missing move: stones": 1,
		})
		describes(t, "for White", features, &proposal{st, st.options[1], black.Opponent(), &f.game}, map[string]int{
			"gain on their first": 1, "gain on no move": 2, "own kos": 0, "their kos": 1,
		})
	}
}

func TestADameThatSavesAConnection(t *testing.T) {
	f := studied(t, firstDame, board.Black)
	if len(f.studies) != 1 {
		t.Fatalf("there are %d spots", len(f.studies))
	}
	st := f.studies[0]
	describes(t, "for Black", features, &proposal{st, st.options[0], board.Black, &f.game}, map[string]int{
		"gain on no move": 0, "gain on their first": 1, "gain on own all dame": 0, "gain on their all dame": 1,
		"gain on own timid": 0, "gain on their timid": 1, "swing": 1, "unsettled spots": 1, "dame": 1, "dame here": 1,
		"dame left": 0, "missing move: squeezed": 1, "missing move: ignored": 0,
	})
}

// preferring returns a model whose odds for an option rise by one with each side that has some feature above 0.
func preferring(feature string) forest.Forest {
	var tree forest.Tree
	for i := range tree.Feature {
		tree.Feature[i] = int16(slices.Index(Features(), feature))
	}
	tree.Leaf[len(tree.Leaf)-1] = forest.Unit
	return forest.Forest{tree}
}

func TestTheModelChoosesAndTheRestAreDoubts(t *testing.T) {
	b, _ := kifutest.Board(t, lastKo)
	mouth, stone := b.Vertex(5, 0), b.Vertex(6, 0)
	for feature, want := range map[string]struct {
		moves []board.Play
		gain  int
	}{
		"own moves":           {[]board.Play{{Color: board.Black, At: mouth}}, -1},
		"gain on their first": {[]board.Play{{Color: board.Black}, {Color: board.White, At: mouth}, {Color: board.Black}, {Color: board.White, At: stone}}, 1},
	} {
		ending := studied(t, lastKo, board.Black).Choose(preferring(feature))
		if len(ending.Doubts) != 1 || len(ending.Doubts[0]) != 1 || !slices.Equal(ending.Moves, want.moves) {
			t.Fatalf("%s: %+v", feature, ending)
		}
		way := ending.Doubts[0][0]
		if way.Gain != want.gain || way.Cost != 1 || !slices.Equal(way.Points, []rules.Point{{X: 6}}) {
			t.Errorf("%s: the doubt is %+v", feature, way)
		}
	}
}

func TestAMoveThatThePlayersMayHaveSpared(t *testing.T) {
	f := studied(t, doubleAtari, board.Black)
	outcomes := f.studies[0].outcomes[board.Black]
	if full, less := outcomes[first], outcomes[spares]; full.value != -1 || less.value != 0 ||
		len(full.plays) != 1 || len(less.plays) > 0 || len(less.defences[board.Black].moves) > 0 {
		t.Errorf("%+v, and without the move %+v", full, less)
	}
	if spared := studied(t, atari, board.Black).studies[0].outcomes[board.Black][spares]; spared != nil {
		t.Errorf("a connection in atari is spared: %+v", spared)
	}
}

func TestADoubtNamesWhereTwoEndingsDiffer(t *testing.T) {
	f := studied(t, firstDame, board.Black)
	on := func(c board.Color, x int) play { return play{c, f.board.Vertex(x, 1), fillsDame} }
	black, white := board.Black, board.White
	for name, c := range map[string]struct {
		one, other []play
		want       play
	}{
		"one more play":  {[]play{on(black, 1), on(white, 2)}, []play{on(white, 1)}, on(white, 2)},
		"another player": {[]play{on(black, 1), on(white, 2)}, []play{on(white, 1), on(white, 2)}, on(black, 1)},
	} {
		x, y := f.given.XY(f.view.Original(c.want.at))
		got := f.differing(&outcome{plays: c.one}, &outcome{plays: c.other})
		if !slices.Equal(got, []rules.Point{{X: x, Y: y}}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}
