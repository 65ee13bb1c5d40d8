package input

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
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

var errStopped = errors.New("stopped")

// refusal is why a sound archive or member cannot be read.
type refusal string

func (r refusal) Error() string { return string(r) }

const errEncrypted refusal = "it is encrypted"

func unsupported(method string) refusal {
	return refusal("its compression method, " + method + ", is unsupported")
}

// plainly drops the wrapping that the libraries give to the faults that have words of our own.
func plainly(err error) error {
	if why, refused := errors.AsType[refusal](err); refused {
		return why
	}
	if errors.Is(err, zip.ErrChecksum) {
		return errChecksum
	}
	return err
}

func (w *Walker) member(source Source, name string) error {
	found, visit := false, w.Visit
	w.Visit = func(s Source) error {
		found = true
		return visit(s)
	}
	err := w.openMember(source, name)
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
	err := m.read(source.Reader)
	if m.stopped != nil {
		return m.stopped
	}
	if errors.As(err, new(refusal)) {
		return w.fail(source, plainly(err))
	}
	if err != nil && !errors.Is(err, m.reported) {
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
	in := bufio.NewReaderSize(r, bufferSize)
	name := strings.ToLower(m.archive.Name)
	m.archive.Live = name == Stdin
	switch {
	case m.archive.Live && isStartOfText(in):
		m.archive.Reader = in
		m.stopped = m.Visit(m.archive)
		return nil
	case startsWith(in, "PK\x03\x04", "PK\x05\x06", spanningMarks[0], spanningMarks[1]), isSelfExtractingZip(in, r, name):
		return m.zip(in, r)
	case startsWith(in, sevenZipMagic):
		return m.sevenZip(r)
	}
	plain, err := decompress(in)
	if err != nil {
		return err
	}
	const endOfTarMagic = 262
	head, _ := plain.Peek(endOfTarMagic) // a failure comes again at the next read
	if bytes.HasSuffix(head, []byte("ustar")) || namedTar(name) {
		return m.tar(plain, r)
	}
	if ext := extension(name); plain == in && (ext == ".zip" || ext == ".7z") && !bytes.Contains(head, []byte("(;")) {
		return errors.New("it does not start as a " + ext + " file does")
	}
	m.archive.Reader = plain
	m.stopped = m.offer(m.archive)
	return nil
}

// isStartOfText reports whether all that has come so far is text, and starts no archive.
// Waiting for an archive's header could be in vain.
func isStartOfText(in *bufio.Reader) bool {
	_, _ = in.Peek(1) // a failure comes again at the next read
	head, _ := in.Peek(in.Buffered())
	isBinary := func(r rune) bool { return r < '\t' || r == 0x1f }
	mayStart := func(magic string) bool { return strings.HasPrefix(magic, string(head[:min(len(head), len(magic))])) }
	return !bytes.ContainsFunc(head, isBinary) &&
		!slices.ContainsFunc([]string{"PK", "7z", "BZh", "\xfd7z", "\x28\xb5"}, mayStart)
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
	if m.only != "" && name != m.only && !strings.HasPrefix(name, asFolder(m.only)) {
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

func asFolder(name string) string { return strings.TrimSuffix(name, "/") + "/" }

// memberName wants text: in Shift_JIS, half a character can look like a backslash.
func memberName(name string) string {
	return strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
}

// visit passes on one member, or the failure to open it.
func (m *members) visit(name string, r io.Reader, err error) error {
	source, watched := m.archive.below(memberName(name), '/'), Sticky{Reader: r}
	source.Err = plainly(err)
	watched.Err = err
	if err == nil {
		source.Reader = &watched
	}
	m.stopped = m.offer(source)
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
		return m.visitChecked(name, r)
	}
	return m.visit(name, nil, err)
}

// mostChecked is the size up to which a member's checksum is known before its games are passed on.
const mostChecked = 8 << 20

// visitChecked withholds a member whose bytes are wrong. One that is only cut short gives the games before the cut.
func (m *members) visitChecked(name string, r io.Reader) error {
	m.ahead.Reset()
	_, err := m.ahead.ReadFrom(io.LimitReader(r, mostChecked))
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return m.visit(name, nil, err)
	}
	if err == nil && m.ahead.Len() < mostChecked {
		err = io.EOF
	}
	return m.visit(name, io.MultiReader(&m.ahead, &Sticky{r, err}), nil)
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
