package output

import "bytes"

// Format prints a run. It writes whole rows to a buffer, which its caller
// empties between calls, so an interrupted run never ends in half a row.
type Format interface {
	Row(out *bytes.Buffer, row *Row)
	End(out *bytes.Buffer, summary *Summary)
}

// Options is what a format needs to know about the run.
type Options struct {
	// Rules names the rule sets that are counted. It is empty under validate.
	Rules []string
	// Verbose shows notes too.
	Verbose bool
	// BOM starts CSV with a byte order mark.
	BOM bool
	// Filtered says that the user chose the rows, so compare shows them all.
	Filtered bool
	Style
}
