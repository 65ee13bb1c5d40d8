// Package fixes reads the CSV of an audit, as a sheet of fixes or as a baseline, and ties each row to one game.
package fixes

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/record/safe"
	"kifu/internal/run/input"
	"kifu/internal/run/row"
	"kifu/internal/run/sheet"
)

// place is where a game stands, however its path is spelt. Several games can share one:
// CSV cannot tell apart names that are not UTF-8, and an archive may have a name twice.
type place struct {
	file string
	game int
}

// placeOf takes a path as the command line or a cell has it.
func placeOf(file string, game int) place {
	path := filepath.FromSlash(strings.ReplaceAll(safe.Text(file), `\`, "/"))
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return place{path, game}
}

// Fingerprint is what a row knows a record by. CSV cannot spell a path that is not UTF-8,
// so the fingerprint of such a path follows the record's own.
func Fingerprint(file, ofRecord string) string {
	if utf8.ValidString(file) {
		return ofRecord
	}
	return ofRecord + "-" + parsed.Fingerprint([]byte(input.RealPath(file)))
}

// real follows links, so that the rows for all the names of one file come together.
func (p place) real() place { return place{input.RealPath(p.file), p.game} }

// line is one row, as a person may have edited it.
type line struct {
	place
	// number is the line's number in its file, and label names the game as the row does.
	number                                      int
	label                                       string
	fingerprint, code, message, property, value string
}

// readSheet reads an audit's CSV as spreadsheets save it. It must have the columns that are named, beside file.
func readSheet(path string, needed ...string) (lines []line, err error) {
	text, err := sheet.Load(path)
	if err != nil {
		return nil, err
	}
	rows := sheet.Rows(text, "file")
	var titles []string
	for {
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) && titles != nil {
			return lines, nil
		}
		if errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("%s has no row of titles; kifu audit --format csv writes such a file", path)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if strings.TrimSpace(strings.Join(cells, "")) == "" {
			continue
		}
		if titles != nil {
			number, _ := rows.FieldPos(0)
			lines = append(lines, lineOf(number, titles, cells))
		} else if slices.ContainsFunc(cells,
			func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), "file") }) {
			for _, cell := range cells {
				titles = append(titles, strings.ToLower(strings.TrimSpace(cell)))
			}
			for _, name := range needed {
				if !slices.Contains(titles, name) {
					return nil, fmt.Errorf("%s has no column %q; kifu audit --format csv writes such a file", path, name)
				}
			}
		}
	}
}

func lineOf(number int, titles, cells []string) line {
	cell := func(title string) string {
		i := slices.Index(titles, title)
		if i < 0 || i >= len(cells) {
			return ""
		}
		text := strings.TrimSpace(cells[i])
		if plain := strings.TrimPrefix(text, "'"); safe.Cell(plain) == text {
			return plain
		}
		return text
	}
	game, _ := phrase.Whole(cmp.Or(cell("game"), "1")) // 0 fits no game
	return line{
		place: placeOf(cell("file"), game), number: number, label: row.Label(cell("file"), game),
		fingerprint: strings.ToLower(cell("fingerprint")), code: strings.ToLower(cell("code")), message: cell("message"),
		property: strings.ToUpper(cell("property")), value: cell("value"),
	}
}
