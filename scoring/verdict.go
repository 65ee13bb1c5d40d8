package scoring

import (
	"fmt"

	"kifu/internal/endgame"
	"kifu/internal/record/phrase"
	"kifu/internal/verdict"
	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/sgf"
)

// forecast gathers the evidence on a count.
func (g *game) forecast(end *final, board *odds.Odds, sets []rules.Ruleset, source verdict.Source) *verdict.Forecast {
	e := verdict.Evidence{
		Board: board, Counts: g.countsUnder(sets, end), Source: source, Year: g.record.Year(), Height: g.record.Height,
		Protections: end.Protections,
		ByServer:    g.record.FromServer() && end.decision.source != DeadMarks && !g.practice.Rules.AllAlive,
	}
	if margin, counted := g.record.Result.Points(); !counted || margin != e.Counts[0].Margin {
		e.Others = g.countsUnder(verdict.UsualRules, end)
	}
	comment := g.record.Comment()
	switch {
	case g.record.Result.Estimate:
		e.Lack = verdict.Estimate
	case phrase.SaysMovesAreMissing(comment):
		e.Lack = verdict.MissingMoves
	case phrase.SpeaksOfPenalty(comment):
		e.Lack = verdict.Penalty
	case end.IsUnfinished() && !g.needsNoJudge(sets[0], end.agreed):
		e.Lack, e.OpenAt = verdict.OpenBorder, []rules.Point{end.decision.Gap.Stone.Point}
	}
	return verdict.NewForecast(e)
}

// claimsCount reports whether the recorded result is one that a count can be held against.
func (g *game) claimsCount(end *final) bool {
	result := g.record.Result
	_, counted := result.Points()
	if g.options.Move != nil {
		return false
	}
	if result.Kind == sgf.Draw {
		// A draw that ends a triple ko, or a game with open borders, was not counted.
		return counted && !g.replay.CalledDraw && end.Open <= endgame.MostOpenBeforeDame
	}
	return counted || result.Kind == sgf.Won && !end.IsUnfinished()
}

// judgeResignation leaves out the last move of a game on a server, where people resign at any time.
func (g *game) judgeResignation(r *Report) {
	e := verdict.Resignation{Winner: g.record.Result.Winner}
	e.LoserMovedLast = g.record.Professional() && g.replay.ClosingPasses == 0 &&
		g.replay.LastPlay.Color == e.Winner.Opponent() &&
		!phrase.SaysMovesAreMissing(g.record.Comment())
	if g.options.Analyst != nil && len(g.record.Moves) > 0 {
		g.estimate(r, &e)
	}
	if list := e.Explain(); list.Verdict != verdict.NotCompared {
		list.Count.Rules = g.practice.Rules
		g.pronounce(r, list, list.Named().Says)
	}
}

// judgeCount holds a count against the recorded result.
func (g *game) judgeCount(r *Report, f *verdict.Forecast) {
	list := f.Explain(g.record.Result)
	if margin, counted := g.record.Result.Points(); counted {
		r.RecordGap = verdict.Rounded(list.Count.Margin - margin)
	}
	but := fmt.Sprintf("the count under %s rules is %s", list.Count.Rules.Name, list.Count.Result())
	if says := list.Named().Says; says != "" {
		but += "; " + says
	}
	g.pronounce(r, list, but)
}

// pronounce reads the verdict off a list of explanations.
func (g *game) pronounce(r *Report, list verdict.List, but string) {
	r.Explanations, r.Verdict, r.VerdictRules = list.Explanations, list.Verdict, list.Count.Rules
	r.RecordChance, r.FaultChance = list.RecordChance, list.FaultChance()
	if r.Verdict == Matches {
		return
	}
	r.Named = list.Named().Points
	if r.Verdict == Doubtful {
		r.Excuse = list.Named().Says
	}
	r.note(sgf.Warning, r.Verdict.String(), fmt.Sprintf("the record says %s, but %s", g.record.Result, but))
}
