package syntax

import (
	"bytes"
	"strings"
)

// SimpleText decodes a value to one trimmed line.
func (t *Tree) SimpleText(v Value) string {
	raw := t.Raw(v)
	for _, b := range raw {
		if b == '\\' || b < ' ' {
			return strings.TrimSpace(lineBreaks.Replace(t.Charset.Decode(t.unescape(raw, false))))
		}
	}
	return strings.TrimSpace(t.Charset.Decode(raw))
}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n\r", " ", "\r", " ", "\n", " ", "\t", " ", "\v", " ", "\f", " ")

// EscapedText returns a value as correctly escaped UTF-8.
func (t *Tree) EscapedText(v Value) string { return t.Charset.Decode(t.unescape(t.Raw(v), true)) }

// unescape removes soft line breaks and escapes. With keep, \ and ] come out
// escaped, and so does a colon that was, since that matters in a composed value.
func (t *Tree) unescape(raw []byte, keep bool) []byte {
	text := make([]byte, 0, len(raw))
	for len(raw) > 0 {
		escaped := raw[0] == '\\'
		if escaped && bytes.HasPrefix(raw, literalBreak) {
			text, raw = append(text, '\n'), raw[len(literalBreak):]
			continue
		}
		if escaped {
			raw = raw[1:]
			if len(raw) == 0 {
				break
			}
		}
		b, w := raw[0], t.Charset.Width(raw)
		switch {
		case w == 2 && bytes.HasPrefix(raw[1:], []byte(`\]`)):
			text = append(text, b, ']')
			raw = raw[3:]
		case w == 2 && bytes.HasPrefix(raw[1:], []byte(`\\`)):
			text = append(text, b, '\\')
			raw = raw[3:]
		case escaped && (b == '\n' || b == '\r'):
			raw = bytes.TrimPrefix(raw[1:], []byte{b ^ '\n' ^ '\r'})
		default:
			if keep && (b == ']' || b == '\\' || b == ':' && escaped) {
				text = append(text, '\\')
			}
			text = append(text, raw[:w]...)
			raw = raw[w:]
		}
	}
	return text
}

// Escape makes text into a value.
func Escape(text string) string { return escaper.Replace(text) }

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`)
