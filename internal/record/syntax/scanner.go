package syntax

import (
	"bytes"
	"cmp"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"kifu/internal/record/charset"
)

// Scanner streams the games of one input, holding one at a time.
type Scanner struct {
	// IsBinary, if set, reports whether an input that starts so is no text, and must not be decoded.
	IsBinary func(head []byte) bool
	// Live has each game returned once it is whole, without waiting for what follows. Its After is then empty.
	Live bool
	// IsItem, if set, says which text outside the games is for the caller to read, and belongs to no game.
	IsItem func(text []byte) bool
	stream stream
	parser parser
	// encoding is set when the text of every game is in one known encoding.
	encoding *charset.Charset
	games    int
	// oversize says that the stream is still at a game that was too large.
	oversize bool
	next     upcoming
	item     Item
	decoder  jsontext.Decoder
	ahead    ahead
	// damagedUntil is the offset up to which the decoder has read in vain, and rereads counts how often it has.
	damagedUntil int64
	rereads      int
}

// Item is something in an input that is not SGF. Its Text is valid until the scanner goes on.
type Item struct {
	Text []byte
	Place
	// Damage is the decoder's error for DamagedJSON. Text is then only the start of the object.
	Damage error
}

// Item returns what Next last found as JSON, DamagedJSON or Text.
func (s *Scanner) Item() Item { return s.item }

// Found is what Next came to.
type Found uint8

// After End, NoGameInReach and Failure there is nothing more to scan.
const (
	Game Found = iota
	JSON
	DamagedJSON
	// Text stands beside JSON, or is what IsItem asks for.
	Text
	TooLarge
	NoGameInReach
	End
	// Failure is the input's own, which Err returns.
	Failure
)

// Open turns to an input, and reads its first bytes. encoding may be nil.
func (s *Scanner) Open(input io.Reader, encoding *charset.Charset) {
	s.stream.reset(input)
	s.encoding = encoding
	s.games = 0
	s.oversize = false
	s.next = upcoming{}
	s.damagedUntil = 0
	if s.IsBinary != nil && s.IsBinary(s.Head()) {
		return
	}
	decoder, wide := charset.FileDecoder(s.Head(), encoding)
	if decoder != nil {
		s.stream.decode(decoder)
	}
	if wide {
		s.encoding = charset.UTF8
	}
}

// Head returns the first few unread kilobytes.
func (s *Scanner) Head() []byte {
	if s.Live && s.stream.await(lookahead, showsFormat) {
		return window(s.stream.unread(), 0)
	}
	return window(s.stream.peek(lookahead), 0)
}

// Parse is Next for one game that is in memory, which the tree keeps. It reports false if that is too large.
// encoding may be nil.
func (s *Scanner) Parse(text []byte, encoding *charset.Charset, t *Tree) bool {
	own, wasLive := s.stream, s.Live
	defer func() { s.stream, s.Live = own, wasLive }()
	s.stream, s.Live = stream{buffer: text, ended: true}, false
	t.Charset = cmp.Or(encoding, charset.UTF8)
	end, why := s.parse(t)
	if encoding == nil && why != tooLarge {
		_, why = s.settleCharset(t, end, why)
	}
	return why != tooLarge
}

// Peek returns the unread bytes: at least n, unless the input ends first.
func (s *Scanner) Peek(n int) []byte { return s.stream.peek(n) }

// Encoding returns the encoding of the whole input, or nil if each game has its own.
func (s *Scanner) Encoding() *charset.Charset { return s.encoding }

// Passed returns the last text that was passed over in the search for a game.
func (s *Scanner) Passed() []byte { return s.stream.buffer }

// Err returns the input's own error, if it has had one.
func (s *Scanner) Err() error { return s.stream.failure }

// Next parses the next game into an empty tree.
func (s *Scanner) Next(t *Tree) Found {
	if s.oversize {
		s.oversize = false
		s.stream.skipGame()
	}
	if !s.next.isSought {
		s.seek()
	}
	next := s.next
	if s.takeStray() {
		return Text
	}
	s.next = upcoming{}
	switch {
	case next.found == JSON:
		s.games++
		found := s.readJSON()
		t.Start = s.item.Place
		return found
	case next.found == Game:
		s.games++
		s.stream.afterJSON = false
		found := s.readGame(t)
		if found == Game {
			s.shareText(t, next.before)
		}
		return found
	case s.Err() != nil:
		return Failure
	}
	return next.found
}

// takeStray makes an item of the text that the search passed over, unless that belongs to a game.
// Text beside an object may be what is left of another object.
func (s *Scanner) takeStray() bool {
	text := s.next.before
	if !s.isItem(text) {
		text = bytes.TrimLeft(text, betweenItems)
		isBeside := s.next.found == JSON || s.stream.afterJSON && (s.next.found != Game || looksLikeJSON(text))
		if len(text) == 0 || !isBeside {
			return false
		}
	}
	s.item = Item{Text: text, Place: s.stream.passedAt}
	s.item.advance(s.next.before[:len(s.next.before)-len(text)], charset.UTF8)
	s.next.before = nil
	return true
}

func (s *Scanner) isItem(text []byte) bool { return len(text) > 0 && s.IsItem != nil && s.IsItem(text) }

func looksLikeJSON(text []byte) bool { return bytes.ContainsAny(text, "{}") }

// upcoming is what the search for the next game has come to.
type upcoming struct {
	isSought bool
	found    Found
	// before is the text that the search passed over.
	before []byte
}

func (s *Scanner) seek() {
	s.next = upcoming{isSought: true, found: s.stream.findGame(s.games == 0, s.Live)}
	s.next.before, s.stream.passed = s.stream.passed, nil
}

func (s *Scanner) readGame(t *Tree) Found {
	t.Start = s.stream.here()
	t.Offset = s.stream.offset
	t.Charset = cmp.Or(s.encoding, charset.UTF8)
	own := t.Data
	end, why := s.parse(t)
	if s.encoding == nil && why != tooLarge {
		end, why = s.settleCharset(t, end, why)
	}
	data := t.Data
	t.Data = own
	if why == tooLarge {
		s.oversize = true
		return TooLarge
	}
	if why != closed && s.Err() != nil && end == len(data) {
		return Failure
	}
	t.Data = append(t.Data, data[:end]...)
	s.stream.charset = t.Charset
	s.stream.skip(end)
	return Game
}

// parse widens the window until the game and all that a repair looked at fit in it.
func (s *Scanner) parse(t *Tree) (end int, why stop) {
	if s.Live {
		if end, why, whole := s.parseLive(t); whole {
			return end, why
		}
	}
	for want := 4 * lookahead; ; want = min(4*len(t.Data), maxBytes+2*lookahead) {
		t.Data = s.stream.peek(want)
		end, reach, why := s.parser.parse(t)
		if end > maxBytes || len(t.Nodes) > maxNodes || why == tooLarge {
			return end, tooLarge
		}
		if s.stream.ended || reach+lookahead <= len(t.Data) || reach > maxBytes {
			return end, why
		}
	}
}

// settleCharset judges the text that a first parse has bounded. A second byte that
// looked like \ or ] may have misled that parse, and even hidden CA, so such an encoding needs another.
func (s *Scanner) settleCharset(t *Tree, end int, why stop) (int, stop) {
	for range 2 {
		parsedAs := t.Charset
		t.Charset, t.Guessed = charset.Choose(t.Data[:end], t.DeclaredCharset())
		if t.Charset == parsedAs || !t.Charset.HidesASCII() && !parsedAs.HidesASCII() {
			break
		}
		end, why = s.parse(t)
		if why == tooLarge {
			break
		}
	}
	return end, why
}

// DeclaredCharset returns the one that CA names, or nil.
func (t *Tree) DeclaredCharset() *charset.Charset {
	const longestName = 40
	for _, v := range t.Values {
		if v.ID != CA {
			continue
		}
		name := bytes.TrimSpace(t.Raw(v))
		if string(name) == "UTF-8" {
			return charset.UTF8
		}
		return charset.Lookup(string(name[:min(len(name), longestName)]))
	}
	return nil
}
