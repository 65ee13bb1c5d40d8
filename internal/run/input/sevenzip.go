package input

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"sync"

	"github.com/bodgit/sevenzip"
)

const sevenZipMagic = "7z\xbc\xaf\x27\x1c"

// refuseMethods has the library name what it cannot decode, or could only with a password.
var refuseMethods = sync.OnceFunc(func() {
	for id, why := range map[string]refusal{
		"\x06\xf1\x07\x01": errEncrypted,
		"\x04\x01\x09":     unsupported("Deflate64"),
		"\x03\x03\x04\x01": unsupported("IA64"),
		"\x03\x03\x07\x01": unsupported("ARMT"),
		"\x0b":             unsupported("RISCV"),
		"\x02\x03\x02":     unsupported("Swap2"),
		"\x02\x03\x04":     unsupported("Swap4"),
		"\x04\xf7\x11\x05": unsupported("LZ5"),
		"\x04\xf7\x11\x06": unsupported("Lizard"),
	} {
		sevenzip.RegisterDecompressor(
			[]byte(id),
			func([]byte, uint64, []io.ReadCloser) (io.ReadCloser, error) { return nil, why },
		)
	}
})

// isEmpty7z reports whether the file is only a header that points to no index.
func isEmpty7z(f io.ReaderAt, size int64) bool {
	var header [32]byte
	_, err := f.ReadAt(header[:], 0)
	return err == nil && size == int64(len(header)) && little.Uint32(header[8:]) != 0 && little.Uint64(header[20:]) == 0
}

func (m *members) sevenZip(r io.Reader) error {
	f, size, ok := seekable(r)
	if !ok {
		return refusal("a 7z archive cannot come from a pipe")
	}
	if isEmpty7z(f, size) {
		return nil
	}
	refuseMethods()
	index, err := sevenzip.NewReader(f, size)
	if err != nil {
		return err
	}
	// In order and closing each, a solid block is decoded only once. After damage
	// the rest of its block is given up, or each member would decode it anew.
	damaged, lost := -1, 0
	for _, file := range index.File {
		if file.Stream == damaged && file.UncompressedSize > 0 {
			lost++
			continue
		}
		m.reported = nil
		err := m.visitFile(file.Name, file.Mode(), func() (io.ReadCloser, error) { return openChecked(file) })
		if err != nil {
			return err
		}
		if m.reported != nil && !errors.Is(m.reported, errChecksum) && !errors.As(m.reported, new(refusal)) {
			damaged = file.Stream
		}
	}
	if lost > 0 {
		return fmt.Errorf("%d more files are lost behind the damage", lost)
	}
	return nil
}

// openChecked adds the test of the checksum, which the library leaves to its caller.
func openChecked(file *sevenzip.File) (io.ReadCloser, error) {
	r, err := file.Open()
	if err != nil || file.CRC32 == 0 {
		return r, err
	}
	return struct {
		io.Reader
		io.Closer
	}{&checked{r, crc32.NewIEEE(), func() uint32 { return file.CRC32 }}, r}, nil
}
