package syntax

import (
	"bytes"
	"slices"
)

// rootProperties are those that can open a game that lacks its "(" or ";".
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
	if text[0] == '(' && semicolon {
		return clean || open > 0 && isUpper(text[i])
	}
	if open == 0 || !isUpper(text[i]) {
		return false
	}
	if text[0] == '(' {
		return clean || slices.Contains(rootProperties, id)
	}
	return slices.Contains(rootProperties, id)
}

// findGame passes over text up to the next game. It gives up after maxBytes of it.
func (s *stream) findGame(first bool) (found, gaveUp bool) {
	clean := true
	for passed := 0; passed <= maxBytes; {
		data := s.peek(2 * lookahead)
		end := len(data)
		if !s.ended {
			end -= lookahead
		}
		for i := 0; i < end; i++ {
			b := data[i]
			if isSpace(b) {
				continue
			}
			bare := clean && (first || b == ';') || b == ';' && i > 0 && data[i-1] == '\n'
			if (b == '(' || bare) && startsGame(window(data, i), clean) {
				s.pass(i)
				return true, false
			}
			clean = false
			for b == ';' && i+1 < end && (data[i+1] == ';' || isSpace(data[i+1])) {
				i++
			}
		}
		s.pass(end)
		passed += end
		if s.ended {
			return false, false
		}
	}
	return false, true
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
			if escaped {
				escaped = false
				continue
			}
			if inValue {
				inValue = b != ']'
				escaped = b == '\\'
				continue
			}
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
		s.skip(len(data))
	}
}
