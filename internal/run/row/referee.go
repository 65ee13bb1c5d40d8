// Package row turns the games of a run into rows, and declares the typed fields
// through which formats, filters and groups see a row.
package row

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"kifu/internal/run/entry"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Referee says what is to be found out about each game. It is safe for concurrent use.
type Referee struct {
	Replay sgf.ReplayOptions
	// Options gives the options of a worker's counts. It is nil if games are not counted.
	Options func(worker int) scoring.Options
	// Catalog, if set, says what is wanted of the header. Where, if set, selects games.
	Catalog *Catalog
	Where   Filter
	// Scenes asks for the board at each illegal move, Suggest for mendings, and Steps for what each move changes.
	Scenes, Suggest, Steps bool
	// Fingerprints asks for the fingerprint of each record.
	Fingerprints bool
}

// Filter selects games.
type Filter interface {
	// Needs is how far a game must have got to be asked about.
	Needs() Stage
	Selects(*Row) (bool, error)
}

// Row replays a game and counts it, or reports why there is none.
// It does no more for a game than it takes to pass it over.
func (r *Referee) Row(worker int, game entry.Game) *Row {
	row := &Row{File: game.Name, Game: game.Number, Status: sgf.Unreadable}
	if r.Options != nil {
		row.Report = new(scoring.Report)
	}
	if game.Err != nil {
		if f := failure(game.Err); !slices.Contains(r.Replay.Ignore, f.Code) {
			row.Findings = []sgf.Finding{f}
		}
		r.passesOver(row, Counted)
		return row
	}
	if r.Fingerprints {
		row.Fingerprint = game.Record.Fingerprint()
	}
	if game.Record.Readable() {
		r.takeHeader(row, game.Record)
		if r.passesOver(row, Described) {
			return row
		}
	}
	replay := game.Record.Replay(r.Replay)
	row.takeReplay(replay)
	if r.passesOver(row, Replayed) {
		return row
	}
	if r.Options != nil {
		row.Report = scoring.Game(replay, r.Options(worker))
		row.Findings = append(row.Findings, row.Report.Findings...)
		if (row.Counted() || row.Report.AtMove) && row.Report.Moves < replay.Moves {
			counted := replay.After(row.Report.Moves)
			row.Position, row.Last = counted.Position, counted.LastPlay
		}
	}
	if !r.passesOver(row, Counted) && row.Status != sgf.Unreadable {
		r.illustrate(row, replay)
	}
	return row
}

// passesOver asks Where about a game that has reached a stage, if that is enough and it has not been asked before.
func (r *Referee) passesOver(row *Row, reached Stage) bool {
	if r.Where != nil && !row.tested && r.Where.Needs() <= reached {
		selected, err := r.Where.Selects(row)
		row.tested = true
		row.PassedOver = !selected
		row.WhereErr = err
	}
	return row.PassedOver
}

func (r *Referee) illustrate(row *Row, replay *sgf.Replay) {
	if r.Suggest && replay.Faulty() {
		row.Suggestions = append([]sgf.Suggestion{}, replay.Suggest()...)
	}
	if r.Scenes {
		row.stage(replay.Record)
	}
	if r.Steps {
		row.takeSteps(replay.Record)
	}
}

func (r *Referee) takeHeader(row *Row, record *sgf.Record) {
	row.Status = sgf.Valid // so far
	row.Width = record.Width
	row.Height = record.Height
	row.Black = record.Black
	row.White = record.White
	row.Date = record.Date
	row.Rules = cmp.Or(r.Replay.Rules.Name, record.Rules.Name)
	row.OwnRules = record.Practice().Rules.Name
	row.Komi = record.Komi
	row.RulesAssumed = record.RulesAssumed
	row.KomiAssumed = record.KomiAssumed
	row.statesKomi = record.StatesKomi()
	row.Handicap = record.Handicap
	row.Moves = len(record.Moves)
	row.Recorded = record.Result
	row.Misread = record.UnsurePoints
	if r.Catalog != nil && r.Catalog.listsPlays {
		row.plays = slices.Clone(record.Moves)
	}
	if r.Catalog == nil || !r.Catalog.described {
		return
	}
	row.Year = record.Year()
	row.Event = record.Property("EV")
	row.Round = record.Property("RO")
	row.Place = record.Property("PC")
	row.BlackRank = record.Property("BR")
	row.WhiteRank = record.Property("WR")
	for _, name := range r.Catalog.properties {
		row.properties = append(row.properties, record.Property(name))
	}
}

func (r *Row) takeReplay(replay *sgf.Replay) {
	r.Status = replay.Status
	r.Findings = replay.Findings
	r.Position = replay.Position
	r.Last = replay.LastPlay
}

func failure(err error) sgf.Finding {
	if errors.As(err, new(entry.Panic)) {
		return sgf.Finding{Severity: sgf.Error, Code: code.Internal, Message: err.Error()}
	}
	if path := (*fs.PathError)(nil); errors.As(err, &path) {
		err = path.Err // the row names the file already
	}
	return sgf.Finding{Severity: sgf.Error, Code: code.IO, Message: "cannot be read: " + err.Error()}
}
