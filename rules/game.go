package rules

import (
	"fmt"
	"slices"

	"kifu/internal/board"
)

// Game is a board with its history. PlayUnder takes only legal moves. Play is for records:
// it carries out any move, and reports an Outcome for a Ruleset to check. The zero Game needs a Reset.
type Game struct {
	board    board.Board
	history  history
	progress progress
	events   []Event
	// arranged is set while setup has left the board's strings stale, and unseen
	// while the position is not yet in the history.
	arranged, unseen bool
}

// progress is the turns taken, and the stones that each colour has lost.
type progress struct {
	turns int32
	lost  [4]int32
}

// NewGame returns an empty board, or an error unless both sides are 1 to MaxSize.
func NewGame(width, height int) (*Game, error) {
	g := new(Game)
	if err := g.Reset(width, height); err != nil {
		return nil, err
	}
	return g, nil
}

// Reset starts a new game in the memory of the old one.
func (g *Game) Reset(width, height int) error {
	if !(Point{width - 1, height - 1}).within(MaxSize, MaxSize) {
		return fmt.Errorf("a board of %dx%d is outside 1x1 to %dx%d", width, height, MaxSize, MaxSize)
	}
	g.board.Reset(width, height)
	g.history.reset(g.board.Colors())
	g.progress = progress{}
	g.events = g.events[:0]
	g.arranged = false
	g.unseen = true
	return nil
}

// Setup overwrites a point with a stone or Empty, capturing nothing, and returns
// what stood there. A point off the board is ignored.
func (g *Game) Setup(c Color, p Point) (was Color) {
	if !p.within(g.board.Size()) || c > White {
		return Empty
	}
	g.events = append(g.events, Event{Move{Color: c, Point: p}, true})
	return g.overwrite(c, p)
}

func (g *Game) overwrite(c Color, p Point) (was Color) {
	v := g.board.Vertex(p.X, p.Y)
	was = Color(g.board.At(v))
	if was != c {
		g.history.note(v, board.Color(was), board.Color(c))
		g.board.Set(v, board.Color(c))
		g.arranged = true
		g.unseen = true
	}
	return was
}

// Play takes a turn for Black or White as SGF prescribes, legal or not. A play off the board changes nothing,
// and one on a stone replaces it.
func (g *Game) Play(m Move) Outcome {
	g.events = append(g.events, Event{Move: m})
	c := board.Color(m.Color)
	if g.unseen {
		g.history.add(&g.board, c.Opponent(), false, g.progress.turns)
		g.unseen = false
	}
	g.progress.turns++
	var o Outcome
	if m.Pass || !m.Point.within(g.board.Size()) || !c.IsStone() {
		if !m.Pass {
			o.banned = OffBoard
		}
		g.history.add(&g.board, c, false, g.progress.turns)
		return o
	}
	v := g.board.Vertex(m.Point.X, m.Point.Y)
	if g.board.At(v) != board.Empty {
		o.banned = Occupied
		g.overwrite(Empty, m.Point)
		g.unseen = false
	}
	g.settle()
	g.board.Play(c, v)
	g.history.note(v, board.Empty, c)
	if removed := g.board.Removed(); len(removed) > 0 {
		victim := c.Opponent()
		if g.board.At(v) == board.Empty {
			victim = c
			o.selfCapture = true
			o.isLone = len(removed) == 1
		}
		g.progress.lost[victim] += int32(len(removed))
		for _, s := range removed {
			g.history.note(s, victim, board.Empty)
		}
	}
	o.repeats = g.history.add(&g.board, c, true, g.progress.turns)
	if o.repeats.positional > 0 && o.banned == Legal && !o.selfCapture && g.history.retook(&g.board) {
		o.banned = KoRetake
	}
	return o
}

func (g *Game) settle() {
	if g.arranged {
		g.board.Rebuild()
		g.arranged = false
	}
}

// Prisoners returns how many stones c has taken, its opponent's self-captures included.
func (g *Game) Prisoners(c Color) int { return int(g.progress.lost[c.Opponent()]) }

// Position returns the stones now on the board.
func (g *Game) Position() Position { return Position(g.board.Snapshot()) }

// Event is a turn of a game or, if Setup is set, a point that was overwritten.
type Event struct {
	Move
	Setup bool
}

// Events lists all that has happened since the board was empty.
func (g *Game) Events() []Event { return slices.Clone(g.events) }

// HasLiberty reports whether the string on p has a liberty. Only setup can leave a
// string without. An empty point, or one off the board, gives true.
func (g *Game) HasLiberty(p Point) bool {
	if !p.within(g.board.Size()) {
		return true
	}
	g.settle()
	v := g.board.Vertex(p.X, p.Y)
	return g.board.At(v) == board.Empty || g.board.Contacts(v) > 0
}

// Checkpoint is a moment in a game that Rewind can return to.
type Checkpoint struct {
	entries, changes, events int32
	progress                 progress
	unseen                   bool
}

// Checkpoint marks the present moment, at no cost.
func (g *Game) Checkpoint() Checkpoint {
	return Checkpoint{
		int32(len(g.history.entries)),
		int32(len(g.history.changes)),
		int32(len(g.events)),
		g.progress,
		g.unseen,
	}
}

// Rewind takes back all that happened since a checkpoint of the current line of play.
func (g *Game) Rewind(to Checkpoint) {
	g.history.rewind(&g.board, int(to.entries), int(to.changes))
	g.progress = to.progress
	g.events = g.events[:to.events]
	g.unseen = to.unseen
	g.arranged = true
}

// Changes lists, in order, the points that have changed since a checkpoint
// of the current line of play, each with what it changed to.
func (g *Game) Changes(since Checkpoint) []Move {
	log := g.history.changes[since.changes:]
	changes := make([]Move, len(log))
	for i, c := range log {
		x, y := g.board.XY(c.at)
		changes[i] = Move{Color: Color(c.to), Point: Point{x, y}}
	}
	return changes
}

// Replaced returns the stone that the last play was put on, and the turn that placed it.
// A stone that was set up gives 0.
// It is for a play whose Outcome is Occupied, and takes time in proportion to the age of the stone.
func (g *Game) Replaced(p Point) (stone Color, turn int) {
	was, turnPlaced := g.history.replaced(g.board.Vertex(p.X, p.Y))
	return Color(was), int(turnPlaced)
}
