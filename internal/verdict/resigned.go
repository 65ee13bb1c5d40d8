package verdict

import (
	"fmt"
	"math"

	"kifu/rules"
)

// Resignation is what is known of a game that was not counted.
type Resignation struct {
	Winner rules.Color
	// LoserMovedLast is set only where players resign on their own turn, as professionals do.
	LoserMovedLast bool
	// Lead is the winner's, by an engine that expects to be off by Error. It is nil if none was asked.
	Lead        *float64
	Error       float64
	KomiGuessed bool
}

// Explain never contradicts, since people do resign games that they have won. It gives no verdict without evidence.
func (r Resignation) Explain() List {
	wrong := Explanation{Kind: WrongWinner}
	// against is the logarithm of how much likelier the evidence is if the winner is swapped.
	against := 0.0
	if r.LoserMovedLast {
		against = math.Log((1 - loserMovesLast) / loserMovesLast)
		wrong.Says = r.Winner.Opponent().String() + " made the last move, and professionals seldom resign after their own"
	}
	if r.Lead != nil {
		lead := *r.Lead
		if r.KomiGuessed && lead < 0 {
			lead = min(lead+highestKomi, 0)
		}
		right := resignsWonGame + (1-2*resignsWonGame)/(1+math.Exp(-lead/max(leastLead, r.Error-leastLead)))
		byLead := math.Log((1 - right) / right)
		if against += byLead; byLead < -1 {
			against = byLead // the winner's last move is then just not recorded
		}
		if right < 1-right {
			wrong.Says = fmt.Sprintf("KataGo estimates that %s is about %.0f points behind", r.Winner, -*r.Lead)
		}
	}
	if math.Abs(against) <= 1 {
		return List{}
	}
	wrong.Chance = slipInResignation * math.Exp(against)
	l := List{Verdict: Matches,
		Explanations: []Explanation{{Kind: Unseen, Chance: 1 - slipInResignation, Says: wrong.Says}, wrong}}
	if against > 0 {
		l.Verdict = Doubtful
	}
	l.normalise()
	l.RecordChance = Significant(1 - l.total(Kind.IsFault))
	return l
}
