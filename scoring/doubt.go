package scoring

import (
	"slices"

	"kifu/internal/endgame/survey"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// weigh lists every doubt of the board under the first of the ways in which it may be counted, and returns their odds.
func (g *game) weigh(end *final, ways []rules.Ruleset) *odds.Odds {
	set := ways[0]
	e := &odds.Evidence{Kind: g.kind(end, set), Points: g.record.Width * g.record.Height, Area: byArea(set)}
	if e.Kind == odds.ByRule {
		return odds.New(e, odds.Fitted())
	}
	e.Open, e.Dame, e.Loose = end.Open, end.Dame, end.looseEnds()
	e.Doubts = slices.Concat(end.Lives, odds.SpotsUnder(e.Area, end.Spots), eyeDoubts(end.m, set))
	if g.weighsOneCount(end, ways) {
		if o := odds.New(e, odds.Fitted()); !o.NeedsGains() {
			return o
		}
	}
	margin := g.score(set, end).Margin()
	b := end.Final.Copy()
	defer b.Release()
	for _, doubt := range end.Lives {
		doubt[0].Gain = int(g.score(set, end.withWay(b, &doubt[0])).Margin() - margin)
	}
	e.HasGains = true
	return odds.New(e, odds.Fitted())
}

// weighsOneCount reports whether only the chance of kifu's own count will be asked for.
// That saves a map for each string whose fate may be another.
func (g *game) weighsOneCount(end *final, ways []rules.Ruleset) bool {
	if len(end.Lives) == 0 || len(ways) > 1 || g.options.Analyst != nil || g.options.WhatIfs {
		return len(end.Lives) == 0
	}
	own := g.countsUnder(ways, end)[0]
	recorded, isMargin := g.record.Result.Points()
	return !own.KomiGuessed && !own.HasPasses && (!g.claimsCount(end) || isMargin && recorded == own.Margin)
}

func (g *game) kind(end *final, set rules.Ruleset) odds.Kind {
	f := end.decision
	agreed := f.source == DeadMarks || g.record.FromServer()
	switch {
	case g.keepsAll(set, end), g.playsOut(set, end.agreed):
		return odds.ByRule
	case end.Finished:
		return odds.Finished
	case g.stopsBeforeDame(f.source), end.openDame > 0 && !agreed:
		return odds.OpenDame
	case len(f.Judged) > 0:
		return odds.PlayedOut
	}
	return odds.Marked
}

// eyeDoubts is that each player's false eyes, or eyes in seki, were counted otherwise.
// Players and servers differ on them.
func eyeDoubts(m *Map, set rules.Ruleset) (doubts []odds.Doubt) {
	if byArea(set) {
		return nil
	}
	for _, eyes := range [...]struct {
		kind  Kind
		cause odds.Cause
	}{{FalseEye, odds.FalseEyes}, {Seki, odds.SekiEyes}} {
		for _, owner := range players {
			way := odds.Way{Cause: eyes.cause, Color: owner, Gain: m.totals[eyes.kind][owner]}
			if way.Gain == 0 {
				continue
			}
			if countsKind(set, eyes.kind) == (owner == rules.Black) {
				way.Gain = -way.Gain
			}
			if set.SekiPoints {
				way.Cost = 1 // nothing in the count draws the players' eye to these points
			}
			way.Points = m.where(func(_ rules.Point, c Cell) bool { return c.Kind == eyes.kind && c.Owner == owner })
			doubts = append(doubts, odds.Doubt{way})
		}
	}
	return doubts
}

// looseEnds counts the dame and false eyes of the counted board.
func (f *final) looseEnds() int {
	return f.m.totals[Dame][rules.Empty] + f.m.totals[FalseEye][rules.Black] + f.m.totals[FalseEye][rules.White]
}

// withWay is the same end with the stones of a way dead or alive as it says. It works on a copy of the final board.
func (f *final) withWay(b *survey.Goban, way *odds.Way) *final {
	copy(b.Dead[:b.Len()], f.Final.Dead[:])
	b.SetFate(way.Cause == odds.GroupMayDie || way.Cause == odds.StringMayDie, way.Points...)
	b.SetFate(false, way.Freed...)
	b.Look()
	return f.withMap(mapOf(b))
}
