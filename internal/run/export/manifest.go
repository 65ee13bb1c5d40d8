package export

import (
	"bytes"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"kifu/internal/record/safe"
	"kifu/internal/run/atomicfile"
	"kifu/internal/run/input"
)

// manifest says which input became which file. It is kept only if the names do not say that themselves.
type manifest struct {
	file *atomicfile.File
	rows *csv.Writer
	// base is what the first input's name has before its relative part.
	base            string
	hasBase, needed bool
}

// manifestStart is how the manifest of any release starts.
var manifestStart = strings.Join(input.ManifestTitles[:2], ",")

// note takes the name of a file that is complete, below the folder.
func (m *manifest) note(dir, source, relative, name string) error {
	base := strings.TrimSuffix(filepath.ToSlash(source), filepath.ToSlash(relative))
	if !m.hasBase {
		m.base, m.hasBase = base, true
	}
	var expected []string
	for part := range strings.SplitSeq(filepath.ToSlash(relative), "/") {
		expected = append(expected, input.Stem(part))
	}
	m.needed = m.needed || base != m.base || name != filepath.Join(expected...)+".sgf"
	return m.add(dir, source, filepath.ToSlash(name), "", "")
}

func (m *manifest) add(dir string, cells ...string) error {
	if m.file == nil {
		file, err := atomicfile.Create(filepath.Join(dir, "manifest"))
		if err != nil {
			return err
		}
		m.file, m.rows = file, csv.NewWriter(file)
		if err := m.rows.Write(input.ManifestTitles); err != nil {
			return err
		}
	}
	for i := range cells {
		cells[i] = safe.Cell(cells[i])
	}
	return m.rows.Write(cells)
}

// WriteManifest returns the path of the manifest, or "" if no manifest is needed. It replaces only an earlier
// manifest, and that only with force.
func (f *Folder) WriteManifest() (string, error) {
	m := &f.manifest
	if !m.needed {
		return "", nil
	}
	path := filepath.Join(f.dir, "manifest.csv")
	for n := 2; exists(path) && (!f.force || !bytes.HasPrefix(head(path), []byte(manifestStart))); n++ {
		path = filepath.Join(f.dir, "manifest-"+strconv.Itoa(n)+".csv")
	}
	m.rows.Flush()
	if err := m.rows.Error(); err != nil {
		return "", err
	}
	return path, m.file.Commit(path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// head gives nothing of a file that cannot be read.
func head(path string) []byte {
	const enough = 64
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, enough))
	return data
}
