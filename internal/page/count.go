package page

import (
	"fmt"
	"slices"

	"kifu/internal/board"
	"kifu/internal/output/prose"
	"kifu/internal/output/view"
	"kifu/internal/record/words"
	"kifu/internal/run/entry"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

// count tells of the game as the command line would. It rules on the stones at a place too, if one is given.
func (r *Reply) count(s *sitting, at *int) (*row.Row, error) {
	options, lapsed := s.withOverrulings()
	if at != nil && s.has(*at) {
		options.Explain, options.ExplainAt = true, []rules.Point{s.point(*at)}
	}
	referee := row.Referee{Options: func(int) scoring.Options { return options }, Scenes: true, Suggest: true, Steps: true}
	game := referee.Row(0, entry.Game{Name: s.Name, Number: s.Game, Record: s.record}).OwnFirst()
	if options.Finish && !game.Counted() {
		return nil, fmt.Errorf("%w; resume play to finish it", game.Report.Err)
	}
	r.Answer, r.Counted = prose.Answer(game), game.Counted()
	r.Insist = !r.Counted && game.EndedEarly()
	r.Game = view.Tell(game, view.Options{ForPlayers: true})
	r.Game.Verdict = slices.DeleteFunc(r.Game.Verdict, func(sentence string) bool { return sentence == r.Answer })
	r.palette.Draw(r.Game, game)
	if lapsed != nil {
		r.Notice = "The overruling at " + words.Points(lapsed, game.Height) + " has lapsed, as play has touched those stones."
	}
	if r.Counted && !game.Has(sgf.Error) {
		r.View = 1 + slices.IndexFunc(r.Game.Views, func(v view.View) bool { return v.IsCount })
	}
	if r.Counted && options.Explain {
		r.Overruling = s.overruling(game, options.ExplainAt[0])
		r.Ruling = 1 + slices.IndexFunc(r.Game.Views, func(v view.View) bool { return slices.Contains(v.Group, *at) })
	}
	return game, nil
}

// shownScore is the count that heads the page.
func shownScore(game *row.Row) *scoring.Score { return &game.Report.Scores[0] }

// withOverrulings gives the options of the count, and a stone of each overruling that no longer stands.
func (s *sitting) withOverrulings() (options scoring.Options, lapsed []rules.Point) {
	options = s.options
	for _, o := range s.overrulings {
		stands := s.stands(o)
		for _, at := range o.At {
			name := s.point(at).Name(s.record.Height)
			isName := func(other string) bool { return other == name }
			options.AlsoDead, options.Alive = slices.DeleteFunc(options.AlsoDead, isName),
				slices.DeleteFunc(options.Alive, isName)
			switch {
			case !stands:
			case o.Do == "dead":
				options.AlsoDead = append(options.AlsoDead, name)
			default:
				options.Alive = append(options.Alive, name)
			}
		}
		if !stands {
			lapsed = append(lapsed, s.point(o.At[0]))
		}
	}
	return options, lapsed
}

// overruling gives the other fate to a string, and to all that dies with it under the rules that are shown.
// It gives nil unless the players have put a stone there.
func (s *sitting) overruling(game *row.Row, at rules.Point) *Step {
	shown := shownScore(game)
	step, points := &Step{Do: "dead"}, stringAt(game.Position, at)
	if shown.Map.At(at).Dead != rules.Empty {
		step.Do = "alive"
	}
	for _, ruling := range game.Report.Rulings {
		isOne := ruling.Fate == scoring.Dead || ruling.Why == "bent-four" || ruling.Why == "ko" &&
			ruling.Fate == scoring.Alive
		if isOne && slices.Contains(ruling.Rules, shown.Rules.Name) && slices.Contains(ruling.Points, at) {
			points = append(points, ruling.Points...)
		}
	}
	for _, p := range points {
		if game.Position.At(p) != rules.Empty && game.Position.At(p) == game.Position.At(at) {
			step.At = append(step.At, s.place(p))
		}
	}
	if slices.Sort(step.At); step.At == nil {
		return nil
	}
	step.At = slices.Compact(step.At)
	return step
}

// stringAt lists the stones of the string on a point.
func stringAt(position rules.Position, at rules.Point) (stones []rules.Point) {
	if position.At(at) == rules.Empty {
		return nil
	}
	b := new(board.Board)
	b.Load(board.Snapshot(position))
	for v := range b.String(b.Vertex(at.X, at.Y)) {
		x, y := b.XY(v)
		stones = append(stones, rules.Point{X: x, Y: y})
	}
	return stones
}
