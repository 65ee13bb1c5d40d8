package scoring

import (
	"math"

	"kifu/rules"
	"kifu/sgf"
)

// Count is one player's points, line by line. Lines that the rule set does not count are 0.
type Count struct {
	Stones, Territory, Prisoners, PassStones int
	Komi                                     float64
	// Compensation is what White receives for handicap stones.
	Compensation int
}

// Total adds up the lines.
func (c Count) Total() float64 {
	return rounded(float64(c.Stones+c.Territory+c.Prisoners+c.PassStones+c.Compensation) + c.Komi)
}

// rounded removes the binary noise of a komi such as 0.1.
func rounded(points float64) float64 { return math.Round(points*1e6)/1e6 + 0 }

// Score is the count under one rule set.
type Score struct {
	Rules rules.Ruleset
	// Legal says that the rule set allows every move.
	Legal        bool
	Black, White Count
	// KomiAssumed says that the komi is the rule set's own, since the record gives none.
	KomiAssumed bool
	// Map is the one counted. It is Report.Map unless this rule set removes other stones.
	Map *Map
}

// Margin is Black's total less White's.
func (s Score) Margin() float64 { return rounded(s.Black.Total() - s.White.Total()) }

// ledger is what counting needs to know of the play, by colour.
type ledger struct {
	handicap int
	// handicapStones differs from handicap where a handicap of one places no stone.
	handicapStones                  int
	setup, plays, passes, prisoners [3]int
}

func openLedger(r *sgf.Replay) ledger {
	l := ledger{handicap: r.Record.Handicap, handicapStones: r.Black.Handicap}
	for color, tally := range []sgf.Tally{rules.Black: r.Black, rules.White: r.White} {
		l.setup[color] = tally.Setup
		l.plays[color] = tally.Plays
		l.passes[color] = tally.Passes
		l.prisoners[color] = tally.Prisoners
	}
	return l
}

func lead(byColor [3]int) int { return byColor[rules.Black] - byColor[rules.White] }

// close supplies the passes that end a game: two in a row, and White's the last.
func (l *ledger) close(next rules.Color, passed int) {
	for ; passed < 2 || next == rules.White; passed++ {
		l.passes[next]++
		next = next.Opponent()
	}
}

func (l *ledger) count(set rules.Ruleset, m *Map, komi float64) Score {
	score := Score{Rules: set, Map: m, Black: l.countFor(rules.Black, set, m), White: l.countFor(rules.White, set, m)}
	score.White.Komi, score.White.Compensation = komi, set.Compensation.Points(l.handicap)
	return score
}

func (l *ledger) countFor(c rules.Color, set rules.Ruleset, m *Map) Count {
	count := Count{Territory: m.totals[Territory][c]}
	if set.SekiPoints {
		count.Territory += m.totals[Seki][c] + m.totals[FalseEye][c]
	}
	if set.Counting == rules.Area {
		count.Stones = m.totals[Stone][c]
		return count
	}
	count.Prisoners = l.prisoners[c] + m.dead[c.Opponent()]
	if set.PassStones {
		count.PassStones = l.passes[c.Opponent()]
	}
	return count
}
