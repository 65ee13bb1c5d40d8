// Package export makes clean SGF of games, and writes it into a folder: one file
// for each input file, named after it, and never over an input.
package export

import (
	"bytes"
	"cmp"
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

// Folder receives games in input order.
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
	// merged names the copies that went into the file being written.
	merged []string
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

// IsOutput reports whether a file is no input, because this run or an earlier one wrote it into the folder. It is safe
// for concurrent use.
func (f *Folder) IsOutput(path string) bool {
	if !strings.HasPrefix(key(path), strings.ToLower(f.inside)) {
		return false
	}
	return f.wrote(path) || !f.isNamed && bytes.Contains(head(path), []byte("AP[kifu:"))
}

// Add appends a game to the file for its source.
func (f *Folder) Add(g *Game) error {
	source, relative, n := g.File, g.Relative, g.Number
	if source != f.source || n <= f.number {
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
	f.merged = append(f.merged, g.Merged...)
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
	}
	return err
}

// Close completes the file being written.
func (f *Folder) Close() error {
	file, games, merged := f.file, f.pending, f.merged
	f.merged = nil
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
	name, err := filepath.Rel(f.dir, f.target)
	err = cmp.Or(err, f.manifest.note(f.dir, f.source, f.relative, name))
	for _, label := range merged {
		f.manifest.needed = true
		err = cmp.Or(err, f.manifest.add(f.dir, label, name))
	}
	return err
}

// Omit notes that an input went nowhere.
func (f *Folder) Omit(label string) error { return f.manifest.add(f.dir, label, "") }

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
