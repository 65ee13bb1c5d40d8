package rules

import (
	"iter"
	"strings"

	"kifu/internal/board"
)

// Position is an arrangement of stones. It does not change once made.
type Position board.Snapshot

// Size returns the width and the height.
func (p Position) Size() (width, height int) { return board.Snapshot(p).Size() }

// At returns the stone on a point, and Empty if there is none or the point is off the board.
func (p Position) At(at Point) Color { return Color(board.Snapshot(p).At(at.X, at.Y)) }

// String draws the position in rows of X (Black), O (White) and dots.
func (p Position) String() string {
	var text strings.Builder
	width, height := p.Size()
	for y := range height {
		for x := range width {
			if x > 0 {
				text.WriteByte(' ')
			}
			text.WriteByte(".XO"[p.At(Point{x, y})])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// GameFrom returns a game whose stones are set up as in a position.
func GameFrom(position Position) *Game {
	game := new(Game)
	width, height := position.Size()
	if game.Reset(width, height) != nil {
		return nil // only the zero Position has no size
	}
	for color, p := range position.Stones() {
		game.Setup(color, p)
	}
	return game
}

// Stones yields the stones on the board, row by row from the top.
func (p Position) Stones() iter.Seq2[Color, Point] {
	return func(yield func(Color, Point) bool) {
		_, height := p.Size()
		for y := range height {
			for x, c := range board.Snapshot(p).Row(y) {
				if c != board.Empty && !yield(Color(c), Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}
