package scoring

import (
	"fmt"
	"slices"

	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// The most points behind gaps that a finished game may have. Players who stop
// before the dame also leave out the moves that close the last borders.
const (
	mostOpenAsItStands = 2
	mostOpenBeforeDame = 12
)

func (f *final) isUnfinished() bool {
	if f.finished {
		return f.open > mostOpenBeforeDame
	}
	return f.open > mostOpenAsItStands
}

func (g game) unfinished(end *final) sgf.Finding {
	name := g.name(end.openAt)
	message := fmt.Sprintf("the game is not finished: the border of the area around %s is open", name)
	if !end.finished {
		message += "; it is counted as the board stands"
	}
	return sgf.Finding{Severity: sgf.Warning, Code: code.Unfinished, Point: name, Message: message}
}

// whyNotCounted says why a board is too far from the end for a count to mean anything, or gives "".
// Marks show that the players did count it, and a program that removes no stones counts any board.
func (g game) whyNotCounted(end *final, own rules.Ruleset) string {
	switch {
	case end.source == DeadMarks, g.marked != nil, g.needsNoJudge(own, end.agreed):
		return ""
	case end.hasHardlyBegun():
		return "it has hardly begun"
	case end.source != DeadNone && end.source != DeadGiven && !end.amended && end.isInTheMiddle():
		return fmt.Sprintf("it stops in the middle, with %d points that belong to nobody yet", end.dame)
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
	return f.open > mostOpenAsItStands && f.dame > stones && stones < stonesInWall*f.strings
}

// notCounted is a warning only if the record claims a margin, which such a board cannot give.
func (g game) notCounted(why string) sgf.Finding {
	f := sgf.Finding{Severity: sgf.Note, Code: code.Unfinished, Message: "the game is not counted, as " + why}
	isSame := func(other sgf.Finding) bool { return other.Code == f.Code }
	result := g.record.Result
	if result.Kind == sgf.ByPoints && !result.Estimate && !slices.ContainsFunc(g.replay.Findings, isSame) {
		f.Severity = sgf.Warning
		f.Message += "; yet the record says " + result.String()
	}
	return f
}
