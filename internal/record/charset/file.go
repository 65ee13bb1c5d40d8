package charset

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// FileDecoder returns what has to be applied to a whole file before its syntax can be read,
// or nil. wide says that this decodes UTF-16, and does not just drop a byte order mark.
func FileDecoder(head []byte, given *Charset) (decoder transform.Transformer, wide bool) {
	if len(head) < 6 {
		return nil, false
	}
	// Without a mark, UTF-16 shows in the zero halves of the ASCII that a record starts with.
	evenZero, oddZero := head[0]|head[2]|head[4] == 0, head[1]|head[3]|head[5] == 0
	if evenZero && !oddZero {
		given = utf16BE
	} else if oddZero && !evenZero || head[0] >= 0xfe && head[1] >= 0xfe {
		given = utf16LE
	}
	if given != nil && given.IsUTF16() {
		return unicode.BOMOverride(given.encoding.NewDecoder()), true
	}
	if head[0] >= utf8.RuneSelf {
		return unicode.BOMOverride(transform.Nop), false
	}
	return nil, false
}

// IsUTF16 reports whether even the syntax of a file needs decoding.
func (c *Charset) IsUTF16() bool { return c == utf16LE || c == utf16BE }

// Unwrap is FileDecoder for a whole file. It also returns the way back, or nil for a damaged file that has none.
func Unwrap(file []byte, given *Charset) (text []byte, wrap func([]byte) []byte) {
	decoder, wide := FileDecoder(file, given)
	if decoder == nil {
		return file, func(text []byte) []byte { return text }
	}
	text, _, _ = transform.Bytes(decoder, file) // the decoders substitute, and do not fail
	ways := []encoding.Encoding{encoding.Nop}
	if wide {
		ways = []encoding.Encoding{
			unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		}
	}
	for _, way := range ways {
		body, _ := way.NewEncoder().Bytes(text)
		if mark, fits := bytes.CutSuffix(file, body); fits {
			return text, func(text []byte) []byte {
				body, _ := way.NewEncoder().Bytes(text)
				return slices.Concat(mark, body)
			}
		}
	}
	return text, nil
}
