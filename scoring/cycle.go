package scoring

import (
	"fmt"
	"slices"
	"strings"

	"kifu/internal/endgame"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// stopsInCycle reports whether a game stops in a long cycle, and then says what each rule set makes of that.
// A record in which the dead stones were agreed, or a player resigned, has gone beyond it.
func (g *game) stopsInCycle(r *Report) bool {
	if g.replay.ClosingPasses > 0 || g.isMarked || r.Ending != Counted && r.Ending != Void {
		return false
	}
	shape := g.closingCycle()
	if shape == "" && r.Ending == Void {
		shape = endgame.Cycle(g.replay.Position, g.replay.Next, g.replay.LastPlay)
	}
	if shape == "" {
		return false
	}
	name := "a " + strings.ReplaceAll(string(shape), "-", " ")
	if shape == EternalLife {
		name = "eternal life"
	}
	message := "the record stops in " + name + ", so nobody has won"
	var rulings answers
	for _, set := range g.sets {
		rulings.add(g.rulingOnCycle(set), set)
	}
	for _, ruling := range rulings {
		message += "; under " + words.List(ruling.names) + " rules " + ruling.text
	}
	r.Ending, r.Shapes = Void, []Shape{shape}
	r.note(sgf.Note, code.NoResult, message)
	return true
}

// closingCycle names the cycle that the last move closes, or gives "".
func (g *game) closingCycle() Shape {
	const shortest = 4
	if g.replay.Legal(rules.TrompTaylor) {
		return ""
	}
	moves := g.record.Moves[:g.replay.Moves]
	for _, f := range g.record.Replay(sgf.ReplayOptions{Rules: rules.TrompTaylor}).Findings {
		if f.Code != code.Superko || f.Move != len(moves) || f.Move-f.Repeats < shortest {
			continue
		}
		// Each ko of a cycle is taken once by each player, on two points.
		game, kos := rules.GameFrom(g.replay.Position), map[rules.Point]bool{}
		for _, m := range moves[f.Repeats:] {
			before := game.Prisoners(m.Color)
			if game.Play(m); m.Pass {
				return ""
			} else if game.Prisoners(m.Color) != before+1 {
				return EternalLife
			}
			kos[m.Point] = true
		}
		return endgame.CycleOfKos(max(len(kos)/2, 3))
	}
	return ""
}

func (g *game) rulingOnCycle(set rules.Ruleset) string {
	findings := g.record.Replay(sgf.ReplayOptions{Rules: set}).Findings
	if i := slices.IndexFunc(findings, func(f sgf.Finding) bool { return f.Code == code.Superko }); i >= 0 {
		f := findings[i]
		return fmt.Sprintf("move %d, %s at %s, is forbidden, and play goes on", f.Move, f.Color, f.Point)
	}
	if set.Ko != rules.SimpleKo {
		return "the move that would repeat the position is forbidden, and play goes on"
	}
	return "the game has no result"
}
