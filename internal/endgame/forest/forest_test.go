package forest

import (
	"slices"
	"testing"
)

func TestATreeAsksItsQuestions(t *testing.T) {
	var tree Tree
	for i := range tree.Feature {
		tree.Feature[i] = 1
		tree.Threshold[i] = 10
	}
	tree.Feature[0] = 0
	for i := range tree.Leaf {
		tree.Leaf[i] = int16(i)
	}
	for want, row := range map[int][]int16{0: {10, 10}, 15: {0, 11}, 16: {11, 0}, 31: {11, 11}} {
		if got := (Forest{tree, tree}).Predict(row); got != 2*want {
			t.Errorf("%v gives %d, want %d", row, got, 2*want)
		}
	}
}

func TestTreesReadBack(t *testing.T) {
	trees := Forest{{Leaf: [1 << Depth]int16{-300, 7}}, {Threshold: [1<<Depth - 1]int16{256}}}
	if got := Decode(trees.Encode()); !slices.Equal(got, trees) {
		t.Errorf("they read back as %v", got)
	}
}

func TestATableIncludesTheFeaturesOfAPart(t *testing.T) {
	type pair struct{ left, right int }
	var number Table[int]
	var pairs Table[pair]
	number.Add("twice", func(n *int) int { return 2 * *n })
	pairs.Add("sum", func(p *pair) int { return p.left + p.right })
	Include(&pairs, "right", number, func(p *pair) *int { return &p.right })
	if row := pairs.Row(&pair{1, 5}); !slices.Equal(row, []int16{6, 10}) || pairs.Names[1] != "right twice" {
		t.Errorf("%q: %v", pairs.Names, row)
	}
}
