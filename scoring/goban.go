package scoring

import (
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
