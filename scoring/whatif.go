package scoring

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/judge"
	"kifu/rules"
)

// WhatIf is the count with the fate of one unsure string the other way.
type WhatIf struct {
	Color  rules.Color
	Stones []rules.Point
	// Dead is the fate that is supposed.
	Dead   bool
	Scores []Score
}

func (o *Options) amends() bool { return len(o.AlsoDead)+len(o.Alive) > 0 }

// amended is the fates with the user's word on some strings, which also ends the doubt about those.
func (g game) amended(b *goban, f *fates) *fates {
	other := *f
	named := slices.Concat(g.decree(b, &other, g.options.AlsoDead, true), g.decree(b, &other, g.options.Alive, false))
	isNamed := func(s judge.String) bool { return slices.Contains(named, s.Head) }
	other.unsure = slices.DeleteFunc(slices.Clone(f.unsure), isNamed)
	other.judged = slices.DeleteFunc(slices.Clone(f.judged), isNamed)
	other.amended, other.reprieves = true, nil
	return &other
}

func (g game) scores(end *final) []Score {
	scores := make([]Score, len(g.sets))
	for i, set := range g.sets {
		scores[i] = g.score(set, end)
	}
	return scores
}

// whatIfs finishes the game again for each unsure string, so that it gives what AlsoDead or Alive would.
func (g game) whatIfs(recorded *goban, f *fates) []WhatIf {
	var list []WhatIf
	for _, s := range f.unsure {
		stones := recorded.stones(s.Head)
		other := f.overturned([]board.Vertex{s.Head})
		other.amended = true
		list = append(
			list,
			WhatIf{rules.Color(recorded.At(s.Head)), stones, !f.dead[s.Head], g.scores(g.conclude(recorded, other))},
		)
	}
	return list
}

// UnsurePoints lists the Unsure stones and the points whose owner depends on them, row by row from the top.
func (r *Report) UnsurePoints() []rules.Point {
	if len(r.Unsure) == 0 {
		return nil
	}
	one, other := r.Map.withLoser(rules.Black, r.Unsure), r.Map.withLoser(rules.White, r.Unsure)
	return r.Map.where(func(p rules.Point, c Cell) bool {
		return c.Owner != one.At(p).Owner || c.Owner != other.At(p).Owner || slices.Contains(r.Unsure, p)
	})
}
