package input

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"hash"
	"io"
	"strconv"
)

var (
	errNeedsIndex = refusal("a member can be found only by the zip's index, at its end")
	errChecksum   = errors.New("its checksum is wrong")
	little        = binary.LittleEndian
)

// zip reads by the archive's index where it can. It reads from front to back
// where the index is lost, out of reach, or too large to hold.
func (m *members) zip(in *bufio.Reader, r io.Reader) error {
	if startsWith(in, spanningMarks[:]...) {
		_, _ = in.Discard(len(spanningMarks[0])) // peeked, so it cannot fail
	}
	f, size, ok := seekable(r)
	if !ok {
		_, err := m.zipInOrder(in)
		return err
	}
	done := 0
	if hasHugeIndex(f, size) && startsWith(in, "PK\x03\x04") {
		var err error
		done, err = m.zipInOrder(in)
		if !errors.Is(err, errNeedsIndex) {
			return err
		}
	}
	index, err := zip.NewReader(f, size)
	if err != nil && done == 0 {
		if _, damage := m.zipInOrder(in); damage != nil {
			return damage
		}
	}
	if err != nil {
		return err
	}
	return m.zipFiles(index.File[min(done, len(index.File)):])
}

func (m *members) zipFiles(files []*zip.File) error {
	for _, file := range files {
		open := func() (io.ReadCloser, error) { return openZipped(file) }
		if err := m.visitFile(zipName(file.Name, file.Extra), file.Mode(), open); err != nil {
			return err
		}
	}
	return nil
}

var zipMethods = map[uint16]string{
	1:  "Shrink",
	6:  "Implode",
	9:  "Deflate64",
	12: "bzip2",
	14: "LZMA",
	93: "Zstandard",
	95: "xz",
	98: "PPMd",
}

func openZipped(file *zip.File) (io.ReadCloser, error) {
	if file.Flags&1 != 0 {
		return nil, errEncrypted
	}
	r, err := file.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		err = unsupported(cmp.Or(zipMethods[file.Method], "number "+strconv.Itoa(int(file.Method))))
	}
	return r, err
}

// spanningMarks open a zip that was made to be split, and came out in one piece.
var spanningMarks = [2]string{"PK\x07\x08", "PK00"}

// isSelfExtractingZip reports whether a program stands before a zip.
func isSelfExtractingZip(in *bufio.Reader, r io.Reader, name string) bool {
	f, size, ok := seekable(r)
	if !ok || extension(name) != ".zip" && !startsWith(in, "MZ", "\x7fELF", "#!") {
		return false
	}
	_, err := zip.NewReader(f, size)
	return err == nil
}

// hasHugeIndex reports whether the end record's count of members has overflowed its 16 bits.
func hasHugeIndex(f io.ReaderAt, size int64) bool {
	var end [22]byte
	_, err := f.ReadAt(end[:], max(size-int64(len(end)), 0))
	return err == nil && bytes.HasPrefix(end[:], []byte("PK\x05\x06")) && little.Uint16(end[10:]) == 0xffff
}

// checked compares a member's checksum when it ends.
type checked struct {
	io.Reader
	sum  hash.Hash32
	want func() uint32
}

func (c *checked) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	_, _ = c.sum.Write(p[:n])
	if errors.Is(err, io.EOF) && c.want() != c.sum.Sum32() {
		err = errChecksum
	}
	return n, err
}
