// Package sgf reads Go game records, replays them against a rule set, and writes
// them as clean SGF. It takes SGF in any common encoding and dialect, and the GIB,
// NGF and UGF formats. What is wrong with a record is reported as findings, not errors.
package sgf

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"kifu/internal/charset"
	"kifu/internal/code"
	"kifu/internal/foreign"
	"kifu/rules"
)

// ReadOptions adjusts a Reader. The zero value suits most records.
type ReadOptions struct {
	// Encoding names the encoding of all text, overriding CA and guesses.
	Encoding string
	// DefaultRules is for records that name no rule set. It defaults to rules.PassStones.
	DefaultRules rules.Ruleset
}

// Reader streams the games of one input, holding one at a time.
type Reader struct {
	encoding     *charset.Charset
	defaultRules rules.Ruleset
	stream       stream
	parser       parser
	input        inputState
}

// inputState is what a Reader knows about its current input.
type inputState struct {
	started, finished   bool
	games               int
	oversize, converted bool
	// encoding is set when the text of every game is in one known encoding.
	encoding *charset.Charset
	// pending holds findings for the next game, from the conversion of another format.
	pending []Finding
}

// NewReader reads games from r. It fails only for an unknown encoding.
func NewReader(r io.Reader, options ReadOptions) (*Reader, error) {
	reader := &Reader{defaultRules: cmp.Or(options.DefaultRules, rules.PassStones)}
	if options.Encoding != "" {
		if reader.encoding = charset.Lookup(options.Encoding); reader.encoding == nil {
			return nil, fmt.Errorf("unknown encoding %q", options.Encoding)
		}
	}
	reader.Reset(r)
	return reader, nil
}

// Reset turns to another input, keeping the options and the buffers.
func (r *Reader) Reset(input io.Reader) {
	r.stream.reset(input)
	r.input = inputState{encoding: r.encoding}
}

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
	in, s := &r.input, &r.stream
	if in.finished {
		return io.EOF
	}
	record.reset()
	if !in.started {
		in.started = true
		if problem := r.start(); problem.Code != "" {
			return r.giveUp(record, problem.Code, problem.Message)
		}
	}
	if in.oversize {
		in.oversize = false
		s.skipGame()
	}
	switch found, gaveUp := s.findGame(in.games == 0); {
	case gaveUp:
		return r.giveUp(record, code.Limit, "no game starts within 64 MiB of text; the rest of the input is not read")
	case !found && (in.games == 0 || s.failure != nil):
		return r.giveUp(record, code.NotSGF, describeNonRecord(s.buffer))
	case !found:
		in.finished = true
		return io.EOF
	}
	in.games++
	return r.readGame(record)
}

// giveUp ends the input with an unreadable record, or with the input's own error if it has one.
func (r *Reader) giveUp(record *Record, kind, message string) error {
	r.input.finished = true
	if r.stream.failure != nil {
		return r.stream.failure
	}
	record.fail(kind, 0, message)
	return nil
}

func describeNonRecord(text []byte) string {
	switch text = bytes.TrimSpace(text); {
	case len(text) == 0:
		return "the file is empty"
	case text[0] == '<':
		return "this is a web page or XML, not a game record"
	}
	return "no SGF, GIB, NGF or UGF game record was found"
}

// start turns UTF-16 and the other formats into the SGF that the parser reads.
func (r *Reader) start() (problem Finding) {
	in, s := &r.input, &r.stream
	wide := charset.SniffUTF16(s.peek(lookahead))
	if in.encoding != nil && in.encoding.IsUTF16() {
		wide = cmp.Or(wide, in.encoding)
	}
	if wide != nil {
		s.decode(wide)
		in.encoding = charset.UTF8
	}
	if bom := "\uFEFF"; bytes.HasPrefix(s.peek(lookahead), []byte(bom)) {
		s.skip(len(bom))
		s.placed = s.start
	}
	convert := foreign.Detect(window(s.peek(lookahead), 0))
	if convert == nil {
		return Finding{}
	}
	data := s.peek(foreign.MaxBytes + 1)
	if len(data) > foreign.MaxBytes || s.failure != nil {
		return Finding{Code: code.Limit, Message: "a GIB, NGF or UGF file may not be larger than 4 MiB"}
	}
	c := in.encoding
	if c == nil {
		var guessed bool
		if c, guessed = charset.Choose(data, nil); guessed {
			in.pending = append(in.pending, guessNote(c))
		}
	}
	converted, warnings, err := convert(c.Decode(data))
	if err != nil {
		return Finding{Code: code.Syntax, Message: err.Error()}
	}
	for _, w := range warnings {
		in.pending = append(in.pending, Finding{Severity: Warning, Code: w.Code, Message: w.Message, at: int32(w.Offset)})
	}
	s.reset(bytes.NewReader(converted))
	in.encoding, in.converted = charset.UTF8, true
	return Finding{}
}

func guessNote(c *charset.Charset) Finding {
	return Finding{Severity: Note, Code: code.Encoding, Message: "the encoding is a guess: " + c.Name}
}

// readGame parses the game that the stream is at.
func (r *Reader) readGame(record *Record) error {
	in, s, t := &r.input, &r.stream, &record.tree
	here := s.here()
	t.line, t.column, t.converted = here.line, here.column, in.converted
	t.charset = cmp.Or(in.encoding, charset.UTF8)
	own := t.data
	end, why := r.parse(t)
	guessed := false
	if in.encoding == nil && why != tooLarge {
		// The first parse bounds the text to judge. A second byte that looked like
		// \ or ] may have misled it, so such an encoding needs another.
		t.charset, guessed = charset.Choose(t.data[:end], declaredCharset(t.data[:end]))
		if t.charset.HidesASCII() {
			end, why = r.parse(t)
		}
	}
	data := t.data
	t.data = own
	if why == tooLarge {
		in.oversize = true
		record.fail(code.Limit, 0, "the game is past the limits of 64 MiB, 1,000,000 nodes and 4,000,000 values")
		return nil
	}
	if why != closed && s.failure != nil && end == len(data) {
		return r.giveUp(record, code.IO, "")
	}
	t.data = append(t.data, data[:end]...)
	s.charset = t.charset
	s.skip(end)
	if guessed {
		record.findings.add(guessNote(t.charset))
	}
	for _, f := range in.pending {
		record.findings.add(f)
	}
	in.pending = nil
	if rest := bytes.TrimSpace(window(data, end)); bytes.HasPrefix(rest, []byte(";B[")) || bytes.HasPrefix(rest, []byte(";W[")) {
		record.findings.say(Warning, code.StrayText, int32(end-1), "the game closes here, and the moves that follow are ignored")
	}
	record.build(r.defaultRules)
	return nil
}

// parse widens the window until the game and all that a repair looked at fit in it.
func (r *Reader) parse(t *tree) (end int, why stop) {
	for want := 4 * lookahead; ; want = min(4*len(t.data), maxBytes+2*lookahead) {
		t.data = r.stream.peek(want)
		end, reach, why := r.parser.parse(t)
		switch {
		case end > maxBytes || len(t.nodes) > maxNodes || why == tooLarge:
			return end, tooLarge
		case r.stream.ended || reach+lookahead <= len(t.data) || reach > maxBytes:
			return end, why
		}
	}
}

// declaredCharset finds CA in the raw bytes, where a misread value cannot have swallowed it.
func declaredCharset(data []byte) *charset.Charset {
	_, rest, found := bytes.Cut(data, []byte("CA["))
	if !found {
		return nil
	}
	name, _, _ := bytes.Cut(rest[:min(len(rest), 40)], []byte("]"))
	if string(name) == "UTF-8" {
		return charset.UTF8
	}
	return charset.Lookup(string(bytes.TrimSpace(name)))
}
