package typed

import (
	"slices"

	"kifu/internal/record/builder"
	"kifu/rules"
)

// leftTitle returns the first colour of a line that is the titles of columns for both players, or Empty.
func leftTitle(line string) rules.Color {
	var colors []rules.Color
	for _, word := range wordsOf(line) {
		if color := colorWords[word]; color != rules.Empty {
			colors = append(colors, color)
		} else if !isColumnTitle(word) && word != "comment" {
			return rules.Empty
		}
	}
	if len(colors) < 2 || colors[0] == colors[1] {
		return rules.Empty
	}
	return colors[0]
}

// followColumns gives each move the colour of its column, and puts the two moves of a row into the order of play.
func (l *list) followColumns() {
	if l.left == rules.Empty {
		return
	}
	rows := map[int][]*listedMove{}
	var pairs [][]listedMove
	for _, t := range l.turns {
		for i, m := range t.moves {
			rows[m.line] = append(rows[m.line], &t.moves[i])
			if len(rows[m.line])%2 == 0 && i > 0 {
				pairs = append(pairs, t.moves[i-1:i+1])
			}
		}
	}
	for _, row := range rows {
		for i, m := range row {
			if m.color == rules.Empty && len(row)%2 == 0 {
				m.color = []rules.Color{l.left, l.left.Opponent()}[i%2]
			}
		}
	}
	first := rules.Black
	if builder.Number(l.values["HA"]) > 1 {
		first = rules.White
	}
	// A first row with one move shows that the columns are in the order of play already.
	if l.left != first && len(pairs) > 0 && len(l.turns[0].moves) > 1 && &pairs[0][0] == &l.turns[0].moves[0] {
		for _, pair := range pairs {
			slices.Reverse(pair)
		}
	}
}
