package duplicates

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/gob"
	"os"
)

// spool is a temporary file of copies. All are added before any is loaded.
type spool struct {
	file   *os.File
	writer *bufio.Writer
	end    int64
	// The two ends of one stream share a buffer, so that the types are told once and copies can then be read in any order.
	buffer  bytes.Buffer
	encoder *gob.Encoder
	decoder *gob.Decoder
}

func newSpool() (*spool, error) {
	file, err := os.CreateTemp("", "kifu-duplicates-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // where an open file can be removed, not even a crash leaves it behind
	s := &spool{file: file, writer: bufio.NewWriterSize(file, 1<<18)}
	s.encoder, s.decoder = gob.NewEncoder(&s.buffer), gob.NewDecoder(&s.buffer)
	return s, cmp.Or(s.encoder.Encode(new(Copy)), s.decoder.Decode(new(Copy)))
}

func (s *spool) close() {
	s.file.Close()
	_ = os.Remove(s.file.Name())
}

func (s *spool) add(c *Copy) error {
	if err := s.encoder.Encode(c); err != nil {
		return err
	}
	written, err := s.buffer.WriteTo(s.writer)
	s.end += written
	return err
}

func (s *spool) load(start, end int64) (*Copy, error) {
	if err := s.writer.Flush(); err != nil {
		return nil, err
	}
	s.buffer.Grow(int(end - start))
	data := s.buffer.AvailableBuffer()[:end-start]
	if _, err := s.file.ReadAt(data, start); err != nil {
		return nil, err
	}
	s.buffer.Write(data)
	c := new(Copy)
	return c, s.decoder.Decode(c)
}
