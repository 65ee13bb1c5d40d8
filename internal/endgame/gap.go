package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// The most points behind gaps that a finished game may have. Players who stop
// before the dame also leave out the moves that close the last borders.
const (
	mostOpenAsItStands = 2
	MostOpenBeforeDame = 12
)

// IsUnfinished reports whether a border is open.
func (o *Outcome) IsUnfinished() bool {
	return o.Open > mostOpenAsItStands && (!o.Finished || o.Open > MostOpenBeforeDame)
}

// Gap is the place where the border of an unfinished game is open.
type Gap struct {
	// Stone is the one that leaves the fewest neutral points.
	Stone rules.Move
	// Closed is the Outcome with that stone on the board. It is nil if the game is unfinished even then.
	Closed *Outcome
}

// findGap tries a stone on each point that could be part of a wall. An open border misleads the judge,
// so the neutral points are counted both with his dead stones and with none.
func (d *Decision) findGap(c *Case) *Gap {
	b, noneDead := d.copy(), new(survey.Marks)
	var best []board.Play
	fewest := d.Dame - mostOpenAsItStands - 1
	for _, v := range slices.Sorted(slices.Values(d.Recorded.Survey.Dame())) {
		if d.Recorded.Survey.RegionSize(v) <= mostOpenAsItStands {
			continue
		}
		for _, color := range []board.Color{board.Black, board.White} {
			if b.Pass(); b.At(v) != board.Empty || !isInWall(b, color, v) || !b.Try(color, v) {
				continue
			}
			b.Dead[v] = false
			for _, dead := range []*survey.Marks{&b.Dead, noneDead} {
				if b.Survey.TakeRegions(&b.Board, dead); len(b.Survey.Dame()) > fewest || len(b.Removed()) > 0 {
					continue
				}
				if len(b.Survey.Dame()) < fewest {
					best, fewest = nil, len(b.Survey.Dame())
				}
				best = append(best, board.Play{Color: color, At: v})
			}
			b.Undo()
		}
	}
	if best = slices.Compact(best); best == nil {
		return &Gap{Stone: rules.Move{Point: d.OpenAt}}
	}
	// Added moves have closed the gap already. Stones that are equally good must all close it,
	// or the answer would depend on how the board lies.
	const mostAlike = 4
	gap := &Gap{Stone: b.Move(best[0])}
	staysOpen := func(p board.Play) bool { return d.closedBy(c, p) == nil }
	if !d.Finished && len(best) <= mostAlike && !slices.ContainsFunc(best[1:], staysOpen) {
		gap.Closed = d.closedBy(c, best[0])
	}
	return gap
}

// closedBy returns the Outcome with one more stone, or nil if the game is unfinished even then.
func (d *Decision) closedBy(c *Case, stone board.Play) *Outcome {
	b := d.copy()
	b.Pass()
	b.Play(stone.Color, stone.At)
	closed := *c
	closed.Position, closed.WhatIfs, closed.Explain = rules.Position(b.Snapshot()), false, false
	other := decide(&closed)
	if d.gobans = append(d.gobans, other.gobans...); other.IsUnfinished() {
		return nil
	}
	return other.Outcome
}

// isInWall reports whether a stone on a point would link two of its colour, or one and the edge.
func isInWall(b *survey.Goban, c board.Color, v board.Vertex) bool {
	sides, corners := b.Count(b.Neighbors(v)), b.Count(b.Diagonals(v))
	own := sides.Of(c) + corners.Of(c)
	return own >= 2 || own == 1 && sides.Of(board.Edge) > 0
}
