package policy_test

import (
	"maps"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/policy"
	"kifu/rules"
)

func setUp(diagram string) *policy.Goban {
	rows, g := kifutest.Rows(diagram), new(policy.Goban)
	g.Reset(len(rows[0]), len(rows))
	for letters, color := range map[string]rules.Color{"X": rules.Black, "O": rules.White} {
		for _, p := range kifutest.Find(diagram, letters) {
			g.Setup([]rules.Move{{Color: color, Point: p}})
		}
	}
	return g
}

func TestGoodShapeSurprisesLess(t *testing.T) {
	// Black plays a rather than b.
	for name, diagram := range map[string]string{
		"the open corner": `
			. . . . . . . . b
			. . . . . . . . .
			. . . . . . a . .
			. . . . . . . . .
			. . . . . . . . .
			. . . . . . . . .
			. . O . . . . . .
			. . . . . . . . .
			. . . . . . . . .`,
		"the cutting stones": `
			. . . . . . . . .
			. . . . . . . . .
			. . . X X O . . .
			. . X O O a . . .
			. . . X X O . . .
			. . . . . . . . .
			. . . . . . . . .
			. . . . . . . b .
			. . . . . . . . .`,
	} {
		g := setUp(diagram)
		surprise := func(letter string) int {
			return g.Surprise(rules.Move{Color: rules.Black, Point: kifutest.Find(diagram, letter)[0]})
		}
		if surprise("a") > 4*policy.Bit || surprise("b") < surprise("a")+4*policy.Bit {
			t.Errorf("%s: a surprises by %d and b by %d", name, surprise("a"), surprise("b"))
		}
	}
}

func choices(g *policy.Goban, player rules.Color) map[rules.Point]policy.Slots {
	all := map[rules.Point]policy.Slots{}
	for p, slots := range g.Choices(player) {
		all[p] = *slots
	}
	return all
}

// A board that is asked at every move keeps its shapes, and one that is asked only at the end works them all out.
func TestKeptShapesAreFresh(t *testing.T) {
	for seed := range uint64(60) {
		game := kifutest.Random(seed)
		var kept, fresh policy.Goban
		kept.Reset(game.Width, game.Height)
		for n, m := range game.Moves {
			kept.Play(m)
			got := choices(&kept, m.Color.Opponent())
			if n%7 != 0 {
				continue
			}
			fresh.Reset(game.Width, game.Height)
			for _, earlier := range game.Moves[:n+1] {
				fresh.Play(earlier)
			}
			if !maps.Equal(got, choices(&fresh, m.Color.Opponent())) {
				t.Fatalf("seed %d: a shape is stale after move %d", seed, n+1)
			}
		}
	}
}

func TestTurningAndSwappingChangeNothing(t *testing.T) {
	for seed := range uint64(20) {
		game := kifutest.Random(seed)
		var plain, turned policy.Goban
		plain.Reset(game.Width, game.Height)
		turned.Reset(game.Height, game.Width)
		for n, m := range game.Moves {
			other := rules.Move{
				Color: m.Color.Opponent(),
				Pass:  m.Pass,
				Point: rules.Point{X: game.Height - 1 - m.Point.Y, Y: m.Point.X},
			}
			if !m.Pass && plain.Surprise(m) != turned.Surprise(other) {
				t.Fatalf("seed %d, move %d: %d, but turned %d", seed, n+1, plain.Surprise(m), turned.Surprise(other))
			}
			plain.Play(m)
			turned.Play(other)
		}
	}
}
