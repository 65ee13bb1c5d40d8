package endgame_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// scrappy plays at random on a small board until few points are left, as beginners do.
func scrappy(seed uint64) rules.Position {
	random := rand.New(rand.NewPCG(seed, 40))
	b := survey.NewGoban()
	defer b.Release()
	width, height := 4+random.IntN(3), 4+random.IntN(2)
	b.Reset(width, height)
	for c, stones := board.Black, 0; stones < width*height*3/4; {
		if v := b.Vertex(random.IntN(width), random.IntN(height)); b.Try(c, v) {
			c, stones = c.Opponent(), stones+1
		} else if random.IntN(50) == 0 {
			break
		}
	}
	return rules.Position(b.Snapshot())
}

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
		c := &endgame.Case{Position: scrappy(seed), Next: rules.Black, MostOpen: endgame.Never, Explain: true}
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
