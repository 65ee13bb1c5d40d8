package finish

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// Who fills which point decides an area count. In these diagrams b and w are the stones to be added.
func TestWhoFillsWhat(t *testing.T) {
	for name, c := range map[string]struct {
		next    board.Color
		diagram string
	}{
		"a cut that costs nothing, and no pass": {board.Black, `
			. X . . o . .
			. . X . . X .
			X X O X X X X
			O O O b O O X
			. . . O . . O
			. . . O . O .
			. . . . . . .`},
		"a threat that shows once the hane is connected": {board.Black, `
			. . . . O X . .
			. . . . O X . .
			. . . O O X . .
			. . O X X X . .
			. w O X . . . .
			O O X X . . . .
			b X b . . . . .`},
		"the dame that both can fill go first": {board.Black, `
			O O . . . . .
			X O . O . . .
			X X O w O O w
			. X O b O X O
			. b X X O X b
			. . X . X . X
			. . . . . . .`},
		"no dame that would take territory": {board.White, `
			. . w X . X .
			. O O X . X .
			O . O O X o .
			w O b O X X .
			w O X X . . .
			X X . . . . .
			. . . . . . .`},
		"no stone behind the front": {board.White, `
			w b . . . o .
			w b . . X o .
			w b . X . X .
			w b X . X X X
			w X X X O O X
			O O O O x O O
			. . . . . . .`},
		"a last dame that takes a connection": {board.Black, `
			. . . X O O . . .
			. . X . X O O . .
			. . . . X X O . .
			. . X . X O O . .
			. . X X X X O O .
			o X O b X O . . .
			. X w O w O . . .
			. . X O O . . . .
			. . X X O . . . .`},
		"a carpenter's square without liberties": {board.White, `
			. O x O . O X . X
			. O x x x O X X .
			O . O x O O O X .
			X O O O . O X X .
			X w O X O O X X X
			X X X X X X O X O
			o b . X O O O X O
			. . . X O . O O O
			. . . X X O . . .`},
		"the finish that leaves no false eye": {board.White, `
			. X X O . O . . .
			. X O O O w O O .
			. . X w b X X O w
			. X X O O X . X b
			. X O . O X X . X
			. X O . O b X X O
			. . X O O O X O O
			. X . X O . O . O
			. . . X X O . O .`},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		ending, _ := Play(b, dead, c.next, board.None)
		var added [3][]board.Vertex
		for _, m := range ending.Moves {
			if m.At != board.None {
				added[m.Color] = append(added[m.Color], m.At)
			}
		}
		for color, letter := range map[board.Color]string{board.Black: "b", board.White: "w"} {
			slices.Sort(added[color])
			if want := kifutest.Vertices(b, c.diagram, letter); !slices.Equal(added[color], want) {
				t.Errorf("%s: %s is on %v, want %v", name, letter, added[color], want)
			}
		}
	}
}

func TestAnAtariIsAnsweredAtOnce(t *testing.T) {
	b, dead := kifutest.Board(t, `
		. X . X X X . X .
		. X O O O O O X .
		. X O O . . O X .
		. X . O . . O X .
		. X O O . . O X .
		. X O . . . O X .`)
	ending, _ := Play(b, dead, board.White, b.Vertex(1, 0))
	want := []board.Play{{Color: board.White, At: b.Vertex(2, 0)}, {Color: board.Black, At: b.Vertex(6, 0)},
		{Color: board.White, At: b.Vertex(2, 3)}}
	if !slices.Equal(ending.Moves, want) {
		t.Errorf("the moves are %v, want %v", ending.Moves, want)
	}
}

func TestWhoRunsOutOfMovesFirst(t *testing.T) {
	f, dame := asItLies(t, ". X d O .\n. X d O .\n. X d O .", "d")
	black, white := play{board.Black, dame[0], fillsDame}, play{board.White, dame[1], fillsDame}
	for name, c := range map[string]struct {
		planned []play
		free    []board.Vertex
		want    bool
	}{
		"White has one more":        {[]play{white}, nil, true},
		"each has one":              {[]play{black, white}, nil, false},
		"a free dame makes up":      {[]play{white}, dame[2:], false},
		"Black has to protect":      {[]play{{board.Black, dame[0], protects}, white, white}, nil, false},
		"only White has to protect": {[]play{{board.White, dame[1], protects}}, nil, true},
	} {
		if q := (sequence{&f.ground, c.planned, c.free}); q.runsOutFirst(board.Black) != c.want {
			t.Errorf("%s: want %v for Black", name, c.want)
		}
	}
}

func TestAKoThatHasJustBeenTakenWaits(t *testing.T) {
	f, mouth := asItLies(t, lastKo, "p")
	b, q, retake := &f.board, sequence{ground: &f.ground}, play{board.White, mouth[0], takesKo}
	for last, want := range map[board.Vertex]bool{b.Vertex(6, 0): false, b.Vertex(4, 1): true, board.None: true} {
		if f.last = last; q.isReady(retake) != want {
			t.Errorf("after a play on %d: want %v", last, want)
		}
	}
	f.last = b.Vertex(6, 0)
	if f.play(play{board.Black, b.Vertex(0, 4), protects}); !q.isReady(retake) {
		t.Error("it still waits after a play elsewhere")
	}
}

func TestADameIsLeftOverUnlessTheOpponentPlansOnIt(t *testing.T) {
	f, dame := asItLies(t, ". . X X O . .\n. . X d O . .\n. . X O O . .", "d")
	for planner, want := range map[board.Color]board.Vertex{board.Black: dame[0], board.White: board.None} {
		q := sequence{ground: &f.ground, planned: []play{{planner, dame[0], fillsDame}}}
		if got := q.leftOver(board.Black); got != want {
			t.Errorf("with a plan of %d's, Black gets %d", planner, got)
		}
	}
	f, _ = asItLies(t, ". . X d O . .\n. . X d O . .\n. . X O O . .", "")
	if got := (&sequence{ground: &f.ground}).leftOver(board.Black); got != board.None {
		t.Errorf("%d is no lone dame", got)
	}
}
