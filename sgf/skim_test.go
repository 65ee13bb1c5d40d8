package sgf

import (
	"testing"

	"kifu/internal/board"
	"kifu/rules"
)

// A Game is the plain way to do what after does.
func TestAfterAgreesWithAGame(t *testing.T) {
	random, skimmed, refused := board.Random(3), 0, 0
	for range 3000 {
		width, height := 2+random.Below(7), 1+random.Below(7)
		game, _ := rules.NewGame(width, height)
		anywhere := func() rules.Point { return rules.Point{X: random.Below(width), Y: random.Below(height)} }
		for range random.Below(6) {
			game.Setup(rules.Black+rules.Color(random.Below(2)), anywhere())
		}
		start, allowed := game.Position(), true
		var moves []rules.Move
		for range 4 * width * height {
			m, before := rules.Move{Color: rules.Black + rules.Color(random.Below(2)), Point: anywhere()}, game.Checkpoint()
			if game.Play(m) != (rules.Outcome{}) {
				if random.Below(100) > 0 {
					game.Rewind(before)
					continue
				}
				allowed = false
			}
			moves = append(moves, m)
		}
		end, black, white, ok := after(start, moves)
		if ok != allowed ||
			ok &&
				(end.String() != game.Position().String() ||
					black != game.Prisoners(rules.Black) || white != game.Prisoners(rules.White)) {
			t.Fatalf("from\n%s%v gives %t, %d and %d, with\n%s", start, moves, ok, black, white, end)
		}
		if ok {
			skimmed++
		} else {
			refused++
		}
	}
	if min(skimmed, refused) < 500 {
		t.Errorf("%d lines were skimmed, and %d refused", skimmed, refused)
	}
}
