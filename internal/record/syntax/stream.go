package syntax

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/transform"

	"kifu/internal/record/charset"
)

// stream is a window on an input of any size.
type stream struct {
	source io.Reader
	buffer []byte
	start  int // of the unread bytes in buffer
	// ended is set once source has nothing more; failure is why, unless it simply ended.
	ended   bool
	failure error
	// place is the line and column of buffer[placed]. It lags, since most inputs hold one game and never need it.
	place   Place
	placed  int
	charset *charset.Charset
	// offset is where the unread bytes start in the input.
	offset int64
	// passed holds the text since the last game, and passedAt is where that starts.
	passed   []byte
	passedAt Place
	// afterJSON says that the last game was an object.
	afterJSON bool
}

const streamBuffer = 512 << 10

func (s *stream) reset(source io.Reader) {
	*s = stream{source: source, buffer: s.buffer[:0], place: Place{1, 1}, charset: charset.UTF8}
}

// peek returns the unread bytes: at least n, unless the input ends first.
func (s *stream) peek(n int) []byte {
	if len(s.buffer)-s.start >= n || s.ended {
		return s.buffer[s.start:]
	}
	s.makeRoom(n)
	for len(s.buffer) < cap(s.buffer) && !s.ended {
		s.readOnce()
	}
	return s.buffer
}

// makeRoom moves the unread bytes to the start of a buffer that holds at least n.
func (s *stream) makeRoom(n int) {
	s.here()
	rest := s.buffer[s.start:]
	// Shrinking too keeps one huge game from pinning its memory.
	if size := max(n, streamBuffer); cap(s.buffer) < size || cap(s.buffer) > 2*size {
		s.buffer = make([]byte, 0, size)
	}
	s.buffer = append(s.buffer[:0], rest...)
	s.start = 0
	s.placed = 0
}

func (s *stream) readOnce() {
	got, err := s.source.Read(s.buffer[len(s.buffer):cap(s.buffer)])
	s.buffer = s.buffer[:len(s.buffer)+got]
	s.ended = err != nil
	if s.ended && !errors.Is(err, io.EOF) {
		s.failure = err
	}
}

// readMore reads once, and so waits for no more than has arrived.
func (s *stream) readMore() {
	if len(s.buffer) == cap(s.buffer) {
		s.makeRoom(min(2*len(s.unread()), maxBytes+streamBuffer))
	}
	s.readOnce()
}

func (s *stream) skip(n int) {
	s.start += n
	s.offset += int64(n)
}

// pass skips text that is outside any game. Mere white space, which is usual there, costs no memory.
func (s *stream) pass(n int) {
	text := s.unread()[:n]
	if s.passed == nil && skipSpace(text, 0) < n {
		s.passedAt = s.here()
		s.passed = []byte{}
	}
	if s.passed != nil {
		s.passed = append(s.passed, text...)
	}
	s.skip(n)
}

// here returns the line and column of the next byte.
func (s *stream) here() Place {
	passed := s.buffer[s.placed:s.start]
	if s.start < len(s.buffer) && s.buffer[s.start] == '\n' {
		passed = bytes.TrimSuffix(passed, []byte("\r")) // half a CRLF is no line yet
	}
	s.place.advance(passed, s.charset)
	s.placed = s.start
	return s.place
}

func (s *stream) unread() []byte { return s.buffer[s.start:] }

func (s *stream) rest() io.Reader {
	held := bytes.NewReader(bytes.Clone(s.unread()))
	if s.failure != nil {
		return io.MultiReader(held, failed{s.failure})
	}
	if s.ended {
		return held
	}
	return io.MultiReader(held, s.source)
}

type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }

// decode replaces the rest of the input with what a decoder makes of it.
func (s *stream) decode(decoder transform.Transformer) {
	rest := s.rest()
	failure := s.failure
	s.reset(transform.NewReader(rest, decoder))
	s.failure = failure
}
