package page

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// count tells of the game as the command line would. It rules on the stones at a place too, if one is given.
func (r *Reply) count(s *sitting, at *int) (*row.Row, error) {
	options := scoring.Options{WhatIfs: true, Finish: s.insists}
	for _, p := range slices.Sorted(maps.Keys(s.dead)) {
		names := map[bool]*[]string{true: &options.AlsoDead, false: &options.Alive}[s.dead[p]]
		*names = append(*names, s.point(p).Name(s.record.Height))
	}
	if at != nil && s.has(*at) {
		options.Explain, options.ExplainAt = true, []rules.Point{s.point(*at)}
	}
	referee := row.Referee{Options: func(int) scoring.Options { return options }, Scenes: true, Suggest: true, Steps: true}
	game := referee.Row(0, entry.Game{Name: s.Name, Number: s.Game, Record: s.record})
	if s.insists && !game.Counted() {
		return nil, errors.New("the board is not finished, so it cannot be counted; resume play to finish it")
	}
	r.Answer, r.Counted = prose.Answer(game), game.Counted()
	r.Insist = !r.Counted && game.EndedEarly()
	r.Game = view.Tell(game, view.Options{})
	r.Game.Verdict = slices.DeleteFunc(r.Game.Verdict, func(sentence string) bool { return sentence == r.Answer })
	r.palette.Draw(r.Game, game)
	if own := game.Report.Own; own != nil && !game.Has(sgf.Error) {
		r.View = 1 + slices.IndexFunc(r.Game.Views, func(v view.View) bool {
			return strings.HasPrefix(v.Label, own.Rules.Name+" ")
		})
	}
	if r.Counted && options.Explain {
		r.Overruling = s.overruling(game, options.ExplainAt[0])
	}
	return game, nil
}

// overruling revives all that a ruling on a stone has killed, or else kills its string.
// It gives nil unless the players have put a stone there.
func (s *sitting) overruling(game *row.Row, at rules.Point) *Step {
	step, points := &Step{Do: "dead"}, stringAt(game.Position, at)
	if game.Report.Map.At(at).Dead != rules.Empty {
		step.Do = "alive"
		for _, ruling := range game.Report.Rulings {
			if ruling.Fate == scoring.Dead && slices.Contains(ruling.Points, at) {
				points = append(points, ruling.Points...)
			}
		}
	}
	for _, p := range points {
		if game.Position.At(p) != rules.Empty && game.Position.At(p) == game.Position.At(at) {
			step.At = append(step.At, p.Y*game.Width+p.X)
		}
	}
	if slices.Sort(step.At); step.At == nil {
		return nil
	}
	step.At = slices.Compact(step.At)
	return step
}

func stringAt(position rules.Position, start rules.Point) []rules.Point {
	stones := []rules.Point{start}
	for i := 0; i < len(stones) && position.At(start) != rules.Empty; i++ {
		x, y := stones[i].X, stones[i].Y
		for _, n := range []rules.Point{{X: x - 1, Y: y}, {X: x + 1, Y: y}, {X: x, Y: y - 1}, {X: x, Y: y + 1}} {
			if position.At(n) == position.At(start) && !slices.Contains(stones, n) {
				stones = append(stones, n)
			}
		}
	}
	return stones
}
