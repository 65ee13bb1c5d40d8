package export

import (
	"bytes"
	"strings"

	"github.com/mattn/go-runewidth"

	"kifu/internal/run/batch"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/row"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Game is a record on its way to a file.
type Game struct {
	File, Relative string
	Number         int
	// Text is its SGF, which is nil if it is not to be written. Remarks are for the user, if it is.
	Text    []byte
	Remarks []string
	// Faults holds the changes that could not be made.
	Faults []string
	// Merged names the other copies whose text is in it.
	Merged []string
	// Row is of the record as it is written.
	Row  *row.Row
	copy *duplicates.Copy
}

// Editor makes clean SGF of games. It is safe for concurrent use.
type Editor struct {
	row.Referee
	Picks                                func(*row.Row) bool
	Mark, Mend, NoComments, NoVariations bool
	// Changes may be nil.
	Changes *Changes
	// Describes prepares games for a Queue that keeps only one copy of each.
	Describes bool
}

// Edit selects by the record as it is, so that the faulty ones can be picked and mended.
func (e *Editor) Edit(worker int, game batch.Game) *Game {
	r := e.Referee
	r.Suggest = e.Mend
	g := &Game{File: game.Name, Relative: game.Relative, Number: game.Number, Row: r.Row(worker, game)}
	if g.Row.Status == sgf.Unreadable || g.Row.PassedOver || !e.Picks(g.Row) {
		return g
	}
	original, asRead := game.Record, g.Row.Findings
	r.Where = nil
	if e.Changes != nil {
		if game.Record = e.Changes.apply(g, original); game.Record != original {
			original, g.Row = game.Record, r.Row(worker, game)
		}
	}
	var kept []string
	options := sgf.WriteOptions{
		NoComments:   e.NoComments,
		NoVariations: e.NoVariations,
		Kept:         func(value string) { kept = append(kept, value) },
	}
	options.Mend, game.Record = g.mend(original)
	if options.Mend != nil {
		g.Row = r.Row(worker, game)
	}
	if report := g.Row.Report; e.Mark && g.Row.Counted() {
		options.BlackMarks, options.WhiteMarks = report.Map.Marks()
		options.Added = report.Added
		options.Doubt = report.Doubt()
	}
	var text bytes.Buffer
	if err := original.Write(&text, options); err != nil {
		g.Row.Findings = append(g.Row.Findings, sgf.Finding{Severity: sgf.Error, Code: code.Internal, Message: err.Error()})
		return g
	}
	g.Text = text.Bytes()
	for _, f := range asRead {
		if f.Code == code.Encoding {
			g.Remarks = append(g.Remarks, f.Message+"; if the names look wrong, export it again with --encoding")
		}
	}
	if kept != nil {
		const enough = 200
		g.Remarks = append(g.Remarks, "kept in a comment: "+runewidth.Truncate(strings.Join(kept, " "), enough, "…"))
	}
	if e.Describes {
		g.copy = duplicates.NewCopy(g.Row, game.Record)
	}
	return g
}

// mend returns the suggestion to apply, if one is clear, and the record with it.
func (g *Game) mend(record *sgf.Record) (*sgf.Suggestion, *sgf.Record) {
	suggestions := g.Row.Suggestions
	switch {
	case suggestions == nil:
	case record.PlayedAsWritten():
		g.Remarks = append(
			g.Remarks,
			"left as it is: a server wrote the record, or the game was forfeited, so it was played so",
		)
	case len(suggestions) == 0:
		g.Remarks = append(g.Remarks, "left for a person: no single edit was found that mends it")
	case !suggestions[0].Clear:
		g.Remarks = append(g.Remarks, "left for a person: no edit is certain; validate --suggest lists the likely ones")
	default:
		if mended, err := record.Mended(suggestions[0]); err == nil {
			g.Remarks = append(g.Remarks, "mended: "+suggestions[0].Message)
			return &suggestions[0], mended
		}
	}
	return nil, record
}
