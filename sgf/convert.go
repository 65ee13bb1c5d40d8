package sgf

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"kifu/internal/record/builder"
	"kifu/internal/record/charset"
	"kifu/internal/record/gib"
	"kifu/internal/record/ngf"
	"kifu/internal/record/ogs"
	"kifu/internal/record/picture"
	"kifu/internal/record/syntax"
	"kifu/internal/record/typed"
	"kifu/internal/record/ugf"
	"kifu/sgf/code"
)

// mostConverted is the size of the largest text that is converted.
const mostConverted = 4 << 20

const tooLargeToConvert = "a record that is neither SGF nor JSON may not be larger than 4 MiB"

// converter turns decoded text into games.
type converter func(text string) []builder.Result

func ofOneGame(convert func(string) (builder.Result, error)) converter {
	return func(text string) []builder.Result {
		game, err := convert(text)
		game.Err = err
		return []builder.Result{game}
	}
}

// piece is the text of a record in another format, or of several games of a log.
type piece struct {
	text []byte
	// start is where the record begins in text. What comes before that is no record.
	start int
	// line is the line of the input on which text begins.
	line    int
	convert converter
}

// serverFormats can stand anywhere in an input, as they do when files have been joined.
var serverFormats = []struct {
	starts  func(text []byte) []int
	convert func(text string) (builder.Result, error)
}{{gib.Starts, gib.Convert}, {ugf.Starts, ugf.Convert}, {ngf.Starts, ngf.Convert}}

// splitRecords cuts a text before each record of a server's format. It returns nil if there is none.
func splitRecords(text []byte, line int) (pieces []piece) {
	for _, format := range serverFormats {
		for _, start := range format.starts(text) {
			pieces = append(pieces, piece{start: start, convert: ofOneGame(format.convert)})
		}
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.start - b.start })
	from := 0
	for i := range pieces {
		p, to := &pieces[i], len(text)
		if i+1 < len(pieces) {
			to = pieces[i+1].start
		}
		p.text, p.start, p.line = text[from:to], p.start-from, line
		from, line = to, line+lineBreaks(p.text)
	}
	return pieces
}

func lineBreaks(text []byte) int {
	return max(bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r")))
}

func holdsRecord(text []byte) bool { return splitRecords(text, 1) != nil }

// typedFormat returns nil unless an input that starts so was typed, or is a log. Such an input is read whole.
func (r *Reader) typedFormat(head []byte) converter {
	trimmed := bytes.TrimSpace(head)
	switch {
	case len(trimmed) == 0, startsSGF(trimmed), syntax.HasJSON(trimmed), holdsRecord(trimmed):
		return nil
	case typed.IsGTP(trimmed):
		return typed.ConvertGTP
	case typed.IsList(trimmed):
		return ofOneGame(typed.ConvertList)
	case typed.IsDiagram(head):
		return ofOneGame(r.given.ConvertDiagram)
	}
	return nil
}

func startsSGF(text []byte) bool {
	return text[0] == '(' && bytes.HasPrefix(bytes.TrimSpace(text[1:]), []byte(";"))
}

// takeTyped reads all of an input that was typed. It reports false if that fails.
func (r *Reader) takeTyped() bool {
	convert := r.typedFormat(r.scanner.Head())
	if convert == nil {
		return true
	}
	data := r.scanner.Peek(mostConverted + 1)
	r.input.pieces, r.input.isTyped = []piece{{text: bytes.Clone(data), line: 1, convert: convert}}, true
	return len(data) <= mostConverted && r.scanner.Err() == nil
}

// readPicture reads a whole input as the typed board that it shows.
func (r *Reader) readPicture(record *Record) error {
	size := 1 << 20
	for size <= picture.MostBytes && len(r.scanner.Peek(size)) >= size {
		size *= 2
	}
	text, err := picture.Convert(r.scanner.Peek(min(size, picture.MostBytes+1)))
	if err != nil {
		return r.giveUp(record, Finding{Code: code.NotSGF, Message: err.Error()})
	}
	r.input.pieces = []piece{{text: []byte(text), line: 1, convert: ofOneGame(r.given.ConvertDiagram)}}
	r.input.isTyped = true
	r.readConverted(record)
	return nil
}

// warnOfTypedText tells of a typed game beside a record, since only a file of its own can hold one.
func (r *Reader) warnOfTypedText(record *Record) {
	const enough = 4 << 10
	for _, text := range []string{record.game.Before, record.game.After} {
		if text != "" && r.typedFormat([]byte(text[:min(len(text), enough)])) != nil {
			record.findings.say(Warning, code.StrayText, 0,
				"the moves or the board beside this game are not read as a game; save them in a file of their own")
		}
	}
}

// readConverted reads the next game that is in another format.
func (r *Reader) readConverted(record *Record) {
	in := &r.input
	if len(in.converted) == 0 {
		in.piece, in.pieces = in.pieces[0], in.pieces[1:]
		r.convertPiece(record)
	}
	game, original := in.converted[0], in.piece.text
	if game.Text != "" {
		original = []byte(game.Text)
	}
	in.converted = in.converted[1:]
	in.finished = in.isTyped && len(in.converted) == 0
	if game.Err != nil {
		fault, _ := errors.AsType[builder.LineError](game.Err)
		record.game.Start.Line = in.piece.line + max(fault.Line, 1) - 1
		record.fail(code.Syntax, 0, game.Err.Error())
		in.pending = nil
		return
	}
	for _, w := range game.Warnings {
		f := Finding{Severity: Warning, Code: w.Code, Message: w.Message, at: int32(w.Offset)}
		if w.IsNote {
			f.Severity = Note
		}
		in.pending = append(in.pending, f)
	}
	r.parse(record, game.SGF, original, in.piece.line+game.Line)
}

// convertPiece gives the text before a piece's record to that record.
func (r *Reader) convertPiece(record *Record) {
	in := &r.input
	p, encoding := &in.piece, r.scanner.Encoding()
	if encoding == nil {
		var isGuess bool
		if encoding, isGuess = charset.Choose(p.text, nil); isGuess {
			in.pending = append(in.pending, guessNote(encoding))
		}
	}
	if before := encoding.Decode(p.text[:p.start]); !builder.IsBlank(before) {
		record.game.Before = before
	}
	p.line += lineBreaks(p.text[:p.start])
	in.converted = p.convert(encoding.Decode(p.text[p.start:]))
}

// readItem reads what the scanner found beside SGF. It reports false if that gives no record of its own.
func (r *Reader) readItem(record *Record, found syntax.Found) bool {
	in, item := &r.input, r.scanner.Item()
	kind, message := code.Syntax, "this text is no game, and is not read"
	switch {
	case found == syntax.JSON:
		text, err := ogs.Convert(item.Text)
		if err == nil {
			r.parse(record, text, text, item.Line)
			return true
		}
		if message = err.Error(); errors.Is(err, ogs.ErrTooLarge) {
			kind, message = code.Limit, pastLimits
		}
	case found == syntax.DamagedJSON:
		message = fmt.Sprintf("this JSON is damaged or cut short, so reading goes on at the next line that starts a game: %v",
			item.Damage)
	case !holdsRecord(item.Text):
	case len(item.Text) > mostConverted:
		kind, message = code.Limit, tooLargeToConvert
	default:
		in.pieces = splitRecords(bytes.Clone(item.Text), item.Line)
		r.readConverted(record)
		return true
	}
	if in.inDamage && kind == code.Syntax {
		return false
	}
	// The later lines of an object that is spread over many are no games, and need no findings of their own.
	firstLine, _, _ := bytes.Cut(item.Text, []byte("\n"))
	in.inDamage = found == syntax.DamagedJSON && len(bytes.TrimSpace(firstLine)) == 1
	record.game.Start.Line = item.Line
	record.fail(kind, 0, message)
	return true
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
