// Package export writes games as clean SGF into a folder, or their changes as a patch. It never writes over an input.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"kifu/internal/run/atomicfile"
	"kifu/internal/run/input"
)

// ErrRefused marks a file that was left as it is. The run can go on.
var ErrRefused = errors.New("not written")

// Folder receives games in input order, and writes one file for each input file, named after it.
type Folder struct {
	dir   string
	force bool
	info  fs.FileInfo
	// isNamed says that the user named something in the folder as an input.
	isNamed bool
	// places holds the place of each folder that has been asked about.
	places sync.Map
	// inputs holds the real paths of the run's input files. Only force needs them.
	inputs map[string]bool
	// taken holds the path of each file that is written, under its key.
	taken sync.Map
	// copies counts, by the path that they would have had, the files that needed a number.
	copies map[string]int

	manifest manifest

	source, relative string
	number           int
	file             *atomicfile.File
	target           string
	pending          int
	// name is target below the folder, and made is the last folder that was made there.
	name, made string
	// explained holds the rows of the manifest for the copies in the file being written.
	explained [][]string
	// Files and Games count what is written whole.
	Files, Games int
}

// New makes the folder if need be. With force it replaces files that are not among the paths' own.
func New(dir string, force bool, paths []string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{dir: dir, force: force, info: info, copies: map[string]int{}}
	f.isNamed = slices.ContainsFunc(paths, func(path string) bool { return f.holds(input.RealPath(path)) })
	if force {
		f.inputs = input.Files(paths, f.IsOutput) // before anything is written
	}
	return f, nil
}

// holds reports whether a real path is the folder, or is below it. It asks the file system, which may ignore case.
func (f *Folder) holds(path string) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, f.info) || filepath.Dir(path) != path && f.holds(filepath.Dir(path))
}

// place is where a folder really is.
type place struct {
	path     string
	isInside bool
}

func (f *Folder) placeOf(dir string) place {
	if known, isKnown := f.places.Load(dir); isKnown {
		return known.(place)
	}
	path := input.RealPath(dir)
	found := place{path, f.holds(path)}
	f.places.Store(dir, found)
	return found
}

// key is the same for two paths that some file system would take for one file.
func (f *Folder) key(path string) string {
	return strings.ToLower(filepath.Join(f.placeOf(filepath.Dir(path)).path, filepath.Base(path)))
}

func (f *Folder) isTaken(path string) bool {
	_, isTaken := f.taken.Load(f.key(path))
	return isTaken
}

// IsOutput reports whether a file is no input, because this run or an earlier one wrote it into the folder.
// It is safe for concurrent use.
func (f *Folder) IsOutput(path string) bool {
	if !f.placeOf(filepath.Dir(path)).isInside {
		return false
	}
	if written, isTaken := f.taken.Load(f.key(path)); isTaken {
		own, _ := os.Stat(written.(string))
		if other, err := os.Stat(path); err == nil && os.SameFile(own, other) {
			return true
		}
	}
	return !f.isNamed && bytes.Contains(head(path), []byte("AP[kifu:"))
}

// Add appends a game to the file for its source.
func (f *Folder) Add(g *Game) error {
	source, relative, n := g.File, g.Relative, g.Number
	if source != f.source || relative != f.relative || n <= f.number {
		if err := f.Close(); err != nil {
			return err
		}
		f.source = source
		f.relative = relative
		f.number = n
		if err := f.open(Name(relative)); err != nil {
			return err
		}
	}
	f.number = n
	if f.file == nil {
		return nil // refused at its first game
	}
	f.pending++
	_, err := f.file.Write(g.Text)
	return err
}

func (f *Folder) open(name string) error {
	f.target = filepath.Join(f.dir, name+".sgf")
	refuse := func(why string) error { return fmt.Errorf("%s: %w: %s", f.target, ErrRefused, why) }
	if err := f.makeFolder(filepath.Dir(name)); err != nil {
		return refuse(err.Error())
	}
	for first := f.key(f.target); f.isTaken(f.target); {
		f.copies[first]++
		f.target = filepath.Join(f.dir, name+"-"+strconv.Itoa(1+f.copies[first])+".sgf")
	}
	switch info, err := os.Lstat(f.target); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return refuse(errors.Unwrap(err).Error())
	case !f.force:
		return refuse("it exists, and only --force replaces a file")
	case f.inputs[input.RealPath(f.target)]:
		return refuse("it is an input")
	case !info.Mode().IsRegular():
		return refuse("it is not a regular file")
	}
	file, err := atomicfile.Create(f.target)
	if err == nil {
		f.file = file
		f.taken.Store(f.key(f.target), f.target)
		f.name, err = filepath.Rel(f.dir, f.target)
	}
	return err
}

// makeFolder makes a folder below this one. Through a Root, a link inside the folder cannot lead out of it.
func (f *Folder) makeFolder(name string) error {
	if name == f.made {
		return nil
	}
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err = root.MkdirAll(name, 0o777); err == nil {
		_, err = root.Stat(name)
	}
	if err == nil {
		f.made = name
	}
	return err
}

// Close completes the file being written.
func (f *Folder) Close() error {
	file, games, explained := f.file, f.pending, f.explained
	f.explained = nil
	f.file = nil
	f.pending = 0
	if file == nil {
		return nil
	}
	if err := file.Commit(f.target); err != nil {
		return err
	}
	f.Files++
	f.Games += games
	if explained == nil {
		return f.manifest.note(f.dir, f.source, f.relative, f.name)
	}
	f.manifest.needed = true
	for _, cells := range explained {
		if err := f.manifest.add(f.dir, cells...); err != nil {
			return err
		}
	}
	return nil
}

// current names the file that took the last game, or gives "" if that was refused.
func (f *Folder) current() string {
	if f.file == nil {
		return ""
	}
	return filepath.ToSlash(f.name)
}

// explain notes that the last game is a copy of a game in another file, and what it has that the other game lacks.
func (f *Folder) explain(label, kept string, has []string) {
	f.explained = append(f.explained, []string{label, f.current(), kept, strings.Join(has, ", ")})
}

// Omit notes that an input is not written. twin names the file that has all of it, if any does.
func (f *Folder) Omit(label, twin string) error {
	f.manifest.needed = f.manifest.needed || twin != ""
	return f.manifest.add(f.dir, label, twin, twin, "")
}

// Discard drops the file being written, which may lack some of its games, and a manifest that was not wanted.
func (f *Folder) Discard() {
	if f.manifest.file != nil {
		f.manifest.file.Discard()
	}
	if f.file != nil {
		f.file.Discard()
		f.file = nil
	}
}

// portable replaces what some file system forbids in a name, or a terminal might act on.
func portable(r rune) rune {
	if strings.ContainsRune(`:*?"<>|`+"\uFFFD", r) || !unicode.IsGraphic(r) {
		return '_'
	}
	return r
}

// Name turns an input's relative path into one that stays inside a folder on any
// system, without the extensions of archives and records.
func Name(relative string) string {
	var parts []string
	for part := range strings.FieldsFuncSeq(relative, func(r rune) bool { return r == '/' || r == '\\' }) {
		part = input.Stem(strings.Map(portable, part))
		part = strings.TrimRight(part, ". ")
		if part == "" {
			continue
		}
		if !filepath.IsLocal(part) { // a reserved name of Windows
			part = "_" + part
		}
		parts = append(parts, part)
	}
	if parts == nil {
		return "game"
	}
	return filepath.Join(parts...)
}
