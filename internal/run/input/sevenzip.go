package input

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/bodgit/sevenzip"
)

func (m *members) sevenZip(r io.Reader) error {
	f, size, ok := seekable(r)
	if !ok {
		return errPiped7z
	}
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
		if err := m.visitFile(file.Name, file.Mode(), func() (io.ReadCloser, error) { return openChecked(file) }); err != nil {
			return err
		}
		if m.reported != nil && !errors.Is(m.reported, errChecksum) {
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
