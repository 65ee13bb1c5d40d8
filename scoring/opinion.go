package scoring

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"kifu/internal/verdict"
	"kifu/internal/verdict/odds"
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
	GroupTax bool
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

// consult asks how far Black's lead is from a margin. The answer is exact only near 0, so that goes into the komi.
func (g *game) consult(r *Report, set rules.Ruleset, komi float64) *Opinion {
	const widestKomi = 150
	q := &Question{Counting: rules.Territory, GroupTax: set.GroupTax}
	if byArea(set) {
		q.Counting = rules.Area
	}
	// The engine counts only the prisoners that it sees taken.
	seen := g.tellHistory(q)
	if q.Counting == rules.Territory {
		komi -= float64(g.replay.Black.Prisoners - g.replay.White.Prisoners - seen)
	}
	q.Komi = max(-widestKomi, min(math.Round(2*komi)/2, widestKomi))
	answer, err := g.options.Analyst.Opinion(q)
	if err == nil {
		err = answer.check(g.record.Width*g.record.Height, float64(len(g.record.Moves)+widestKomi))
	}
	if err != nil {
		r.note(sgf.Warning, code.Engine, "there is no second opinion on this game, as the engine failed: "+err.Error())
		return nil
	}
	opinion := *answer
	opinion.Lead += q.Komi - komi
	return &opinion
}

// check refuses an answer that no game on so many points could have.
func (o *Opinion) check(points int, beyond float64) error {
	most := 2*float64(points) + beyond
	if isSane := math.Abs(o.Lead) <= most && o.Error >= 0 && o.Error <= most; !isSane {
		return fmt.Errorf("its lead of %g, give or take %g, is not possible", o.Lead, o.Error)
	}
	if o.Ownership != nil && len(o.Ownership) != points {
		return errors.New("its ownership map does not fit the board")
	}
	return nil
}

// tellHistory gives a question the moves up to the last play, if those alone lead to the final board,
// and else that board. It returns Black's lead in the prisoners that those moves take.
func (g *game) tellHistory(q *Question) (prisoners int) {
	q.Start, q.First = g.replay.Position, g.replay.Next
	moves := g.record.Moves[:max(g.replay.Moves-g.replay.ClosingPasses, 0)]
	if len(moves) == 0 || !g.replay.Legal(rules.Japanese) {
		return 0
	}
	played := rules.GameFrom(g.record.Start())
	for i, m := range moves {
		if m.Pass && i > 0 && moves[i-1].Pass {
			return 0 // KataGo would take it for the end
		}
		played.Play(m)
	}
	if played.Position().String() != g.replay.Position.String() {
		return 0
	}
	q.Start, q.First, q.Moves = g.record.Start(), moves[0].Color, moves
	return played.Prisoners(rules.Black) - played.Prisoners(rules.White)
}

// estimate adds the analyst's lead to the evidence on a resigned game.
func (g *game) estimate(r *Report, e *verdict.Resignation) {
	set := g.practice.Rules
	komi, guessed := g.ownKomi(set)
	komi += float64(set.Compensation.Points(g.record.Handicap))
	if set.PassStones {
		komi += float64(rules.PointPerStoneAfterFirst.Points(g.record.Handicap))
	}
	if opinion := g.consult(r, set, komi); opinion != nil {
		r.Estimate = new(math.Round(10*opinion.Lead)/10 + 0)
		e.Lead, e.Error, e.KomiGuessed = new(sign(e.Winner)*opinion.Lead), opinion.Error, guessed
	}
}

// byArea reports whether a rule set gives the margin by area, as it also does where passes cost a stone.
func byArea(set rules.Ruleset) bool { return set.Counting == rules.Area || set.PassStones }

// needsNoOpinion is the confidence from which no opinion is asked for.
const needsNoOpinion = 0.97

// wantsOpinion: the word of a person or a rule outranks it.
// On a board that was counted as it stands, only life and death is open.
func (g *game) wantsOpinion(end *final, board *odds.Odds) bool {
	isOwnJudgement := end.decision.source == DeadAuto && !end.amended && board.Evidence().Kind != odds.ByRule
	return g.options.Analyst != nil && isOwnJudgement && board.Chance(0) < needsNoOpinion &&
		(end.Finished || len(end.decision.Unsure) > 0)
}

// applyOpinion weighs an opinion with the other evidence in the report's BoardOdds.
// If another count is then likelier, the difference becomes a line of the count. The board stays as it is.
func (g *game) applyOpinion(r *Report, end *final, own rules.Ruleset) {
	set := rules.Japanese
	if byArea(own) {
		set = rules.NewZealand // it has no compensation
	}
	set.GroupTax = own.GroupTax
	score := g.score(set, end)
	answer := g.consult(r, set, score.Margin()+score.White.Komi)
	if answer == nil {
		return
	}
	opinion := odds.Opinion{Gain: answer.Lead, Error: answer.Error}
	if !end.Finished {
		const unplayed = 4 // the engine also counts the moves that the players did not make
		opinion.Error += unplayed
	}
	gain := r.BoardOdds.LikeliestWith(opinion)
	dies, lives := g.misjudged(end.decision, answer)
	other := end.withMap(end.m.withFates(dies, lives))
	byStones := int(g.score(own, other).Margin() - g.score(own, end).Margin())
	if abs(gain-byStones) < abs(gain) {
		r.Correction, r.Corrected = byStones, slices.Concat(dies, lives)
	}
	rest := gain - r.Correction
	if byArea(own) {
		rest -= rest % 2
	}
	if rest != 0 && end.Finished {
		r.Correction, r.Corrected = r.Correction+rest, append(r.Corrected, end.misplayed(rest, answer)...)
	}
	r.Consulted, end.ledger.correction = true, r.Correction
	r.BoardOdds = r.BoardOdds.With(opinion, r.Correction)
}

// sign is 1 for Black, and -1 for White.
func sign(c rules.Color) float64 { return [...]float64{rules.Black: 1, rules.White: -1}[c] }

// misjudged lists the stones whose fate the ownership map clearly has the other way.
func (g *game) misjudged(f *decision, opinion *Opinion) (dies, lives []rules.Point) {
	b := f.Recorded
	const plain = 0.5
	if opinion.Ownership == nil {
		return nil, nil
	}
	for _, s := range f.Judged {
		own := 0.0
		for v := range b.String(s.Head) {
			p := b.Point(v)
			own += opinion.Ownership[p.Y*g.record.Width+p.X]
		}
		own *= sign(rules.Color(b.At(s.Head))) / float64(b.Stones(s.Head))
		if s.Dead && own > plain {
			lives = append(lives, b.PointsOf(s.Head)...)
		} else if !s.Dead && own < -plain {
			dies = append(dies, b.PointsOf(s.Head)...)
		}
	}
	return dies, lives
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
	for _, way := range slices.Concat(f.Spots...) {
		if way.Gain == gain && way.Cost < best.Cost {
			best = way
		}
	}
	return best.Points
}
