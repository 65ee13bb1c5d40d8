// Package output prints the rows of a run: tables for people, and CSV and JSON for programs.
package output

import (
	"bytes"
	"slices"

	"kifu/internal/run/referee"
)

// Format prints a run. It writes whole rows to a buffer, which its caller
// empties between calls, so an interrupted run never ends in half a row.
type Format interface {
	Row(out *bytes.Buffer, row *referee.Row)
	End(out *bytes.Buffer, summary *referee.Summary)
}

// Options is what a format needs to know about the run.
type Options struct {
	// Rules holds the rule sets that are counted. It is empty under validate.
	Rules  []referee.Column
	Fields []*referee.Field
	// Verbose shows notes too.
	Verbose bool
	// BOM starts CSV with a byte order mark.
	BOM bool
	// Filtered says that the user chose the rows, so compare shows them all.
	Filtered bool
	Style
}

func (o Options) shown(in referee.Shown) []*referee.Field {
	return slices.DeleteFunc(slices.Clone(o.Fields), func(f *referee.Field) bool { return f.Shown&in == 0 })
}
