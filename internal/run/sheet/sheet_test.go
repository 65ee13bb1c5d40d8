package sheet_test

import (
	"path/filepath"
	"slices"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/run/sheet"
)

func TestATableAsItIsSaved(t *testing.T) {
	for _, saved := range []string{
		"Name,File\nZoë,\"a, b\"\n", "\uFEFFName; file\r\nZoë; a, b\r\n", "Name\tFILE\rZoë\ta, b",
		kifutest.Encode(t, "utf-16le", "\uFEFFName\tfile\r\nZoë\ta, b\r\n"), "File;Name\n\"Zo\xeb\";a, b",
	} {
		path := filepath.Join(t.TempDir(), "table.csv")
		kifutest.Save(t, path, saved)
		text, err := sheet.Load(path)
		rows, _ := sheet.Rows(text, "file").ReadAll()
		if err != nil || len(rows) != 2 || !slices.Equal(rows[1], []string{"Zoë", "a, b"}) {
			t.Errorf("%q: %q, %v", saved, rows, err)
		}
	}
	if _, err := sheet.Load("none.csv"); err == nil {
		t.Error("a file that is not there is read")
	}
	if rows, _ := sheet.Rows("file\tb\tc\n1\t\t3", "file").ReadAll(); len(rows[1]) != 3 {
		t.Errorf("an empty cell is lost: %q", rows)
	}
}
