// Package atomicfile writes a file under a temporary name, so that its real name
// only ever holds the whole of it.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Prefix starts the temporary names.
const Prefix = ".kifu-"

// File is a file on its way to a path.
type File struct {
	*os.File
	// direct is set for a device or a pipe, which cannot be replaced.
	direct bool
}

// Create starts a file that Commit will move to path.
func Create(path string) (*File, error) {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &File{f, true}, err
	} else if err == nil {
		mode = info.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(path), Prefix+rand.Text()[:12]+".tmp")
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if cause := (*fs.PathError)(nil); errors.As(err, &cause) {
		cause.Path = path
	}
	return &File{File: f}, err
}

// Commit closes the file and gives it its name.
func (f *File) Commit(path string) error {
	err := f.Close()
	if f.direct {
		return err
	}
	if err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		f.Discard()
	}
	return err
}

// Discard removes a file that was not committed.
func (f *File) Discard() {
	_ = f.Close()
	if !f.direct {
		_ = os.Remove(f.Name())
	}
}

// FollowLinks returns the file that a shell would write for path, whether or not it exists yet.
func FollowLinks(path string) (string, error) {
	const mostLinks = 40
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return path, nil // a link to a device, such as /dev/stdout, is opened as it is
	}
	for range mostLinks {
		target, _ := os.Readlink(path) // it fails for anything but a link
		if target == "" {
			return path, nil
		}
		if !filepath.IsAbs(target) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return "", errors.New(path + ": its links go round in a circle")
}
