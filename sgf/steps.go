package sgf

import (
	"iter"

	"kifu/internal/record/mend"
	"kifu/rules"
)

// turns lists the moves of the main line, each with the setup that comes before it, and then the setup after the last.
func (r *Record) turns() (turns []mend.Turn, rest []rules.Move) {
	turns = make([]mend.Turn, 0, len(r.Moves))
	for _, p := range r.implied {
		rest = append(rest, rules.Move{Color: rules.Black, Point: p})
	}
	for n, s := range r.script.steps[:r.game.MainLine] {
		for _, placed := range r.script.setupsOf(n) {
			for p := range placed.area.Points {
				rest = append(rest, rules.Move{Color: placed.color, Point: p})
			}
		}
		if s.mover != rules.Empty {
			turns = append(turns, mend.Turn{Setup: rest, Move: s.move()})
			rest = nil
		}
	}
	return turns, rest
}

// Steps yields each move of the main line with its changes to the board, in order: each is a point and what then
// stands there. The first step has no move, and holds the stones that stand before play. Later setup is among
// the changes of the move that follows it, or of the last.
func (r *Record) Steps() iter.Seq2[rules.Move, []rules.Move] {
	return func(yield func(rules.Move, []rules.Move) bool) {
		game := games.Get().(*rules.Game)
		defer games.Put(game)
		if r.failed || game.Reset(r.Width, r.Height) != nil {
			return
		}
		turns, rest := r.turns()
		var move rules.Move
		since := game.Checkpoint()
		for i, turn := range turns {
			if i == 0 {
				setUpAll(game, turn.Setup)
			}
			if !yield(move, game.Changes(since)) {
				return
			}
			since = game.Checkpoint()
			if i > 0 {
				setUpAll(game, turn.Setup)
			}
			move = turn.Move
			game.Play(move)
		}
		setUpAll(game, rest)
		yield(move, game.Changes(since))
	}
}

func setUpAll(game *rules.Game, stones []rules.Move) {
	for _, stone := range stones {
		game.Setup(stone.Color, stone.Point)
	}
}
