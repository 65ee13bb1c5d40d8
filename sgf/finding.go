package sgf

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"kifu/internal/charset"
	"kifu/internal/code"
	"kifu/rules"
)

// Severity says how much a finding matters.
type Severity string

const (
	// Error makes a record illegal or unreadable.
	Error Severity = "error"
	// Warning is something that a person should look at.
	Warning Severity = "warning"
	// Note tells how the record was read.
	Note Severity = "note"
)

// Status is the verdict on a record.
type Status string

// The verdicts.
const (
	Valid      Status = "valid"
	Illegal    Status = "illegal"
	Unreadable Status = "unreadable"
)

// Finding is one thing to say about a record. Fields that do not apply are zero.
type Finding struct {
	Severity Severity
	// Code names the kind of finding. docs/findings.md lists the codes.
	Code    string
	Message string
	// Line and Column start at 1, and columns count characters.
	Line, Column int
	// Move counts every B and W of the line of play, from 1.
	Move  int
	Color rules.Color
	// Point is a name such as D4.
	Point string
	// Repeats is, for a repetition, the move after which the position first stood.
	Repeats int
	// Variation counts the branches off the main line in file order, from 1.
	Variation int

	at int32
}

// maxPerCode caps each kind of finding, so that many warnings cannot hide an error.
const maxPerCode = 20

// findings collects the findings of one game.
type findings struct {
	list []Finding
	// full holds the codes that have passed the cap.
	full []string
}

// wants reports whether a finding of this code would still be kept.
func (f *findings) wants(kind string) bool { return !slices.Contains(f.full, kind) }

func (f *findings) add(finding Finding) {
	if !f.wants(finding.Code) {
		return
	}
	count := 0
	for i := range f.list {
		if f.list[i].Code == finding.Code {
			count++
		}
	}
	if count >= maxPerCode && finding.Severity != Error || count > maxPerCode {
		f.full = append(f.full, finding.Code)
		finding = Finding{Severity: Note, Code: code.TooMany, at: finding.at,
			Message: fmt.Sprintf("further %s findings are left out", finding.Code)}
	}
	f.list = append(f.list, finding)
}

func (f *findings) say(severity Severity, kind string, at int32, message string) {
	f.add(Finding{Severity: severity, Code: kind, Message: message, at: at})
}

// locate sorts findings into record order, and works out their lines and columns.
func (t *tree) locate(list []Finding) {
	slices.SortStableFunc(list, func(a, b Finding) int { return cmp.Compare(a.at, b.at) })
	here, done := place{t.line, t.column}, 0
	for i := range list {
		at := min(int(list[i].at), len(t.data))
		here.advance(t.data[done:at], t.charset)
		list[i].Line, list[i].Column, done = here.line, here.column, at
		if t.converted {
			list[i].Column = 1
		}
	}
}

type place struct{ line, column int }

// advance moves past text, in which a line ends at LF, CRLF or CR.
func (p *place) advance(text []byte, c *charset.Charset) {
	last := bytes.LastIndexByte(text, '\n')
	p.line += bytes.Count(text, []byte("\n"))
	if returns := bytes.Count(text, []byte("\r")); returns > 0 {
		p.line += returns - bytes.Count(text, []byte("\r\n"))
		last = max(last, bytes.LastIndexByte(text, '\r'))
	}
	if last >= 0 {
		p.column = 1
	}
	p.column += c.Count(text[last+1:])
}
