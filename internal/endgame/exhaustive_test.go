package endgame_test

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
	"kifu/rules"
)

// forces tries every line of some turns on the whole board. It reports whether a player can reach a goal in them.
func forces(b *survey.Goban, player, next board.Color, turns int, isReached func() bool) bool {
	if next != player && isReached() {
		return true
	}
	if turns == 0 {
		return isReached()
	}
	for v := range board.Vertex(b.Len()) {
		if b.At(v) != board.Empty || !b.Try(next, v) {
			continue
		}
		wins := forces(b, player, next.Opponent(), turns-1, isReached)
		if b.Undo(); wins == (next == player) {
			return wins
		}
	}
	return next != player && forces(b, player, player, turns-1, isReached)
}

func TestNoProofOnAWholeSmallBoardIsRefuted(t *testing.T) {
	const turns = 5
	proofs := map[endgame.Fate]int{}
	boards := 400
	if testing.Short() {
		boards = 40
	}
	for seed := range uint64(boards) {
		c := &endgame.Case{Position: kifutest.Scrappy(seed), Next: rules.Black, MostOpen: endgame.Never, Explain: true}
		c.Books[endgame.Resumed], c.ExplainAt = true, []rules.Point{{}, {X: 2, Y: 2}, {X: 3}, {Y: 3}}
		d, b, passAlive := endgame.Decide(c), survey.GobanOf(c.Position), new(survey.PassAlive)
		for _, r := range slices.DeleteFunc(d.Rulings[endgame.Resumed], func(r endgame.Ruling) bool { return !r.Proved }) {
			proofs[r.Fate]++
			for _, p := range r.Points {
				v, owner := b.VertexOf(p), board.Color(c.Position.At(p))
				loser, refutes := owner.Opponent(), func() bool { return b.At(v) != owner }
				if r.Fate == endgame.Dead {
					loser, refutes = owner, func() bool {
						passAlive.Take(&b.Board, false)
						return b.At(v) == owner && passAlive.Holds(v)
					}
				}
				if b.Head(v) == v && forces(b, loser, loser, turns, refutes) {
					t.Errorf("seed %d: %s is refuted in\n%s", seed, r.Reason, c.Position)
				}
			}
		}
		d.Release()
		b.Release()
	}
	if proofs[endgame.Dead] < boards/2 || proofs[endgame.Alive]+proofs[endgame.InSeki] < boards/4 {
		t.Errorf("too few proofs: %v", proofs)
	}
}
