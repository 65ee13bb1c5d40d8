package output

import (
	"bytes"
	"strings"
	"testing"

	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

func TestALongTableComesInPages(t *testing.T) {
	var out bytes.Buffer
	scores := NewScores(Options{Catalog: row.NewCatalog(nil), Rules: row.Columns([]rules.Ruleset{rules.Chinese})})
	for range 2*pageRows + 1 {
		scores.Row(&out, &row.Row{File: "a.sgf", Status: sgf.Valid, Report: new(scoring.Report)})
	}
	if got := strings.Count(out.String(), "a.sgf"); got != 2*pageRows {
		t.Errorf("%d rows are out before the end", got)
	}
}
