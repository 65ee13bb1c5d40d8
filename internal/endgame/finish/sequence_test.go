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
			if want := vertices(b, c.diagram, letter); !slices.Equal(added[color], want) {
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
