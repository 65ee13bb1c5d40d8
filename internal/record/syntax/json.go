package syntax

import (
	"bytes"
	"slices"
)

// A stream may hold objects of JSON among its games. They are only told apart here, so that one which is damaged
// costs no other. A decoder says whether they are valid.

// startsJSON reports whether a text starts with an object, or with a list of them.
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

// HasJSON reports whether a line of a text starts with that.
func HasJSON(text []byte) bool {
	for i := 0; i < len(text); i++ {
		if (i == 0 || text[i-1] == '\n') && startsJSON(text[i:]) {
			return true
		}
	}
	return false
}

// frame finds the end of an object.
type frame struct {
	// opening is the object up to the end of its first key, which the next of a list will have too.
	opening []byte
	// indent is that of its first line.
	indent, depth            int
	inString, escaped, spans bool
	// last is the latest byte that is no space.
	last byte
}

// mostAhead is as far as a frame looks past a byte.
const mostAhead = 200

// scan goes on from an offset, and returns how far it got. It reports whether the object ends there.
// Until the input has ended, it stops where it needs to see more.
func (f *frame) scan(data []byte, from int, ended bool) (to int, isOver bool) {
	for i := from; i < len(data); i++ {
		b := data[i]
		if b == '\n' || b == '{' && f.last == ',' {
			if isNext, isKnown := f.isAtNext(data[i:]); isNext || !isKnown && !ended {
				return i, isNext
			}
			f.spans = f.spans || b == '\n'
		}
		if !isSpace(b) {
			f.last = b
		}
		if f.inString {
			f.inString, f.escaped = f.escaped || b != '"', !f.escaped && b == '\\'
			continue
		}
		switch b {
		case '"':
			f.inString = true
		case '{', '[':
			f.depth++
		case '}', ']':
			if f.depth--; f.depth == 0 {
				return i + 1, true
			}
		}
	}
	return len(data), ended
}

// isAtNext reports whether another game starts at a line break or a brace, although this one has not closed.
func (f *frame) isAtNext(rest []byte) (isNext, isKnown bool) {
	if rest[0] == '{' {
		return len(f.opening) > 0 && bytes.HasPrefix(rest, f.opening),
			len(rest) >= len(f.opening) || !bytes.HasPrefix(f.opening, rest)
	}
	if f.inString {
		return true, true
	}
	i := 1
	for i < min(len(rest), mostAhead) && (rest[i] == ' ' || rest[i] == '\t') {
		i++
	}
	if i == len(rest) {
		return false, false
	}
	// Where nothing is indented, an object that is a value starts a line too.
	mayBeValue := f.spans && f.indent == 0 && bytes.IndexByte([]byte("[,:"), f.last) >= 0
	return rest[i] == '(' || rest[i] == '{' && i-1 <= f.indent && !mayBeValue, true
}

// openingOf leaves out a key that the objects inside a game start with too.
func openingOf(text []byte) []byte {
	end := bytes.IndexByte(text[:min(len(text), mostAhead)], ':')
	key := bytes.Trim(text[:end+1], "{\": \t\r\n")
	if end < 0 || slices.Contains([]string{"id", "name", "date", "rank", "ranked"}, string(key)) {
		return nil
	}
	return bytes.Clone(text[:end+1])
}

// readJSON takes the object at which the stream is. One past the limit is passed over, and not kept.
func (s *Scanner) readJSON() Found {
	in := &s.stream
	s.place = in.here()
	// On a pipe, its first key may still be on the way.
	in.await(mostAhead, func(text []byte) bool { return bytes.ContainsAny(text, ":}(") })
	f, found, scanned := frame{opening: openingOf(in.unread()), indent: s.place.Column - 1}, JSON, 0
	for {
		var isOver bool
		scanned, isOver = f.scan(in.unread(), scanned, in.ended)
		if scanned > maxBytes {
			found = TooLarge
		}
		if isOver {
			break
		}
		if found == TooLarge {
			in.skip(scanned)
			scanned = 0
		}
		in.readMore()
	}
	if s.Err() != nil && f.depth > 0 && scanned == len(in.unread()) {
		return Failure
	}
	s.item = in.unread()[:scanned]
	in.skip(scanned)
	in.afterJSON = true
	return found
}

// Item returns the text of what Next last found as JSON, and where it starts. It is valid until the next call.
func (s *Scanner) Item() ([]byte, Place) { return s.item, s.place }

// betweenItems is what may stand around the objects of a list.
const betweenItems = "[], \t\r\n\x1a"
