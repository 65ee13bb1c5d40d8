package rules

import "slices"

// IllegalMove is the error of Game.PlayUnder.
type IllegalMove struct {
	Move      Move
	Violation Violation
	// place is the move's point as players name it.
	place string
}

var complaints = [...]string{
	OffBoard:  "is off the board",
	Occupied:  "is on a stone",
	Suicide:   "leaves its own string without liberties",
	KoRetake:  "retakes the ko at once",
	Superko:   "repeats an earlier position",
	OutOfTurn: "is out of turn",
}

func (e *IllegalMove) Error() string {
	return e.Move.Color.String() + "'s " + e.place + " " + complaints[e.Violation]
}

// PlayUnder plays a move only if it is that player's turn and the rule set allows it.
// Otherwise it leaves the game as it is, and returns an *IllegalMove.
// Black starts on an empty board, and White after a handicap. After any other setup, either may.
func (g *Game) PlayUnder(set Ruleset, m Move) error {
	violation, before := OutOfTurn, g.Checkpoint()
	if g.mayMove(m.Color) {
		violation = set.Check(g.Play(m))
	}
	if violation == Legal {
		return nil
	}
	g.Rewind(before)
	place := "play"
	if width, height := g.board.Size(); m.Pass {
		place = "pass"
	} else if m.Point.within(width, height) {
		place = "play at " + m.Point.Name(height)
	}
	return &IllegalMove{m, violation, place}
}

func (g *Game) mayMove(player Color) bool {
	if player != Black && player != White {
		return false
	}
	if len(g.events) == 0 {
		return player == Black
	}
	if last := g.events[len(g.events)-1]; !last.Setup {
		return player != last.Color
	}
	isHandicap := !slices.ContainsFunc(g.events, func(e Event) bool { return !e.Setup || e.Color != Black })
	return player == White || !isHandicap
}
