package sgf

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// simpleText decodes a value to one trimmed line.
func (t *tree) simpleText(v value) string {
	raw := t.raw(v)
	for _, b := range raw {
		if b == '\\' || b < ' ' {
			return strings.TrimSpace(lineBreaks.Replace(t.charset.Decode(t.unescape(raw, false))))
		}
	}
	return strings.TrimSpace(t.charset.Decode(raw))
}

var lineBreaks = strings.NewReplacer("\r\n", " ", "\n\r", " ", "\r", " ", "\n", " ", "\t", " ", "\v", " ", "\f", " ")

// escapedText returns a value as correctly escaped UTF-8.
func (t *tree) escapedText(v value) string { return t.charset.Decode(t.unescape(t.raw(v), true)) }

// unescape removes soft line breaks and escapes. With keep, \ and ] come out
// escaped, and so does a colon that was, since that matters in a composed value.
func (t *tree) unescape(raw []byte, keep bool) []byte {
	text := make([]byte, 0, len(raw))
	for len(raw) > 0 {
		escaped := raw[0] == '\\'
		if escaped {
			if raw = raw[1:]; len(raw) == 0 {
				break
			}
		}
		switch b, w := raw[0], t.charset.Width(raw); {
		case w == 2 && bytes.HasPrefix(raw[1:], []byte(`\]`)):
			text, raw = append(text, b, ']'), raw[3:]
		case w == 2 && bytes.HasPrefix(raw[1:], []byte(`\\`)):
			text, raw = append(text, b, '\\'), raw[3:]
		case escaped && (b == '\n' || b == '\r'):
			raw = bytes.TrimPrefix(raw[1:], []byte{b ^ '\n' ^ '\r'})
		default:
			if keep && (b == ']' || b == '\\' || b == ':' && escaped) {
				text = append(text, '\\')
			}
			text, raw = append(text, raw[:w]...), raw[w:]
		}
	}
	return text
}

var numberMarks = strings.NewReplacer(",", ".", " ", "", "\u00a0", "", "−", "-", "–", "-", "½", ".5")

// parseNumber reads a decimal number as people type it: "6,5", " +6.50 ", "６．５".
func parseNumber(text string) (float64, bool) {
	const digits = "+-.0123456789"
	if strings.Trim(text, digits) != "" {
		text = numberMarks.Replace(width.Narrow.String(text))
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.ContainsAny(text, "eEnNxX_") || math.Abs(n) > 1e6 {
		return 0, false
	}
	return n + 0, true // adding 0 turns -0 into 0
}

func parseWhole(text string) (int, bool) {
	n, ok := parseNumber(text)
	return int(n), ok && n == math.Trunc(n)
}

// quote shows a raw value in a message.
func quote(id property, text string) string {
	const most = 60
	count := 0
	for i := range text {
		if count++; count > most {
			text = text[:i] + "…"
			break
		}
	}
	return id.String() + "[" + text + "]"
}
