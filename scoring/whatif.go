package scoring

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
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

func (g *game) scores(end *final) []Score {
	scores := make([]Score, len(g.sets))
	for i, set := range g.sets {
		scores[i] = g.score(set, end)
	}
	return scores
}

// whatIfs counts the game with each unsure string the other way, as AlsoDead or Alive would.
func (g *game) whatIfs(d *decision) (list []WhatIf) {
	b := d.Recorded
	for i, outcome := range d.WhatIfs {
		s, scores := d.Unsure[i], g.scores(g.finalOf(d, outcome, true))
		list = append(list, WhatIf{rules.Color(b.At(s.Head)), b.PointsOf(s.Head), !s.Dead, scores})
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

// misread counts the board again with each unsure point as each other colour, and lists those that change a winner.
func (g *game) misread(report *Report) (points []rules.Point) {
	// A picture with more unsure points than these says nothing for sure.
	const most = 24
	if len(g.record.UnsurePoints) > most {
		return g.record.UnsurePoints
	}
	for _, p := range g.record.UnsurePoints {
		was := g.replay.Position.At(p)
		changesWinner := func(color rules.Color) bool {
			b := survey.GobanOf(g.replay.Position)
			defer b.Release()
			b.Set(b.VertexOf(p), board.Color(color))
			other, replay := *g, *g.replay
			other.replay, replay.Position = &replay, rules.Position(b.Snapshot())
			other.options.Explain, other.options.WhatIfs = false, false
			d, err := other.decide(report.Scores[0].Rules)
			if err != nil {
				return true
			}
			defer d.Release()
			end := other.finalOf(d, d.Outcome, g.options.amends())
			g.rebook(&end.ledger, was, color)
			return slices.ContainsFunc(report.ownFirst(), func(s Score) bool {
				return other.score(s.Rules, end).Result().Winner != s.Result().Winner
			})
		}
		if changesWinner((was+1)%3) || changesWinner((was+2)%3) {
			points = append(points, p)
		}
	}
	return points
}

// rebook notes that a point was set up with another colour. Prisoners that were worked out from the stones change too.
func (g *game) rebook(l *ledger, was, is rules.Color) {
	l.setup[was]--
	l.setup[is]++
	if g.record.Guessed.Prisoners {
		l.prisoners[was]--
		l.prisoners[is]++
	}
}
