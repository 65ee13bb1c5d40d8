package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
)

// loss fills in, for each row, the slope and the curvature of the log likelihood at its present odds.
type loss func(odds []int, slope, curve []float64)

// pace says how boldly a forest is grown.
type pace struct {
	trees int
	// rate is the share of each tree's best step that is taken.
	rate float64
	// ridge shrinks the leaves that few rows reach.
	ridge float64
}

const (
	// leastCurve is the least curvature on each side of a split, so that none rests on one row.
	leastCurve = 0.5
	// bins is the most thresholds tried for a feature.
	bins = 48
	// Each tree sees a random share of the rows, and each question a random share of the features.
	rowShare     = 0.7
	featureShare = 1.0 / 3
)

// booster fits trees one after another to the slope of a loss.
type booster struct {
	pace
	rows [][]int16
	// thresholds holds each feature's candidate splits, and bin[f][i] how many of them row i exceeds.
	thresholds   [][]int16
	bin          [][]uint8
	slope, curve []float64
	random       *rand.Rand
}

func boost(rows [][]int16, gradient loss, p pace) forest.Forest {
	features := len(rows[0])
	b := booster{
		pace: p, rows: rows, random: rand.New(rand.NewPCG(1, 2)),
		thresholds: make([][]int16, features), bin: make([][]uint8, features),
		slope: make([]float64, len(rows)), curve: make([]float64, len(rows)),
	}
	parallel(features, func(_ *worker, f int) { b.quantise(f) })
	odds := make([]int, len(rows))
	trees := make(forest.Forest, p.trees)
	for t := range trees {
		gradient(odds, b.slope, b.curve)
		var sample []int32
		for i := range rows {
			if b.random.Float64() < rowShare {
				sample = append(sample, int32(i))
			}
		}
		b.grow(&trees[t], 0, sample)
		for i, row := range rows {
			odds[i] += trees[t].Predict(row)
		}
	}
	return trees
}

func (b *booster) quantise(f int) {
	values := make([]int16, len(b.rows))
	for i, row := range b.rows {
		values[i] = row[f]
	}
	slices.Sort(values)
	b.thresholds[f] = slices.Compact(slices.Clone(values))
	if len(b.thresholds[f]) >= bins {
		var quantiles []int16
		for i := 1; i < bins; i++ {
			quantiles = append(quantiles, values[i*len(values)/bins])
		}
		b.thresholds[f] = slices.Compact(quantiles)
	}
	b.bin[f] = make([]uint8, len(b.rows))
	for i, row := range b.rows {
		bin, _ := slices.BinarySearch(b.thresholds[f], row[f])
		b.bin[f][i] = uint8(bin)
	}
}

type sums struct{ slope, curve float64 }

func (s *sums) add(slope, curve float64) {
	s.slope += slope
	s.curve += curve
}

func (b *booster) worth(s sums) float64 { return s.slope * s.slope / (s.curve + b.ridge) }

type split struct {
	gain float64
	bin  int
}

func (b *booster) grow(tree *forest.Tree, node int, sample []int32) {
	var total sums
	for _, i := range sample {
		total.add(b.slope[i], b.curve[i])
	}
	if node >= len(tree.Feature) {
		tree.Leaf[node-len(tree.Feature)] = int16(math.Round(forest.Unit * b.rate * total.slope / (total.curve + b.ridge)))
		return
	}
	candidates := b.random.Perm(len(b.bin))[:int(featureShare*float64(len(b.bin)))]
	splits := make([]split, len(candidates))
	parallel(len(candidates), func(_ *worker, k int) { splits[k] = b.bestSplit(candidates[k], sample, total) })
	best := 0.0
	tree.Threshold[node] = math.MaxInt16 // all go left unless a split gains
	for k, s := range splits {
		if s.gain > best {
			best = s.gain
			tree.Feature[node] = int16(candidates[k])
			tree.Threshold[node] = b.thresholds[candidates[k]][s.bin]
		}
	}
	var sides [2][]int32
	for _, i := range sample {
		side := board.Bit(b.rows[i][tree.Feature[node]] > tree.Threshold[node])
		sides[side] = append(sides[side], i)
	}
	b.grow(tree, 2*node+1, sides[0])
	b.grow(tree, 2*node+2, sides[1])
}

func (b *booster) bestSplit(f int, sample []int32, total sums) (best split) {
	var histogram [bins]sums
	for _, i := range sample {
		histogram[b.bin[f][i]].add(b.slope[i], b.curve[i])
	}
	var left sums
	for bin := range b.thresholds[f] {
		left.add(histogram[bin].slope, histogram[bin].curve)
		right := sums{total.slope - left.slope, total.curve - left.curve}
		gain := b.worth(left) + b.worth(right) - b.worth(total)
		if gain > best.gain && min(left.curve, right.curve) >= leastCurve {
			best = split{gain, bin}
		}
	}
	return best
}
