package scoring

import (
	"fmt"

	"kifu/sgf"
	"kifu/sgf/code"
)

// loserMovesLast is the share of professional resignations that follow the loser's own move.
const loserMovesLast = 0.0065

// judgeResignation can only doubt the winner. A professional resigns on his own turn, but people on servers do so at any time.
func (g game) judgeResignation(r *Report) {
	result, last := g.record.Result, g.replay.LastPlay
	if g.record.Professional() && g.replay.ClosingPasses == 0 && last.Color == result.Winner.Opponent() {
		why := fmt.Sprintf("%s made the last move, and professionals seldom resign after their own", last.Color)
		g.doubtWinner(r, loserMovesLast, why)
	}
}

func (g game) doubtWinner(r *Report, chance float64, why string) {
	r.Verdict, r.VerdictRules, r.RecordChance, r.Excuse = Doubtful, g.counting.Rules, chance, why
	message := fmt.Sprintf("the record says %s, but %s", g.record.Result, why)
	r.Findings = append(r.Findings, sgf.Finding{Severity: sgf.Warning, Code: code.Doubtful, Message: message})
}
