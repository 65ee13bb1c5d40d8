package scoring

import (
	"cmp"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

var players = [2]rules.Color{rules.Black, rules.White}

// final is the end of a game, ready to count.
type final struct {
	*endgame.Outcome
	m      *Map
	ledger ledger
	source DeadSource
	// amended says that the user has had a say on the dead stones, which outranks a rule set's say.
	amended bool
	// agreed says that a person has settled the dead stones.
	agreed bool
	// openDame counts the dame that a player could still fill.
	openDame int
}

// finalOf draws the map of an outcome, and books its added moves.
func (g game) finalOf(o *endgame.Outcome, source DeadSource, amended bool) *final {
	f := &final{Outcome: o, m: mapOf(o.Final), ledger: openLedger(g.replay), source: source, amended: amended}
	f.agreed = amended || source == DeadGiven || source == DeadNone || source == DeadMarks
	next, passed := g.replay.Next, g.replay.ClosingPasses
	for _, move := range o.Added {
		if next, passed = move.Color.Opponent(), 0; move.Pass {
			f.ledger.passes[move.Color]++
			f.ledger.firstPass = cmp.Or(f.ledger.firstPass, move.Color)
		} else {
			f.ledger.plays[move.Color]++
		}
	}
	for _, player := range players {
		f.ledger.prisoners[player] += o.Prisoners[player]
	}
	f.ledger.close(next, passed)
	if source == DeadMarks && o.Added == nil {
		neutral, _ := g.record.Neutral()
		f.m.giveToNobody(neutral)
	}
	if !o.Finished {
		f.openDame = openDame(o.Final, f.m)
	}
	return f
}

// withMap is the same end with other stones dead.
func (f *final) withMap(m *Map) *final {
	other := *f
	other.m = m
	return &other
}

// openDame leaves out the liberties inside a seki, which neither side gains by filling.
func openDame(b *survey.Goban, m *Map) (count int) {
	var inSeki survey.Marks
	for _, p := range slices.Concat(m.Sekis()...) {
		inSeki[b.VertexOf(p)] = true
	}
	for _, v := range b.Survey.Dame() {
		var seki, other [board.Edge + 1]bool
		for _, n := range b.Neighbors(v) {
			seki[b.At(n)], other[b.At(n)] = seki[b.At(n)] || inSeki[n], other[b.At(n)] || !inSeki[n]
		}
		isInside := seki[board.Black] && seki[board.White] ||
			(seki[board.Black] || seki[board.White]) && !other[board.Black] && !other[board.White]
		if b.At(v) == board.Empty && !b.IsShared(v) && !isInside {
			count++
		}
	}
	return count
}
