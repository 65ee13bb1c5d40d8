package syntax

import (
	"bytes"
	"strings"

	"kifu/internal/record/charset"
)

// shareText gives a game the text before it, and that after it unless the next game is nearer to that.
func (s *Scanner) shareText(t *Tree, before []byte) {
	t.Before = s.decodeBetween(before, t)
	if s.Live {
		return
	}
	s.seek()
	after := s.next.before
	if s.next.found == JSON && looksLikeJSON(after) || s.isItem(after) {
		return
	}
	if s.next.found != Game || linesAbove(after) < linesBelow(after) {
		t.After = s.decodeBetween(after, t)
		s.next.before = nil
	}
}

func lineBreaksIn(space []byte) int {
	return max(bytes.Count(space, []byte("\n")), bytes.Count(space, []byte("\r")))
}

func linesAbove(text []byte) int { return lineBreaksIn(text[:skipSpace(text, 0)]) }

func linesBelow(text []byte) int { return lineBreaksIn(text[len(bytes.TrimRightFunc(text, isBlank)):]) }

func isBlank(r rune) bool { return r <= ' ' }

// decodeBetween gives "" for padding and stray brackets, which say nothing.
func (s *Scanner) decodeBetween(text []byte, game *Tree) string {
	text = bytes.TrimFunc(text[skipSpace(text, 0):], isBlank)
	if len(bytes.Trim(text, "();[] \t\r\n\x00\x1a\uFEFF")) == 0 {
		return ""
	}
	encoding := s.encoding
	if encoding == nil {
		encoding, _ = charset.Choose(text, game.Charset)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(encoding.Decode(text))
}
