package endgame

import (
	"kifu/internal/board"
	"kifu/internal/endgame/finish"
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

	// next is whose turn it is on the final board.
	next board.Color
}

// conclude completes an Outcome that has its Recorded board. It plays the game out, if it needs that.
func (d *Decision) conclude(c *Case, o *Outcome, judged []String) {
	b := o.Recorded
	b.Look()
	o.Final, o.Dame, o.Strings = b, len(b.Survey.Dame()), b.Survey.Strings()
	o.Lives, o.next = lifeDoubts(b, judged), board.Color(c.Next)
	open, example := b.Survey.Open()
	if o.Open, o.OpenAt = open, b.Point(example); open > c.MostOpen {
		return
	}
	if ending, nearlyOver := finish.Play(&b.Board, &b.Dead, o.next, b.Played(c.LastPlay)); nearlyOver {
		o.Finished, o.Spots, o.Final = true, ending.Doubts, d.copy()
		o.playOut(ending.Moves, judged)
	}
}

// OpenDame counts the dame of the final board that a player could still fill.
// It leaves out the liberties inside a seki, which neither side gains by filling.
func (o *Outcome) OpenDame() (count int) {
	b := o.Final
	for _, v := range b.Survey.Dame() {
		var seki, other board.Color
		for _, n := range b.Neighbors(v) {
			if b.Survey.Live(n).IsStone() && b.Survey.Group(n).Seki {
				seki |= b.At(n)
			} else if b.At(n).IsStone() {
				other |= b.At(n)
			}
		}
		isInside := seki == board.Black|board.White || seki != board.Empty && other == board.Empty
		count += board.Bit(b.At(v) == board.Empty && !b.IsShared(v) && !isInside)
	}
	return count
}
