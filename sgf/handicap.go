package sgf

import (
	"cmp"
	"fmt"
	"slices"

	"kifu/internal/code"
	"kifu/rules"
)

// readHandicap goes by the stones. HA only settles what they leave open.
func (r *Record) readHandicap(t *terms) {
	black, white := r.openingSetup()
	run, runMoves := r.openingRun(t.ha - black)
	whiteStarts := len(r.Moves) > 0 && r.Moves[0].Color == rules.White
	switch {
	case white > 0:
		// A position, not an opening: the handicap is among its stones.
		if t.ha >= 2 && t.ha <= black {
			r.Handicap = t.ha
		}
		return
	case black == 0 && run >= 2, black > 0 && run > 0 && black+run == t.ha:
		r.Handicap, r.handicapMoves = black+run, runMoves
	case black >= 2 && (whiteStarts || t.ha >= 2):
		r.Handicap = black
	case black == 0 && whiteStarts && t.ha >= 2:
		if r.implied = r.dialect.starPoints(t); r.implied != nil {
			r.Handicap = t.ha
			t.say(cmp.Or(r.dialect.sloppy, Warning), code.Handicap, propHA, "comes with no stones; they are placed on the star points")
			return
		}
	case r.dialect.oneStone && t.ha == 1, r.dialect.loneStone && black == 1 && whiteStarts:
		r.Handicap = 1
	}
	if t.ha >= 2 && t.ha != r.Handicap && (len(r.Moves) > 0 || black > 0) {
		t.say(Warning, code.Handicap, propHA, fmt.Sprintf("does not match the %d handicap stones placed", max(r.Handicap, black)))
	}
}

// openingSetup counts the stones that stand before the first move.
func (r *Record) openingSetup() (black, white int) {
	var stones []rules.Color
	var count [3]int
	// The node of the first move is included, since its setup comes before its move.
	t, end := &r.tree, 0
	for moved := false; !moved && t.valuesBefore(end) < r.mainValues; end++ {
		moved = slices.ContainsFunc(t.valuesOf(end), func(v value) bool { return v.id.isMove() })
	}
	for _, v := range t.values[:t.valuesBefore(end)] {
		if !v.id.isSetup() {
			continue
		}
		if stones == nil {
			stones = make([]rules.Color, r.Width*r.Height)
		}
		area, _ := r.rectangle(v)
		for p := range area.points {
			stone := &stones[p.Y*r.Width+p.X]
			count[*stone]--
			*stone = setupColor(v.id)
			count[*stone]++
		}
	}
	return count[rules.Black], count[rules.White]
}

func setupColor(id property) rules.Color {
	switch id {
	case propAB:
		return rules.Black
	case propAW:
		return rules.White
	}
	return rules.Empty
}

// openingRun counts Black's plays before White's first, and the moves that they
// take. Until there are as many as wanted,
// White may pass in between, as New Zealand rules have it.
func (r *Record) openingRun(wanted int) (stones, moves int) {
	for i, m := range r.Moves {
		switch {
		case m.Color == rules.Black && !m.Pass:
			stones, moves = stones+1, i+1
		case m.Color == rules.White && m.Pass && stones > 0 && stones < wanted:
		default:
			return stones, moves
		}
	}
	return stones, moves
}
