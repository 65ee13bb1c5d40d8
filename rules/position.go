package rules

import (
	"slices"
	"strings"
	"sync"

	"kifu/internal/board"
)

// Position is an arrangement of stones. It does not change once made.
type Position struct {
	width, height int
	cells         []board.Color // in the board's layout, edges included
}

// Size returns the width and the height.
func (p Position) Size() (width, height int) { return p.width, p.height }

// At returns the stone on a point, and Empty if there is none or the point is off the board.
func (p Position) At(at Point) Color {
	if !at.within(p.width, p.height) {
		return Empty
	}
	return Color(p.cells[p.index(at)])
}

func (p Position) index(at Point) int { return (at.Y+1)*(p.width+1) + at.X + 1 }

type skimmer struct {
	board.Skimmer
	plays []board.Play
}

var skimmers = sync.Pool{New: func() any { return new(skimmer) }}

// After is a quick way through a line of moves that every rule set allows. It returns the position that they
// lead to, and the prisoners that each player takes. It reports false for any other line, and for some
// that are long: a Game then tells what happens. It does not check whose turn it is.
func (p Position) After(moves []Move) (end Position, black, white int, ok bool) {
	s := skimmers.Get().(*skimmer)
	defer skimmers.Put(s)
	plays := s.plays[:0]
	for i := range moves {
		switch m := &moves[i]; {
		case m.Pass:
		case m.Point.within(p.width, p.height) && board.Color(m.Color).IsStone():
			plays = append(plays, board.Play{Color: board.Color(m.Color), At: board.Vertex(p.index(m.Point))})
		default:
			return Position{}, 0, 0, false
		}
	}
	s.plays = plays
	p.cells = slices.Clone(p.cells)
	if !s.Skim(p.cells, p.width, s.plays) {
		return Position{}, 0, 0, false
	}
	return p, s.Taken[Black], s.Taken[White], true
}

// String draws the position in rows of X (Black), O (White) and dots.
func (p Position) String() string {
	var text strings.Builder
	for y := range p.height {
		for x := range p.width {
			if x > 0 {
				text.WriteByte(' ')
			}
			text.WriteByte(".XO"[p.At(Point{x, y})])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
