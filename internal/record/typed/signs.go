package typed

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"kifu/internal/record/builder"
	"kifu/rules"
)

// The signs that are stones, unless a legend says otherwise, and those that are empty points.
const (
	blackSigns, whiteSigns = "Xx#Bb●", "Oo0Ww○"
	emptySigns             = ".,+·・"
)

// signs maps each property to the signs that put a point in it. The other known signs are empty points.
func (g *grid) signs() (byProperty map[string]string, known string) {
	switch {
	case g.heading != nil:
		return map[string]string{"AB": "XB#YZ", "AW": "OW@QP"}, senseisSigns
	case g.has("XO") && g.has("bw"):
		// As kifu prints a count: small letters are dead stones and territory.
		return map[string]string{"AB": "Xx", "AW": "Oo", "TB": "bo", "TW": "wx"}, "XOxobwsf.+"
	case g.marksDead():
		return map[string]string{"AB": "Xx", "AW": "Oo", "TB": "o", "TW": "x"}, "XOxosf" + emptySigns
	}
	black, white, empty := "Bb●", "Ww○", emptySigns
	if g.has("XOxo#0") && !g.has(black) {
		black, white = "Xx#", "Oo0"
	}
	if g.has("Oo") && !g.has(emptySigns+"*") {
		white, empty = "Oo", "0" // nothing else can be an empty point
	}
	if g.has(black) && g.starsAreStarPoints() || g.has("*") && g.starsAreStarPoints() {
		empty += "*"
	} else if !g.has(black) {
		black += "*"
	}
	return map[string]string{"AB": black, "AW": white}, black + white + empty
}

// marksDead reports whether small letters are dead stones. They are not if they are most of the stones,
// or if a string has both kinds, as when a phone starts each line with a capital.
func (g *grid) marksDead() bool {
	count, isMixed := map[rune]int{}, false
	for y, row := range g.rows {
		for x, sign := range row.signs {
			count[sign]++
			for _, before := range []rune{row.signs[max(x-1, 0)], g.rows[max(y-1, 0)].signs[x]} {
				isMixed = isMixed || before != sign && unicode.ToUpper(before) == unicode.ToUpper(sign)
			}
		}
	}
	hasBoth := count['X'] > 0 && count['x'] > 0 || count['O'] > 0 && count['o'] > 0
	return hasBoth && !isMixed && count['x']+count['o'] < count['X']+count['O']
}

// followLegend spells the signs that a legend names as X, O and a dot. If it gives a usual sign the other colour,
// those that it does not name change colour too.
func (g *grid) followLegend(legend map[rune]rules.Color) {
	usual := func(sign rune) rules.Color {
		return map[bool]rules.Color{true: rules.Black}[strings.ContainsRune(blackSigns, sign)] +
			map[bool]rules.Color{true: rules.White}[strings.ContainsRune(whiteSigns, sign)]
	}
	isTurned, isUsual := false, true
	for sign, color := range legend {
		isTurned = isTurned || color != rules.Empty && color == usual(sign).Opponent() && usual(sign) != rules.Empty
		isUsual = isUsual && color == usual(sign)
	}
	for _, row := range g.rows {
		for x, sign := range row.signs {
			color, isNamed := legend[sign]
			if !isNamed && usual(sign) != rules.Empty {
				if color, isNamed = usual(sign), true; isTurned {
					color = color.Opponent()
				}
			}
			if isNamed && !isUsual {
				row.signs[x] = rune(map[bool]string{false: ".XO", true: ".xo"}[unicode.IsLower(sign)][color])
			}
		}
	}
}

// starsAreStarPoints reports whether each * is on a star point, so that it need not be a stone.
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

// placeStones returns Black's lead in them.
func (f *facts) placeStones(g *grid) (lead int, err error) {
	g.followLegend(f.legend)
	signs, known := g.signs()
	points := map[string][]string{}
	for y, row := range g.rows {
		for x, sign := range row.signs {
			if !strings.ContainsRune(known, sign) {
				return 0, row.fault("has the sign %q, which is not clearly a stone or an empty point", sign)
			}
			for property, its := range signs {
				if strings.ContainsRune(its, sign) {
					points[property] = append(points[property], builder.Point(x, y))
				}
			}
		}
	}
	for _, property := range []string{"AB", "AW", "TB", "TW"} {
		f.SetUp(property, points[property])
	}
	return len(points["AB"]) - len(points["AW"]), nil
}

// playNumbered makes moves of the numbered stones of Sensei's markup, whose heading says who starts.
// It returns who was to play before them.
func (f *facts) playNumbered(g *grid) (first rules.Color) {
	var numbered [10]string
	for y, row := range g.rows {
		for x, sign := range row.signs {
			if i := strings.IndexRune("1234567890", sign); i >= 0 && g.heading != nil {
				numbered[i] = builder.Point(x, y)
			}
		}
	}
	first = rules.Black
	if g.heading != nil && g.heading[1] == "W" {
		first = rules.White
	}
	player, turn, last := first, first, &f.Nodes[g.rows[len(g.rows)-1].line]
	for _, at := range numbered {
		if at != "" {
			*last, turn = *last+builder.MoveNode(player, at), player.Opponent()
		}
		player = player.Opponent()
	}
	next := cmp.Or(f.next, turn)
	if *last == "" {
		f.Set("PL", next.String()[:1])
		return next
	}
	*last += ";PL[" + next.String()[:1] + "]"
	return first
}
