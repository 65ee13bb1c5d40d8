// Package ogs converts the JSON of OGS to SGF.
package ogs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/words"
)

// MaxJSON is the size of the largest game in JSON.
const MaxJSON = 64 << 20

// ErrTooLarge is the error for a game past MaxJSON.
var ErrTooLarge = errors.New("the game is past the limit of 64 MiB")

// Starts reports whether a file starts with an object, or a list of them.
func Starts(head []byte) bool {
	return !bytes.HasPrefix(head, []byte("(")) && jsonStart().Match(head)
}

var jsonStart = words.Pattern(`^\s*(\[\s*)?\{\s*["}]`)

// Stream reads games from JSON: one, a list, or one on each line. It never waits for more than the next game.
type Stream struct {
	source io.Reader
	// unread is the text from the start of the next game on, which lies in buffer. lines counts those before it.
	unread, buffer []byte
	lines          int
	// err is the source's, once it has had one.
	err error
	// given counts the unread bytes that the decoder has had.
	given int
	// broken says that unread starts with a game that could not be decoded.
	broken bool
}

// NewStream takes UTF-8.
func NewStream(r io.Reader) *Stream { return &Stream{source: r} }

// portion is how much is read at once.
const portion = 64 << 10

// fill reads once more, and reports whether it could.
func (s *Stream) fill() bool {
	if s.err != nil {
		return false
	}
	if cap(s.unread)-len(s.unread) < portion/16 {
		if needed := 2*len(s.unread) + portion; cap(s.buffer) < needed || cap(s.buffer) > 4*needed {
			s.buffer = make([]byte, 0, needed+portion)
		}
		s.unread = append(s.buffer[:0], s.unread...)
	}
	var n int
	n, s.err = s.source.Read(s.unread[len(s.unread):cap(s.unread)])
	s.unread = s.unread[:len(s.unread)+n]
	return true
}

func (s *Stream) skip(n int) {
	s.lines += bytes.Count(s.unread[:n], []byte("\n"))
	s.unread = s.unread[n:]
}

// Read is for the decoder. What it gives stays unread, so that a game that fails can be gone over again.
func (s *Stream) Read(p []byte) (int, error) {
	for s.given == len(s.unread) {
		if s.given > MaxJSON {
			return 0, ErrTooLarge
		}
		if !s.fill() {
			return 0, s.err
		}
	}
	n := copy(p, s.unread[s.given:])
	s.given += n
	return n, nil
}

// findGame passes over what stands between games.
// After one that failed, that is all up to a line that starts an object.
func (s *Stream) findGame() bool {
	for s.broken {
		if next := bytes.Index(s.unread, []byte("\n{")); next >= 0 {
			s.skip(next)
			s.broken = false
		} else if s.skip(max(len(s.unread)-1, 0)); !s.fill() {
			return false
		}
	}
	for {
		s.skip(len(s.unread) - len(bytes.TrimLeft(s.unread, "[], \t\r\n\x1a")))
		if len(s.unread) > 0 || !s.fill() {
			return len(s.unread) > 0
		}
	}
}

// Next returns the SGF of the next game and the line on which it starts, or io.EOF.
// A LineError or ErrTooLarge costs only that game. Any other error is the input's own.
func (s *Stream) Next() (sgf []byte, line int, err error) {
	if !s.findGame() {
		return nil, s.lines + 1, s.err
	}
	line = s.lines + 1
	game, err := s.decode()
	if err == nil {
		sgf, err = game.sgf()
	}
	if err != nil && !errors.Is(err, ErrTooLarge) && !errors.Is(err, s.err) {
		err = builder.LineError{Line: line, Message: err.Error()}
	}
	return sgf, line, err
}

func (s *Stream) decode() (*ogsGame, error) {
	s.given = 0
	game, decoder := new(ogsGame), json.NewDecoder(s)
	err := decoder.Decode(game)
	s.skip(int(decoder.InputOffset()))
	s.broken = decoder.InputOffset() == 0
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil, isWrongType && game.GameData != nil && !strings.HasPrefix(strings.ToLower(wrong.Field), "gamedata"):
		return game, nil
	case !s.broken && !isWrongType:
		return nil, fmt.Errorf("this JSON is no game of OGS's: %w", err)
	case isWrongType:
		return nil, fmt.Errorf("this JSON is no game of OGS's: it has a %s for %q", wrong.Value, wrong.Field)
	case errors.Is(err, ErrTooLarge), errors.Is(err, s.err):
		return nil, err
	}
	return nil, fmt.Errorf("this JSON is damaged or cut short: %w", err)
}
