package scoring

import (
	"math"
	"slices"

	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/judge"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// weigh lists every doubt of the board under the set that the record is counted by, and returns their odds.
func (g game) weigh(f *fates, end *final, set rules.Ruleset) *odds.Odds {
	e := &odds.Evidence{
		Kind:   g.kind(f, end, set),
		Points: g.record.Width * g.record.Height,
		Area:   byArea(set),
	}
	if e.Kind == odds.ByRule {
		return odds.New(e, odds.Fitted())
	}
	e.Open = end.open
	e.Dame = end.dame
	e.Loose = end.looseEnds()
	e.Doubts = slices.Concat(end.lifeDoubts, end.spotDoubts(e.Area), eyeDoubts(end.m, set))
	e.GainOf = func(way *odds.Way) int {
		return int(g.score(set, end.withFates(way)).Margin() - g.score(set, end).Margin())
	}
	return odds.New(e, odds.Fitted())
}

func (g game) kind(f *fates, end *final, set rules.Ruleset) odds.Kind {
	agreed := f.source == DeadMarks || g.record.FromServer()
	switch {
	case g.keepsAll(set, end), g.playsOut(set, end.agreed):
		return odds.ByRule
	case end.finished:
		return odds.Finished
	case g.stopsBeforeDame(f.source), end.openDame > 0 && !agreed:
		return odds.OpenDame
	case len(f.judged) > 0:
		return odds.PlayedOut
	}
	return odds.Marked
}

// lifeDoubts lists the groups, and the strings of larger groups, whose fate the players may have seen otherwise.
// It reads the survey.
func (b *goban) lifeDoubts(f *fates) []odds.Doubt {
	if len(f.judged) == 0 {
		return nil
	}
	groups := b.groupsOf(f.judged)
	ways := make([]odds.Way, 0, len(f.judged)+len(groups)+1)
	all := odds.Way{Cause: odds.NoneRemoved}
	for _, group := range groups {
		whole, alone := odds.GroupMayDie, odds.StringMayDie
		if group[0].Dead {
			whole, alone = odds.GroupMayLive, odds.StringMayLive
		}
		way := b.way(whole, group, f)
		ways = append(ways, way)
		if group[0].Dead {
			all.Points = append(all.Points, way.Points...)
			all.Stones += way.Stones
		}
		for i, s := range group {
			if len(group) > 1 && (s.Dead || s.Odds != -judge.Settled) {
				ways = append(ways, b.way(alone, group[i:i+1], f))
			}
		}
	}
	if len(all.Points) > 1 {
		ways = append(ways, all)
	}
	doubts := make([]odds.Doubt, len(ways))
	for i := range ways {
		doubts[i] = ways[i : i+1]
	}
	return doubts
}

// groupsOf puts together the living strings that share their eyes,
// and the dead ones of a colour that lie in one region.
func (b *goban) groupsOf(judged []judge.String) (groups [][]judge.String) {
	key := func(s judge.String) int {
		if s.Dead {
			return -(b.survey.Region(s.Head)<<2 + int(b.At(s.Head)))
		}
		return int(b.survey.Leader(s.Head))
	}
	sorted := slices.Clone(judged)
	slices.SortStableFunc(sorted, func(x, y judge.String) int { return key(x) - key(y) })
	for len(sorted) > 0 {
		length := 1
		for length < len(sorted) && key(sorted[length]) == key(sorted[0]) {
			length++
		}
		groups = append(groups, sorted[:length])
		sorted = sorted[length:]
	}
	return groups
}

// way is that some strings of one colour and one fate have the other fate.
// The judge's odds are weighed by their stones.
func (b *goban) way(cause odds.Cause, strings []judge.String, f *fates) odds.Way {
	way := odds.Way{Cause: cause, Color: rules.Color(b.At(strings[0].Head)), Points: make([]rules.Point, len(strings))}
	certainty := 0
	for i, s := range strings {
		way.Points[i] = b.point(s.Head)
		way.Stones += b.Stones(s.Head)
		certainty += abs(s.Odds) * b.Stones(s.Head)
	}
	way.Cost = float64(certainty) / float64(way.Stones*forest.Unit)
	if cause == odds.GroupMayDie {
		leader := b.survey.Leader(strings[0].Head)
		for _, s := range f.judged {
			if s.Dead && b.survey.Leader(s.Head) == leader {
				way.Freed = append(way.Freed, b.point(s.Head))
			}
		}
	}
	return way
}

// spotDoubts lists the other ways to finish. Where stones count, an odd gain decides only who gets the last dame.
func (f *final) spotDoubts(area bool) []odds.Doubt {
	if !area {
		return f.spots
	}
	doubts := make([]odds.Doubt, len(f.spots))
	for i, spot := range f.spots {
		for _, way := range spot {
			if way.Gain%2 != 0 {
				way.Cost += math.Ln2
				way.Gain--
				doubts[i] = append(doubts[i], way)
				way.Gain += 2
			}
			doubts[i] = append(doubts[i], way)
		}
	}
	return doubts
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

// withFates is the same end with the stones of a way dead or alive as it says.
func (f *final) withFates(way *odds.Way) *final {
	dies := way.Cause == odds.GroupMayDie || way.Cause == odds.StringMayDie
	other := *f
	if dies {
		other.m = f.m.withFates(way.Points, way.Freed)
	} else {
		other.m = f.m.withFates(nil, way.Points)
	}
	return &other
}
