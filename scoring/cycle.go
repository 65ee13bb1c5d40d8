package scoring

import (
	"fmt"
	"slices"

	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// stopsInCycle reports whether the last move closes a long cycle, and then says what each rule set makes of that.
// A record in which the dead stones were agreed, or a player resigned, has gone beyond it.
func (g game) stopsInCycle(r *Report) bool {
	if g.replay.ClosingPasses > 0 || g.replay.Legal(rules.TrompTaylor) {
		return false
	}
	black, white := g.record.Marks()
	isAgreed := black != nil || white != nil || g.options.Dead != "" && g.options.Dead != DeadAuto
	if isAgreed || r.Ending != Counted && r.Ending != Void {
		return false
	}
	shape := g.closingCycle()
	if shape == "" {
		return false
	}
	var sentences []string
	names := map[string][]string{}
	for _, set := range g.sets {
		ruling := g.rulingOnCycle(set)
		if names[ruling] == nil {
			sentences = append(sentences, ruling)
		}
		names[ruling] = append(names[ruling], words.Rules(set.Name))
	}
	message := "the record stops in " + map[Shape]string{TripleKo: "a triple ko", EternalLife: "eternal life"}[shape] +
		", so nobody has won"
	for _, ruling := range sentences {
		message += "; under " + words.List(names[ruling]) + " rules " + ruling
	}
	r.Ending, r.Shapes = Void, []Shape{shape}
	r.Findings = []sgf.Finding{{Severity: sgf.Note, Code: code.NoResult, Message: message}}
	return true
}

// closingCycle names the cycle that the last move closes, or gives "".
func (g game) closingCycle() Shape {
	const shortest, kosInTriple = 4, 3
	moves := g.record.Moves
	for _, f := range g.record.Replay(sgf.ReplayOptions{Rules: rules.TrompTaylor}).Findings {
		if f.Code != code.Superko || f.Move != len(moves) || f.Move-f.Repeats < shortest {
			continue
		}
		cycle := moves[f.Repeats:]
		if slices.ContainsFunc(cycle, func(m rules.Move) bool { return m.Pass }) {
			return ""
		}
		if len(cycle) >= 2*kosInTriple {
			return TripleKo
		}
		return EternalLife
	}
	return ""
}

func (g game) rulingOnCycle(set rules.Ruleset) string {
	for _, f := range g.record.Replay(sgf.ReplayOptions{Rules: set}).Findings {
		if f.Code == code.Superko {
			return fmt.Sprintf("move %d, %s at %s, is forbidden, and play goes on", f.Move, f.Color, f.Point)
		}
	}
	return "the game has no result"
}
