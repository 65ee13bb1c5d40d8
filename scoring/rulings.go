package scoring

import (
	"fmt"
	"slices"

	"kifu/internal/endgame"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Fate is what a Ruling makes of some stones.
type Fate = endgame.Fate

// The fates.
const (
	Dead   = endgame.Dead
	Alive  = endgame.Alive
	InSeki = endgame.InSeki
)

// Ruling is the fate of some stones, with its reason and any proof.
type Ruling struct {
	Points []rules.Point
	Fate   Fate
	// Rules names the rule sets that rule so.
	Rules []string
	// Why is the kind of reason: no-eye, one-eye, false-eye, big-eye, race, bent-four, ko, seki, two-eyes, reading or
	// judged. Reason is a few sentences for a player, and Marked holds the eyes and liberties that those name.
	Why, Reason string
	Marked      []rules.Point
	// Proved says that the loser loses even if he starts, provided that the strings in Assumes live.
	// Assumes has one stone of each string. Without a proof, the fate is a judgement or a person's word.
	Proved  bool
	Assumes []rules.Point
	// Line starts from the final board, with the player whose turn it is. A dead group's ends in its capture.
	// Tried counts its moves up to the answer to the loser's last real try, and is 0 if he has none.
	Line  []rules.Move
	Tried int
}

// rulings explains the maps that were counted. Rule sets that rule alike share an entry.
func (g *game) rulings(scores []Score, end *final) (list []Ruling) {
	for _, s := range scores {
		if g.playsOut(s.Rules, end.agreed) || g.keepsAll(s.Rules, end) {
			continue
		}
		for _, found := range end.decision.Rulings[bookOf(s.Rules)] {
			r := g.rulingUnder(s.Map, found)
			i := slices.IndexFunc(list, func(other Ruling) bool {
				return other.Reason == r.Reason && other.Proved == r.Proved && slices.Equal(other.Points, r.Points)
			})
			if i < 0 {
				i, list = len(list), append(list, r)
			}
			list[i].Rules = append(list[i].Rules, s.Rules.Name)
		}
	}
	return list
}

// rulingUnder holds a ruling to a rule set's map, which may leave dead stones inside a seki on the board.
func (g *game) rulingUnder(m *Map, r endgame.Ruling) Ruling {
	if cell := m.At(r.Points[0]); r.Fate == Dead && cell.Kind == Stone {
		reason := fmt.Sprintf("%s stays on the board at %s, since a dead stone inside a seki is a prisoner "+
			"only if it is captured in play.", cell.Owner, words.Points(r.Points, g.record.Height))
		return Ruling{Points: r.Points, Fate: Alive, Why: string(endgame.SekiWhy), Reason: reason}
	}
	return Ruling{r.Points, r.Fate, nil, string(r.Why), r.Reason, r.Marked, r.Proved, r.Assumes, r.Line, r.Tried}
}
