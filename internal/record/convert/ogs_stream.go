package convert

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
)

// MaxJSON is the size of the largest game in JSON.
const MaxJSON = 64 << 20

// ErrTooLarge is the error for a game past MaxJSON.
var ErrTooLarge = errors.New("the game is past the limit of 64 MiB")

// StartsJSON reports whether a file starts with an object, or a list of them.
func StartsJSON(head []byte) bool {
	return !bytes.HasPrefix(head, []byte("(")) && jsonStart().Match(head)
}

var jsonStart = words.Pattern(`^\s*(\[\s*)?\{\s*["}]`)

// OGSStream reads games from JSON: one, a list, or one on each line. It never waits for more than the next game.
type OGSStream struct {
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
	// moves is memory for those of each game.
	moves []rules.Move
}

// NewOGSStream takes UTF-8.
func NewOGSStream(r io.Reader) *OGSStream { return &OGSStream{source: r} }

// portion is how much is read at once.
const portion = 64 << 10

// fill reads once more, and reports whether it could.
func (s *OGSStream) fill() bool {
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

func (s *OGSStream) skip(n int) {
	s.lines += bytes.Count(s.unread[:n], []byte("\n"))
	s.unread = s.unread[n:]
}

// Read is for the decoder. What it gives stays unread, so that a game that fails can be gone over again.
func (s *OGSStream) Read(p []byte) (int, error) {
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

// findGame passes over what stands between games. After one that failed, that is all up to a line that starts an
// object.
func (s *OGSStream) findGame() bool {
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
func (s *OGSStream) Next() (sgf []byte, line int, err error) {
	if !s.findGame() {
		return nil, s.lines + 1, s.err
	}
	line = s.lines + 1
	game := s.decodeLine()
	if game == nil {
		game, err = s.decode()
	}
	if err == nil {
		sgf, err = game.sgf()
	}
	if err != nil && !errors.Is(err, ErrTooLarge) && !errors.Is(err, s.err) {
		err = LineError{line, err.Error()}
	}
	return sgf, line, err
}

func (s *OGSStream) decode() (*ogsGame, error) {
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

// decodeLine is a short cut for a game on one line whose moves are only numbers, as in a dump.
// Those are most of the text, so the decoder is spared them. It gives nil for anything else.
func (s *OGSStream) decodeLine() *ogsGame {
	const key, standIn = `"moves":`, "0"
	line, _, isWhole := bytes.Cut(s.unread[:min(len(s.unread), portion)], []byte("\n"))
	if !isWhole && len(line) < portion && !bytes.HasSuffix(bytes.TrimSpace(line), []byte("}")) && s.fill() {
		line, _, isWhole = bytes.Cut(s.unread[:min(len(s.unread), portion)], []byte("\n"))
	}
	before, rest, hasMoves := bytes.Cut(line, []byte(key))
	if !isWhole || !hasMoves {
		return nil
	}
	var length int
	s.moves, length = plainMoves(s.moves[:0], rest)
	game := &ogsGame{moves: s.moves}
	if length == 0 || json.Unmarshal(slices.Concat(before, []byte(key+standIn), rest[length:]), game) != nil {
		return nil
	}
	if string(game.Moves) != standIn || game.GameData != nil {
		return nil
	}
	s.skip(len(line))
	return game
}

// plainMoves appends the moves of a list such as [[3,15,900],[-1,-1,4.5]] at the start of a text, without their
// colours. It returns the length of that list, or 0 if there is none.
func plainMoves(moves []rules.Move, text []byte) (_ []rules.Move, length int) {
	rest, ok := after(text, '[')
	for ok {
		var m rules.Move
		rest, ok = after(rest, '[')
		m.Point.X, rest, ok = coordinate(rest, ok)
		if ok {
			rest, ok = after(rest, ',')
		}
		m.Point.Y, rest, ok = coordinate(rest, ok)
		for len(rest) > 0 && rest[0] >= ' ' && rest[0] <= '9' && rest[0] != '"' {
			rest = rest[1:] // the time
		}
		if !ok || len(rest) < 2 || rest[0] != ']' {
			break
		}
		moves = append(moves, m)
		if rest[1] == ']' {
			return moves, len(text) - len(rest) + 2
		}
		rest, ok = after(rest[1:], ',')
	}
	return moves, 0
}

// after passes over a sign, and a space before it.
func after(text []byte, sign byte) (rest []byte, ok bool) {
	if len(text) > 0 && text[0] == ' ' {
		text = text[1:]
	}
	if len(text) == 0 || text[0] != sign {
		return nil, false
	}
	return text[1:], true
}

// coordinate reads -1, or a number of one or two digits that a comma or a bracket follows.
func coordinate(text []byte, ok bool) (n int, rest []byte, _ bool) {
	if len(text) > 0 && text[0] == ' ' {
		text = text[1:]
	}
	switch {
	case !ok || len(text) < 3:
		return 0, nil, false
	case text[0] == '-' && text[1] == '1':
		n, rest = -1, text[2:]
	case text[0]-'0' > 9:
		return 0, nil, false
	case text[1]-'0' > 9:
		n, rest = int(text[0]-'0'), text[1:]
	default:
		n, rest = 10*int(text[0]-'0')+int(text[1]-'0'), text[2:]
	}
	return n, rest, rest[0] == ',' || rest[0] == ']'
}
