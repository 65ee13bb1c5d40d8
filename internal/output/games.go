package output

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"kifu/internal/run/row"
	"kifu/internal/run/totals"
)

// gameOrder lists the members of JSON that come first.
var gameOrder = strings.Fields(`file game status width height black white date rules komi handicap moves recorded
	findings ending dead scores verdict verdict_rules differences open_dame added`)

func inGameOrder(fields []*row.Field) []*row.Field {
	place := func(f *row.Field) uint { return uint(slices.Index(gameOrder, f.Name)) }
	slices.SortStableFunc(fields, func(a, b *row.Field) int { return cmp.Compare(place(a), place(b)) })
	return fields
}

// Games prints each game for programs, failures included.
type Games struct {
	stream *stream
	facts  row.Facts[*row.Row]
	object row.Object
}

// NewGames makes the format.
func NewGames(options Options) *Games {
	g := new(Games)
	if options.Format == "csv" {
		for _, f := range options.Catalog.Shown(row.InCSV) {
			g.facts = append(g.facts, f.Fact)
		}
	} else {
		for _, f := range inGameOrder(options.Catalog.Shown(row.InJSON)) {
			g.facts = append(g.facts, row.Fact[*row.Row]{Name: f.Name, Of: f.Detail})
		}
	}
	g.stream = options.newStream("games", g.facts.Names())
	return g
}

// Row implements Format.
func (g *Games) Row(out *bytes.Buffer, r *row.Row) {
	g.object = g.facts.Into(g.object, r)
	g.stream.add(out, g.object)
}

// End implements Format.
func (g *Games) End(out *bytes.Buffer, summary *totals.Summary) {
	g.stream.end(out, summary.Details())
}

// Totals prints no game.
type Totals struct{ Options }

// Row implements Format.
func (Totals) Row(*bytes.Buffer, *row.Row) {}

// End implements Format.
func (t Totals) End(out *bytes.Buffer, summary *totals.Summary) {
	if t.ForPrograms() {
		t.summaryAlone(out, summary.Details(), append(summary.Totals(), summary.Tallies(t.Compares)...))
	} else {
		t.Tables(out, t.Closing(summary)...)
	}
}
