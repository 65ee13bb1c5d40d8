package typed

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"kifu/internal/record/builder"
	"kifu/internal/record/spoken"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf/code"
)

// Given is what the user says of a typed position. It outranks what the text does.
type Given struct {
	// Prisoners is by the colour that has taken them, and nil where it is not given.
	Prisoners [3]*int
	Next      rules.Color
}

// Programs print these beside their boards. KataGo counts the stones that a player has lost.
var (
	takenPattern = words.Pattern(
		`(?i)(black|white)(?: \([XO]\))?(?:'s|:)? (?:has )?(?:captured|captures|taken|prisoners):? *(\d+)`,
	)
	lostPattern = words.Pattern(`([BW]) stones captured: (\d+)`)
	nextPattern = words.Pattern(`(?i)next player: (black|white)|(black|white) to (?:play|move)`)
	komiPattern = words.Pattern(`(?i)komi"?[:= ]+(-?\d+(?:[.,]\d+|½| 1/2)?)`)
	lastPattern = words.Pattern(`(?i)last move: (black|white)`)
	sizePattern = words.Pattern(`(?i)\b(\d\d?) ?[x×] ?(\d\d?)\b|size:? +(\d\d?)\b`)
)

// ConvertDiagram takes decoded text.
func (given Given) ConvertDiagram(text string) (builder.Result, error) {
	built, lines := builder.New(builder.Diagram, text)
	g := &game{built}
	grids := findGrids(lines)
	switch {
	case len(grids) == 0:
		return builder.Result{}, errors.New("the diagram has no rows")
	case len(grids) > 1:
		return builder.Result{}, grids[1].rows[0].fault("starts a second grid, or the line before it is not a row")
	}
	if err := cmp.Or(grids[0].check(), g.checkSize(grids[0], text)); err != nil {
		return builder.Result{}, err
	}
	g.keepWords(grids[0], lines)
	g.Set("SZ", fmt.Sprint(len(grids[0].rows[0].signs), ":", len(grids[0].rows)))
	if m := komiPattern().FindStringSubmatch(text); m != nil {
		g.Set("KM", strings.Replace(m[1], " 1/2", ".5", 1))
	}
	g.setPrisoners(given, text)
	if m := nextPattern().FindStringSubmatch(text); m != nil {
		given.Next = cmp.Or(given.Next, builder.ColorOf(m[1]+m[2]))
	}
	if m := lastPattern().FindStringSubmatch(text); m != nil {
		given.Next = cmp.Or(given.Next, builder.ColorOf(m[1]).Opponent())
	}
	if given.Next == rules.Empty && grids[0].heading == nil {
		g.Note(code.AssumedTurn, "the diagram does not say whose turn it is; Black's is assumed")
	}
	if err := g.placeStones(grids[0], given.Next); err != nil {
		return builder.Result{}, err
	}
	return g.Finish(), nil
}

// checkSize holds the board against a size that the text names.
// Without one, a board that is nearly square has likely lost a line.
func (g *game) checkSize(diagram *grid, text string) error {
	first, across, down := diagram.rows[0], len(diagram.rows[0].signs), len(diagram.rows)
	if m := sizePattern().FindStringSubmatch(text); m != nil {
		named := [2]int{builder.Number(m[1] + m[3]), builder.Number(m[2] + m[3])}
		if named != [2]int{across, down} && named != [2]int{down, across} {
			return first.fault("starts a board of %dx%d, but the text says %s", across, down, m[0])
		}
		return nil
	}
	if gap := max(across-down, down-across); gap == 1 || gap > 1 && slices.Contains(spoken.UsualSizes, max(across, down)) {
		const message = "the board has %d columns and %d rows; if none is missing, write %[1]dx%[2]d above it"
		g.Warn(first.line, code.BadValue, fmt.Sprintf(message, across, down))
	}
	return nil
}

// keepWords makes a comment of what is written around the board.
func (g *game) keepWords(diagram *grid, lines []string) {
	first := diagram.rows[0].line
	for i, text := range lines {
		if i >= first && i < first+len(diagram.rows) {
			text = diagram.rows[i-first].note
		}
		if text = strings.TrimPrefix(text, "$$"); columnsIn(text) == 0 && strings.ContainsFunc(text, unicode.IsLetter) {
			g.Say(builder.RootLine, text)
		}
	}
}

func (g *game) setPrisoners(given Given, text string) {
	var taken [3]int
	for _, m := range takenPattern().FindAllStringSubmatch(text, 2) {
		taken[builder.ColorOf(m[1])] = builder.Number(m[2])
	}
	for _, m := range lostPattern().FindAllStringSubmatch(text, 2) {
		taken[builder.ColorOf(m[1]).Opponent()] = builder.Number(m[2])
	}
	for color, n := range given.Prisoners {
		if n != nil {
			taken[color] = *n
		}
	}
	if given.Prisoners == [3]*int{} && !takenPattern().MatchString(text) && !lostPattern().MatchString(text) {
		g.Note(code.AssumedPrisoners, "the diagram gives no prisoners; none are assumed")
	}
	if taken != [3]int{} {
		g.Set("KP", fmt.Sprint(taken[rules.Black], ":", taken[rules.White]))
	}
}

// signs maps each property to the signs that put a point in it. The other known signs are empty points.
func (g *grid) signs() (byProperty map[string]string, known string) {
	switch {
	case g.heading != nil:
		return map[string]string{"AB": "XB#YZ", "AW": "OW@QP"}, senseisSigns
	case g.has("*") && g.has("Oo") && !g.has("Xx#") && !g.starsAreStarPoints():
		return map[string]string{"AB": "*", "AW": "Oo"}, "*Oo.,+·・"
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

// starsAreStarPoints reports whether each * is where a board has one, so that it need not be a stone.
func (g *grid) starsAreStarPoints() bool {
	const most = 9
	across, down := len(g.rows[0].signs), len(g.rows)
	var stars []rules.Point
	for n := 2; n <= most; n++ {
		stars = append(stars, rules.HandicapPoints(across, down, n)...)
	}
	for y, row := range g.rows {
		for x, sign := range row.signs {
			if sign == '*' && !slices.Contains(stars, rules.Point{X: x, Y: y}) {
				return false
			}
		}
	}
	return true
}

func (g *game) placeStones(diagram *grid, next rules.Color) error {
	signs, known := diagram.signs()
	if diagram.has("*") && diagram.has("Xx#B●") && diagram.starsAreStarPoints() {
		known += "*"
	}
	points := map[string][]string{}
	var numbered [10]string
	for y, row := range diagram.rows {
		for x, sign := range row.signs {
			if !strings.ContainsRune(known, sign) {
				return row.fault("has the sign %q, which is not clearly a stone or an empty point", sign)
			}
			if i := strings.IndexRune("1234567890", sign); i >= 0 {
				numbered[i] = builder.Point(x, y)
			}
			for property, its := range signs {
				if strings.ContainsRune(its, sign) {
					points[property] = append(points[property], builder.Point(x, y))
				}
			}
		}
	}
	for _, property := range []string{"AB", "AW", "TB", "TW"} {
		g.SetUp(property, points[property])
	}
	g.playNumbered(diagram, numbered, next)
	return nil
}

// playNumbered makes moves of the numbered stones of Sensei's markup, whose heading says who starts.
func (g *game) playNumbered(diagram *grid, numbered [10]string, next rules.Color) {
	player, last := rules.Black, &g.Nodes[diagram.rows[len(diagram.rows)-1].line]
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
		g.Root.WriteString(playerNext)
	} else {
		*last += ";" + playerNext
	}
}
