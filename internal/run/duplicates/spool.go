package duplicates

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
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

// stones and sketch go as plain bytes. Number by number, gob would nearly double the time that a search takes.
type stones []stone

// MarshalBinary implements encoding.BinaryMarshaler.
func (s stones) MarshalBinary() ([]byte, error) {
	data := make([]byte, 2*len(s))
	for i, one := range s {
		binary.LittleEndian.PutUint16(data[2*i:], uint16(one))
	}
	return data, nil
}

// UnmarshalBinary implements encoding.BinaryUnmarshaler.
func (s *stones) UnmarshalBinary(data []byte) error {
	*s = make(stones, len(data)/2)
	for i := range *s {
		(*s)[i] = stone(binary.LittleEndian.Uint16(data[2*i:]))
	}
	return nil
}

// MarshalBinary implements encoding.BinaryMarshaler.
func (s sketch) MarshalBinary() ([]byte, error) {
	data := make([]byte, 0, 16*len(s))
	for _, lines := range s {
		data = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(data, lines[0]), lines[1])
	}
	return data, nil
}

// UnmarshalBinary implements encoding.BinaryUnmarshaler.
func (s *sketch) UnmarshalBinary(data []byte) error {
	*s = make(sketch, len(data)/16)
	for i := range *s {
		(*s)[i] = [2]uint64{binary.LittleEndian.Uint64(data[16*i:]), binary.LittleEndian.Uint64(data[16*i+8:])}
	}
	return nil
}
