package scoring

import (
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

var players = [2]rules.Color{rules.Black, rules.White}

// goban is a position on the fast board. They are large, so they are reused.
type goban struct {
	board.Board
	// survey is valid only within the function that takes it.
	survey survey.Survey
	// fates is here to be reused with the board.
	fates fates
}

var gobans = sync.Pool{New: func() any { return new(goban) }}

func newGoban() *goban { return gobans.Get().(*goban) }

func load(position rules.Position) *goban {
	b := newGoban()
	survey.Load(&b.Board, position)
	return b
}

func (b *goban) release() { gobans.Put(b) }

func (b *goban) vertex(p rules.Point) board.Vertex { return b.Vertex(p.X, p.Y) }

func (b *goban) point(v board.Vertex) rules.Point { return survey.Point(&b.Board, v) }

func (b *goban) points(vertices []board.Vertex) []rules.Point {
	points := make([]rules.Point, len(vertices))
	for i, v := range vertices {
		points[i] = b.point(v)
	}
	return points
}

// stones lists those of some strings, row by row from the top.
func (b *goban) stones(heads ...board.Vertex) []rules.Point {
	var stones []board.Vertex
	for _, head := range heads {
		stones = slices.AppendSeq(stones, b.String(head))
	}
	slices.Sort(stones)
	return b.points(stones)
}

// move converts a turn, which is a pass at None.
func (b *goban) move(c board.Color, at board.Vertex) rules.Move {
	if at == board.None {
		return rules.Move{Color: rules.Color(c), Pass: true}
	}
	return rules.Move{Color: rules.Color(c), Point: b.point(at)}
}
