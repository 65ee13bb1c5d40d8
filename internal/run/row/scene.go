package row

import (
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Moment is the board after a number of moves.
type Moment struct {
	Moves    int
	Position rules.Position
	Last     rules.Move
	// Prisoners counts the stones that each colour has taken.
	Prisoners [3]int
}

// MomentOf replays a readable record so far.
func MomentOf(record *sgf.Record, moves int) *Moment {
	if moves == 0 {
		return &Moment{Position: record.Start()}
	}
	replay := record.Replay(sgf.ReplayOptions{Until: moves})
	return &Moment{
		moves,
		replay.Position,
		replay.LastPlay,
		[3]int{rules.Black: replay.Black.Prisoners, rules.White: replay.White.Prisoners},
	}
}

// Scene shows an illegal move.
type Scene struct {
	Move rules.Move
	// Now is the board after the move, or before one that is on a stone or takes itself off.
	// Before is where a repeated position first stood.
	Now, Before *Moment
}

// Mending is the board with a suggested move on it.
type Mending struct {
	*Moment
	// Written is the move that the record has in its place.
	Written rules.Move
	// Steps holds the steps of the mended game.
	Steps []Step
}

// Draw gives a row its Scenes and Steps after all.
func (r *Row) Draw(record *sgf.Record) {
	r.stage(record)
	r.takeSteps(record)
}

func (r *Row) stage(record *sgf.Record) {
	for i, f := range r.Findings {
		if f.Move == 0 || f.Variation > 0 || f.Severity != sgf.Error && f.Code != code.Cycle {
			continue
		}
		shown := f.Move
		if f.Code == code.Occupied || f.Code == code.Suicide {
			shown--
		}
		scene := Scene{Move: record.Moves[f.Move-1], Now: MomentOf(record, shown)}
		if f.Code == code.Superko || f.Code == code.Cycle || f.Code == code.Ko && f.Repeats > 0 {
			scene.Before = MomentOf(record, f.Repeats)
		}
		if r.Scenes == nil {
			r.Scenes = map[int]Scene{}
		}
		r.Scenes[i] = scene
	}
	for _, s := range r.Suggestions {
		if mended, err := record.Mended(s); err == nil {
			shown := s.Number - max(len(record.Moves)-len(mended.Moves), 0)
			r.Mendings = append(r.Mendings, Mending{MomentOf(mended, shown), record.Moves[s.Number-1], stepsOf(mended)})
		}
	}
}

// Step is a move, and the points whose stones it changes. Setup that comes before the move is among those.
type Step struct {
	Move    rules.Move
	Changes []rules.Move
}

// mostSteps leaves out the records that are no game between people.
const mostSteps = 2000

// stepsOf starts with a step that has no move, for the stones that stand before the first.
func stepsOf(record *sgf.Record) []Step {
	if len(record.Moves) > mostSteps {
		return nil
	}
	steps := make([]Step, 0, 1+len(record.Moves))
	for move, changes := range record.Steps() {
		steps = append(steps, Step{move, changes})
	}
	return steps
}

// takeSteps goes on through the moves that were added to finish the game.
func (r *Row) takeSteps(record *sgf.Record) {
	r.Steps = stepsOf(record)
	if r.Steps == nil || !r.Counted() {
		return
	}
	if r.Steps = r.Steps[:1+r.Report.Moves]; len(r.Report.Added) > 0 {
		r.Steps = append(r.Steps, StepsFrom(r.Position, r.Report.Added)[1:]...)
	}
}

// StepsFrom gives the steps of a line of play from a position. The first step sets the position up.
func StepsFrom(start rules.Position, line []rules.Move) []Step {
	steps := make([]Step, 1, 1+len(line))
	width, height := start.Size()
	for i := range width * height {
		if p := (rules.Point{X: i % width, Y: i / width}); start.At(p) != rules.Empty {
			steps[0].Changes = append(steps[0].Changes, rules.Move{Color: start.At(p), Point: p})
		}
	}
	game := rules.GameFrom(start)
	for _, m := range line {
		since := game.Checkpoint()
		game.Play(m)
		steps = append(steps, Step{m, game.Changes(since)})
	}
	return steps
}
