// Package entry holds what a run hands to its workers. It stands apart from the reading of archives,
// so that the page can do without that.
package entry

import (
	"fmt"

	"kifu/sgf"
)

// Game is one game of an input, or the failure that took its place.
type Game struct {
	// Name and Relative come from its input.Source, and Number counts the games of that source from 1.
	Name, Relative string
	Number         int
	// Path counts the paths that were named before its own.
	Path int
	// SetAside says that an earlier export set the game aside as a spare copy.
	SetAside bool
	// Record is valid only during the work on it. It is nil if Err is set.
	Record *sgf.Record
	Err    error
}

// Panic is a fault of the program that one game brought out.
type Panic struct{ Value any }

func (p Panic) Error() string { return fmt.Sprint("kifu itself failed on this game: ", p.Value) }
