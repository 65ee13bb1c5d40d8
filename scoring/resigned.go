package scoring

import (
	"fmt"
	"math"

	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// loserMovesLast is the share of professional resignations that follow the loser's own move.
const loserMovesLast = 0.0065

// judgeResignation never contradicts, since people do resign games that they have won.
func (g game) judgeResignation(r *Report) {
	if g.options.Analyst != nil && len(g.record.Moves) > 0 && g.estimate(r) {
		return
	}
	// A professional resigns on his own turn, but people on servers do so at any time.
	result, last := g.record.Result, g.replay.LastPlay
	if g.record.Professional() && g.replay.ClosingPasses == 0 && last.Color == result.Winner.Opponent() {
		why := fmt.Sprintf("%s made the last move, and professionals seldom resign after their own", last.Color)
		g.doubtWinner(r, loserMovesLast, why)
	}
}

func (g game) doubtWinner(r *Report, chance float64, why string) {
	r.Verdict, r.VerdictRules, r.RecordChance, r.Excuse = Doubtful, g.practice.Rules, chance, why
	message := fmt.Sprintf("the record says %s, but %s", g.record.Result, why)
	r.Findings = append(r.Findings, sgf.Finding{Severity: sgf.Warning, Code: code.Doubtful, Message: message})
}

// estimate reports whether the analyst's opinion is clear enough for a verdict.
func (g game) estimate(r *Report) bool {
	// resignsWonGame is about how often the winner is behind.
	const leastLead, resignsWonGame = 2, 0.01
	set, counting, winner := g.practice.Rules, rules.Territory, g.record.Result.Winner
	komi, guessed := g.ownKomi(set)
	komi += float64(set.Compensation.Points(g.record.Handicap))
	if set.PassStones {
		komi += float64(rules.PointPerStoneAfterFirst.Points(g.record.Handicap))
	}
	if byArea(set) {
		counting = rules.Area
	}
	opinion := g.consult(r, counting, komi)
	if opinion == nil {
		return false
	}
	r.Estimate = new(math.Round(10*opinion.Lead)/10 + 0)
	lead, plain := sign(winner)*opinion.Lead, max(leastLead, opinion.Error-leastLead)
	chance := significant(resignsWonGame + (1-2*resignsWonGame)/(1+math.Exp(-lead/plain)))
	switch {
	case lead > plain:
		r.Verdict, r.VerdictRules, r.RecordChance = Matches, set, chance
	case lead < -plain && !guessed, lead < -plain-highestKomi:
		g.doubtWinner(r, chance, fmt.Sprintf("KataGo estimates that %s is about %.0f points behind", winner, -lead))
	}
	return r.Verdict != NotCompared
}
