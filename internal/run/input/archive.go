package input

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/ulikunitz/xz"
)

// members visits the files of one archive.
type members struct {
	*Walker
	archive Source
	// only, if set, is the one member or folder of members wanted.
	only string
	// stopped is the visitor's error, as against the archive's.
	stopped error
	// reported is the last read error that a visitor met, and so has told of.
	reported error
}

var (
	errStopped = errors.New("stopped")
	errPiped7z = errors.New("a 7z archive cannot come from a pipe")
)

func (w *Walker) member(source Source, name string) error {
	found, visit := false, w.Visit
	w.Visit = func(s Source) error {
		found = true
		return visit(s)
	}
	err := w.archive(source, name)
	w.Visit = visit
	if err == nil && !found {
		w.Missing.Add(1)
		return w.fail(source.below(name, '/'), fs.ErrNotExist)
	}
	return err
}

// archive opens a file by its content: an archive, a compressed file, or plain records.
func (w *Walker) archive(source Source, only string) error {
	if w.listOnly {
		return w.Visit(source)
	}
	f, err := os.Open(source.Name)
	if err != nil {
		return w.fail(source, err)
	}
	defer f.Close()
	source.Reader = f
	return w.stream(source, only)
}

func (w *Walker) stream(source Source, only string) error {
	m := members{Walker: w, archive: source, only: only}
	switch err := m.read(source.Reader); {
	case m.stopped != nil:
		return m.stopped
	case errors.Is(err, errPiped7z):
		return w.fail(source, err)
	case err != nil && !errors.Is(err, m.reported):
		return w.fail(source, fmt.Errorf("the archive is damaged: %w", err))
	}
	return nil
}

func (m *members) read(r io.Reader) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("its decoder failed: %v", fault)
		}
	}()
	const buffer = 64 << 10
	in := bufio.NewReaderSize(r, buffer)
	head, _ := in.Peek(6) // a failure comes again at the next read
	var plain io.Reader
	switch has := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }; {
	case has("PK\x03\x04"), has("PK\x05\x06"):
		return m.zip(in, r)
	case has("7z\xbc\xaf\x27\x1c"):
		return m.sevenZip(r)
	case has("\x1f\x8b"):
		plain, err = gzip.NewReader(in)
	case has("BZh"):
		plain = bzip2.NewReader(in)
	case has("\xfd7zXZ\x00"):
		plain, err = xz.NewReader(in)
	}
	if err != nil {
		return err
	}
	if plain != nil {
		in = bufio.NewReaderSize(&Sticky{Reader: plain}, buffer)
	}
	name := strings.ToLower(m.archive.Name)
	head, _ = in.Peek(262)
	if bytes.HasSuffix(head, []byte("ustar")) || namedTar(name) {
		return m.tar(in)
	}
	if ext := extension(name); plain == nil && (ext == ".zip" || ext == ".7z") && !bytes.Contains(head, []byte("(;")) {
		return errors.New("it does not start as a " + ext + " file does")
	}
	m.archive.Reader = in
	m.stopped = m.Visit(m.archive)
	return nil
}

// namedTar is for old tar files, which have no magic, and for damaged ones.
func namedTar(name string) bool {
	ext := extension(name)
	return ext == ".tar" || ext == ".tgz" || kindOf(name) == archive && extension(strings.TrimSuffix(name, ext)) == ".tar"
}

// Sticky repeats a reader's first error, and remembers it.
type Sticky struct {
	io.Reader
	Err error
}

func (s *Sticky) Read(p []byte) (n int, err error) {
	if s.Err == nil {
		n, s.Err = s.Reader.Read(p)
	}
	return n, s.Err
}

// wants reports whether a member is a record to read, and counts it if not.
func (m *members) wants(name string) bool {
	name = memberName(name)
	if m.only != "" && name != m.only && !strings.HasPrefix(name, strings.TrimSuffix(m.only, "/")+"/") {
		return false
	}
	switch kindOf(path.Base(name)) {
	case record:
		return true
	case archive:
		m.NestedArchives.Add(1)
	case other:
		m.OtherFiles.Add(1)
	}
	return false
}

func memberName(name string) string {
	return strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
}

// visit passes on one member, or the failure to open it.
func (m *members) visit(name string, r io.Reader, err error) error {
	source, watched := m.archive.below(memberName(name), '/'), Sticky{Reader: r}
	source.Err = err
	watched.Err = err
	if err == nil {
		source.Reader = &watched
	}
	m.stopped = m.Visit(source)
	if m.stopped != nil {
		return errStopped
	}
	if watched.Err != nil && !errors.Is(watched.Err, io.EOF) {
		m.reported = watched.Err
	}
	return nil
}

func (m *members) visitFile(name string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	if !mode.IsRegular() || !m.wants(name) {
		return nil
	}
	r, err := open()
	if err == nil {
		defer r.Close()
	}
	return m.visit(name, r, err)
}

func (m *members) tar(r io.Reader) error {
	for files := tar.NewReader(r); ; {
		switch header, err := files.Next(); {
		case errors.Is(err, io.EOF):
			// The checksum of a compressed archive comes after its last member.
			_, err = io.Copy(io.Discard, r)
			return err
		case err != nil:
			return err
		case header.Typeflag == tar.TypeLink || header.Typeflag == tar.TypeSymlink:
			m.OtherFiles.Add(1)
		case header.Typeflag == tar.TypeReg && m.wants(header.Name):
			if err := m.visit(header.Name, files, nil); err != nil {
				return err
			}
		}
	}
}

// seekable returns r as a file that can be read anywhere, with its size.
func seekable(r io.Reader) (*os.File, int64, bool) {
	if f, ok := r.(*os.File); ok {
		if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
			return f, info.Size(), true
		}
	}
	return nil, 0, false
}
