// Package output turns judged games into tables for people and CSV and JSON for programs.
package output

import (
	"errors"
	"io/fs"
	"slices"

	"kifu/internal/batch"
	"kifu/internal/code"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// Row is all that is printed about one game. It holds nothing of the reusable Record.
type Row struct {
	File   string
	Game   int
	Status sgf.Status

	Width, Height      int
	Black, White, Date string
	// Rules is the rule set that Status follows, and OwnRules the record's.
	Rules, OwnRules string
	Komi            float64
	KomiAssumed     bool
	Handicap, Moves int
	Recorded        sgf.Result
	Findings        []sgf.Finding

	Position rules.Position
	Last     rules.Move
	// Report is nil under validate.
	Report *scoring.Report
	// Scenes shows the illegal moves, by the index of their finding, if they were asked for.
	Scenes map[int]Scene
}

// NewRow replays a game, or reports why there is none. The Replay is nil in that case.
func NewRow(game batch.Game, options sgf.ReplayOptions) (*Row, *sgf.Replay) {
	row := &Row{File: game.Name, Game: game.Number, Status: sgf.Unreadable}
	if game.Err != nil {
		if f := failure(game.Err); !slices.Contains(options.Ignore, f.Code) {
			row.Findings = []sgf.Finding{f}
		}
		return row, nil
	}
	record := game.Record
	replay := record.Replay(options)
	row.Status, row.Findings = replay.Status, replay.Findings
	if row.Status != sgf.Unreadable {
		row.Width, row.Height, row.Position, row.Last = record.Width, record.Height, replay.Position, replay.LastPlay
		row.Black, row.White, row.Date = record.Black, record.White, record.Date
		row.Rules, row.OwnRules, row.Komi, row.KomiAssumed = replay.Rules.Name, record.Rules.Name, record.Komi, record.KomiAssumed
		row.Handicap, row.Moves, row.Recorded = record.Handicap, len(record.Moves), record.Result
	}
	return row, replay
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

// Count scores the game.
func (r *Row) Count(replay *sgf.Replay, options scoring.Options) {
	r.Report = new(scoring.Report)
	if replay != nil {
		r.Report = scoring.Game(replay, options)
		r.Findings = append(r.Findings, r.Report.Findings...)
	}
}

// Counted reports whether the game has scores.
func (r *Row) Counted() bool { return r.Report != nil && len(r.Report.Scores) > 0 }

// endedEarly reports whether the game is of the kind that only --resigned counts.
func (r *Row) endedEarly() bool {
	return r.Report.Ending == scoring.Resigned || r.Report.Ending == scoring.Timeout
}

// First returns the first finding of a severity.
func (r *Row) First(severity sgf.Severity) (sgf.Finding, bool) {
	for _, f := range r.Findings {
		if f.Severity == severity {
			return f, true
		}
	}
	return sgf.Finding{}, false
}

// Has reports whether there is a finding of a severity.
func (r *Row) Has(severity sgf.Severity) bool {
	_, found := r.First(severity)
	return found
}

// ScoreIndex finds the count for a name of --rules, or returns -1.
func (r *Row) ScoreIndex(name string) int {
	if name == OwnRules {
		name = r.OwnRules
	}
	return slices.IndexFunc(r.Report.Scores, func(s scoring.Score) bool { return s.Rules.Name == name })
}

func (r *Row) score(name string) (scoring.Score, bool) {
	if i := r.ScoreIndex(name); i >= 0 {
		return r.Report.Scores[i], true
	}
	return scoring.Score{}, false
}

// OwnRules is the name that stands for each record's own rule set.
const OwnRules = "record"

// Filters are the kinds of game that --only picks, by name.
var Filters = map[string]func(*Row) bool{
	"disagree":    func(r *Row) bool { return r.Counted() && r.Report.Disagree() },
	"winner":      func(r *Row) bool { return r.Counted() && r.Report.WinnerChanges() },
	"mismatch":    func(r *Row) bool { return r.Counted() && r.Report.Verdict >= scoring.Doubtful },
	"doubtful":    func(r *Row) bool { return r.Counted() && r.Report.Verdict == scoring.Doubtful },
	"contradicts": func(r *Row) bool { return r.Counted() && r.Report.Verdict == scoring.Contradicts },
	"unsure":      func(r *Row) bool { return r.Counted() && len(r.Report.Unsure) > 0 },
	"problems":    func(r *Row) bool { return r.Status != sgf.Valid || r.Has(sgf.Error) || r.Has(sgf.Warning) },
}
