package output

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"kifu/internal/run/referee"
)

// These members have always come in this order. Any others follow them.
var (
	gameOrder = strings.Fields(`file game status width height black white date rules komi handicap moves recorded
		findings ending dead scores matches_record verdict verdict_rules differences open_dame added`)
	summaryOrder = strings.Fields(`games valid illegal unreadable findings other_files nested_archives interrupted counted unfinished
		not_counted disagree winner_changes mismatches matches doubtful contradicts finished unsure causes gaps`)
)

func inOrder[T any](list []T, order []string, name func(T) string) []T {
	place := func(item T) uint { return uint(slices.Index(order, name(item))) }
	slices.SortStableFunc(list, func(a, b T) int { return cmp.Compare(place(a), place(b)) })
	return list
}

// SummaryJSON is the summary as programs get it.
func SummaryJSON(s *referee.Summary) referee.Object {
	return inOrder(s.Details(), summaryOrder, func(m referee.Member) string { return m.Name })
}

// JSONLines prints one object for each game, and no summary.
type JSONLines struct {
	fields []*referee.Field
	object referee.Object
}

// NewJSONLines makes the format.
func NewJSONLines(options Options) *JSONLines {
	return &JSONLines{fields: inOrder(options.shown(referee.InJSON), gameOrder, func(f *referee.Field) string { return f.Name })}
}

func (j *JSONLines) append(out *bytes.Buffer, row *referee.Row) {
	j.object = j.object[:0]
	for _, f := range j.fields {
		j.object = append(j.object, referee.Member{Name: f.Name, Value: f.Detail(row)})
	}
	appendObject(out, j.object)
}

// Row implements Format.
func (j *JSONLines) Row(out *bytes.Buffer, row *referee.Row) {
	j.append(out, row)
	out.WriteByte('\n')
}

// End implements Format.
func (*JSONLines) End(*bytes.Buffer, *referee.Summary) {}

// JSON prints one document: the games, then the summary.
type JSON struct {
	lines   *JSONLines
	started bool
}

// NewJSON makes the format.
func NewJSON(options Options) *JSON { return &JSON{lines: NewJSONLines(options)} }

const jsonOpening = "{\"games\":[\n"

// Row implements Format.
func (j *JSON) Row(out *bytes.Buffer, row *referee.Row) {
	if j.started {
		out.WriteString(",\n")
	} else {
		out.WriteString(jsonOpening)
	}
	j.started = true
	j.lines.append(out, row)
}

// End implements Format.
func (j *JSON) End(out *bytes.Buffer, summary *referee.Summary) {
	if !j.started {
		out.WriteString(jsonOpening)
	}
	out.WriteString("\n],\"summary\":")
	AppendJSON(out, SummaryJSON(summary))
	out.WriteString("}\n")
}
