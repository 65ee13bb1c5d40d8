package odds

import (
	"math"
	"testing"
)

// even gives every way odds of one to three, and leaves no remainder.
func even() *Weights {
	w := new(Weights)
	for c := range w[Finished] {
		w[Finished][c][bias] = math.Log(1.0 / 3)
		if Cause(c) >= unseenOne {
			w[Finished][c][bias] = -50
		}
	}
	return w
}

func TestDoubtsAddUp(t *testing.T) {
	asked := 0
	e := &Evidence{Kind: Finished, Points: 81, Doubts: []Doubt{
		{{Cause: Spot, Gain: 1}}, {{Cause: Spot, Gain: -1}}, {{Cause: GroupMayDie, Cost: 6}},
	}}
	e.GainOf = func(*Way) int {
		asked++
		return 20
	}
	o := New(e, even())
	if got := o.Chance(0); math.Abs(got-(9.0+1)/16*3/4) > 1e-9 || asked > 0 {
		t.Errorf("no gain has the chance %g, after %d new maps", got, asked)
	}
	for gain, want := range map[int]float64{1: 3.0 / 16 * 3 / 4, 20: 10.0 / 16 / 4, 19: 3.0 / 16 / 4, 2: 0, 1000: 0} {
		if got := o.Chance(gain); math.Abs(got-want) > 1e-9 {
			t.Errorf("a gain of %d has the chance %g, want %g", gain, got, want)
		}
	}
	if path := o.Likeliest(21); len(path.Ways) != 2 || path.Unseen != 0 || asked != 1 {
		t.Errorf("the way to 21 is %+v, after %d new maps", path, asked)
	}
}

func TestTheFittedChancesAddUpToAboutOne(t *testing.T) {
	for kind := range kinds {
		o := New(&Evidence{Kind: kind, Points: 361, Dame: 10, Doubts: []Doubt{{{Cause: Spot, Gain: 1, Cost: 2}}}}, Fitted())
		sum := 0.0
		for gain := -o.Reach(); gain <= o.Reach(); gain++ {
			sum += o.Chance(gain)
		}
		if math.Abs(sum-1) > 0.005 || o.Chance(1) <= o.Chance(-1) || o.Chance(-3) <= o.Chance(-30) {
			t.Errorf(
				"%s: they add up to %g; 1, -1, -3 and -30 have %g, %g, %g and %g",
				kind,
				sum,
				o.Chance(1),
				o.Chance(-1),
				o.Chance(-3),
				o.Chance(-30),
			)
		}
	}
}

func TestWeightsReadBack(t *testing.T) {
	if text := Fitted().Encode(); text != Model().Parameters {
		t.Errorf("they are written as\n%s", text)
	}
}
