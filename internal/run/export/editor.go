package export

import (
	"bytes"
	"slices"

	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/run/entry"
	"kifu/internal/run/fixes"
	"kifu/internal/run/row"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Game is a record on its way to a file or a patch.
type Game struct {
	File, Relative string
	Number         int
	// Text is its clean SGF, or for a patch its own text with the changes. It is nil if the game is not to be written.
	Text []byte
	// Changes words what was changed, and Remarks what was left as it is.
	Changes, Remarks []string
	// Fixed is what the rows of a sheet did.
	Fixed fixes.Outcome
	// Row is of the record as it is written.
	Row *row.Row

	// kept names the properties that went into comments, and guessed the encoding if it is a guess.
	kept    []string
	guessed string
	copy    *duplicates.Copy
	source  *source
}

// Editor changes games, and makes their text. It is safe for concurrent use.
type Editor struct {
	row.Referee
	Picks                                func(*row.Row) bool
	Mark, Mend, NoComments, NoVariations bool
	// Fixes may be nil.
	Fixes *fixes.Fixes
	// Unique prepares games for a Queue that keeps one copy of each, and Patch prepares them for a Patch.
	Unique, Patch bool
}

// Edit selects by the record as it is, so that the faulty ones can be picked and mended.
func (e *Editor) Edit(worker int, game entry.Game) *Game {
	r := e.Referee
	r.Suggest = e.Mend
	g := &Game{File: game.Name, Relative: game.Relative, Number: game.Number, Row: r.Row(worker, game)}
	if g.Row.Status == sgf.Unreadable || g.Row.PassedOver || !e.Picks(g.Row) {
		return g
	}
	original := game.Record
	if slices.ContainsFunc(g.Row.Findings, isGuess) {
		g.guessed = original.Text().Encoding
	}
	r.Where = nil
	take := func(record *sgf.Record) {
		if record != game.Record {
			game.Record = record
			g.Row = r.Row(worker, game)
		}
	}
	if e.Fixes != nil {
		g.Fixed = e.Fixes.Apply(g.File, g.Number, original)
		g.Changes = g.Fixed.Changes
		take(g.Fixed.Record)
		g.Fixed.Record = nil
	}
	take(g.mend(game.Record))
	if e.Patch {
		g.source, g.Text = sourceOf(original, game.Record)
		return g
	}
	e.write(g, game.Record)
	if e.Unique && g.Text != nil {
		g.copy = duplicates.NewCopy(g.Row, game)
		g.copy.Text, g.copy.Relative, g.copy.Changes = g.Text, g.Relative, g.Changes
	}
	return g
}

func isGuess(f sgf.Finding) bool { return f.Code == code.Encoding }

func (e *Editor) write(g *Game, record *sgf.Record) {
	var options sgf.WriteOptions
	if e.Mark {
		options = g.Row.Report.Marks()
	}
	options.NoComments, options.NoVariations, options.Kept = e.NoComments, e.NoVariations, g.keep
	var text bytes.Buffer
	if err := record.Write(&text, options); err != nil {
		g.Row.Findings = append(g.Row.Findings, sgf.Finding{Severity: sgf.Error, Code: code.Internal, Message: err.Error()})
		return
	}
	g.Text = text.Bytes()
}

var keptProperty = words.Pattern(`^([A-Z]{1,2})\[`)

func (g *Game) keep(value string) {
	name := "other text"
	if m := keptProperty().FindStringSubmatch(value); m != nil {
		name = m[1]
	}
	if !slices.Contains(g.kept, name) {
		g.kept = append(g.kept, name)
	}
}

// mend applies the first suggestion, if it is clear.
func (g *Game) mend(record *sgf.Record) *sgf.Record {
	suggestions, why := g.Row.Suggestions, ""
	switch {
	case suggestions == nil:
		return record
	case record.PlayedAsWritten():
		why = "left as it is: a server wrote the record, or the game was forfeited, so it was played so"
	case len(suggestions) == 0:
		why = "left for a person: no single edit was found that mends it"
	case !suggestions[0].Clear:
		why = "left for a person: no edit is certain; validate --suggest lists the likely ones"
	default:
		mended, err := record.Mended(suggestions[0])
		if err == nil {
			g.Changes = append(g.Changes, "mended: "+suggestions[0].Message)
			return mended
		}
		why = "left for a person: " + err.Error()
	}
	g.Remarks = append(g.Remarks, why)
	return record
}

// GameRow implements run.Result.
func (g *Game) GameRow() *row.Row { return g.Row }
