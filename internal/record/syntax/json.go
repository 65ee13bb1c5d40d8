package syntax

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// startsJSON reports whether a text starts with an object, or with a list of objects.
func startsJSON(text []byte) bool {
	i := 0
	if text[0] == '[' {
		i = skipSpace(text, 1)
	}
	if i == len(text) || text[i] != '{' {
		return false
	}
	i = skipSpace(text, i+1)
	return i < len(text) && (text[i] == '"' || text[i] == '}')
}

// HasJSON reports whether a line of a text starts with an object, or with a list of objects.
func HasJSON(text []byte) bool {
	for i := 0; i < len(text); i++ {
		if (i == 0 || text[i-1] == '\n') && startsJSON(text[i:]) {
			return true
		}
	}
	return false
}

// betweenItems is what may stand around the objects of a list.
const betweenItems = "[], \t\r\n\x1a"

// Lenient has a decoder take the JSON that programs really write.
var Lenient = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

var errTooLarge = errors.New("too large")

// ahead reads the unread bytes of a stream, and leaves them unread.
type ahead struct {
	*stream
	given int
	// oneLine ends the reading at the first line break.
	oneLine bool
}

// Read gives a line at a time, so that little is copied beyond a short object.
func (a *ahead) Read(p []byte) (int, error) {
	for a.given == len(a.unread()) && !a.ended && a.given <= maxBytes {
		a.readMore()
	}
	rest := a.unread()[a.given:]
	switch {
	case a.given > maxBytes:
		return 0, errTooLarge
	case len(rest) == 0, a.oneLine && rest[0] == '\n':
		return 0, io.EOF
	}
	rest = rest[:min(len(rest), len(p), lookahead)]
	if end := bytes.IndexByte(rest[1:], '\n'); end >= 0 {
		rest = rest[:1+end]
	}
	a.given += len(rest)
	return copy(p, rest), nil
}

// mostRereads bounds how often a damaged stretch is read again, which keeps nested damage linear.
const mostRereads = 16

// readJSON takes the object at which the stream is.
// If that is damaged or too large, the stream goes on at the next line.
func (s *Scanner) readJSON() Found {
	in := &s.stream
	if in.offset >= s.damagedUntil {
		s.rereads = 0
	}
	s.item, s.ahead = Item{Place: in.here()}, ahead{stream: in, oneLine: s.rereads > mostRereads}
	s.decoder.Reset(&s.ahead, Lenient)
	value, err := s.decoder.ReadValue()
	in.afterJSON = true
	if err == nil {
		s.item.Text = value
		in.skip(len(value))
		return JSON
	}
	s.damagedUntil, s.rereads = max(s.damagedUntil, in.offset+int64(s.ahead.given)), s.rereads+1
	s.item.Text, s.item.Damage = bytes.Clone(window(in.unread(), 0)), err
	if endsLine := in.skipLine(); !endsLine && s.Err() != nil {
		return Failure
	}
	if errors.Is(err, errTooLarge) {
		return TooLarge
	}
	return DamagedJSON
}

// skipLine passes over the rest of a line. It reports false if the input ends first.
func (s *stream) skipLine() bool {
	for {
		if end := bytes.IndexAny(s.unread(), "\r\n"); end >= 0 {
			s.skip(end)
			return true
		}
		if s.skip(len(s.unread())); s.ended {
			return false
		}
		s.readMore()
	}
}
