// Package referee turns the games of a run into rows, and holds what formats,
// filters and groups know about a row: its fields, its kinds and the totals.
package referee

import (
	"errors"
	"io/fs"
	"slices"

	"kifu/internal/record/code"
	"kifu/internal/run/batch"
	"kifu/scoring"
	"kifu/sgf"
)

// Referee says what is to be found out about each game. It is safe for concurrent use.
type Referee struct {
	Replay sgf.ReplayOptions
	// Counting gives a worker's options. It is nil if games are not counted.
	Counting func(worker int) scoring.Options
	// Scenes asks for the board at each illegal move.
	Scenes bool
}

// Row replays a game and counts it, or reports why there is none.
func (r *Referee) Row(worker int, game batch.Game) *Row {
	row := &Row{File: game.Name, Game: game.Number, Status: sgf.Unreadable}
	if r.Counting != nil {
		row.Report = new(scoring.Report)
	}
	if game.Err != nil {
		if f := failure(game.Err); !slices.Contains(r.Replay.Ignore, f.Code) {
			row.Findings = []sgf.Finding{f}
		}
		return row
	}
	replay := game.Record.Replay(r.Replay)
	row.takeReplay(replay)
	if r.Scenes {
		row.stage(game.Record)
	}
	if r.Counting != nil {
		row.Report = scoring.Game(replay, r.Counting(worker))
		row.Findings = append(row.Findings, row.Report.Findings...)
	}
	return row
}

func (r *Row) takeReplay(replay *sgf.Replay) {
	r.Status = replay.Status
	r.Findings = replay.Findings
	if r.Status == sgf.Unreadable {
		return
	}
	record := replay.Record
	r.Width = record.Width
	r.Height = record.Height
	r.Black = record.Black
	r.White = record.White
	r.Date = record.Date
	r.Rules = replay.Rules.Name
	r.OwnRules = record.Rules.Name
	r.Komi = record.Komi
	r.KomiAssumed = record.KomiAssumed
	r.Handicap = record.Handicap
	r.Moves = len(record.Moves)
	r.Recorded = record.Result
	r.Position = replay.Position
	r.Last = replay.LastPlay
}

func failure(err error) sgf.Finding {
	if errors.As(err, new(batch.Panic)) {
		return sgf.Finding{Severity: sgf.Error, Code: code.Internal, Message: err.Error()}
	}
	if path := (*fs.PathError)(nil); errors.As(err, &path) {
		err = path.Err // the row names the file already
	}
	return sgf.Finding{Severity: sgf.Error, Code: code.IO, Message: "cannot be read: " + err.Error()}
}
