// Package output turns judged games into tables for people and CSV and JSON for programs.
package output

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/batch"
	"kifu/internal/code"
	"kifu/internal/diagram"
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

// Scene is the board after an illegal move and, for a repetition, where it first stood.
type Scene struct {
	Now, Before *diagram.Diagram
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

// Stage fills Scenes.
func (r *Row) Stage(record *sgf.Record) {
	for i, f := range r.Findings {
		if f.Move == 0 || f.Variation > 0 || f.Severity != sgf.Error && f.Code != code.Cycle {
			continue
		}
		scene := Scene{Now: BoardAt(record, f.Move)}
		if f.Code == code.Superko || f.Code == code.Cycle {
			scene.Before = BoardAt(record, f.Repeats)
		}
		if r.Scenes == nil {
			r.Scenes = map[int]Scene{}
		}
		r.Scenes[i] = scene
	}
}

// BoardAt draws a readable record after a number of moves.
func BoardAt(record *sgf.Record, moves int) *diagram.Diagram {
	if moves == 0 {
		return diagram.OfPosition(record.Start())
	}
	replay := record.Replay(sgf.ReplayOptions{Until: moves})
	return diagram.OfPosition(replay.Position).MarkLast(replay.LastPlay)
}

// Board draws the end of a readable game: counted if it was, with the points that the rule sets dispute.
func (r *Row) Board() *diagram.Diagram {
	if !r.Counted() {
		return diagram.OfPosition(r.Position).MarkLast(r.Last)
	}
	d := diagram.OfCount(r.Report, r.Report.Map).MarkLast(r.Last)
	for _, s := range r.Report.Scores[1:] {
		d.MarkDisputed(diagram.Disputed(r.Report.Scores[0], s))
	}
	return d
}

// Counted reports whether the game has scores.
func (r *Row) Counted() bool { return r.Report != nil && len(r.Report.Scores) > 0 }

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
	"disagree": func(r *Row) bool { return r.Counted() && r.Report.Disagree() },
	"winner":   func(r *Row) bool { return r.Counted() && r.Report.WinnerChanges() },
	"mismatch": func(r *Row) bool { return r.Counted() && r.Report.Verdict >= scoring.Doubtful },
	"unsure":   func(r *Row) bool { return r.Counted() && len(r.Report.Unsure) > 0 },
	"problems": func(r *Row) bool { return r.Status != sgf.Valid || r.Has(sgf.Error) || r.Has(sgf.Warning) },
}

// Label names the game: its file, and its number if it is not the first.
func (r *Row) Label() string {
	if r.Game > 1 {
		return r.File + " #" + strconv.Itoa(r.Game)
	}
	return r.File
}

// Players is "Black - White", by name where the record has names.
func (r *Row) Players() string { return cmp.Or(r.Black, "Black") + " - " + cmp.Or(r.White, "White") }

// Terms describes the board, the length and the komi.
func (r *Row) Terms() string {
	terms := fmt.Sprintf("%dx%d, %s", r.Width, r.Height, plural(r.Moves, "move"))
	if r.Handicap > 0 {
		terms += fmt.Sprintf(", handicap %d", r.Handicap)
	}
	if r.KomiAssumed {
		return terms + ", no komi recorded"
	}
	return terms + ", komi " + number(r.Komi)
}

// Names spells points.
func (r *Row) Names(points []rules.Point) []string {
	names := make([]string, len(points))
	for i, p := range points {
		names[i] = p.Name(r.Height)
	}
	return names
}

func (r *Row) moveName(m rules.Move) string {
	if m.Pass {
		return "pass"
	}
	return m.Point.Name(r.Height)
}

// Remarks lists what a reader of the row should know, the gravest first.
func (r *Row) Remarks() []string {
	var remarks []string
	add := func(when bool, remark string) {
		if when {
			remarks = append(remarks, remark)
		}
	}
	if f, found := r.First(sgf.Error); found && r.Status != sgf.Valid {
		add(true, string(r.Status)+": "+f.Code)
	} else {
		add(found, f.Code+" failed")
		add(r.Status == sgf.Unreadable, "unreadable")
	}
	if r.Report == nil {
		return remarks
	}
	ending := r.Report.Ending
	if !r.Counted() {
		add(ending != "" && ending != scoring.Counted, string(ending))
		return remarks
	}
	add(ending == scoring.Unfinished, "unfinished, as it stands")
	add(ending == scoring.Resigned || ending == scoring.Timeout, string(ending)+", estimate")
	add(r.Report.WinnerChanges(), "winner changes")
	add(r.Report.Verdict == scoring.Contradicts, "contradicts record")
	add(r.Report.Verdict == scoring.Doubtful, "may contradict record")
	add(r.Report.WinnerUnsure, "winner unsure")
	add(len(r.Report.Unsure) > 0 && !r.Report.WinnerUnsure, "unsure, winner stands")
	add(r.Report.OpenDame > 0 && ending == scoring.Counted, strconv.Itoa(r.Report.OpenDame)+" dame open")
	add(len(r.Report.Added) > 0, plural(len(r.Report.Added), "move")+" added")
	return remarks
}

// Describe words a finding as compilers do.
func (r *Row) Describe(f sgf.Finding) string {
	var line strings.Builder
	line.WriteString(r.File)
	if f.Line > 0 {
		fmt.Fprintf(&line, ":%d:%d", f.Line, f.Column)
	}
	fmt.Fprintf(&line, ": %s: ", f.Severity)
	if r.Game > 1 {
		fmt.Fprintf(&line, "game %d: ", r.Game)
	}
	fmt.Fprintf(&line, "%s [%s]", f.Message, f.Code)
	return line.String()
}

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
