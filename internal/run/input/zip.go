package input

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/flate"

	"kifu/internal/record/charset"
)

var (
	errNeedsIndex = errors.New("a member can be found only by the zip's index, at its end")
	errChecksum   = errors.New("its checksum is wrong")
	little        = binary.LittleEndian
)

// zip reads by the archive's index where it can. It reads from front to back
// where the index is lost, out of reach, or too large to hold.
func (m *members) zip(in *bufio.Reader, r io.Reader) error {
	f, size, ok := seekable(r)
	if !ok {
		_, err := m.zipInOrder(in)
		return err
	}
	done := 0
	if hasHugeIndex(f, size) {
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
	for _, file := range index.File[min(done, len(index.File)):] {
		open := file.Open
		if file.Flags&1 != 0 {
			open = func() (io.ReadCloser, error) { return nil, errors.New("the member is encrypted") }
		}
		if err := m.visitFile(zipName(file.Name), file.Mode(), open); err != nil {
			return err
		}
	}
	return nil
}

// zipName decodes a name that was written in the local code page.
func zipName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	c, _ := charset.Choose([]byte(name), nil)
	return c.Decode([]byte(name))
}

// hasHugeIndex reports whether the end record's count of members has overflowed its 16 bits.
func hasHugeIndex(f io.ReaderAt, size int64) bool {
	var end [22]byte
	_, err := f.ReadAt(end[:], max(size-int64(len(end)), 0))
	return err == nil && bytes.HasPrefix(end[:], []byte("PK\x05\x06")) && little.Uint16(end[10:]) == 0xffff
}

// zipInOrder reads the members by their own headers, and returns how many it passed.
func (m *members) zipInOrder(in *bufio.Reader) (done int, err error) {
	inflater := flate.NewReader(in)
	for ; ; done++ {
		if magic, _ := in.Peek(4); string(magic) == "PK\x01\x02" || string(magic) == "PK\x05\x06" {
			return done, nil
		}
		var header [30]byte
		if _, err := io.ReadFull(in, header[:]); err != nil || string(header[:4]) != "PK\x03\x04" {
			return done, errors.New("a member's header is missing")
		}
		flags, method, packed := little.Uint16(header[6:]), little.Uint16(header[8:]), little.Uint32(header[18:])
		nameLength := int(little.Uint16(header[26:]))
		rest := make([]byte, nameLength+int(little.Uint16(header[28:])))
		if _, err := io.ReadFull(in, rest); err != nil {
			return done, io.ErrUnexpectedEOF
		}
		name, sumFollows := zipName(string(rest[:nameLength])), flags&8 != 0
		body := checked{sum: crc32.NewIEEE()}
		switch {
		case flags&1 == 0 && method == zip.Deflate:
			body.Reader = inflater
			err = inflater.(flate.Resetter).Reset(in, nil)
		case flags&1 == 0 && method == zip.Store && !sumFollows && packed != 1<<32-1:
			body.Reader = io.LimitReader(in, int64(packed))
		default:
			err = errNeedsIndex
		}
		if err != nil {
			return done, err
		}
		body.want = func() uint32 {
			if sumFollows {
				return readDescriptor(in)
			}
			return little.Uint32(header[14:])
		}
		member := Sticky{Reader: &body}
		if !strings.HasSuffix(name, "/") && m.wants(name) {
			err = m.visit(name, &member, nil)
		}
		if err == nil {
			_, err = io.Copy(io.Discard, &member)
		}
		if err != nil {
			return done, err
		}
	}
}

// readDescriptor passes the record after a member, whose sizes take 8 or 16 bytes, and returns its checksum.
func readDescriptor(in *bufio.Reader) uint32 {
	all, _ := in.Peek(26)
	record := bytes.TrimPrefix(all, []byte("PK\x07\x08"))
	if len(record) < 12 {
		return 0
	}
	sum, length := little.Uint32(record), 12
	if len(record) >= 20 && !bytes.HasPrefix(record[12:], []byte("PK")) {
		length = 20
	}
	_, _ = in.Discard(len(all) - len(record) + length) // peeked, so it cannot fail
	return sum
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
