// Package output prints the rows of a run: tables for people, and CSV and JSON for programs.
package output

import (
	"bytes"

	"kifu/internal/output/table"
	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// Format prints a run. It writes whole rows to a buffer, which its caller
// empties between calls, so an interrupted run never ends in half a row.
type Format interface {
	Row(out *bytes.Buffer, row *row.Row)
	End(out *bytes.Buffer, summary *totals.Summary)
}

// Options is what a format needs to know about the run.
type Options struct {
	// Format is the value of --format, and Command the whole command line.
	Format, Command string
	// Title names a page.
	Title string
	// Rules holds the rule sets that are counted. It is empty under validate.
	Rules   []row.Column
	Catalog *row.Catalog
	// Verbose shows notes too.
	Verbose bool
	// BOM starts CSV with a byte order mark.
	BOM bool
	// Filtered says that the user chose the rows, so compare shows them all. Selects says that an expression did.
	Filtered, Selects bool
	// Compares adds the causes and the pairs of rule sets to the totals.
	Compares bool
	// Flush empties the buffer if it is full. A format calls it while it prints much at its end.
	Flush func()
	table.Style
}

// ForPrograms reports whether the format is CSV or JSON.
func (o Options) ForPrograms() bool {
	return o.Format == "csv" || o.Format == "json" || o.Format == "jsonl"
}
