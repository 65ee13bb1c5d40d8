package output

import (
	"bytes"
	"strings"

	"kifu/internal/output/table"
	"kifu/internal/run/row"
	"kifu/sgf"
)

var severityInks = map[sgf.Severity]string{sgf.Error: table.Red, sgf.Warning: table.Yellow}

func finding(out *bytes.Buffer, s table.Style, r *row.Row, f sgf.Finding) {
	severity := string(f.Severity) + ":"
	out.WriteString(
		strings.Replace(s.ItemText(r.Describe(f)), " "+severity, " "+s.Paint(severityInks[f.Severity], severity), 1),
	)
}

// Findings prints a row's findings down to a severity.
func Findings(out *bytes.Buffer, s table.Style, r *row.Row, least sgf.Severity) {
	for _, f := range r.Findings {
		if shown(f, least) {
			finding(out, s, r, f)
		}
	}
}

func shown(f sgf.Finding, least sgf.Severity) bool {
	return least == sgf.Note || f.Severity == least || f.Severity == sgf.Error
}
