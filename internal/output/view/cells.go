package view

import (
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/scoring"
	"kifu/sgf"
)

// Cell is a value in a list of games, with the signs that qualify it.
type Cell struct{ Text, Signs string }

func (c Cell) String() string { return strings.TrimSpace(c.Text + " " + c.Signs) }

// Signs gives each with its meaning.
var Signs = [][2]string{
	{"*", "differs from the first rule set"},
	{"!", "the winner changes"},
	{"?", "dead stones unsure"},
	{"w", "the winner depends on those stones"},
	{"o", "a border is open, so the game is not finished"},
	{"x", "illegal under these rules"},
	{"'", "moves were added to finish the game"},
	{"a", "komi assumed: each rule set's own"},
	{"=", "matches: the game bears out the recorded result"},
	{"~", "doubtful: the count differs, but the players may well have reached their result"},
	{"#", "contradicts: the players are very unlikely to have reached their result"},
}

// ResultCell is one of a counted game's results.
func ResultCell(r *row.Row, s *scoring.Score) Cell {
	result, first := s.Result(), r.Report.Scores[0].Result()
	c := Cell{Text: result.String()}
	switch {
	case result.Winner != first.Winner:
		c.Signs = "!"
	case result != first:
		c.Signs = "*"
	}
	if len(r.Report.Unsure) > 0 {
		c.Signs += "?"
	}
	if r.Report.WinnerUnsure {
		c.Signs += "w"
	}
	if r.Report.Border != nil {
		c.Signs += "o"
	}
	if !s.Legal {
		c.Signs += "x"
	}
	if len(r.Report.Added) > 0 {
		c.Signs += "'"
	}
	return c
}

var verdictSigns = map[scoring.Verdict]string{scoring.Matches: "=", scoring.Doubtful: "~", scoring.Contradicts: "#"}

// RecordedCell is the recorded result, with its verdict.
func RecordedCell(r *row.Row) Cell {
	if r.Report == nil {
		return Cell{Text: r.Recorded.String()}
	}
	return Cell{r.Recorded.String(), verdictSigns[r.Report.Verdict]}
}

// KomiCell shows the komi that was counted, or each one if the rule sets differ.
func KomiCell(r *row.Row) (c Cell) {
	if r.Status == sgf.Unreadable || !r.Counted() && r.KomiAssumed {
		return c
	}
	if !r.Counted() {
		return Cell{Text: words.Number(r.Komi)}
	}
	var values []string
	for _, score := range r.Report.Scores {
		if komi := words.Number(score.White.Komi); !slices.Contains(values, komi) {
			values = append(values, komi)
		}
		if score.KomiAssumed {
			c.Signs = "a"
		}
	}
	c.Text = strings.Join(values, "/")
	return c
}

// signsOf lists the signs that CountRows gives a counted game's results, each with its meaning.
func signsOf(r *row.Row) [][2]string {
	isShown := func(sign [2]string) bool { return sign[0] == "?" && len(r.Report.Unsure) > 0 }
	return slices.DeleteFunc(slices.Clone(Signs), func(sign [2]string) bool { return !isShown(sign) })
}
