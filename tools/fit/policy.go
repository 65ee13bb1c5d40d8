package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"kifu/internal/model"
	"kifu/internal/record/policy"
	"kifu/rules"
)

const (
	// policyRate and policyDamping set AdaGrad's steps.
	// The damping keeps a shape that is seen once from getting a large weight.
	policyRate    = 0.4
	policyDamping = 2
	// leastChance is the one below which a point that was not played teaches too little to be worth a step.
	leastChance = 0.0005
)

// learner fits weights, in bits, so that a softmax over the empty points predicts the play.
type learner struct {
	weights [policy.Size]struct{ value, squares float32 }
	goban   policy.Goban
	choices []choice
}

type choice struct {
	slots  policy.Slots
	odds   float64
	played bool
}

func gamesOf(sets []set, heldOut bool) (games []*game) {
	for _, s := range sets {
		for _, g := range s.games {
			if g.heldOut == heldOut {
				games = append(games, g)
			}
		}
	}
	return games
}

func fitPolicy(sets []set) string {
	l, random, games := new(learner), rand.New(rand.NewPCG(1, 1)), gamesOf(sets, false)
	// One pass, since a second learns the large shapes by heart.
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	l.follow(games, true)
	weights := make([]byte, policy.Size)
	for i, w := range &l.weights {
		weights[i] = byte(int8(math.Round(float64(w.value) * policy.Bit)))
	}
	return string(weights)
}

func measurePolicy(sets []set, file model.File) {
	l, games := new(learner), gamesOf(sets, true)
	for i := range l.weights {
		l.weights[i].value = float32(int8(file.Parameters[i])) / policy.Bit
	}
	fmt.Printf("%.3f bits a move on %d held-out games\n", l.follow(games, false), len(games))
}

// follow plays games through, and returns the mean surprise of their plays.
func (l *learner) follow(games []*game, learn bool) float64 {
	var surprise, plays float64
	for _, g := range games {
		record := g.replay.Record
		l.goban.Reset(record.Width, record.Height)
		l.goban.Setup(stonesOf(record.Start()))
		for _, m := range record.Moves {
			if chance := l.predict(m, learn); chance > 0 {
				surprise -= math.Log2(chance)
				plays++
			}
			l.goban.Play(m)
		}
	}
	return surprise / plays
}

func stonesOf(position rules.Position) (stones []rules.Move) {
	width, height := position.Size()
	for i := range width * height {
		p := rules.Point{X: i % width, Y: i / width}
		if position.At(p) != rules.Empty {
			stones = append(stones, rules.Move{Color: position.At(p), Point: p})
		}
	}
	return stones
}

// predict returns the chance that the weights gave a play, or 0 for a pass or an illegal one.
func (l *learner) predict(m rules.Move, learn bool) float64 {
	var total, played float64
	l.choices = l.choices[:0]
	for p, slots := range l.goban.Choices(m.Color) {
		var score float32
		for _, slot := range slots {
			score += l.weights[slot].value
		}
		c := choice{*slots, math.Exp(math.Ln2 * float64(score)), p == m.Point && !m.Pass}
		total += c.odds
		if c.played {
			played = c.odds
		}
		l.choices = append(l.choices, c)
	}
	if played == 0 {
		return 0
	}
	if learn {
		l.step(total)
	}
	return played / total
}

// step gives the play just what it takes from the other points,
// so that the weights which all points share do not drift.
func (l *learner) step(total float64) {
	var taken float32
	var played *choice
	for i := range l.choices {
		c := &l.choices[i]
		switch chance := float32(c.odds / total); {
		case c.played:
			played = c
		case chance >= leastChance:
			l.lower(c, chance)
			taken += chance
		}
	}
	l.lower(played, -taken)
}

func (l *learner) lower(c *choice, gradient float32) {
	const most = float32(math.MaxInt8) / policy.Bit
	for _, slot := range c.slots {
		w := &l.weights[slot]
		w.squares += gradient * gradient
		w.value -= policyRate * gradient / float32(math.Sqrt(float64(w.squares+policyDamping)))
		w.value = min(max(w.value, -most), most)
	}
}
