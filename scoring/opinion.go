package scoring

import (
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/odds"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// Analyst gives a second opinion, as KataGo does.
type Analyst interface {
	Opinion(*Question) (*Opinion, error)
}

// Question is a game, to be judged after its last move.
type Question struct {
	Start rules.Position
	// First is whose turn it is at the start.
	First    rules.Color
	Moves    []rules.Move
	Counting rules.Counting
	// Komi is in whole or half points, and stands for any compensation too.
	Komi float64
}

// Opinion is what an Analyst expects of the end of a game.
type Opinion struct {
	// Lead is Black's, and Error how far the analyst expects it to be off.
	Lead, Error float64
	// Ownership runs from 1 for Black to -1 for White, row by row from the top. It may be nil.
	Ownership []float64
}

// consult asks how far Black's lead is from a margin.
// The answer is exact only near 0, so the margin goes into the komi.
func (g game) consult(r *Report, counting rules.Counting, komi float64) *Opinion {
	const widestKomi = 150
	q := &Question{Counting: counting}
	if !g.tellHistory(q) {
		q.Start, q.First, q.Moves = g.replay.Position, g.replay.Next, nil
		if counting == rules.Territory {
			komi -= float64(g.replay.Black.Prisoners - g.replay.White.Prisoners)
		}
	}
	q.Komi = max(-widestKomi, min(math.Round(2*komi)/2, widestKomi))
	answer, err := g.options.Analyst.Opinion(q)
	if err != nil {
		message := "there is no second opinion on this game, as the engine failed: " + err.Error()
		r.Findings = append(r.Findings, sgf.Finding{Severity: sgf.Warning, Code: code.Engine, Message: message})
		return nil
	}
	opinion := *answer
	opinion.Lead += q.Komi - komi
	return &opinion
}

// tellHistory gives a question the moves up to the last play, if those alone lead to the final board.
func (g game) tellHistory(q *Question) bool {
	moves := g.record.Moves[:len(g.record.Moves)-min(g.replay.ClosingPasses, len(g.record.Moves))]
	if len(moves) == 0 || !g.replay.Legal(rules.Japanese) {
		return false
	}
	q.Start, q.First, q.Moves = g.record.Start(), moves[0].Color, moves
	played := rules.GameFrom(q.Start)
	for i, m := range moves {
		if m.Pass && i > 0 && moves[i-1].Pass {
			return false // KataGo would take it for the end
		}
		played.Play(m)
	}
	return played.Position().String() == g.replay.Position.String()
}

// byArea reports whether a rule set's margin is one of area, as it is where passes cost a stone.
func byArea(set rules.Ruleset) bool { return set.Counting == rules.Area || set.PassStones }

// counted is a count with its odds.
type counted struct {
	fates *fates
	end   *final
	odds  *odds.Odds
}

// needsNoOpinion is the confidence from which no opinion is asked for.
const needsNoOpinion = 0.97

// wantsOpinion: the word of a person or a rule outranks it.
// On a board that was counted as it stands, only life and death is open.
func (g game) wantsOpinion(c counted) bool {
	isOwnJudgement := c.fates.source == DeadAuto && g.marked == nil &&
		!c.fates.amended && c.odds.Evidence().Kind != odds.ByRule
	return g.options.Analyst != nil && isOwnJudgement && c.odds.Chance(0) < needsNoOpinion &&
		(c.end.finished || len(c.fates.unsure) > 0)
}

// reconsider weighs an opinion with the other evidence, and corrects the count if another is then likelier.
func (g game) reconsider(r *Report, recorded *goban, c counted, own rules.Ruleset) counted {
	set := rules.Japanese
	if byArea(own) {
		set = rules.NewZealand // it has no compensation
	}
	score := g.score(set, c.end)
	answer := g.consult(r, set.Counting, score.Margin()+score.White.Komi)
	if answer == nil {
		return c
	}
	opinion := odds.Opinion{Gain: answer.Lead, Error: answer.Error}
	if !c.end.finished {
		const unplayed = 4 // the engine also counts the moves that the players did not make
		opinion.Error += unplayed
	}
	gain := c.odds.LikeliestWith(opinion)
	better, added := c, 0
	if heads := g.misjudged(recorded, c.fates, answer); gain != 0 && heads != nil {
		other := counted{fates: c.fates.overturned(heads)}
		other.fates.unsure = nil
		other.end = g.conclude(recorded, other.fates)
		if change := int(g.score(own, other.end).Margin() - g.score(own, c.end).Margin()); abs(gain-change) < abs(gain) {
			better, added = other, change
			for _, head := range heads {
				r.Corrected = append(r.Corrected, recorded.points(slices.Sorted(recorded.String(head)))...)
			}
		}
	}
	rest := gain - added
	if byArea(own) {
		rest -= rest % 2
	}
	if rest != 0 && better.end.finished {
		better.end.ledger.correction = rest
		added += rest
		r.Corrected = append(r.Corrected, better.end.misplayed(rest, answer)...)
	}
	better.odds = c.odds.With(opinion, added)
	r.Consulted, r.Correction = true, added
	return better
}

// sign is 1 for Black, and -1 for White.
func sign(c rules.Color) float64 { return [...]float64{rules.Black: 1, rules.White: -1}[c] }

// misjudged lists the strings whose fate the ownership map clearly has the other way.
func (g game) misjudged(b *goban, f *fates, opinion *Opinion) (heads []board.Vertex) {
	const plain = 0.5
	if opinion.Ownership == nil {
		return nil
	}
	for _, s := range f.judged {
		own := 0.0
		for v := range b.String(s.Head) {
			p := b.point(v)
			own += opinion.Ownership[p.Y*g.record.Width+p.X]
		}
		own *= sign(rules.Color(b.At(s.Head))) / float64(b.Stones(s.Head))
		if s.Dead && own > plain || !s.Dead && own < -plain {
			heads = append(heads, s.Head)
		}
	}
	return heads
}

// misplayed names the points behind a gain: territory that the ownership map does not bear out,
// or else the likeliest spot that gives it. A protective move changes no owner, so only a spot shows one.
func (f *final) misplayed(gain int, opinion *Opinion) []rules.Point {
	const weak = 0.3
	points := f.m.where(func(p rules.Point, c Cell) bool {
		isLosers := c.Kind == Territory && c.Owner == leader(-gain)
		return isLosers && opinion.Ownership != nil && sign(c.Owner)*opinion.Ownership[p.Y*f.m.width+p.X] < weak
	})
	if points != nil && len(points) <= 2*abs(gain) {
		return points
	}
	best := odds.Way{Cost: math.Inf(1)}
	for _, way := range slices.Concat(f.spots...) {
		if way.Gain == gain && way.Cost < best.Cost {
			best = way
		}
	}
	return best.Points
}
