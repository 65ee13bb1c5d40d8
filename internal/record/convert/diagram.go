package convert

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"kifu/internal/record/words"
	"kifu/rules"
)

// Given is what the user says of a typed position. It outranks what the text does.
type Given struct {
	// Prisoners is by the colour that has taken them, and nil where it is not given.
	Prisoners [3]*int
	Next      rules.Color
}

// Programs print these beside their boards. KataGo counts the stones that a player has lost.
var (
	takenPattern = words.Pattern(`(BLACK|WHITE) \([XO]\) has captured (\d+)`)
	lostPattern  = words.Pattern(`([BW]) stones captured: (\d+)`)
	nextPattern  = words.Pattern(`(?i)next player: (black|white)|(black|white) to (?:play|move)`)
	komiPattern  = words.Pattern(`(?i)komi"?[:= ]+(-?\d+(?:\.\d+)?)`)
)

func colorOf(name string) rules.Color {
	if strings.EqualFold(name[:1], "B") {
		return rules.Black
	}
	return rules.White
}

func (given Given) convertDiagram(text string) ([]byte, []Warning, error) {
	g, lines := newGame(Diagram, text)
	grids := findGrids(lines)
	switch {
	case len(grids) == 0:
		return nil, nil, errors.New("the diagram has no rows")
	case len(grids) > 1:
		return nil, nil, grids[1].rows[0].fault("starts a second grid, or the line before it is not a row")
	}
	if err := grids[0].check(); err != nil {
		return nil, nil, err
	}
	g.set("SZ", fmt.Sprint(len(grids[0].rows[0].signs), ":", len(grids[0].rows)))
	if m := komiPattern().FindStringSubmatch(text); m != nil {
		g.set("KM", m[1])
	}
	g.setPrisoners(given, text)
	if m := nextPattern().FindStringSubmatch(text); m != nil {
		given.Next = cmp.Or(given.Next, colorOf(m[1]+m[2]))
	}
	if err := g.placeStones(grids[0], given.Next); err != nil {
		return nil, nil, err
	}
	return g.finish()
}

func (g *game) setPrisoners(given Given, text string) {
	var taken [3]int
	for _, m := range takenPattern().FindAllStringSubmatch(text, 2) {
		taken[colorOf(m[1])] = number(m[2])
	}
	for _, m := range lostPattern().FindAllStringSubmatch(text, 2) {
		taken[colorOf(m[1]).Opponent()] = number(m[2])
	}
	for color, n := range given.Prisoners {
		if n != nil {
			taken[color] = *n
		}
	}
	if taken != [3]int{} {
		g.set("KP", fmt.Sprint(taken[rules.Black], ":", taken[rules.White]))
	}
}

// signs maps each property to the signs that put a point in it. The other known signs are empty points.
func (g *grid) signs() (byProperty map[string]string, known string) {
	switch {
	case g.heading != nil:
		return map[string]string{"AB": "XB#YZ", "AW": "OW@QP"}, senseisSigns
	case g.has("XO") && g.has("bw"):
		// As kifu prints a count: small letters are dead stones and territory.
		return map[string]string{"AB": "Xx", "AW": "Oo", "TB": "bo", "TW": "wx"}, "XOxobwsf.+"
	case g.has("X") && g.has("x"), g.has("O") && g.has("o"):
		return map[string]string{"AB": "Xx", "AW": "Oo", "TB": "o", "TW": "x"}, "XOxosf.,+"
	case g.has("XOxo#"):
		return map[string]string{"AB": "Xx#", "AW": "Oo"}, "XOxo#.,+·・"
	}
	return map[string]string{"AB": "Bb●", "AW": "Ww○"}, "BWbw●○.,+·・"
}

func (g *game) placeStones(diagram *grid, next rules.Color) error {
	signs, known := diagram.signs()
	points := map[string][]string{}
	var numbered [10]string
	for y, row := range diagram.rows {
		for x, sign := range row.signs {
			if !strings.ContainsRune(known, sign) {
				return row.fault("has the sign %q, which is not clearly a stone or an empty point", sign)
			}
			if i := strings.IndexRune("1234567890", sign); i >= 0 {
				numbered[i] = point(x, y)
			}
			for property, its := range signs {
				if strings.ContainsRune(its, sign) {
					points[property] = append(points[property], point(x, y))
				}
			}
		}
	}
	for _, property := range []string{"AB", "AW", "TB", "TW"} {
		g.setUp(property, points[property])
	}
	g.playNumbered(diagram, numbered, next)
	return nil
}

// playNumbered makes moves of the numbered stones of Sensei's markup, whose heading says who starts.
func (g *game) playNumbered(diagram *grid, numbered [10]string, next rules.Color) {
	player, last := rules.Black, &g.nodes[diagram.rows[len(diagram.rows)-1].line]
	if diagram.heading != nil && diagram.heading[1] == "W" {
		player = rules.White
	}
	turn := player
	for _, at := range numbered {
		if at != "" {
			*last += ";" + player.String()[:1] + "[" + at + "]"
			turn = player.Opponent()
		}
		player = player.Opponent()
	}
	playerNext := "PL[" + cmp.Or(next, turn).String()[:1] + "]"
	if *last == "" {
		g.root.WriteString(playerNext)
	} else {
		*last += ";" + playerNext
	}
}
