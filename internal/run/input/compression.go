package input

import (
	"bufio"
	"compress/bzip2"
	"errors"
	"io"
	"slices"

	"github.com/klauspost/compress/gzip"
	"github.com/therootcompany/xz"
)

const bufferSize = 64 << 10

func startsWith(in *bufio.Reader, magics ...string) bool {
	return slices.ContainsFunc(magics, func(magic string) bool {
		head, _ := in.Peek(len(magic)) // a failure comes again at the next read
		return string(head) == magic
	})
}

// decompress returns in itself if it is not compressed.
func decompress(in *bufio.Reader) (*bufio.Reader, error) {
	var plain io.Reader
	switch {
	case startsWith(in, "\x1f\x8b"):
		r, err := gzip.NewReader(in)
		if err != nil {
			return nil, err
		}
		plain = paddedGzip{r, in}
	case startsWith(in, "BZh"):
		plain = paddedBzip2{bzip2.NewReader(in), in}
	case startsWith(in, "\xfd7zXZ\x00"):
		const largestDictionary = 1536 << 20 // the most that xz writes
		r, err := xz.NewReader(in, largestDictionary)
		if err != nil {
			return nil, err
		}
		plain = r
	default:
		return in, nil
	}
	return bufio.NewReaderSize(&Sticky{Reader: plain}, bufferSize), nil
}

// onlyZerosLeft passes over the padding with which tapes and pipes fill a last block.
func onlyZerosLeft(in *bufio.Reader) bool {
	for {
		b, err := in.ReadByte()
		if err != nil {
			return errors.Is(err, io.EOF)
		}
		if b != 0 {
			_ = in.UnreadByte() // one has just been read
			return false
		}
	}
}

type paddedGzip struct {
	stream *gzip.Reader
	in     *bufio.Reader
}

func (p paddedGzip) Read(b []byte) (int, error) {
	p.stream.Multistream(false)
	n, err := p.stream.Read(b)
	if errors.Is(err, io.EOF) && !onlyZerosLeft(p.in) {
		err = p.stream.Reset(p.in)
	}
	return n, err
}

type paddedBzip2 struct {
	stream io.Reader
	in     *bufio.Reader
}

func (p paddedBzip2) Read(b []byte) (int, error) {
	const afterTheEnd = bzip2.StructuralError("bad magic value in continuation file")
	n, err := p.stream.Read(b)
	if errors.Is(err, afterTheEnd) && onlyZerosLeft(p.in) {
		err = io.EOF
	}
	return n, err
}
