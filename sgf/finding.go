package sgf

import (
	"cmp"
	"fmt"
	"slices"

	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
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
	// Property and Value are a change of the header that would put it right, for Record.With.
	Property, Value string

	at int32
}

// maxPerCode caps each kind of finding, so that many warnings cannot hide an error.
// The parser keeps one more, so that it is known when some are left out.
const maxPerCode = syntax.MostRepairs - 1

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
func (r *Record) locate(list []Finding) {
	slices.SortStableFunc(list, func(a, b Finding) int { return cmp.Compare(a.at, b.at) })
	placeOf := r.game.Places()
	for i := range list {
		place := placeOf(list[i].at)
		list[i].Line = place.Line
		list[i].Column = place.Column
		if r.game.Original != nil {
			list[i].Column = 1
		}
	}
}

// quote shows a raw value in a message.
func quote(id syntax.Property, text string) string {
	const most = 60
	count := 0
	for i := range text {
		count++
		if count > most {
			text = text[:i] + "…"
			break
		}
	}
	return id.String() + "[" + text + "]"
}
