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
	// inside starts the real path of all that is in the folder. isNamed says that the user named some of that as an input.
	inside  string
	isNamed bool
	// inputs holds the real paths of the run's input files. Only force needs them.
	inputs map[string]bool
	// taken holds the real paths written, in lower case, since some file systems ignore case.
	taken sync.Map
	// copies counts, by the path that they would have had, the files that needed a number.
	copies map[string]int

	manifest manifest

	source, relative string
	number           int
	file             *atomicfile.File
	target           string
	pending          int
	// name is target below the folder.
	name string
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
	f := &Folder{dir: dir, force: force, copies: map[string]int{}}
	f.inside = input.RealPath(dir) + string(filepath.Separator)
	f.isNamed = slices.ContainsFunc(paths, func(path string) bool {
		return strings.HasPrefix(input.RealPath(path)+string(filepath.Separator), f.inside)
	})
	if force {
		f.inputs = input.Files(paths, f.IsOutput) // before anything is written
	}
	return f, nil
}

func key(path string) string {
	return strings.ToLower(filepath.Join(input.RealPath(filepath.Dir(path)), filepath.Base(path)))
}

func (f *Folder) wrote(path string) bool {
	_, wrote := f.taken.Load(key(path))
	return wrote
}

// IsOutput reports whether a file is no input, because this run or an earlier one wrote it into the folder.
// It is safe for concurrent use.
func (f *Folder) IsOutput(path string) bool {
	if !strings.HasPrefix(key(path), strings.ToLower(f.inside)) {
		return false
	}
	return f.wrote(path) || !f.isNamed && bytes.Contains(head(path), []byte("AP[kifu:"))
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
	for first := key(f.target); f.wrote(f.target); {
		f.copies[first]++
		f.target = filepath.Join(f.dir, name+"-"+strconv.Itoa(1+f.copies[first])+".sgf")
	}
	refuse := func(why string) error { return fmt.Errorf("%s: %w: %s", f.target, ErrRefused, why) }
	// Through a Root, a link inside the folder cannot lead out of it.
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return refuse(err.Error())
	}
	if _, err := root.Stat(filepath.Dir(name)); err != nil {
		return refuse(err.Error())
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
		f.taken.Store(key(f.target), nil)
		f.name, err = filepath.Rel(f.dir, f.target)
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

// explain notes that the last game is a copy of one in another file, and what it has that the other lacks.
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
