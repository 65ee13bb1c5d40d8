// Package sgf reads Go game records, replays them against a rule set, and writes
// them as clean SGF. It takes SGF in any common encoding and dialect, the GIB,
// NGF and UGF formats, OGS's JSON, lists of moves, typed diagrams and pictures of a board.
// What is wrong with a record is reported as findings, not errors.
package sgf

import (
	"bytes"
	"fmt"
	"io"

	"kifu/internal/record/builder"
	"kifu/internal/record/charset"
	"kifu/internal/record/picture"
	"kifu/internal/record/syntax"
	"kifu/internal/record/typed"
	"kifu/rules"
	"kifu/sgf/code"
)

// ReadOptions adjusts a Reader. The zero value suits most records.
type ReadOptions struct {
	// Encoding names the encoding of all text, overriding CA and guesses.
	Encoding string
	// DefaultRules is for records that name no rule set. Without it they are taken to follow
	// rules.PassStones, or rules.Japanese if the ranks are professional, and that is only a guess.
	DefaultRules rules.Ruleset
	// BlackPrisoners and WhitePrisoners, if set, are what each player has taken in a typed diagram,
	// and Next is whose turn it is there.
	BlackPrisoners, WhitePrisoners *int
	Next                           rules.Color
	// Live returns each game as soon as it has arrived, for a pipe that stays open.
	// Otherwise the Reader reads ahead.
	Live bool
}

// Reader streams the games of one input, holding one at a time.
type Reader struct {
	encoding     *charset.Charset
	defaultRules rules.Ruleset
	given        typed.Given
	scanner      syntax.Scanner
	input        inputState
}

// inputState is what a Reader knows about its current input.
type inputState struct {
	source            io.Reader
	started, finished bool
	hasGames          bool
	// isTyped says that the input is read whole. inDamage says that the last record was JSON whose end is not known.
	isTyped, inDamage bool
	// piece is the text that was last converted.
	// converted holds its games that are still to come, and pieces the later texts.
	piece     piece
	converted []builder.Result
	pieces    []piece
	// pending holds findings for the next game, from the conversion of another format.
	pending []Finding
}

// NewReader reads games from r. It fails only for an unknown encoding.
func NewReader(r io.Reader, options ReadOptions) (*Reader, error) {
	reader := &Reader{defaultRules: options.DefaultRules}
	reader.scanner.Live, reader.scanner.IsItem, reader.scanner.IsBinary = options.Live, holdsRecord, picture.Is
	reader.given = typed.Given{
		Prisoners: [3]*int{rules.Black: options.BlackPrisoners, rules.White: options.WhitePrisoners},
		Next:      options.Next,
	}
	if options.Encoding != "" {
		reader.encoding = charset.Lookup(options.Encoding)
		if reader.encoding == nil {
			return nil, fmt.Errorf("unknown encoding %q", options.Encoding)
		}
	}
	reader.Reset(r)
	return reader, nil
}

// Reset turns to another input, keeping the options and the buffers.
func (r *Reader) Reset(input io.Reader) { r.input = inputState{source: input} }

// Read returns the next game, or io.EOF after the last. A game that cannot be
// read, and an input that holds none, give a Record that is not Readable. Any
// other error is the input's own, and comes after the games that were whole.
func (r *Reader) Read() (*Record, error) {
	record := new(Record)
	if err := r.ReadInto(record); err != nil {
		return nil, err
	}
	return record, nil
}

// ReadInto is Read into the memory of an earlier Record, whose slices and Replays it invalidates.
func (r *Reader) ReadInto(record *Record) error {
	in := &r.input
	if in.finished {
		return io.EOF
	}
	record.reset()
	if !in.started {
		in.started = true
		r.scanner.Open(in.source, r.encoding)
		if picture.Is(r.scanner.Head()) {
			return r.readPicture(record)
		}
		if !r.takeTyped() {
			return r.giveUp(record, Finding{Code: code.Limit, Message: tooLargeToConvert})
		}
	}
	if len(in.converted)+len(in.pieces) > 0 {
		r.readConverted(record)
		return nil
	}
	found := r.scanner.Next(&record.game.Tree)
	for found == syntax.JSON || found == syntax.DamagedJSON || found == syntax.Text {
		if in.hasGames = true; r.readItem(record, found) {
			return nil
		}
		found = r.scanner.Next(&record.game.Tree)
	}
	switch {
	case found == syntax.Game:
		record.game.Original = nil
		r.build(record, r.scanner.Encoding())

	case found == syntax.TooLarge:
		record.fail(code.Limit, 0, pastLimits)
	case found == syntax.NoGameInReach:
		return r.giveUp(record,
			Finding{Code: code.Limit, Message: "no game starts within 64 MiB of text; the rest of the input is not read"})
	case found == syntax.End && in.hasGames:
		in.finished = true
		return io.EOF
	default:
		return r.giveUp(record, Finding{Code: code.NotSGF, Message: describeNonRecord(r.scanner.Passed())})
	}
	in.hasGames = true
	return nil
}

const pastLimits = "the game is past the limits of 64 MiB, 1,000,000 nodes and 4,000,000 values"

func (r *Reader) build(record *Record, encoding *charset.Charset) {
	record.encoding, record.defaultRules = encoding, r.defaultRules
	if record.game.Guessed {
		record.findings.add(guessNote(record.game.Charset))
	}
	for _, f := range r.input.pending {
		record.findings.add(f)
	}
	r.input.pending, r.input.inDamage = nil, false
	r.warnOfTypedText(record)
	record.build()
}

// giveUp ends the input with an unreadable record, or with the input's own error if it has one.
func (r *Reader) giveUp(record *Record, problem Finding) error {
	r.input.finished = true
	if err := r.scanner.Err(); err != nil {
		return err
	}
	record.game.Start.Line = max(problem.Line, 1)
	record.fail(problem.Code, 0, problem.Message)
	return nil
}

func describeNonRecord(text []byte) string {
	text = bytes.TrimSpace(text)
	switch {
	case len(text) == 0:
		return "the file is empty"
	case text[0] == '<':
		return "this is a web page or XML, not a game record"
	}
	return "no game record, list of moves or diagram was found"
}

func guessNote(c *charset.Charset) Finding {
	return Finding{Severity: Note, Code: code.Encoding, Message: "the encoding is a guess: " + c.Name}
}
