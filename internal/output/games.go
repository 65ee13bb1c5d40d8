package output

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"kifu/internal/run/referee"
)

// These members of JSON come first, in this order.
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

func summaryObject(s *referee.Summary) referee.Object {
	return inOrder(s.Details(), summaryOrder, func(m referee.Member) string { return m.Name })
}

// Games prints each game for programs, failures included.
type Games struct {
	stream *stream
	fields []*referee.Field
	value  func(*referee.Field, *referee.Row) any
	object referee.Object
}

// NewGames makes the format.
func NewGames(options Options) *Games {
	g := &Games{value: (*referee.Field).Value, fields: options.Catalog.Shown(referee.InCSV)}
	if options.Format != "csv" {
		g.value = (*referee.Field).Detail
		g.fields = inOrder(options.Catalog.Shown(referee.InJSON), gameOrder, func(f *referee.Field) string { return f.Name })
	}
	for _, f := range g.fields {
		g.object = append(g.object, referee.Member{Name: f.Name})
	}
	g.stream = options.newStream("games", g.object.Names())
	return g
}

// Row implements Format.
func (g *Games) Row(out *bytes.Buffer, row *referee.Row) {
	for i, f := range g.fields {
		g.object[i].Value = g.value(f, row)
	}
	g.stream.add(out, g.object)
}

// End implements Format.
func (g *Games) End(out *bytes.Buffer, summary *referee.Summary) {
	g.stream.end(out, summaryObject(summary))
}

// Totals prints no game.
type Totals struct{ Options }

// Row implements Format.
func (Totals) Row(*bytes.Buffer, *referee.Row) {}

// End implements Format.
func (t Totals) End(out *bytes.Buffer, summary *referee.Summary) {
	if t.ForPrograms() {
		t.summaryAlone(out, summaryObject(summary), summary.Totals())
	} else {
		t.Tables(out, t.Closing(summary)...)
	}
}
