package convert

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"kifu/internal/record/words"
)

// MaxJSON is the size of the largest game in JSON.
const MaxJSON = 64 << 20

// ErrTooLarge is the error for a game past MaxJSON.
var ErrTooLarge = errors.New("the game is past the limit of 64 MiB")

// StartsJSON reports whether a file starts with an object, or a list of them.
func StartsJSON(head []byte) bool {
	return jsonStart().Match(head)
}

var jsonStart = words.Pattern(`^\s*(\[\s*)?\{\s*["}]`)

// OGSStream reads games from JSON: one, a list, or one on each line.
type OGSStream struct {
	source  meter
	decoder *json.Decoder
	started bool
	// broken says that the decoder has failed, and holds the text from the start of that game.
	broken bool
}

// meter counts the lines that are read, and fails once it has given what is left.
type meter struct {
	*bufio.Reader
	// pending comes before the Reader.
	pending     []byte
	lines, left int
	failure     error
}

func (m *meter) Read(p []byte) (int, error) {
	const portion = 4 << 10 // keeps down what the decoder holds beyond a game
	if m.left <= 0 {
		return 0, ErrTooLarge
	}
	n := copy(p[:min(len(p), portion)], m.pending)
	m.pending = m.pending[n:]
	var err error
	if n == 0 {
		n, err = m.Reader.Read(p[:min(len(p), portion)])
	}
	m.left -= n
	m.lines += bytes.Count(p[:n], []byte("\n"))
	if err != nil && !errors.Is(err, io.EOF) {
		m.failure = err
	}
	return n, err
}

// lineCount counts the lines that are written to it.
type lineCount int

func (c *lineCount) Write(p []byte) (int, error) {
	*c += lineCount(bytes.Count(p, []byte("\n")))
	return len(p), nil
}

// NewOGSStream takes UTF-8.
func NewOGSStream(r io.Reader) *OGSStream {
	s := &OGSStream{source: meter{Reader: bufio.NewReaderSize(r, 64<<10)}}
	s.decoder = json.NewDecoder(&s.source)
	return s
}

// Next returns the SGF of the next game and the line on which it starts, or io.EOF.
// A LineError or ErrTooLarge costs only that game. Any other error is the input's own.
func (s *OGSStream) Next() (sgf []byte, line int, err error) {
	if s.broken {
		s.resume()
	}
	s.source.left = MaxJSON
	more := s.decoder.More() // it also passes over the space before the game
	if first := [1]byte{}; more && !s.started {
		if _, _ = s.decoder.Buffered().Read(first[:]); first[0] == '[' {
			_, _ = s.decoder.Token() // it has been read already
			more = s.decoder.More()
		}
	}
	s.started = true
	var held lineCount
	_, _ = io.Copy(&held, s.decoder.Buffered()) // neither end can fail
	line = 1 + s.source.lines - int(held)
	if !more && s.source.failure == nil && s.atEnd() {
		return nil, line, io.EOF
	}
	var game ogsGame
	err = s.decoder.Decode(&game)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil, isWrongType && game.GameData != nil && !strings.HasPrefix(strings.ToLower(wrongType.Field), "gamedata"):
		sgf, err = game.sgf()
	case s.source.failure != nil:
		return nil, line, s.source.failure
	case isWrongType:
		err = fmt.Errorf("this JSON has a %s for %q, which a game of OGS's has not", wrongType.Value, wrongType.Field)
	case errors.Is(err, ErrTooLarge):
		s.broken = true
		return nil, line, err
	default:
		s.broken = errors.As(err, new(*json.SyntaxError)) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
		err = fmt.Errorf("this JSON is damaged or cut short: %w", err)
	}
	if err != nil {
		return nil, line, LineError{line, err.Error()}
	}
	return sgf, line, nil
}

// atEnd reports whether nothing is left but the end of a list.
func (s *OGSStream) atEnd() bool {
	rest, _ := io.ReadAll(s.decoder.Buffered()) // it is in memory
	return len(bytes.Trim(rest, "] \t\r\n")) == 0
}

// resume goes on at the next line that starts an object.
func (s *OGSStream) resume() {
	held, _ := io.ReadAll(s.decoder.Buffered()) // it is in memory
	held = bytes.TrimLeft(held, " \t\r\n")
	next := bytes.Index(held, []byte("\n{"))
	if next < 0 {
		s.skipToObject(bytes.HasSuffix(held, []byte("\n")))
		next = len(held)
	}
	// What the old decoder held may not all be read by the time that the new one fails.
	s.source.pending = append(held[next:], s.source.pending...)
	s.source.lines -= bytes.Count(held[next:], []byte("\n"))
	s.decoder, s.broken = json.NewDecoder(&s.source), false
}

func (s *OGSStream) skipToObject(atLineStart bool) {
	for one := [1]byte{}; ; atLineStart = one[0] == '\n' {
		s.source.left = MaxJSON
		if n, _ := s.source.Read(one[:]); n == 0 {
			return
		}
		if atLineStart && one[0] == '{' {
			s.source.pending = append([]byte{'{'}, s.source.pending...)
			return
		}
	}
}
