package scoring

import (
	"cmp"

	"kifu/internal/endgame"
	"kifu/rules"
	"kifu/sgf"
)

// ledger is what counting needs to know of the play, by colour.
type ledger struct {
	handicap int
	// handicapStones differs from handicap where a handicap of one places no stone.
	handicapStones                  int
	setup, plays, passes, prisoners [3]int
	// firstPass takes the button. freePlays counts the plays that follow beforeFreePlay.
	firstPass      rules.Color
	freePlays      [3]int
	beforeFreePlay rules.Position
	// hasPassed says that the record has a pass.
	hasPassed bool
	// correction is what an analyst adds to Black's lead.
	correction int
}

func openLedger(r *sgf.Replay) ledger {
	l := ledger{
		handicap:       r.Record.Handicap,
		handicapStones: r.Black.Handicap,
		firstPass:      r.FirstPass,
		hasPassed:      r.FirstPass != rules.Empty,
		beforeFreePlay: r.BeforeFreePlay,
	}
	for color, tally := range []sgf.Tally{rules.Black: r.Black, rules.White: r.White} {
		l.setup[color] = tally.Setup
		l.plays[color] = tally.Plays
		l.freePlays[color] = tally.FreePlays
		l.passes[color] = tally.Passes
		l.prisoners[color] = tally.Prisoners
	}
	return l
}

func lead(byColor [3]int) int { return byColor[rules.Black] - byColor[rules.White] }

// close books the added moves, and supplies the passes that end a game: two in a row, and White's the last.
func (l *ledger) close(o *endgame.Outcome, next rules.Color, passed int) {
	for _, move := range o.Added {
		if next, passed = move.Color.Opponent(), 0; move.Pass {
			l.passes[move.Color]++
			l.firstPass = cmp.Or(l.firstPass, move.Color)
		} else {
			l.plays[move.Color]++
		}
	}
	l.prisoners[rules.Black] += o.Prisoners[rules.Black]
	l.prisoners[rules.White] += o.Prisoners[rules.White]
	l.firstPass = cmp.Or(l.firstPass, next)
	for ; passed < 2 || next == rules.White; passed++ {
		l.passes[next]++
		next = next.Opponent()
	}
}
