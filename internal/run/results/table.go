// Package results reads an event's table of results: the EGF's, or CSV.
package results

import (
	"fmt"

	"kifu/internal/record/safe"
	"kifu/internal/run/sheet"
)

// Table is the games that an event says were played.
type Table struct {
	Path     string
	Pairings []Pairing
	// Players holds each name once, those without a game included.
	Players []string
}

// Pairing is one game of a table.
type Pairing struct {
	// Line is that of the table. Round is as it is written, and may be empty.
	Line  int
	Round string
	// Players has Black first, if HasColors.
	Players   [2]string
	HasColors bool
	// Winner is a name, and is empty for a draw, or unless HasResult.
	Winner    string
	HasResult bool
	// ByDefault says that the game need not have been played.
	ByDefault bool
	// Handicap and Komi are nil where the table does not give them.
	Handicap *int
	Komi     *float64
}

// fault is an error in one line.
type fault struct {
	line  int
	cause string
}

func (f *fault) Error() string { return fmt.Sprintf("%d: %s", f.line, f.cause) }

func faultIn(line int, format string, args ...any) error {
	return &fault{line, safe.Text(fmt.Sprintf(format, args...))}
}

// Read tells the two forms apart by CSV's row of titles.
func Read(path string) (*Table, error) {
	text, err := sheet.Load(path)
	if err != nil {
		return nil, err
	}
	t := &Table{Path: path}
	if hasTitles().MatchString(text) {
		err = t.readCSV(text)
	} else {
		err = t.readEGF(text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%w", path, err)
	}
	if t.Pairings == nil {
		return nil, fmt.Errorf("%s has no games; it must be the EGF's table, or CSV with round, black, white and result",
			path)
	}
	return t, nil
}
