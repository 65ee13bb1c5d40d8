package main

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/judge"
	"kifu/rules"
	"kifu/scoring"
)

// deadSet flags strings by their heads.
type deadSet map[board.Vertex]bool

func deadOf(verdicts []judge.String) deadSet {
	dead := deadSet{}
	for _, s := range verdicts {
		dead[s.Head] = s.Dead
	}
	return dead
}

func (g *game) marks(b *board.Board) deadSet {
	m, dead := scoring.Game(g.replay, scoring.Options{Dead: scoring.DeadMarks}).Map, deadSet{}
	for head := range b.Heads() {
		dead[head] = m.At(pointOf(b, head)).Dead != rules.Empty
	}
	return dead
}

// miss is the distance from the recorded result to the count with these strings dead.
func (g *game) miss(b *board.Board, dead deadSet, finish bool) float64 {
	record := g.replay.Record
	options := scoring.Options{Dead: scoring.DeadGiven, Rules: []rules.Ruleset{record.Practice().Rules}, NoFinish: !finish}
	for head, isDead := range dead {
		if isDead {
			options.Given = append(options.Given, pointOf(b, head).Name(record.Height))
		}
	}
	scores := scoring.Game(g.replay, options).Scores
	if scores == nil {
		return math.Inf(1)
	}
	return math.Abs(scores[0].Margin() - g.margin)
}

// agrees holds verdicts against the marks, or else against the result.
func (g *game) agrees(b *board.Board, verdicts []judge.String) bool {
	if g.marked {
		return maps.Equal(g.marks(b), deadOf(verdicts))
	}
	return g.miss(b, deadOf(verdicts), true) == 0
}

// label returns the dead strings to learn from, if they can be told.
func (g *game) label(b *board.Board, verdicts []judge.String) (deadSet, bool) {
	if g.marked {
		return g.marks(b), true
	}
	// Records without closing passes often lack a protective move or two as well.
	tolerance := 1.0
	if g.replay.ClosingPasses == 0 {
		tolerance = 2
	}
	stopsEarly := g.replay.StopsBeforeDame()
	var near deadSet
	finishes := 0
	for _, flipped := range alternatives(verdicts) {
		dead := deadOf(verdicts)
		for _, head := range flipped {
			dead[head] = !dead[head]
		}
		miss := g.miss(b, dead, false)
		// Finishing is slow, so it is kept for the likeliest verdicts that come close without it.
		if stopsEarly && (miss > tolerance || len(flipped) > 0) && miss <= mostChangeByFinishing && finishes < mostFinishes {
			finishes++
			miss = g.miss(b, dead, true)
		}
		switch {
		case miss == 0:
			return dead, true
		case miss <= tolerance && len(flipped) == 0 && tolerance > 1:
			return dead, true
		case miss <= tolerance && len(flipped) == 0:
			near = dead
		}
	}
	return near, near != nil
}

const (
	mostChangeByFinishing = 6
	mostFinishes          = 6
)

// alternatives lists the ways to overturn the least certain verdicts, the likeliest first.
func alternatives(verdicts []judge.String) [][]board.Vertex {
	const most = 8
	certainty := func(s judge.String) int { return max(s.Odds, -s.Odds) }
	open := slices.DeleteFunc(slices.Clone(verdicts), func(s judge.String) bool { return certainty(s) > 8*forest.Unit })
	slices.SortStableFunc(open, func(a, b judge.String) int { return certainty(a) - certainty(b) })
	type choice struct {
		heads []board.Vertex
		cost  int
	}
	choices := []choice{{}}
	for _, s := range open[:min(len(open), most)] {
		for _, c := range choices {
			choices = append(choices, choice{append(slices.Clone(c.heads), s.Head), c.cost + certainty(s) + 1})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.cost, b.cost) })
	lists := make([][]board.Vertex, len(choices))
	for i, c := range choices {
		lists[i] = c.heads
	}
	return lists
}

func pointOf(b *board.Board, v board.Vertex) rules.Point {
	x, y := b.XY(v)
	return rules.Point{X: x, Y: y}
}
