// Package spoken reads points as players name them, such as Q16.
package spoken

import (
	"fmt"
	"strconv"

	"kifu/rules"
)

// UsualSizes lists the usual sizes of a board.
var UsualSizes = []int{9, 13, 19}

// Points reads the points of one game.
type Points struct {
	// HasI says that the writer did not skip that letter, as is usual.
	HasI bool
	// lastColumn is the index of the furthest letter, and lastRow the highest number.
	lastColumn, lastRow int
}

func splitName(name string) (column, row int, ok bool) {
	if len(name) < 2 || len(name) > 3 || name[0]|0x20-'a' >= 26 || name[1]-'0' > 9 {
		return 0, 0, false
	}
	row, err := strconv.Atoi(name[1:])
	return int(name[0] | 0x20 - 'a'), row, err == nil && row > 0
}

// IsName reports whether a word has the form of such a name.
func IsName(name string) bool {
	_, _, ok := splitName(name)
	return ok
}

const columnI = 'i' - 'a'

// See takes note of a point. All of them come before any other call.
func (s *Points) See(name string) {
	if column, row, ok := splitName(name); ok {
		s.HasI = s.HasI || column == columnI
		s.lastColumn, s.lastRow = max(s.lastColumn, column), max(s.lastRow, row)
	}
}

func (s *Points) x(column int) int {
	if column > columnI && !s.HasI {
		return column - 1
	}
	return column
}

// Size is the smallest usual board that holds the points, or the largest.
func (s *Points) Size() int {
	for _, size := range UsualSizes {
		if s.x(s.lastColumn) < size && s.lastRow <= size {
			return size
		}
	}
	return UsualSizes[len(UsualSizes)-1]
}

// Point reads the name of a point. It reports false if the point is not on the board.
func (s *Points) Point(name string, width, height int) (rules.Point, bool) {
	column, row, ok := splitName(name)
	return rules.Point{X: s.x(column), Y: height - row}, ok && s.x(column) < width && row <= height
}

// ColumnI is the warning that goes with HasI.
const ColumnI = "a move is in column I, which boards usually skip; " +
	"all the columns are read as A to I and on, with no letter skipped"

// AssumedSize is the warning that goes with Size.
func AssumedSize(size int) string {
	return fmt.Sprintf("no size is given; %[1]dx%[1]d is assumed, as the smallest usual board that holds the moves", size)
}

// Name spells a point as this game does.
func (s *Points) Name(p rules.Point, height int) string {
	if s.HasI {
		return string(rune('A'+p.X)) + strconv.Itoa(height-p.Y)
	}
	return p.Name(height)
}
