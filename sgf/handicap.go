package sgf

import (
	"fmt"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// readHandicap goes by the stones. HA only settles what they leave open.
func (r *Record) readHandicap(t *conditions) {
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
		r.Handicap = black + run
		r.handicapMoves = runMoves
	case black >= 2 && (whiteStarts || t.ha >= 2):
		r.Handicap = black
	case black == 0 && whiteStarts && t.ha >= 2:
		r.implied = r.starPoints(t.ha)
		if r.implied != nil {
			r.Handicap = t.ha
			t.say(r.lapse(), code.Handicap, syntax.HA, "comes with no stones; they are placed on the star points")
			return
		}
	case r.dialect.OneStone && t.ha == 1, r.dialect.LoneStone && black == 1 && whiteStarts:
		r.Handicap = 1
	}
	if t.ha >= 2 && t.ha != r.Handicap && (len(r.Moves) > 0 || black > 0) {
		t.say(Warning, code.Handicap, syntax.HA,
			fmt.Sprintf("does not match the %d handicap stones placed", max(r.Handicap, black)))
	}
}

// openingSetup counts the stones that stand before the first move.
func (r *Record) openingSetup() (black, white int) {
	setups := r.script.opening(r.game.MainLine)
	if len(setups) == 0 {
		return 0, 0
	}
	var stones [rules.MaxSize * rules.MaxSize]rules.Color
	var count [3]int
	for _, s := range setups {
		for p := range s.area.Points {
			stone := &stones[p.Y*r.Width+p.X]
			count[*stone]--
			*stone = s.color
			count[*stone]++
		}
	}
	return count[rules.Black], count[rules.White]
}

// openingRun counts Black's plays before White's first, and the moves that they
// take. Until there are as many as wanted,
// White may pass in between, as New Zealand rules have it.
func (r *Record) openingRun(wanted int) (stones, moves int) {
	for i, m := range r.Moves {
		switch {
		case m.Color == rules.Black && !m.Pass:
			stones++
			moves = i + 1
		case m.Color == rules.White && m.Pass && stones > 0 && stones < wanted:
		default:
			return stones, moves
		}
	}
	return stones, moves
}

func (t *conditions) readHandicapNumber() {
	text := t.Text(syntax.HA)
	if text == "" {
		if t.Has(syntax.KG) && t.IsOwn() {
			t.ha = 1 // FF[4] has no HA[1]
		}
		return
	}
	stones, ok := phrase.Whole(text)
	if !ok || stones < 0 {
		t.say(Warning, code.BadValue, syntax.HA, "is not a number of stones, and is ignored")
		return
	}
	t.ha = stones
}

func (r *Record) starPoints(stones int) []rules.Point {
	points := rules.HandicapPoints(r.Width, r.Height, stones)
	if points != nil && r.dialect.Layout != nil {
		r.dialect.Layout(&r.game.Header, points)
	}
	// Sources differ on the third stone, and White's first play on it settles the matter.
	if len(points) == 3 && r.Moves[0].Point == points[2] && !r.Moves[0].Pass {
		points[2] = rules.Point{X: r.Width - 1 - points[2].X, Y: r.Height - 1 - points[2].Y}
	}
	return points
}

func (r *Record) isEven() bool {
	black, _ := r.openingSetup()
	run, _ := r.openingRun(0)
	return black == 0 && run < 2
}
