package syntax

import (
	"bytes"
	"slices"
)

// rootProperties are the properties that can open a game that lacks its "(" or ";".
var rootProperties = []Property{GM, FF, SZ, CA, AP, PB, PW, KM, EV, TE, DT, RU}

// startsGame reports whether a game begins at the start of text. It is strict,
// since mail headers and web pages have parentheses too, unless nothing but
// white space came before.
func startsGame(text []byte, clean bool) bool {
	i, semicolon := 0, false
	if text[0] == '(' {
		i = skipSpace(text, 1)
	}
	for i < len(text) && text[i] == ';' {
		i = skipSpace(text, i+1)
		semicolon = true
	}
	id, _, open := propertyAt(text, i)
	switch {
	case text[0] == '(' && semicolon:
		return clean || open > 0 && isUpper(text[i])
	case open == 0 || !isUpper(text[i]):
		return false
	case text[0] == '(':
		return clean || slices.Contains(rootProperties, id)
	}
	return slices.Contains(rootProperties, id)
}

// findGame passes over text up to the next game. It gives up after maxBytes of it.
// On a live stream it reads no more than it needs to know.
func (s *stream) findGame(first, isLive bool) Found {
	at := search{first: first, clean: true, startsLine: true, startsItem: true, inList: s.afterJSON}
	for passed := 0; passed <= maxBytes; {
		data, end := s.unread(), len(s.unread())
		if !isLive {
			data = s.peek(2 * lookahead)
			end = len(data)
		}
		if !isLive && !s.ended {
			end -= lookahead
		}
		i, found := at.scan(data, end, isLive && !s.ended)
		s.pass(i)
		if passed += i; found != End || s.ended {
			return found
		}
		if isLive {
			s.readMore()
		}
	}
	return NoGameInReach
}

// search is what the search for a game knows of the text that it has passed.
type search struct {
	// clean says that all of it was white space.
	// startsItem says that its last line has only white space and the punctuation of a list.
	first, clean, startsLine, startsItem bool
	// inList says that JSON came before it, and inScript that it has opened a web page's script, which holds no game.
	inList, inScript bool
}

// scan returns where the next game starts.
// It returns End at the end of the data, or where more may yet change its mind.
func (at *search) scan(data []byte, end int, mayGrow bool) (int, Found) {
	for i := 0; i < end; i++ {
		b := data[i]
		if isSpace(b) {
			at.startsLine, at.startsItem = b == '\n', at.startsItem || b == '\n'
			continue
		}
		rest := window(data, i)
		maySGF := b == '(' || at.clean && (at.first || b == ';') || b == ';' && at.startsLine
		mayJSON := b == '{' && at.startsItem && !at.inScript
		switch {
		case maySGF && startsGame(rest, at.clean):
			return i, Game
		case mayJSON && startsJSON(rest):
			return i, JSON
		case (maySGF || mayJSON) && mayGrow && len(rest) < lookahead && !bytes.ContainsAny(rest[1:], "[(){"):
			return i, End
		}
		if b == '<' {
			at.inScript = bytes.HasPrefix(rest, []byte("<script")) || at.inScript && !bytes.HasPrefix(rest, []byte("</script"))
		}
		at.clean, at.startsLine = false, false
		at.startsItem = at.startsItem && (b == '[' || b == ',' || b == ']') || at.inList && b == ','
		for b == ';' && i+1 < end && (data[i+1] == ';' || isSpace(data[i+1])) {
			i++
		}
	}
	return end, End
}

// skipGame passes over a game that is too large to parse, by its brackets alone.
func (s *stream) skipGame() {
	depth, inValue, escaped := 0, false, false
	for data := s.peek(1); len(data) > 0; data = s.peek(1) {
		if inValue && !escaped && bytes.IndexByte(data, ']') < 0 && data[len(data)-1] != '\\' {
			s.skip(len(data))
			continue
		}
		for i, b := range data {
			switch {
			case escaped:
				escaped = false
			case inValue:
				inValue = b != ']'
				escaped = b == '\\'
			default:
				switch b {
				case '[':
					inValue = true
				case '(':
					depth++
				case ')':
					depth--
					if depth <= 0 {
						s.skip(i + 1)
						return
					}
				}
			}
		}
		s.skip(len(data))
	}
}
