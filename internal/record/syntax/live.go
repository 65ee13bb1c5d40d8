package syntax

import (
	"bytes"

	"kifu/internal/record/charset"
)

// await reads no more than it takes for a test of the unread bytes to pass.
// It gives up at the end of the input, or after most bytes.
func (s *stream) await(most int, enough func([]byte) bool) bool {
	for !enough(s.unread()) {
		if s.ended || len(s.unread()) >= most {
			return false
		}
		s.readMore()
	}
	return true
}

// showsFormat reports whether a text plainly holds SGF or JSON.
func showsFormat(text []byte) bool {
	const enough = 6
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))
	for i, b := range text {
		if b == '(' && startsGame(window(text, i), i == 0) {
			return len(text) >= enough
		}
	}
	return len(text) >= enough && HasJSON(text)
}

// parseLive parses a game once it has closed, or once the game after one that is cut short has.
func (s *Scanner) parseLive(t *Tree) (end int, why stop, whole bool) {
	const mostLive = 4 << 20 // a longer game would be parsed too often
	tried := 0
	whole = s.stream.await(mostLive, func(text []byte) bool {
		mayClose := bytes.IndexByte(text[tried:], ')') >= 0
		tried = len(text)
		if !mayClose {
			return false
		}
		var reach int
		t.Data = text
		end, reach, why = s.parser.parse(t)
		if why != closed && s.encoding == nil && !t.Charset.HidesASCII() {
			// The second byte of a character may have looked like the escape of a bracket.
			if c, _ := charset.Choose(text, t.DeclaredCharset()); c.HidesASCII() {
				t.Charset = c
				end, reach, why = s.parser.parse(t)
			}
		}
		rest := bytes.TrimSpace(window(text, end))
		switch {
		case why == tooLarge:
			return false
		case reach+lookahead <= len(text):
			return true
		case why == closed:
			return len(rest) == 0 || !isUpper(rest[0]) && rest[0] != ';'
		}
		return end < len(text) && endsLine(text)
	})
	return end, why, whole
}

func endsLine(text []byte) bool { return bytes.HasSuffix(bytes.TrimRight(text, "\r\n"), []byte(")")) }
