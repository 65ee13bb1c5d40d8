package forest

import (
	"errors"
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

func TestAStaleModelIsRefused(t *testing.T) {
	table := func(names ...string) (table Table[int]) {
		for _, name := range names {
			table.Add(name, func(n *int) int { return *n })
		}
		return table
	}
	model := Forest{{Leaf: [1 << Depth]int16{-3, 7}}}
	data, err := model.Encode(table("a", "b").Hash())
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Decode(data, table("a", "b").Hash()); err != nil || !slices.Equal(got, model) {
		t.Errorf("it reads back as %v, %v", got, err)
	}
	for _, other := range []Table[int]{table("b", "a"), table("a"), table("ab")} {
		if _, err := Decode(data, other.Hash()); !errors.Is(err, ErrStale) {
			t.Errorf("other features give %v", err)
		}
	}
}
