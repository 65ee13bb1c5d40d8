package sgf

import (
	"bytes"
	"errors"

	"kifu/internal/record/builder"
	"kifu/internal/record/charset"
	"kifu/internal/record/gib"
	"kifu/internal/record/ngf"
	"kifu/internal/record/typed"
	"kifu/internal/record/ugf"
	"kifu/sgf/code"
)

// mostConverted is the size of the largest file that is converted.
const mostConverted = 4 << 20

// converterFor gives nil unless a file that starts so is in a format that is read whole.
func (r *Reader) converterFor(head []byte) func(text string) (builder.Result, error) {
	head = bytes.TrimSpace(head)
	switch {
	case len(head) == 0 || bytes.HasPrefix(head, []byte("(;")):
		return nil
	case gib.Starts(head):
		return gib.Convert
	case ugf.Starts(head):
		return ugf.Convert
	case ngf.Starts(head):
		return ngf.Convert
	case typed.IsList(head):
		return typed.ConvertList
	case typed.IsDiagram(head):
		return r.given.ConvertDiagram
	}
	return nil
}

// convert turns another format into the SGF that the scanner reads.
func (r *Reader) convert() (problem Finding) {
	in := &r.input
	converter := r.converterFor(r.scanner.Head())
	if converter == nil {
		return Finding{}
	}
	data := r.scanner.Peek(mostConverted + 1)
	if len(data) > mostConverted || r.scanner.Err() != nil {
		return Finding{Code: code.Limit, Message: "a file that is neither SGF nor JSON may not be larger than 4 MiB"}
	}
	c := r.scanner.Encoding()
	if c == nil {
		var guessed bool
		c, guessed = charset.Choose(data, nil)
		if guessed {
			in.pending = append(in.pending, guessNote(c))
		}
	}
	converted, err := converter(c.Decode(data))
	if err != nil {
		fault, _ := errors.AsType[builder.LineError](err)
		return Finding{Code: code.Syntax, Message: err.Error(), Line: fault.Line}
	}
	for _, w := range converted.Warnings {
		severity := map[bool]Severity{false: Warning, true: Note}[w.IsNote]
		in.pending = append(in.pending, Finding{Severity: severity, Code: w.Code, Message: w.Message, at: int32(w.Offset)})
	}
	in.original = bytes.Clone(data)
	r.scanner.Open(bytes.NewReader(converted.SGF), charset.UTF8)
	return Finding{}
}
