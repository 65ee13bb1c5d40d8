package syntax

import (
	"bytes"

	"kifu/internal/record/charset"
)

// Place is a line and a column, both from 1. Columns count characters.
type Place struct{ Line, Column int }

// advance moves past text, in which a line ends at LF, CRLF or CR.
func (p *Place) advance(text []byte, c *charset.Charset) {
	last := bytes.LastIndexByte(text, '\n')
	p.Line += bytes.Count(text, []byte("\n"))
	if returns := bytes.Count(text, []byte("\r")); returns > 0 {
		p.Line += returns - bytes.Count(text, []byte("\r\n"))
		last = max(last, bytes.LastIndexByte(text, '\r'))
	}
	if last >= 0 {
		p.Column = 1
	}
	p.Column += c.Count(text[last+1:])
}

// Places returns a function that finds the place of each offset in turn. They must not decrease.
func (t *Tree) Places() func(offset int32) Place {
	here, done := t.Start, 0
	return func(offset int32) Place {
		at := min(int(offset), len(t.Data))
		here.advance(t.Data[done:at], t.Charset)
		done = at
		return here
	}
}
