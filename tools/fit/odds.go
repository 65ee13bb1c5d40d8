package main

import (
	"fmt"
	"log"
	"maps"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/model"
	"kifu/internal/verdict/odds"
	"kifu/rules"
	"kifu/scoring"
)

// outcome is the evidence on a count, and what the players' count had for Black beyond it.
type outcome struct {
	*game
	evidence *odds.Evidence
	gain     int
}

// outcomeOf returns nil for a game that is not counted, or whose result no count can give.
func outcomeOf(g *game, options scoring.Options) *outcome {
	options.Rules, options.WhatIfs = []rules.Ruleset{{}}, true
	report := scoring.Game(g.replay, options)
	board := report.BoardOdds
	if board == nil {
		return nil
	}
	gain := g.margin - report.Scores[0].Margin()
	if gain != math.Trunc(gain) {
		return nil
	}
	return &outcome{g, board.Evidence(), int(gain)}
}

// outcomes counts each game as it comes. A marked game is also judged, and a finished one also counted as it stands.
func (s set) outcomes() map[odds.Kind][]*outcome {
	found := make([][2]*outcome, len(s.games))
	parallel(len(s.games), func(_ *worker, i int) {
		g := s.games[i]
		found[i][0] = outcomeOf(g, scoring.Options{})
		switch {
		case g.marked:
			found[i][1] = outcomeOf(g, scoring.Options{Dead: scoring.DeadAuto})
		case g.replay.StopsBeforeDame():
			found[i][1] = outcomeOf(g, scoring.Options{NoFinish: true})
		}
	})
	byKind := map[odds.Kind][]*outcome{}
	for _, pair := range found {
		for _, o := range pair {
			if o != nil {
				byKind[o.evidence.Kind] = append(byKind[o.evidence.Kind], o)
			}
		}
	}
	return byKind
}

const (
	// A weight is taken to be about this far from 0 before any game is seen, and a bias this far from firstBias.
	weightScale = 0.5
	biasScale   = 3
	firstBias   = -5
	steps       = 12
)

// logChances returns the logarithm of each outcome's chance.
func logChances(outcomes []*outcome, w *odds.Weights) []float64 {
	const impossible = 1e-9
	each := make([]float64, len(outcomes))
	parallel(len(outcomes), func(_ *worker, i int) {
		each[i] = math.Log(odds.New(outcomes[i].evidence, w).Chance(outcomes[i].gain) + impossible)
	})
	return each
}

// parameter is a weight, with what is believed of it before any game is seen.
type parameter struct {
	value        *float64
	centre, pull float64
}

// fitKind takes Newton's steps. Slopes come from differences, and the curvature from their products.
func fitKind(outcomes []*outcome, w *odds.Weights, parameters []parameter) {
	const nudge = 1e-4
	merit := func(logs []float64) (sum float64) {
		for i, o := range outcomes {
			sum += o.weight * logs[i]
		}
		for _, p := range parameters {
			sum -= p.pull * (*p.value - p.centre) * (*p.value - p.centre) / 2
		}
		return sum
	}
	now := logChances(outcomes, w)
	for range steps {
		var used []parameter
		var slopes [][]float64
		for _, p := range parameters {
			was := *p.value
			*p.value += nudge
			slope := logChances(outcomes, w)
			*p.value = was
			if slices.Equal(slope, now) {
				continue // no game has this input
			}
			for i := range slope {
				slope[i] = (slope[i] - now[i]) / nudge
			}
			used, slopes = append(used, p), append(slopes, slope)
		}
		parameters = used
		step, before, applied := newtonStep(outcomes, parameters, slopes), merit(now), 0.0
		for _, share := range []float64{1, 0.5, 0.2, 0.05, 0.01, 0} {
			for i, p := range parameters {
				*p.value += (share - applied) * step[i]
			}
			applied, now = share, logChances(outcomes, w)
			if merit(now) > before {
				break
			}
		}
	}
}

func newtonStep(outcomes []*outcome, parameters []parameter, slopes [][]float64) []float64 {
	n := len(parameters)
	// Each row is an equation, with the slope of the merit in its last place.
	rows := make([][]float64, n)
	parallel(n, func(_ *worker, a int) {
		p := parameters[a]
		rows[a] = make([]float64, n+1)
		rows[a][a], rows[a][n] = p.pull, -p.pull*(*p.value-p.centre)
		for i, o := range outcomes {
			rows[a][n] += o.weight * slopes[a][i]
			for b := range n {
				rows[a][b] += o.weight * slopes[a][i] * slopes[b][i]
			}
		}
	})
	// The pulls keep the matrix positive definite, so elimination needs no pivoting.
	for a := range n {
		for b := range n {
			factor := rows[b][a] / rows[a][a]
			for k := a; k <= n && b != a; k++ {
				rows[b][k] -= factor * rows[a][k]
			}
		}
	}
	step := make([]float64, n)
	for a := range step {
		step[a] = rows[a][n] / rows[a][a]
	}
	return step
}

func fitOdds(sets []set) string {
	byKind := map[odds.Kind][]*outcome{}
	for _, s := range sets {
		for kind, outcomes := range s.outcomes() {
			byKind[kind] = append(byKind[kind], slices.DeleteFunc(outcomes, func(o *outcome) bool { return o.heldOut })...)
		}
	}
	w := new(odds.Weights)
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		var parameters []parameter
		weights, isBias := w.Of(kind)
		for i, weight := range weights {
			p := parameter{weight, 0, 1 / (weightScale * weightScale)}
			if isBias[i] {
				p = parameter{weight, firstBias, 1.0 / (biasScale * biasScale)}
			}
			*weight = p.centre
			parameters = append(parameters, p)
		}
		log.Printf("%s: %d games", kind, len(byKind[kind]))
		fitKind(byKind[kind], w, parameters)
	}
	return w.Encode()
}

// measureOdds prints, for the held-out games, how often the counts of each confidence were right.
func measureOdds(sets []set, file model.File) {
	w := odds.Decode(file.Parameters)
	bounds := []float64{0.5, 0.8, 0.9, 0.95, 0.99, 1}
	for _, s := range sets {
		byKind := s.outcomes()
		for _, kind := range slices.Sorted(maps.Keys(byKind)) {
			tallies := make([]struct{ games, said, right float64 }, len(bounds))
			for _, o := range byKind[kind] {
				if o.heldOut {
					confidence := odds.New(o.evidence, w).Chance(0)
					band, _ := slices.BinarySearch(bounds, confidence)
					tallies[band].games++
					tallies[band].said += confidence
					tallies[band].right += float64(board.Bit(o.gain == 0))
				}
			}
			fmt.Printf("%s, %s\n", s.name, kind)
			for band, t := range tallies {
				if t.games > 0 {
					fmt.Printf(
						"  up to %.2f: %5.0f games, confidence %.3f, right %.3f\n",
						bounds[band],
						t.games,
						t.said/t.games,
						t.right/t.games,
					)
				}
			}
		}
	}
}
