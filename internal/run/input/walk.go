// Package input finds the record files in paths, folders and archives, in a stable order.
package input

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/maruel/natural"

	"kifu/internal/run/atomicfile"
)

// Source is one file of records, or the reason why there is none.
type Source struct {
	// Name is the path, which for an archive member continues after the archive's.
	Name string
	// Relative is the part of Name below the folder that was named, or below the folder of the file that was.
	Relative string
	// Path counts the paths that were walked before the one that led here.
	Path int
	// Reader is valid only during the visit.
	Reader io.Reader
	Err    error
	// Live says that the Reader may stay open long after a game has arrived.
	Live bool
	// SetAside says that an export has set the file aside, as a spare copy of a game in another file.
	SetAside bool
	// found says that it was not named itself.
	found bool
}

// Stdin is the path of standard input.
const Stdin = "-"

// Walker visits sources, and counts what it passes over.
type Walker struct {
	Stdin io.Reader
	// Visit is called for each source. An error ends the walk.
	Visit func(Source) error
	// OtherFiles have an extension that is no record's. Missing paths do not exist.
	OtherFiles, NestedArchives, Missing atomic.Int64
	// SetAside counts the spare copies of an export that are passed over. ReadsSetAside has them visited instead.
	SetAside      atomic.Int64
	ReadsSetAside bool
	// Skip, if set, names files on disk that are not inputs, such as the run's own output.
	Skip func(name string) bool

	walked   int
	listOnly bool
	zips     []*openZip
	setAside map[string]bool
	// ahead holds the member whose checksum is being tested.
	ahead bytes.Buffer
}

type kind uint8

const (
	other kind = iota
	record
	archive
	ignored
)

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

var (
	compressedExtensions = []string{".gz", ".bz2", ".xz"}
	archiveExtensions    = []string{".tar", ".tgz", ".tbz2", ".tbz", ".txz", ".zip", ".7z"}
	recordExtensions     = []string{".sgf", ".sgfs", ".gib", ".ngf", ".ugf", ".ugi"}
	// A file with one of these is a record only if it holds a game of OGS's.
	jsonExtensions = []string{".json", ".jsonl", ".ndjson"}
)

// Stem returns a file's name without the extensions of compression, archives and records.
func Stem(base string) string {
	typed := []string{".txt", ".csv"}
	for _, ext := range slices.Concat(compressedExtensions, archiveExtensions, recordExtensions, jsonExtensions, typed) {
		if strings.EqualFold(path.Ext(base), ext) {
			base = base[:len(base)-len(ext)]
		}
	}
	return base
}

// IsRecordOrArchive reports whether a folder's file of this name would be read.
func IsRecordOrArchive(name string) bool {
	if slices.Contains(jsonExtensions, extension(name)) {
		return holdsOGS(name)
	}
	k := kindOf(filepath.Base(name))
	return k == record || k == archive
}

// IsCompressed reports whether a name has the extension of a compressed file.
func IsCompressed(name string) bool { return slices.Contains(compressedExtensions, extension(name)) }

func kindOf(base string) kind {
	// The first is a resource fork of macOS, the second our own output in the making.
	if strings.HasPrefix(base, "._") || strings.HasPrefix(base, atomicfile.Prefix) {
		return ignored
	}
	switch ext := extension(base); {
	case slices.Contains(recordExtensions, ext), slices.Contains(jsonExtensions, ext):
		return record
	case slices.Contains(archiveExtensions, ext):
		return archive
	case slices.Contains(compressedExtensions, ext):
		if inner := base[:len(base)-len(ext)]; extension(inner) == "" || kindOf(inner) != other {
			return archive
		}
	}
	return other
}

// Walk visits a file, a folder, an archive, a member of an archive, or Stdin.
func (w *Walker) Walk(name string) error {
	path := w.walked
	w.walked++
	if name == Stdin {
		return w.stream(Source{Name: name, Relative: "stdin", Path: path, Reader: w.Stdin}, "")
	}
	file, member, info, err := Locate(name)
	source := Source{Name: file, Relative: filepath.Base(file), Path: path}
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			w.Missing.Add(1)
		}
		return w.fail(source, err)
	}
	switch {
	case info.IsDir():
		return w.folder(Source{Name: name, Path: path}, []fs.FileInfo{info})
	case member != "":
		return w.member(source, member)
	case kindOf(source.Relative) == record && info.Mode().IsRegular():
		return w.record(source)
	}
	return w.archive(source, "")
}

// Locate splits a path that leads into an archive. Any other path is its own file.
func Locate(name string) (file, member string, info fs.FileInfo, err error) {
	info, err = os.Stat(name)
	if err == nil {
		return name, "", info, nil
	}
	for i := range len(name) {
		if os.IsPathSeparator(name[i]) && kindOf(filepath.Base(name[:i])) == archive {
			if info, err := os.Stat(name[:i]); err == nil && info.Mode().IsRegular() {
				return name[:i], filepath.ToSlash(name[i+1:]), info, nil
			}
		}
	}
	return name, "", nil, err
}

func (w *Walker) fail(source Source, err error) error {
	source.Reader = nil
	source.Err = err
	return w.Visit(source)
}

func (s Source) below(name string, separator rune) Source {
	join := func(parent string) string {
		if parent == "" || os.IsPathSeparator(parent[len(parent)-1]) {
			return parent + name
		}
		return parent + string(separator) + name
	}
	return Source{Name: join(s.Name), Relative: join(s.Relative), Path: s.Path, found: true}
}

// folder walks a folder whose own info is the last of ancestors.
func (w *Walker) folder(folder Source, ancestors []fs.FileInfo) error {
	entries, failure := os.ReadDir(folder.Name)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int {
		return cmp.Or(natural.Compare(a.Name(), b.Name()), strings.Compare(a.Name(), b.Name()))
	})
	w.noteSetAside(folder, entries)
	for _, entry := range entries {
		if err := w.entry(folder.below(entry.Name(), filepath.Separator), entry, ancestors); err != nil {
			return err
		}
	}
	if failure != nil {
		return w.fail(folder, failure)
	}
	return nil
}

func (w *Walker) entry(source Source, entry fs.DirEntry, ancestors []fs.FileInfo) error {
	kind, mode := kindOf(entry.Name()), entry.Type()
	if kind == ignored {
		return nil
	}
	if !mode.IsRegular() {
		info, err := os.Stat(source.Name)
		if err != nil {
			return w.fail(source, err)
		}
		if slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }) {
			return nil // a link back up: its files are being read already
		}
		if info.IsDir() {
			return w.folder(source, append(ancestors, info))
		}
		mode = info.Mode()
	}
	switch {
	case kind == other:
		w.OtherFiles.Add(1)
		return nil
	case !mode.IsRegular():
		return w.fail(source, errors.New("not a regular file"))
	case kind == archive:
		return w.archive(source, "")
	}
	return w.record(source)
}

func (w *Walker) record(source Source) error {
	if w.Skip != nil && w.Skip(source.Name) {
		return nil
	}
	if w.listOnly {
		return w.Visit(source)
	}
	source.SetAside = source.found && w.setAside[filepath.Clean(source.Name)]
	if source.SetAside && !w.ReadsSetAside {
		w.SetAside.Add(1)
		return nil
	}
	f, err := open(source.Name)
	if err != nil {
		return w.fail(source, err)
	}
	defer f.Close()
	source.Reader = f
	return w.offer(source)
}

// Files returns the real paths of the files that walking the paths would open.
func Files(paths []string, skip func(name string) bool) map[string]bool {
	files := map[string]bool{}
	w := Walker{listOnly: true, Skip: skip, Visit: func(s Source) error {
		files[RealPath(s.Name)] = true
		return nil
	}}
	for _, name := range paths {
		if name != Stdin {
			_ = w.Walk(name) // Visit never fails
		}
	}
	return files
}

// RealPath makes a path absolute, and follows its links as far as they exist.
func RealPath(name string) string {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	return name
}

// IsStream reports whether a path can be read only once, as a pipe can.
func IsStream(name string) bool {
	_, _, info, err := Locate(name)
	return name == Stdin || err == nil && !info.IsDir() && !info.Mode().IsRegular()
}
