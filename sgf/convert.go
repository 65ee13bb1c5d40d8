package sgf

import (
	"bytes"
	"errors"

	"kifu/internal/record/builder"
	"kifu/internal/record/charset"
	"kifu/internal/record/gib"
	"kifu/internal/record/ngf"
	"kifu/internal/record/ogs"
	"kifu/internal/record/syntax"
	"kifu/internal/record/typed"
	"kifu/internal/record/ugf"
	"kifu/sgf/code"
)

// mostConverted is the size of the largest file that is converted.
const mostConverted = 4 << 20

// converterFor gives nil unless a file that starts so is in a format that is read whole.
func (r *Reader) converterFor(head []byte) func(text string) []builder.Result {
	one := func(convert func(string) (builder.Result, error)) func(string) []builder.Result {
		return func(text string) []builder.Result {
			game, err := convert(text)
			game.Err = err
			return []builder.Result{game}
		}
	}
	trimmed := bytes.TrimSpace(head)
	switch {
	case len(trimmed) == 0 || bytes.HasPrefix(trimmed, []byte("(;")) || syntax.HasJSON(trimmed):
		return nil
	case gib.Starts(trimmed):
		return one(gib.Convert)
	case ugf.Starts(trimmed):
		return one(ugf.Convert)
	case ngf.Starts(trimmed):
		return one(ngf.Convert)
	case typed.IsGTP(trimmed):
		return typed.ConvertGTP
	case typed.IsList(trimmed):
		return one(typed.ConvertList)
	case typed.IsDiagram(head):
		return one(r.given.ConvertDiagram)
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
	in.original, in.converted = bytes.Clone(data), converter(c.Decode(data))
	return Finding{}
}

// readConverted reads the next game of a file that is in another format.
func (r *Reader) readConverted(record *Record) {
	in := &r.input
	game := in.converted[0]
	if game.Text != "" {
		in.original = []byte(game.Text)
	}
	in.converted = in.converted[1:]
	in.finished = len(in.converted) == 0
	if game.Err != nil {
		fault, _ := errors.AsType[builder.LineError](game.Err)
		record.game.Start.Line = max(fault.Line, 1)
		record.fail(code.Syntax, 0, game.Err.Error())
		return
	}
	for _, w := range game.Warnings {
		severity := map[bool]Severity{false: Warning, true: Note}[w.IsNote]
		in.pending = append(in.pending, Finding{Severity: severity, Code: w.Code, Message: w.Message, at: int32(w.Offset)})
	}
	r.parse(record, game.SGF, in.original, game.Line+1)
}

// readJSON reads an object, or text beside one that may be what is left of another.
func (r *Reader) readJSON(record *Record) {
	item, place := r.scanner.Item()
	text, err := ogs.Convert(item)
	if err == nil {
		r.parse(record, text, text, place.Line)
		return
	}
	record.game.Start.Line = place.Line
	if errors.Is(err, ogs.ErrTooLarge) {
		record.fail(code.Limit, 0, pastLimits)
	} else {
		record.fail(code.Syntax, 0, err.Error())
	}
}

// parse builds a record from SGF that kifu made, of a game that starts on a line.
func (r *Reader) parse(record *Record, text, original []byte, line int) {
	isParsed := r.scanner.Parse(text, charset.UTF8, &record.game.Tree)
	record.game.Start, record.game.Original = syntax.Place{Line: line, Column: 1}, original
	if isParsed {
		r.build(record, charset.UTF8)
	} else {
		record.fail(code.Limit, 0, pastLimits)
	}
}
