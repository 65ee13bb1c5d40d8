package output

import (
	"kifu/internal/code"
	"kifu/internal/diagram"
	"kifu/sgf"
)

// Scene is the board after an illegal move and, for a repetition, where it first stood.
type Scene struct {
	Now, Before *diagram.Diagram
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
