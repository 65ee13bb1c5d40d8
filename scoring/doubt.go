package scoring

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/finish"
	"kifu/internal/endgame/forest"
	"kifu/rules"
)

// excuse looks for doubts of this game that could give the recorded result, the
// likeliest kind first. It words them, and returns the rule set under which they do.
func (g game) excuse(recorded *goban, fates *fates, end *final, sets []rules.Ruleset) (string, rules.Ruleset) {
	sets = slices.DeleteFunc(slices.Clone(sets), func(set rules.Ruleset) bool { return g.playsOut(set, fates.source) })
	for _, set := range sets {
		if fates.stored.Excuse != "" && fates.stored.Rules == set.Name {
			return fates.stored.Excuse, set
		}
		if points := g.otherFinish(recorded, end, set); points != nil {
			return "they would agree if the players finished otherwise at " + listPoints(points, g.record.Height), set
		}
	}
	for _, heads := range fates.alternatives(recorded) {
		other := g.conclude(recorded, fates.overturned(heads))
		for _, set := range sets {
			if g.gives(set, g.ownMargin(set, other)) {
				return "they would agree if " + g.overturning(recorded, fates, heads), set
			}
		}
	}
	unsure := fates.unsureStones(recorded, end.m)
	loose := end.looseEnds()
	for _, set := range sets {
		if g.isWithinReach(unsure, end, set) {
			return "they could agree, depending on what becomes of the stones at " + listPoints(unsure, g.record.Height), set
		}
		if g.isLeftUnsettled(loose, end, set) {
			return "they could agree, depending on how the players settled " + listPoints(loose, g.record.Height), set
		}
		if g.isBehindGap(end, set) {
			return "they could agree, depending on how the border around " + g.name(end.openAt) + " is closed", set
		}
	}
	if !end.finished && !end.isUnfinished() && !g.options.Finish && g.stopsBeforeDame(fates.source) {
		return g.excuseByFinishing(recorded, fates, sets)
	}
	return "", rules.Ruleset{}
}

// excuseByFinishing is for a count that the user wanted of the board as it stands.
func (g game) excuseByFinishing(recorded *goban, fates *fates, sets []rules.Ruleset) (string, rules.Ruleset) {
	g.options.Finish = true
	end := g.conclude(recorded, fates)
	var points []rules.Point
	for _, m := range end.added {
		if !m.Pass {
			points = append(points, m.Point)
		}
	}
	for _, set := range sets {
		if points != nil && g.gives(set, g.ownMargin(set, end)) {
			return "they would agree if the game were finished at " + listPoints(points, g.record.Height), set
		}
	}
	return g.excuse(recorded, fates, end, sets)
}

// These are the logarithms of the longest odds against a way of finishing that still
// counts as doubt. A result is miswritten by one point more often than by any other
// amount, so a gap of one needs the likelier excuse.
const (
	mostCostOfOne = 18 * forest.Unit / 5
	mostCost      = 5 * forest.Unit
)

func isPlausible(way finish.Alternative) bool {
	return len(way.At) > 0 && (abs(way.Gain) > 1 || way.Cost <= mostCostOfOne)
}

// otherFinish returns the points of the likeliest other finish that gives the recorded result, or nil.
func (g game) otherFinish(recorded *goban, end *final, set rules.Ruleset) []rules.Point {
	margin := g.ownMargin(set, end)
	var best *finish.Alternative
	for _, way := range combine(end.doubts) {
		if isPlausible(way) && g.givesAfter(margin, way.Gain, set) && (best == nil || way.Cost < best.Cost) {
			best = &way
		}
	}
	if best == nil {
		return nil
	}
	return recorded.points(best.At)
}

// givesAfter reports whether a gain in territory could turn a margin into the recorded result.
func (g game) givesAfter(margin float64, gain int, set rules.Ruleset) bool {
	if gain%2 == 0 || set.Counting == rules.Territory && !set.PassStones {
		return g.gives(set, margin+float64(gain))
	}
	// Where stones count, the odd move decides only who gets the last dame.
	return g.gives(set, margin+float64(gain-1)) || g.gives(set, margin+float64(gain+1))
}

// combine returns the likeliest way to each gain, taking at most one alternative in each spot.
func combine(doubts [][]finish.Alternative) []finish.Alternative {
	byGain := map[int]finish.Alternative{0: {}}
	inOrder := func() []finish.Alternative {
		return slices.SortedFunc(maps.Values(byGain), func(a, b finish.Alternative) int { return a.Gain - b.Gain })
	}
	for _, alternatives := range doubts {
		for _, before := range inOrder() {
			for _, a := range alternatives {
				both := finish.Alternative{Gain: before.Gain + a.Gain, Cost: before.Cost + a.Cost, At: slices.Concat(before.At, a.At)}
				known, found := byGain[both.Gain]
				if both.Cost <= mostCost && (!found || both.Cost < known.Cost) {
					byGain[both.Gain] = both
				}
			}
		}
	}
	return inOrder()
}

// alternatives lists the least sure strings one by one, and then all of one colour and fate together.
func (f *fates) alternatives(recorded *goban) [][]board.Vertex {
	const mostAlone = 6
	var lists [][]board.Vertex
	for _, s := range f.unsure[:min(len(f.unsure), mostAlone)] {
		lists = append(lists, []board.Vertex{s.Head})
	}
	for _, dead := range []bool{false, true} {
		for _, color := range players {
			var alike []board.Vertex
			for _, s := range f.unsure {
				if s.Dead == dead && recorded.At(s.Head) == board.Color(color) {
					alike = append(alike, s.Head)
				}
			}
			if len(alike) > 1 {
				lists = append(lists, alike)
			}
		}
	}
	return lists
}

// overturning words the other fate of strings that have one colour and one fate.
func (g game) overturning(recorded *goban, f *fates, heads []board.Vertex) string {
	fate := "dead"
	if f.dead[heads[0]] {
		fate = "alive"
	}
	points := recorded.points(heads)
	return fmt.Sprintf("the %s stones at %s were %s", rules.Color(recorded.At(heads[0])), listPoints(points, g.record.Height), fate)
}

// isWithinReach reports whether the recorded result lies between the best and the
// worst that the unsure stones can do for Black. A fight over them can end anywhere between.
func (g game) isWithinReach(unsure []rules.Point, end *final, set rules.Ruleset) bool {
	if len(unsure) == 0 {
		return false
	}
	low := g.ownMargin(set, end)
	high := low
	for _, loser := range players {
		margin := g.ownMargin(set, end.withLoser(loser, unsure))
		low = min(low, margin)
		high = max(high, margin)
	}
	if end.finished {
		// Stones that might be saved or taken may also cost a protective move.
		low--
		high++
	}
	return g.gives(set, low) || g.gives(set, high) || g.miss(low) > 0 && g.miss(high) < 0
}

// isBehindGap reports whether the points behind open borders could make up the difference.
func (g game) isBehindGap(end *final, set rules.Ruleset) bool {
	// Each may go to either player, and in a game cut short so may the stones around them.
	reach := 2 * end.open
	if end.open > mostOpenBeforeDame {
		reach *= 2
	}
	return end.open > mostOpenAsItStands && math.Abs(g.miss(g.ownMargin(set, end))) <= float64(reach)
}

// looseEnds lists the dame and false eyes that finishing left, because it found no safe way to fill them.
func (f *final) looseEnds() []rules.Point {
	if !f.finished {
		return nil
	}
	return f.m.where(func(p rules.Point, c Cell) bool { return c.Kind == Dame && !f.m.touchesSeki(p) || c.Kind == FalseEye })
}

// isLeftUnsettled reports whether the loose ends could make up the difference.
func (g game) isLeftUnsettled(loose []rules.Point, end *final, set rules.Ruleset) bool {
	// Filling one may take a connection or two, or the capture of the dead stones beside it.
	const mostEach = 4
	gap := math.Abs(g.miss(g.ownMargin(set, end)))
	return gap >= 1 && gap <= float64(mostEach*len(loose))
}
