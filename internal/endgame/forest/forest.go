// Package forest holds fitted decision trees, and the tables of features that they
// ask about. It uses only integers, so every machine agrees. tools/fit grows the trees.
package forest

import (
	"encoding/binary"

	"kifu/internal/board"
)

// Unit is 1 in a logarithm of odds, which is what trees predict.
const Unit = 256

// Depth is the number of questions that a tree asks.
const Depth = 5

// Tree is a full decision tree in heap order:
// question i leads to 2i+1, or to 2i+2 if the feature is above the threshold.
type Tree struct {
	Feature   [1<<Depth - 1]int16
	Threshold [1<<Depth - 1]int16
	Leaf      [1 << Depth]int16
}

// Predict returns the leaf that a row of features leads to.
func (t *Tree) Predict(row []int16) int {
	i := 0
	for range Depth {
		i = 2*i + 1 + board.Bit(row[t.Feature[i]] > t.Threshold[i])
	}
	return int(t.Leaf[i-len(t.Feature)])
}

// Forest is trees whose leaves add up to one prediction.
type Forest []Tree

// Predict returns the sum of the leaves, in Units.
func (f Forest) Predict(row []int16) int {
	sum := 0
	for i := range f {
		sum += f[i].Predict(row)
	}
	return sum
}

// Encode writes the trees in little-endian order.
func (f Forest) Encode() string {
	data, _ := binary.Append(nil, binary.LittleEndian, f) // trees have a fixed size
	return string(data)
}

// Decode reads what Encode wrote. binary.Decode would take longer than judging a game does.
func Decode(data string) Forest {
	f := make(Forest, len(data)/binary.Size(Tree{}))
	for i := range f {
		for _, values := range [][]int16{f[i].Feature[:], f[i].Threshold[:], f[i].Leaf[:]} {
			for k := range values {
				values[k] = int16(data[0]) | int16(data[1])<<8
				data = data[2:]
			}
		}
	}
	return f
}
