package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"kifu/internal/judge"
)

type example struct {
	features judge.Features
	dead     bool
	weight   float64
}

const (
	learningRate = 0.06
	// ridge shrinks the leaves that few examples reach.
	ridge = 4.0
	// leastWeight is the least curvature on each side of a split.
	leastWeight = 0.5
	bins        = 48
	features    = len(judge.Features{})
)

// booster fits trees one after another to the slope of the log loss.
type booster struct {
	examples []example
	// thresholds holds each feature's candidate splits, and bin[f][i] how many of them example i exceeds.
	thresholds   [features][]int16
	bin          [features][]uint8
	slope, curve []float64
	random       *rand.Rand
}

func boost(examples []example, trees int) judge.Forest {
	n := len(examples)
	b := booster{examples: examples, slope: make([]float64, n), curve: make([]float64, n), random: rand.New(rand.NewPCG(1, 2))}
	parallel(features, func(_ *worker, f int) { b.quantise(f) })
	odds, forest := make([]int, n), make(judge.Forest, trees)
	for t := range forest {
		var rows []int32
		for i, e := range examples {
			p := 1 / (1 + math.Exp(-float64(odds[i])/judge.Unit))
			b.slope[i], b.curve[i] = e.weight*(one(e.dead)-p), e.weight*p*(1-p)
			if b.random.IntN(10) < 7 {
				rows = append(rows, int32(i))
			}
		}
		b.grow(&forest[t], 0, rows)
		for i := range examples {
			odds[i] += forest[t].Predict(&examples[i].features)
		}
	}
	return forest
}

func (b *booster) quantise(f int) {
	values := make([]int16, len(b.examples))
	for i := range b.examples {
		values[i] = b.examples[i].features[f]
	}
	slices.Sort(values)
	if distinct := slices.Compact(slices.Clone(values)); len(distinct) < bins {
		b.thresholds[f] = distinct
	} else {
		for i := 1; i < bins; i++ {
			b.thresholds[f] = append(b.thresholds[f], values[i*len(values)/bins])
		}
		b.thresholds[f] = slices.Compact(b.thresholds[f])
	}
	b.bin[f] = make([]uint8, len(b.examples))
	for i := range b.examples {
		bin, _ := slices.BinarySearch(b.thresholds[f], b.examples[i].features[f])
		b.bin[f][i] = uint8(bin)
	}
}

type sums struct{ slope, curve float64 }

func (s sums) worth() float64 { return s.slope * s.slope / (s.curve + ridge) }

type split struct {
	gain float64
	bin  int
}

func (b *booster) grow(tree *judge.Tree, node int, rows []int32) {
	var total sums
	for _, i := range rows {
		total.slope, total.curve = total.slope+b.slope[i], total.curve+b.curve[i]
	}
	if node >= len(tree.Feature) {
		tree.Leaf[node-len(tree.Feature)] = int16(math.Round(judge.Unit * learningRate * total.slope / (total.curve + ridge)))
		return
	}
	// Each question is chosen from a random third of the features.
	candidates := b.random.Perm(features)[:features/3]
	splits := make([]split, len(candidates))
	parallel(len(candidates), func(_ *worker, k int) { splits[k] = b.bestSplit(candidates[k], rows, total) })
	best := 0.0
	tree.Threshold[node] = math.MaxInt16 // all go left unless a split gains
	for k, s := range splits {
		if f := candidates[k]; s.gain > best {
			best, tree.Feature[node], tree.Threshold[node] = s.gain, int16(f), b.thresholds[f][s.bin]
		}
	}
	var sides [2][]int32
	for _, i := range rows {
		side := int(one(b.examples[i].features[tree.Feature[node]] > tree.Threshold[node]))
		sides[side] = append(sides[side], i)
	}
	b.grow(tree, 2*node+1, sides[0])
	b.grow(tree, 2*node+2, sides[1])
}

func (b *booster) bestSplit(f int, rows []int32, total sums) (best split) {
	var histogram [bins]sums
	for _, i := range rows {
		h := &histogram[b.bin[f][i]]
		h.slope, h.curve = h.slope+b.slope[i], h.curve+b.curve[i]
	}
	var left sums
	for bin := range b.thresholds[f] {
		left.slope, left.curve = left.slope+histogram[bin].slope, left.curve+histogram[bin].curve
		right := sums{total.slope - left.slope, total.curve - left.curve}
		if gain := left.worth() + right.worth() - total.worth(); gain > best.gain && min(left.curve, right.curve) >= leastWeight {
			best = split{gain, bin}
		}
	}
	return best
}
