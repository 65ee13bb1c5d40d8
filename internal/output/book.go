package output

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/output/diagram"
	"kifu/internal/run/row"
	"kifu/rules"
)

// Numbered draws moves as a Go book does, on the board that stood before them. Captured
// stones stay, and a move on a point that shows a stone goes into the notes.
func Numbered(before *row.Moment, moves []rules.Move) (*diagram.Diagram, []string) {
	d := diagram.OfPosition(before.Position)
	d.Numbers = map[int]int{}
	var asides []string
	var numbers [3][]string
	alternates := true
	for i, m := range moves {
		number, at := before.Moves+1+i, d.Index(m.Point)
		numbers[m.Color] = append(numbers[m.Color], strconv.Itoa(number))
		alternates = alternates && (i == 0 || m.Color != moves[i-1].Color)
		switch {
		case m.Pass:
			asides = append(asides, fmt.Sprint(number, " passes"))
		case at < 0:
			asides = append(asides, fmt.Sprint(number, " off the board"))
		case d.Numbers[at] > 0:
			asides = append(asides, fmt.Sprint(number, " at ", d.Numbers[at]))
		case before.Position.At(m.Point) != rules.Empty:
			asides = append(asides, fmt.Sprint(number, " at ", m.Point.Name(d.Height)))
		default:
			d.Mark(diagram.Stones[m.Color], m.Point)
			d.Numbers[at] = number
		}
	}
	if len(moves) == 0 {
		return d, nil
	}
	notes := []string{"Black plays " + strings.Join(numbers[rules.Black], ", ") + "."}
	if alternates {
		parity := [2]string{"even", "odd"}
		notes[0] = fmt.Sprintf("%s plays the %s numbers.", moves[0].Color, parity[(before.Moves+1)%2])
	} else if numbers[rules.Black] == nil {
		notes[0] = "White plays them all."
	}
	if asides != nil {
		notes = append(notes, strings.Join(asides, ", ")+".")
	}
	return d, slices.Clip(notes)
}

// Prisoners tells what each player has taken by a moment.
func Prisoners(m *row.Moment) string {
	return fmt.Sprintf(
		"Prisoners after move %d: Black has taken %d, and White %d.",
		m.Moves,
		m.Prisoners[rules.Black],
		m.Prisoners[rules.White],
	)
}
