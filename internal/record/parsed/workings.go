package parsed

import (
	"slices"

	"kifu/internal/private"
	"kifu/rules"
)

// Open says which terms of a game are only kifu's guess, so that the players may have had others.
type Open struct{ Rules, Komi, Prisoners bool }

// Course is what a count needs of a replay, beyond what sgf.Replay shows.
type Course struct {
	// Ignore lists the codes of the findings that are waived.
	Ignore []string
	// BeforeFreePlay is the board after the fourth pass, from which on KataGo's rules charge nothing for a play.
	// It has no size if the game ends before that. FreePlays counts the later plays, by colour.
	BeforeFreePlay rules.Position
	FreePlays      [3]int
}

// CourseOf returns that of an *sgf.Replay.
func CourseOf(replay private.Owner[Course]) *Course { return private.Of(replay) }

// Waives reports whether the findings with a code are ignored.
func (c *Course) Waives(code string) bool { return slices.Contains(c.Ignore, code) }
