package table

import (
	"bytes"
	"testing"
)

func TestTableFitsAndAligns(t *testing.T) {
	var out bytes.Buffer
	Style{Width: 30}.Tables(&out, &Table{
		Columns: []Column{{Title: "Game", Least: 8, Path: true}, {Title: "Black"}, {Title: "N", Right: true}},
		Rows:    [][]string{{"archive/2024/round3/a.sgf", "黒番太郎", "10"}, {"b.sgf", "Black", "5"}},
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
