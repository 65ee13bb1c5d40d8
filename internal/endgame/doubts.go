package endgame

import (
	"slices"

	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/judge"
	"kifu/internal/endgame/survey"
	"kifu/internal/verdict/odds"
	"kifu/rules"
)

// lifeDoubts lists the groups, and the strings of larger groups, whose fate the players may have seen otherwise.
func lifeDoubts(b *survey.Goban, judged []String) []odds.Doubt {
	groups := groupsOf(b, judged)
	ways := make([]odds.Way, 0, len(judged)+len(groups)+1)
	all := odds.Way{Cause: odds.NoneRemoved}
	for _, group := range groups {
		whole, alone := odds.GroupMayDie, odds.StringMayDie
		if group[0].Dead {
			whole, alone = odds.GroupMayLive, odds.StringMayLive
		}
		way := otherWay(b, whole, group, judged)
		ways = append(ways, way)
		if group[0].Dead {
			all.Points = append(all.Points, way.Points...)
			all.Stones += way.Stones
		}
		for i, s := range group {
			if len(group) > 1 && (s.Dead || s.Odds != -judge.Settled) {
				ways = append(ways, otherWay(b, alone, group[i:i+1], judged))
			}
		}
	}
	if len(all.Points) > 1 {
		ways = append(ways, all)
	}
	return slices.AppendSeq(make([]odds.Doubt, 0, len(ways)), slices.Chunk(odds.Doubt(ways), 1))
}

// groupsOf puts together the living strings that share their eyes,
// and the dead ones of a colour that lie in one region.
func groupsOf(b *survey.Goban, judged []String) (groups [][]String) {
	key := func(s String) int {
		if s.Dead {
			return -(int(b.Survey.Region(s.Head))<<2 + int(b.At(s.Head)))
		}
		return int(b.Survey.Leader(s.Head))
	}
	var keys []int
	for _, s := range judged {
		i := slices.Index(keys, key(s))
		if i < 0 {
			i, keys, groups = len(keys), append(keys, key(s)), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// otherWay is the way in which some strings of one colour and one fate have the other fate.
// The judge's odds are weighed by their stones.
func otherWay(b *survey.Goban, cause odds.Cause, strings, judged []String) odds.Way {
	way := odds.Way{Cause: cause, Color: rules.Color(b.At(strings[0].Head)), Points: make([]rules.Point, len(strings))}
	certainty := 0
	for i, s := range strings {
		way.Points[i] = b.Point(s.Head)
		way.Stones += b.Stones(s.Head)
		certainty += s.Certainty() * b.Stones(s.Head)
	}
	way.Cost = float64(certainty) / float64(way.Stones*forest.Unit)
	if cause == odds.GroupMayDie {
		leader := b.Survey.Leader(strings[0].Head)
		for _, s := range judged {
			if s.Dead && b.Survey.Leader(s.Head) == leader {
				way.Freed = append(way.Freed, b.Point(s.Head))
			}
		}
	}
	return way
}
