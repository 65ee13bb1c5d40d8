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

func TestTableFitsAndAligns(t *testing.T) {
	var out bytes.Buffer
	Style{Width: 30}.Tables(&out, &Table{
		columns: []column{{title: "Game", least: 8, path: true}, {title: "Black"}, {title: "N", right: true}},
		rows:    [][]string{{"archive/2024/round3/a.sgf", "黒番太郎", "10"}, {"b.sgf", "Black", "5"}},
	})
	want := `Game              Black      N
----------------  --------  --
arc…round3/a.sgf  黒番太郎  10
b.sgf             Black      5
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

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
