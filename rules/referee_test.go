package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/rules"
)

func TestPlayUnderTakesOnlyLegalMoves(t *testing.T) {
	const ko = "B:B3 W:C3 B:A2 W:D2 B:B1 W:C1 B:C2 W:B2 "
	for moves, want := range map[string]string{
		"B:A1 W:pass B:B1":    "",
		"W:A1":                "White's play at A1 is out of turn",
		"B:A1 B:pass":         "Black's pass is out of turn",
		"+B:A1 +B:B1 B:C1":    "Black's play at C1 is out of turn",
		"+B:A1 +B:B1 W:C1":    "",
		"+B:A1 +W:B1 B:C1":    "",
		"B:A1 W:A1":           "White's play at A1 is on a stone",
		"B:E1":                "Black's play is off the board",
		"+B:A2 +B:B1 W:A1":    "White's play at A1 leaves its own string without liberties",
		ko + "B:C2":           "Black's play at C2 retakes the ko at once",
		ko + "B:A3 W:D3 B:C2": "",
	} {
		game, _ := rules.NewGame(4, 3)
		got := ""
		for word := range strings.FieldsSeq(moves) {
			who, where, _ := strings.Cut(word, ":")
			m := rules.Move{Color: rules.Black, Pass: where == "pass"}
			if strings.HasSuffix(who, "W") {
				m.Color = rules.White
			}
			m.Point, _ = rules.ParsePoint(where, 5, 3)
			if who[0] == '+' {
				game.Setup(m.Color, m.Point)
				continue
			}
			before := fmt.Sprint(game.Position(), game.Events())
			if err := game.PlayUnder(rules.Japanese, m); err != nil {
				got += err.Error()
				if fmt.Sprint(game.Position(), game.Events()) != before {
					t.Errorf("%s: the refused move changed the game", moves)
				}
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
}
