package input

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"
)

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
		name, sumFollows := zipName(string(rest[:nameLength]), rest[nameLength:]), flags&8 != 0
		body := checked{sum: crc32.NewIEEE()}
		isEncrypted, hasSize := flags&1 != 0, !sumFollows && packed != 1<<32-1
		isDeflated, isStored := method == zip.Deflate, method == zip.Store
		switch {
		case isEncrypted:
			err = errNeedsIndex
		case isDeflated:
			body.Reader = inflater
			err = inflater.(flate.Resetter).Reset(in, nil)
		case isStored && hasSize:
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
			err = m.visitChecked(name, &member)
		}
		if err == nil {
			_, err = io.Copy(io.Discard, &member)
		}
		if err != nil && !errors.Is(err, errChecksum) {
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
