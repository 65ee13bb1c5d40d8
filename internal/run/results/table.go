// Package results reads an event's table of results: the EGF's, or CSV.
package results

import (
	"cmp"
	"fmt"
	"regexp"

	"kifu/internal/record/safe"
	"kifu/internal/record/words"
	"kifu/internal/run/names"
	"kifu/internal/run/sheet"
	"kifu/sgf"
)

// Table is the games that an event says were played.
type Table struct {
	Path     string
	Pairings []Pairing
	// Players holds each name once, those without a game included.
	Players []string
	// Warnings names the columns that are not understood.
	Warnings []string

	index names.Index
	spelt map[string]string
}

// Pairing is one game of a table.
type Pairing struct {
	// Line is the line of the table. Round and Date are as they are written, and may be empty.
	Line        int
	Round, Date string
	// Players has Black first, if HasColors.
	Players   [2]string
	HasColors bool
	// Result takes the first player for Black. It is void if both have won, or both have lost.
	Result sgf.Result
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
	t := &Table{Path: path, spelt: map[string]string{}}
	if hasTitles().MatchString(text) {
		err = t.readCSV(text)
	} else {
		err = t.readEGF(text)
	}
	if err != nil {
		return nil, cmp.Or(otherExport(path, text), fmt.Errorf("%s:%w", path, err))
	}
	if t.Pairings == nil {
		return nil, fmt.Errorf("%s has no games; it must be the EGF's table, or CSV with round, black, white and result",
			path)
	}
	return t, nil
}

// otherExports are the files that directors may take for a table of results.
var otherExports = []struct {
	name string
	sign func() *regexp.Regexp
}{
	{"the AGA's file of results", words.Pattern(`(?m)^\s*PLAYERS\s*$[\s\S]*^\s*GAMES\b`)},
	{"a CSV of standings", words.Pattern(`(?im)^(?:.*[,;])?[ "]*(?:last ?)?name[ "]*[,;].*\b(?:r|round ?)1\b`)},
	{"a wall list", words.Pattern(`(?im)^[^;].*\bname\b.*\b(?:sos|mms|score|points|nbw)\b|` +
		`^[^;].*\d[-+=]/?[bw]?\d?(?:\s+[\d½.,]+){2,}\s*$`)},
}

// otherExport returns nil unless a text that cannot be read is another export of a pairing program.
func otherExport(path, text string) error {
	for _, export := range otherExports {
		if export.sign().MatchString(text) {
			return fmt.Errorf("%s is %s; have the pairing program export the results for the EGF's ratings instead, "+
				"as a file such as event.h9", path, export.name)
		}
	}
	return nil
}

// enrol adds a player, and returns the table's first spelling of the name.
func (t *Table) enrol(name string) string {
	if first, isKnown := t.spelt[name]; isKnown {
		return first
	}
	for _, other := range t.index.Near(name) {
		if names.Compare(name, other) == names.Same {
			t.spelt[name] = other
			return other
		}
	}
	t.index.Add(name)
	t.spelt[name], t.Players = name, append(t.Players, name)
	return name
}
