package judge

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Depth is the number of questions that a tree asks.
const Depth = 5

// Tree is a full decision tree in heap order: question i leads to 2i+1, or to 2i+2 if the feature is above the threshold.
type Tree struct {
	Feature   [1<<Depth - 1]int16
	Threshold [1<<Depth - 1]int16
	Leaf      [1 << Depth]int16
}

// Forest is one stage of the model: trees whose leaves add up to a string's Odds.
type Forest []Tree

// Predict returns the leaf that the features lead to.
func (t *Tree) Predict(f *Features) int {
	i := 0
	for range Depth {
		i = 2*i + 1 + flag(f[t.Feature[i]] > t.Threshold[i])
	}
	return int(t.Leaf[i-len(t.Feature)])
}

// Predict returns the Odds that a string is dead.
func (forest Forest) Predict(f *Features) (odds int) {
	for i := range forest {
		odds += forest[i].Predict(f)
	}
	return odds
}

// Stages is the number of forests. Each sees the verdicts of the one before.
const Stages = 2

// model holds the trees of every stage, equally many, in little-endian order. tools/fit writes it.
//
//go:embed model.bin
var model []byte

var fitted = sync.OnceValue(func() (stages [Stages]Forest) {
	// binary.Decode would take longer than judging a game does.
	rest := model
	fill := func(values []int16) {
		for i := range values {
			values[i], rest = int16(binary.LittleEndian.Uint16(rest)), rest[2:]
		}
	}
	for i := range stages {
		stages[i] = make(Forest, len(model)/Stages/binary.Size(Tree{}))
		for k := range stages[i] {
			t := &stages[i][k]
			fill(t.Feature[:])
			fill(t.Threshold[:])
			fill(t.Leaf[:])
		}
	}
	return stages
})
