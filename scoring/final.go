package scoring

import (
	"slices"

	"kifu/internal/endgame"
	"kifu/rules"
)

var players = [2]rules.Color{rules.Black, rules.White}

// final is the end of a game, ready to count.
type final struct {
	*endgame.Outcome
	// decision has this Outcome, or one that differs from it by a stone or a fate.
	decision *decision
	m        *Map
	ledger   ledger
	// amended says that the user has had a say on the dead stones, which outranks a rule set's say.
	amended bool
	// agreed says that a person has settled the dead stones.
	agreed bool
	// openDame counts the dame that a player could still fill.
	openDame int
}

// finalOf draws the map of an outcome, and books its added moves.
func (g *game) finalOf(d *decision, o *endgame.Outcome, amended bool) *final {
	f := &final{Outcome: o, decision: d, m: mapOf(o.Final), ledger: openLedger(g.replay), amended: amended}
	f.agreed = amended || d.source == DeadGiven || d.source == DeadNone || d.source == DeadMarks
	f.ledger.close(o, g.replay.Next, g.replay.ClosingPasses)
	if neutral, _ := g.record.Neutral(); d.source == DeadMarks && o.Added == nil {
		holdsStone := func(p rules.Point) bool { return f.m.position.At(p) != rules.Empty }
		f.m = f.m.redrawn(slices.DeleteFunc(slices.Clone(neutral), holdsStone), func(Cell) Cell { return Cell{Kind: Dame} })
	}
	if !o.Finished {
		f.openDame = o.OpenDame()
	}
	return f
}

// lasting keeps what the differences need, and none of the boards that go back with the decision.
func (f *final) lasting() *final {
	return &final{Outcome: &endgame.Outcome{Reprieves: f.Reprieves}, m: f.m, ledger: f.ledger}
}

// withMap is the same end with other stones dead.
func (f *final) withMap(m *Map) *final {
	other := *f
	other.m = m
	return &other
}
