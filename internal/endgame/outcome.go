package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/survey"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// Outcome is the end of a game under one set of fates, ready to count.
type Outcome struct {
	// Recorded is the board of the Case with its dead strings, and Final that after the Added moves. Both are surveyed.
	Recorded, Final *survey.Goban
	// Finished says that the game was played out. Prisoners counts, by captor, the stones that the Added moves take.
	Finished  bool
	Added     []rules.Move
	Prisoners [3]int
	// Protections holds the Added plays inside a player's own territory, each of which costs him a point there.
	Protections []odds.Protection
	// Reprieves holds the dead stones that stay on the board where play resumes.
	Reprieves []Reprieve
	// Spots holds the places that the players may have finished otherwise,
	// and Lives the strings that they may have judged otherwise.
	Spots, Lives []odds.Doubt
	// Dame counts the neutral points of the recorded board, and Strings its living strings.
	Dame, Strings int
	// Open counts the points of the recorded board that lie behind a gap in a border, and OpenAt is one of them.
	Open   int
	OpenAt rules.Point
}

// conclude plays the game on a goban out, if it needs that.
func (d *Decision) conclude(c *Case, b *survey.Goban, judged []String) *Outcome {
	b.Look()
	o := &Outcome{Recorded: b, Final: b, Dame: len(b.Survey.Dame()), Strings: b.Survey.Strings()}
	o.Lives = lifeDoubts(b, judged)
	open, example := b.Survey.Open()
	if o.Open, o.OpenAt = open, b.Point(example); open > c.MostOpen {
		return o
	}
	next, last := board.Color(c.Next), board.None
	if c.LastPlay.Color != rules.Empty {
		last = b.VertexOf(c.LastPlay.Point)
	}
	ending, nearlyOver := finish.Play(&b.Board, &b.Dead, next, last)
	if !nearlyOver {
		return o
	}
	var fought []board.Vertex
	for _, s := range judged {
		if s.Fought && s.Dead {
			fought = append(fought, s.Head)
		}
	}
	o.Finished, o.Spots, o.Final = true, spotDoubts(b, ending), d.copy()
	o.play(finish.Secure(&b.Board, &b.Dead, fought, next, ending.Moves))
	return o
}

// play makes the finishing moves on the final board, which starts as the recorded one.
func (o *Outcome) play(plays []board.Play) {
	b, recorded := o.Final, o.Recorded
	for _, play := range plays {
		if b.Pass(); play.At != board.None {
			if recorded.Survey.Owner(play.At) == play.Color {
				around := b.Neighbors(play.At)
				isKo := slices.ContainsFunc(around[:], func(v board.Vertex) bool { return b.At(v) == play.Color && b.InKo(v) })
				o.Protections = append(o.Protections, odds.Protection{Move: b.Move(play), FillsKo: isKo})
			}
			b.Play(play.Color, play.At)
			o.Prisoners[play.Color] += len(b.Removed())
		}
		o.Added = append(o.Added, b.Move(play))
	}
	// Nothing is added to a dead string, so it keeps its head.
	for head := range b.Heads() {
		b.Dead[head] = b.At(head) == recorded.At(head) && recorded.IsDead(head)
	}
	b.Look()
}

func spotDoubts(b *survey.Goban, ending finish.Ending) []odds.Doubt {
	spots := make([]odds.Doubt, len(ending.Doubts))
	for i, others := range ending.Doubts {
		for _, other := range others {
			cost := float64(other.Cost) / forest.Unit
			spots[i] = append(spots[i], odds.Way{Cause: odds.Spot, Gain: other.Gain, Cost: cost, Points: b.Points(other.At)})
		}
	}
	return spots
}
