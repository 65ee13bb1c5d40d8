package referee

import (
	"kifu/internal/record/code"
	"kifu/rules"
	"kifu/sgf"
)

// Moment is the board after a number of moves.
type Moment struct {
	Moves    int
	Position rules.Position
	Last     rules.Move
}

// MomentOf replays a readable record so far.
func MomentOf(record *sgf.Record, moves int) *Moment {
	if moves == 0 {
		return &Moment{Position: record.Start()}
	}
	replay := record.Replay(sgf.ReplayOptions{Until: moves})
	return &Moment{moves, replay.Position, replay.LastPlay}
}

// Scene is the board after an illegal move and, for a repetition, where it first stood.
type Scene struct {
	Now, Before *Moment
}

func (r *Row) stage(record *sgf.Record) {
	for i, f := range r.Findings {
		if f.Move == 0 || f.Variation > 0 || f.Severity != sgf.Error && f.Code != code.Cycle {
			continue
		}
		scene := Scene{Now: MomentOf(record, f.Move)}
		if f.Code == code.Superko || f.Code == code.Cycle {
			scene.Before = MomentOf(record, f.Repeats)
		}
		if r.Scenes == nil {
			r.Scenes = map[int]Scene{}
		}
		r.Scenes[i] = scene
	}
}
