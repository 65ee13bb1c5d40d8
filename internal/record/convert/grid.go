package convert

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"kifu/internal/record/words"
	"kifu/rules"
)

// gridRow is one line of a diagram.
type gridRow struct {
	line int // from 0
	// label is the row's coordinate, or 0.
	label int
	signs []rune
	// left and right say that a border is drawn on that side.
	left, right bool
}

const (
	plainSigns   = "XOxoBWbwsf.,+#@·・●○"
	senseisSigns = "XOBW#@YQZP.,CSTM0123456789abcdefghijklmnopqrstuvwxyz"
	// besideSigns are the marks that programs set between points.
	besideSigns = " \t\u00a0\u3000()?'*~|"
)

var (
	borderPattern   = words.Pattern(`^[-+=|_ ]*---[-+=|_ ]*$|^[+ ]*(- ){3,}[-+ ]*$`)
	labelledPattern = words.Pattern(`^(\d{1,2})(\D.*?)(?:\s+(?:WHITE|BLACK) .*)?$`)
	// KataGo numbers the last three stones.
	recentPattern  = words.Pattern(`([XO])[123]`)
	senseisHeading = words.Pattern(`^\$\$([BW]?)c?(\d*)(?:m\d+)?(?:\s|$)`)
)

// readRow reports false for a line that is not mostly points. One that is may still hold a sign that is not known.
func readRow(line int, text string) (gridRow, bool) {
	row, known := gridRow{line: line}, plainSigns
	if rest, isSenseis := strings.CutPrefix(text, "$$"); isSenseis {
		text, known = strings.TrimSpace(rest), senseisSigns
		if !strings.ContainsAny(text, ".,|") || strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") {
			return row, false
		}
	} else if m := labelledPattern().FindStringSubmatch(text); m != nil {
		row.label = number(m[1])
		text = recentPattern().ReplaceAllString(strings.TrimSuffix(m[2], m[1]), "$1")
	}
	row.left, row.right = strings.HasPrefix(text, "|"), strings.HasSuffix(text, "|")
	strange := 0
	for _, sign := range width.Fold.String(text) {
		if !strings.ContainsRune(besideSigns, sign) {
			row.signs = append(row.signs, sign)
			if !strings.ContainsRune(known, sign) {
				strange++
			}
		}
	}
	return row, len(row.signs) >= 2 && 3*strange <= len(row.signs) && !borderPattern().MatchString(text)
}

// grid is the rows of a diagram.
type grid struct {
	rows []gridRow
	// heading is the first line of Sensei's markup, or nil for any other diagram.
	heading     []string
	top, bottom bool
}

// findGrids returns each run of two or more rows.
func findGrids(lines []string) []*grid {
	var grids []*grid
	current := new(grid)
	for i, text := range append(lines, "") {
		opensMarkup := strings.HasPrefix(text, "$$") && (i == 0 || !strings.HasPrefix(lines[i-1], "$$"))
		row, isRow := readRow(i, text)
		if isRow && (!opensMarkup || isSpacedOut(text)) {
			if opensMarkup {
				current.heading = make([]string, 3)
			}
			current.rows = append(current.rows, row)
			continue
		}
		isBorder := borderPattern().MatchString(strings.TrimSpace(strings.TrimPrefix(text, "$$")))
		if len(current.rows) >= 2 {
			current.bottom = isBorder
			grids = append(grids, current)
		}
		current = &grid{heading: current.heading, top: isBorder}
		if opensMarkup {
			current.heading = append(senseisHeading().FindStringSubmatch(text), "", "", "")
		}
	}
	return grids
}

// isSpacedOut tells a first row from a title.
func isSpacedOut(text string) bool {
	return !slices.ContainsFunc(strings.Fields(text)[1:], func(word string) bool { return len(word) > 1 }) && strings.HasPrefix(text, "$$ ")
}

func looksLikeDiagram(head []byte) bool {
	if bytes.Contains(head, []byte("(;")) || bytes.Contains(head, []byte(";B[")) || bytes.HasPrefix(head, []byte("<")) {
		return false
	}
	return slices.ContainsFunc(findGrids(splitLines(string(head))), func(g *grid) bool {
		return g.heading != nil || g.rows[0].label > 0 || g.has("XOxoBW●○") || len(g.rows) == len(g.rows[0].signs)
	})
}

func (g *grid) has(signs string) bool {
	return slices.ContainsFunc(g.rows, func(row gridRow) bool { return strings.ContainsAny(string(row.signs), signs) })
}

// usualWidth is that of most rows, so that the odd one out gets the blame.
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

func (row gridRow) fault(format string, args ...any) error {
	return LineError{row.line + 1, fmt.Sprintf("line %d of the diagram ", row.line+1) + fmt.Sprintf(format, args...)}
}

// check refuses a grid that is ragged, or that may be only a part of the board.
func (g *grid) check() error {
	first, last, usual := g.rows[0], g.rows[len(g.rows)-1], g.usualWidth()
	for i, row := range g.rows {
		switch {
		case len(row.signs) != usual:
			return row.fault("has %d points, but the other rows have %d", len(row.signs), usual)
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
	case g.heading != nil && slices.Contains(borders, true) && slices.Contains(borders, false):
		return first.fault("starts a board that is open on one side, and so only a part of one")
	}
	return nil
}
