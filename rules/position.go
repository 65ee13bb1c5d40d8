package rules

import (
	"strings"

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
	return Color(p.cells[(at.Y+1)*(p.width+1)+at.X+1])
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
