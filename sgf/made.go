package sgf

import (
	"cmp"
	"fmt"
	"strings"

	"kifu/internal/record/builder"
	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
)

// OfGame returns the record of a game that a program has played. It names no rules, komi or result.
func OfGame(game *rules.Game) *Record {
	var text strings.Builder
	width, height := game.Position().Size()
	fmt.Fprintf(&text, "SZ[%d:%d]", width, height)
	for _, e := range game.Events() {
		id, value := parsed.FormatMove(rules.Move{Color: e.Color, Pass: true})
		switch {
		case e.Setup:
			id, value = setupProperties[e.Color], parsed.FormatPoint(e.Point)
		case !e.Pass && uint(e.Point.X) < uint(width) && uint(e.Point.Y) < uint(height):
			value = parsed.FormatPoint(e.Point)
		case !e.Pass:
			value = "ZA" // off the board as the play was, and not to be taken for a pass
		}
		fmt.Fprintf(&text, ";%s[%s]", id, value)
	}
	return recordOf(text.String())
}

// OfPosition returns the record of a board with no history, as of a typed diagram. It names no rules, komi or result.
// Black and White have taken so many prisoners, and next is to move.
func OfPosition(position rules.Position, blackPrisoners, whitePrisoners int, next rules.Color) *Record {
	var text strings.Builder
	width, height := position.Size()
	fmt.Fprintf(&text, "SZ[%d:%d]AP[%s]KP[%d:%d]", width, height, builder.Diagram, blackPrisoners, whitePrisoners)
	for color, p := range position.Stones() {
		fmt.Fprintf(&text, ";%s[%s]", setupProperties[color], parsed.FormatPoint(p))
	}
	return recordOf(text.String() + ";PL[" + cmp.Or(next, rules.Black).String()[:1] + "]")
}

var setupProperties = [...]syntax.Property{rules.Empty: syntax.AE, rules.Black: syntax.AB, rules.White: syntax.AW}

// recordOf reads SGF of kifu's own. A string cannot fail to be read, and the options name no encoding.
func recordOf(nodes string) *Record {
	reader, _ := NewReader(strings.NewReader("(;"+nodes+")"), ReadOptions{})
	record, _ := reader.Read()
	return record
}
