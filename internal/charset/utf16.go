package charset

import "io"

// SniffUTF16 returns the UTF-16 charset that a file's first bytes show, by a
// byte order mark or by the zero halves of ASCII characters, or nil.
func SniffUTF16(head []byte) *Charset {
	if len(head) < 6 {
		return nil
	}
	evenZero, oddZero := head[0]|head[2]|head[4] == 0, head[1]|head[3]|head[5] == 0
	switch {
	case head[0] == 0xff && head[1] == 0xfe, oddZero && !evenZero:
		return utf16LE
	case head[0] == 0xfe && head[1] == 0xff, evenZero && !oddZero:
		return utf16BE
	}
	return nil
}

// IsUTF16 reports whether even the syntax of a file needs decoding.
func (c *Charset) IsUTF16() bool { return c == utf16LE || c == utf16BE }

// Reader decodes a stream to UTF-8.
func (c *Charset) Reader(r io.Reader) io.Reader { return c.encoding.NewDecoder().Reader(r) }
