package verdict

import (
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/sgf"
)

// describe words some terms, where they are not kifu's own, and a way through the doubts of the board.
func (f *Forecast) describe(c Count, path odds.Path) string {
	var clauses []string
	own := f.terms[0]
	if c.Rules.Name != own.Rules.Name {
		clauses = append(clauses, "under "+c.Rules.Name+" rules")
	}
	if c.Komi != own.Komi {
		clauses = append(clauses, "with a komi of "+words.Number(c.Komi))
	}
	var ways []string
	if c.passes != 0 {
		ways = append(ways, map[bool]string{true: "White", false: "Black"}[c.passes > 0]+" passed once more")
	}
	for _, way := range path.Ways {
		ways = append(ways, f.describeWay(way, c.Rules))
	}
	if ways != nil {
		clauses = append(clauses, "if "+strings.Join(ways, " and "))
	}
	if clauses == nil {
		return ""
	}
	if path.Unseen != 0 {
		return "they would be " + words.Plural(max(path.Unseen, -path.Unseen), "point") + " apart " +
			strings.Join(clauses, " ")
	}
	return "they would agree " + strings.Join(clauses, " ")
}

func (f *Forecast) describeWay(way *odds.Way, set rules.Ruleset) string {
	points := words.Points(way.Points, f.Height)
	counted := map[bool]string{true: " were not counted", false: " were counted"}[set.SekiPoints]
	switch way.Cause {
	case odds.GroupMayLive, odds.StringMayLive:
		return fmt.Sprintf("the %s stones at %s were alive", way.Color, points)
	case odds.GroupMayDie, odds.StringMayDie:
		return fmt.Sprintf("the %s stones at %s were dead", way.Color, points)
	case odds.NoneRemoved:
		return "no dead stones were removed"
	case odds.FalseEyes:
		return "the false eyes at " + points + counted
	case odds.SekiEyes:
		return "the eyes in seki at " + points + counted
	}
	return "the players finished otherwise at " + points
}

func (f *Forecast) describeUnseen(c Count, gain int) string {
	const oneMove = 2
	if c != f.terms[0].Count || max(gain, -gain) > oneMove {
		return ""
	}
	return map[odds.Kind]string{
		odds.Finished: "they could agree if the players made a protective move, or won a last ko, that kifu does not see",
		odds.OpenDame: "they could agree once the dame are filled",
	}[f.Board.Evidence().Kind]
}

// describeSpared words a gain that one of kifu's own moves accounts for, and gives the points that it names.
// It looks only at the moves on some points, if any are given.
func (f *Forecast) describeSpared(c Count, gain int, among []rules.Point) (says string, points []rules.Point) {
	if c != f.terms[0].Count || f.Board.Evidence().Area || max(gain, -gain) != 1 {
		return "", nil
	}
	player := map[int]rules.Color{1: rules.Black, -1: rules.White}[gain]
	var deeds []string
	for _, p := range f.Protections {
		if p.Color == player && (among == nil || slices.Contains(among, p.Point)) {
			deed := map[bool]string{true: "fill the ko at ", false: "play at "}[p.FillsKo]
			deeds, points = append(deeds, deed+p.Point.Name(f.Height)), append(points, p.Point)
		}
	}
	if deeds == nil {
		return "", nil
	}
	result := Wording(ResultUnder(c.Rules, c.Margin+float64(gain)))
	return fmt.Sprintf("%s, as recorded, if %s need not %s", result, player, strings.Join(deeds, ", or need not ")), points
}

// Wording puts the result of a count into a clause, such as "Black wins by 0.5".
func Wording(result sgf.Result) string {
	switch result.Kind {
	case sgf.Draw:
		return "the game is a draw"
	case sgf.Won:
		return result.Winner.String() + " wins the tie"
	}
	return result.Winner.String() + " wins by " + words.Number(result.Margin)
}

func (f *Forecast) describeLack() string {
	if f.Lack == OpenBorder {
		return "they could agree, depending on how the border at " + words.Points(f.OpenAt, f.Height) + " is closed"
	}
	return map[Lack]string{
		MissingMoves: "its comment says that moves are missing",
		Penalty:      "its comment speaks of a penalty",
		Estimate:     "the result is marked as an estimate",
	}[f.Lack]
}
