package typed

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
)

// grid is the rows of a diagram.
type grid struct {
	rows []gridRow
	// heading is the first line of Sensei's markup, or nil for any other diagram.
	heading     []string
	top, bottom bool
	// columns counts the coordinates above or below the board, or is 0.
	columns int
}

var sizePattern = words.Pattern(`^\d+ ?[xX] ?\d+,`)

// findGrids returns each run of two or more rows.
func findGrids(lines []string) []*grid {
	var grids []*grid
	current := new(grid)
	for i, text := range append(lines, "") {
		opensMarkup := strings.HasPrefix(text, "$$") && (i == 0 || !strings.HasPrefix(lines[i-1], "$$"))
		row, isRow := readRow(i, text)
		isRow = isRow && (strings.HasPrefix(text, "$$") || row.label > 0 && !sizePattern().MatchString(text) ||
			withoutFacts(text) == text)
		if isRow && (!opensMarkup || isSpacedOut(text)) {
			if opensMarkup {
				current.heading = make([]string, 3)
			}
			current.rows = append(current.rows, row)
			continue
		}
		if letters, _ := cutColumns(text); letters > 0 {
			current.columns = letters
		}
		isBorder := borderPattern().MatchString(strings.TrimSpace(strings.TrimPrefix(text, "$$")))
		if len(current.rows) >= 2 {
			current.bottom = isBorder
			grids = append(grids, current)
			current.settle()
			current = &grid{heading: current.heading}
		}
		current = &grid{heading: current.heading, top: isBorder, columns: current.columns}
		if opensMarkup {
			current.heading = append(senseisHeading().FindStringSubmatch(text), "", "", "")
		}
	}
	return grids
}

// cutColumns counts the coordinates with which a line starts, and returns what follows them, or else all of the line.
func cutColumns(text string) (columns int, rest string) {
	labels, rest, _ := strings.Cut(strings.TrimSpace(text), "    ")
	letters := strings.ToUpper(
		strings.Join(strings.FieldsFunc(labels, func(r rune) bool { return strings.ContainsRune(" \t|,;", r) }), ""),
	)
	for _, all := range []string{"ABCDEFGHJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"} {
		if len(letters) > 2 && strings.HasPrefix(all, letters) {
			return len(letters), rest
		}
	}
	return 0, text
}

func (g *grid) all(test func(gridRow) bool) bool {
	return !slices.ContainsFunc(g.rows, func(row gridRow) bool { return !test(row) })
}

// settle decides what only all the rows together can show: which commas and full stops are no points.
func (g *grid) settle() {
	for _, separator := range []string{",", ";"} {
		if g.heading == nil && g.all(func(row gridRow) bool { _, ok := row.cells(separator); return ok }) {
			g.splitAt(separator)
			return
		}
	}
	if g.all(func(row gridRow) bool { return row.dotted }) && g.usualWidth() > cmp.Or(g.columns, len(g.rows)) {
		for i := range g.rows {
			g.rows[i].signs = g.rows[i].signs[1:]
		}
	}
}

func (g *grid) splitAt(separator string) {
	for i, row := range g.rows {
		g.rows[i].signs, _ = row.cells(separator)
	}
	endsEmpty := g.all(func(row gridRow) bool { return row.signs[len(row.signs)-1] == ' ' })
	hasTrailingSeparator := endsEmpty && g.usualWidth() > cmp.Or(g.columns, len(g.rows))
	for i, row := range g.rows {
		if hasTrailingSeparator {
			row.signs = row.signs[:len(row.signs)-1]
		}
		g.rows[i].signs = []rune(strings.ReplaceAll(string(row.signs), " ", "."))
	}
}

// isSpacedOut tells a first row from a title.
func isSpacedOut(text string) bool {
	return !slices.ContainsFunc(strings.Fields(text)[1:], func(word string) bool { return len(word) > 1 }) &&
		strings.HasPrefix(text, "$$ ")
}

var sgfPattern = words.Pattern(`\(;|\(\s*;\s*\w+\s*\[|;\s*[BW]\[`)

// IsDiagram reports whether a text has a board in it.
func IsDiagram(head []byte) bool {
	if sgfPattern().Match(head) || bytes.HasPrefix(head, []byte("<")) {
		return false
	}
	return slices.ContainsFunc(findGrids(withPlainRows(string(head))), func(g *grid) bool {
		return g.heading != nil || g.rows[0].label > 0 || g.has("XOxoBW●○") || len(g.rows) == len(g.rows[0].signs)
	})
}

func (g *grid) has(signs string) bool {
	return slices.ContainsFunc(g.rows, func(row gridRow) bool { return strings.ContainsAny(string(row.signs), signs) })
}

// usualWidth is the width of most rows, so that the odd row gets the blame.
func (g *grid) usualWidth() int {
	rows, usual := map[int]int{}, len(g.rows[0].signs)
	for _, row := range g.rows {
		rows[len(row.signs)]++
		if rows[len(row.signs)] > rows[usual] {
			usual = len(row.signs)
		}
	}
	return usual
}

// check refuses a grid that is ragged, or that may be only a part of the board.
func (g *grid) check() error {
	first, last, usual := g.rows[0], g.rows[len(g.rows)-1], g.usualWidth()
	for i, row := range g.rows {
		switch {
		case len(row.signs) != usual:
			return row.fault("has %d points, but the other rows have %d", len(row.signs), usual)
		case row.label > 0 && row.endLabel > 0 && row.label != row.endLabel:
			return row.fault("is row %d on its left, and row %d on its right", row.label, row.endLabel)
		case (row.label > 0) != (first.label > 0):
			return row.fault("differs from the first row, as only one of them has a number")
		case i > 0 && first.label > 0 && row.label != g.rows[i-1].label-1 && row.label != g.rows[i-1].label+1:
			return row.fault("does not follow row %d", g.rows[i-1].label)
		}
	}
	borders := []bool{g.top, g.bottom, first.left, first.right}
	switch {
	case max(usual, len(g.rows)) > rules.MaxSize:
		return first.fault("starts a board larger than %[1]dx%[1]d", rules.MaxSize)
	case first.label > 0 && min(first.label, last.label) != 1:
		return last.fault("is row %d, so this is only a part of the board", last.label)
	case first.endLabel > 0 && last.endLabel > 0 && max(first.endLabel, last.endLabel) != len(g.rows):
		return first.fault("starts %d rows, which are numbered %d to %d", len(g.rows), first.endLabel, last.endLabel)
	case g.columns > 0 && g.columns != usual:
		return first.fault("has %d points, but the letters name %d columns", usual, g.columns)
	case g.heading != nil && slices.Contains(borders, true) && slices.Contains(borders, false):
		return first.fault("starts a board that is open on one side, and so only a part of one")
	}
	return nil
}
