package scoring

import (
	"errors"
	"fmt"
	"slices"

	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Border is the place where the border of an unfinished game is open.
type Border struct {
	Point rules.Point
	// If one stone on the Point finishes the game, Color is its colour, and Scores holds the counts with it,
	// the one under the record's own rules first. Otherwise both are zero.
	Color  rules.Color
	Scores []Score
}

// border counts the game with its gap closed, as if the stone had been forgotten.
func (g *game) border(d *decision) *Border {
	b := &Border{Point: d.Gap.Stone.Point}
	if d.Gap.Closed == nil {
		return b
	}
	b.Color = d.Gap.Stone.Color
	end := g.finalOf(d, d.Gap.Closed, g.options.amends())
	g.rebook(&end.ledger, rules.Empty, b.Color)
	counts := &Report{Scores: g.scores(end)}
	g.findOwn(counts, end)
	b.Scores = counts.ownFirst()
	return b
}

func (g *game) unfinished(end *final, b *Border) sgf.Finding {
	message := "the game is not finished: the border is open at " + g.name(b.Point)
	if !end.Finished {
		message += "; it is counted as the board stands"
	}
	return sgf.Finding{Severity: sgf.Warning, Code: code.Unfinished, Point: g.name(b.Point), Message: message}
}

// whyNotCounted says why a board is too far from the end for a count to mean anything, or gives "".
// Marks show that the players did count it, and a program that removes no stones counts any board.
func (g *game) whyNotCounted(end *final, own rules.Ruleset, b *Border) string {
	switch {
	case end.decision.source == DeadMarks, g.needsNoJudge(own, end.agreed):
		return ""
	case end.hasHardlyBegun():
		return "it has hardly begun"
	case !end.agreed && b != nil && b.Scores == nil && end.isInTheMiddle():
		return fmt.Sprintf("it stops in the middle, with %d points that belong to nobody yet, as around %s",
			end.Dame, g.name(b.Point))
	}
	return ""
}

// hasHardlyBegun reports whether a few stones would claim the whole board for one player.
func (f *final) hasHardlyBegun() bool {
	const oneIn = 4
	alive := f.m.totals[Stone]
	return min(alive[rules.Black], alive[rules.White]) == 0 && oneIn*f.m.stones() < len(f.m.cells)
}

// isInTheMiddle reports whether neutral points outnumber the stones. One gap in a border
// can do that on a small board, but the stones have then joined into walls.
func (f *final) isInTheMiddle() bool {
	const stonesInWall = 4
	stones := f.m.stones()
	return f.Dame > stones && stones < stonesInWall*f.Strings
}

// refuse says why there is no count. It warns only if the record claims a margin, which such a board cannot give.
func (g *game) refuse(r *Report, why string, b *Border) {
	f := sgf.Finding{Severity: sgf.Note, Code: code.Unfinished, Message: "the game is not counted, as " + why}
	if g.options.Move != nil {
		f.Message = fmt.Sprintf("the game up to move %d is not counted, as %s", g.replay.Moves, why)
	}
	if b != nil {
		f.Point = g.name(b.Point)
	}
	isSame := func(other sgf.Finding) bool { return other.Code == f.Code }
	result := g.record.Result
	claims := result.Kind == sgf.ByPoints && !result.Estimate && g.options.Move == nil
	if claims && !slices.ContainsFunc(g.replay.Findings, isSame) {
		f.Severity = sgf.Warning
		f.Message += "; yet the record says " + result.String()
	}
	r.Err, r.Findings = errors.New(f.Message), []sgf.Finding{f}
}
