// Package rules holds the rules of Go: points, positions, play, repetition, and
// the rule sets that say which plays are legal and how a game is counted.
package rules

import (
	"strconv"
	"strings"
	"sync"

	"kifu/internal/board"
)

// MaxSize is the longest side of a board.
const MaxSize = board.MaxSize

// Color is a player, or what stands on a point.
type Color uint8

// The colours.
const (
	Empty = Color(board.Empty)
	Black = Color(board.Black)
	White = Color(board.White)
)

// Opponent returns White for Black, Black for White, and Empty for Empty.
func (c Color) Opponent() Color {
	switch c {
	case Black:
		return White
	case White:
		return Black
	}
	return Empty
}

// String returns "Black", "White" or "Empty".
func (c Color) String() string {
	switch c {
	case Black:
		return "Black"
	case White:
		return "White"
	}
	return "Empty"
}

// Point is a column and a row, counted from 0 at the top left.
type Point struct{ X, Y int }

const columns = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

// usualNames spares the lists of dead stones an allocation for each.
var usualNames = sync.OnceValue(func() *[len(columns)][len(columns)]string {
	names := new([len(columns)][len(columns)]string)
	for x := range names {
		for y := range names[x] {
			names[x][y] = columns[x:x+1] + strconv.Itoa(y+1)
		}
	}
	return names
})

// Name writes the point as players do, such as D4, on a board of the given height.
// There is no column I, and the columns after Z are AA, AB and so on.
// A point above or below the board, or to its left, has no name.
func (p Point) Name(height int) string {
	if p.X < 0 || p.X >= MaxSize || p.Y < 0 || p.Y >= height {
		return ""
	}
	if row := height - p.Y; p.X < len(columns) && row <= len(columns) {
		return usualNames()[p.X][row-1]
	}
	name := columns[p.X%len(columns):][:1] + strconv.Itoa(height-p.Y)
	if p.X >= len(columns) {
		return columns[p.X/len(columns)-1:][:1] + name
	}
	return name
}

// ParsePoint reads a name such as D4 or d4. It reports false unless the point is
// on a board of the given size.
func ParsePoint(name string, width, height int) (Point, bool) {
	name = strings.ToUpper(strings.TrimSpace(name))
	digits := strings.TrimLeft(name, columns)
	letters := name[:len(name)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || len(letters) < 1 || len(letters) > 2 {
		return Point{}, false
	}
	p := Point{X: -1, Y: height - int(row)}
	for _, letter := range letters {
		p.X = (p.X+1)*len(columns) + strings.IndexRune(columns, letter)
	}
	return p, p.within(width, height)
}

func (p Point) within(width, height int) bool {
	return uint(p.X) < uint(width) && uint(p.Y) < uint(height)
}

// Move is one turn: a play on Point, or a pass.
type Move struct {
	Color Color
	Pass  bool
	Point Point
}
