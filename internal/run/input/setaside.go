package input

import (
	"encoding/csv"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// CopiesFolder is where an export sets aside the copies that it does not keep.
const CopiesFolder = "copies"

// ManifestTitles heads the manifest of an export. The earliest manifests have only the first two titles.
var ManifestTitles = []string{"input", "output", "copy_of", "has"}

// noteSetAside reads the manifests among a folder's entries, and remembers the files that they call spare copies.
func (w *Walker) noteSetAside(folder Source, entries []fs.DirEntry) {
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == CopiesFolder }) {
		return
	}
	if w.setAside == nil {
		w.setAside = map[string]bool{}
	}
	for _, entry := range entries {
		if isManifest, _ := filepath.Match("manifest*.csv", entry.Name()); isManifest && entry.Type().IsRegular() {
			w.readManifest(folder, entry.Name())
		}
	}
}

// readManifest takes a copy for spare only while the record that was kept is still there.
// A manifest that cannot be read sets nothing aside, and so loses no game.
func (w *Walker) readManifest(folder Source, name string) {
	const output, copyOf = 1, 2
	file, err := os.Open(filepath.Join(folder.Name, name))
	if err != nil {
		return
	}
	defer file.Close()
	rows := csv.NewReader(file)
	if titles, _ := rows.Read(); !slices.Equal(titles, ManifestTitles) {
		return
	}
	for cells, err := rows.Read(); err == nil; cells, err = rows.Read() {
		if cells[copyOf] == "" || cells[copyOf] == cells[output] || !strings.HasPrefix(cells[output], CopiesFolder+"/") {
			continue
		}
		if _, err := os.Stat(filepath.Join(folder.Name, strings.TrimPrefix(cells[copyOf], "'"))); err == nil {
			w.setAside[filepath.Join(folder.Name, filepath.FromSlash(cells[output]))] = true
		}
	}
}
