package odds

import (
	"fmt"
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
	e := &Evidence{Kind: Finished, Points: 81, Doubts: []Doubt{
		{{Cause: Spot, Gain: 1}}, {{Cause: Spot, Gain: -1}}, {{Cause: GroupMayDie, Cost: 6}},
	}}
	o := New(e, even())
	if got := o.Chance(0); math.Abs(got-(9.0+1)/16*3/4) > 1e-9 || o.NeedsGains() {
		t.Errorf("without the gains of life and death, no gain has the chance %g", got)
	}
	if got := o.Chance(1); math.Abs(got-3.0/16*3/4) > 1e-9 {
		t.Errorf("without the gains of life and death, a gain of 1 has the chance %g", got)
	}
	e.Doubts[2][0].Gain, e.HasGains = 20, true
	o = New(e, even())
	for gain, want := range map[int]float64{1: 3.0 / 16 * 3 / 4, 20: 10.0 / 16 / 4, 19: 3.0 / 16 / 4, 2: 0, 1000: 0} {
		if got := o.Chance(gain); math.Abs(got-want) > 1e-9 {
			t.Errorf("a gain of %d has the chance %g, want %g", gain, got, want)
		}
	}
	if path := o.Likeliest(21); len(path.Ways) != 2 || path.Unseen != 0 {
		t.Errorf("the way to 21 is %+v", path)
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

// plain leaves half to kifu's count, a fifth to one point either way, a tenth to two, and a fifth to more.
func plain() *Weights {
	w := new(Weights)
	for k := range w {
		for cause, odds := range map[Cause]float64{unseenOne: 0.4, unseenTwo: 0.2, unseenMore: 0.4, spread: 0.001} {
			w[k][cause][bias] = math.Log(odds)
		}
	}
	return w
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-7) {
		t.Errorf("%s is %g, want %g", what, got, want)
	}
}

func TestTheRemainder(t *testing.T) {
	o := New(&Evidence{Points: 4}, plain())
	for gain, want := range map[int]float64{0: 0.5, -1: 0.1, 2: 0.05, 3: 0.02, -4: 0.4 / 30, 10: 0.4 / 132, 11: 0} {
		near(t, fmt.Sprint("the chance of ", gain), o.Chance(gain), want)
	}
	// Kifu's own count is never less likely than its neighbours.
	for _, cause := range []Cause{unseenOne, unseenTwo} {
		w := plain()
		w[Marked][cause][bias] = math.Log(8)
		o = New(&Evidence{Points: 4}, w)
		near(t, "the chance of no gain", o.Chance(0), o.Chance(int(cause-unseenOne)+1))
	}
}

func TestEachDoubtHasItsOwnShare(t *testing.T) {
	w := even()
	w[Finished][Spot][cost] = -math.Ln2
	doubts := []Doubt{{{Cause: Spot, Gain: 1}}, {{Cause: Spot, Gain: 4}, {Cause: Spot, Gain: 8, Cost: 1}}}
	o := New(&Evidence{Kind: Finished, Points: 81, Doubts: doubts}, w)
	near(t, "the chance of 4", o.Chance(4), 3.0/4*2/9)
	near(t, "the chance of 9", o.Chance(9), 1.0/4/9)
	near(t, "the odds of the path to 9", o.Likeliest(9).Odds, 1.0/4/9)
}

func TestInputs(t *testing.T) {
	doubts := []Doubt{{{Cause: GroupMayDie, Cost: 3}}, {{Cause: NoneRemoved}}, {{Cause: Spot}}}
	in := (&Evidence{Points: 169, Doubts: doubts}).inputs()
	if larger := (&Evidence{Points: 170}).inputs(); in[small] != 1 || larger[small] != 0 || in[unsure] != 0.5 {
		t.Errorf("13x13 has %v, and a larger board %v", in, larger)
	}
	if weights, isBias := plain().Of(Marked); !isBias[inputs] || isBias[cost] || len(weights) != len(isBias) {
		t.Errorf("the biases are %v", isBias)
	}
}

func TestAPathThatCanBeShownIsPreferred(t *testing.T) {
	w := plain()
	w[Marked][Spot][bias] = math.Log(0.05)
	o := New(&Evidence{Points: 4, Doubts: []Doubt{{{Cause: Spot, Gain: 1}}}}, w)
	if shown, unseen := o.Likeliest(1), o.Likeliest(-1); len(shown.Ways) != 1 || unseen.Ways != nil ||
		unseen.Unseen != -1 {
		t.Errorf("the paths to 1 and -1 are %+v and %+v", shown, unseen)
	}
}

func TestAnOpinionMovesTheOdds(t *testing.T) {
	opinion := Opinion{Gain: 2, Error: 1}
	for gain, want := range map[int]float64{2: 1.03, 1: math.Exp(-2) + 0.015, 4: math.Exp(-8) + 0.006} {
		near(t, fmt.Sprint("the weight of ", gain), opinion.Weight(gain), want)
	}
	o := New(&Evidence{Points: 4}, plain())
	for heard, want := range map[Opinion]int{opinion: 2, {2, 20}: 0, {10, 0}: 10, {-10, 0}: -10} {
		if got := o.LikeliestWith(heard); got != want {
			t.Errorf("with %v the likeliest gain is %d, want %d", heard, got, want)
		}
	}
	// These were worked out apart from the package.
	for _, c := range []struct {
		kind        Kind
		added, gain int
		want        float64
	}{
		{Finished, 0, 0, 0.1104452},
		{Finished, 0, 2, 0.5867574},
		{Finished, 0, -10, 0.0006434},
		{Finished, 0, 10, 0.0006520},
		{Finished, 2, 0, 0.5837574},
		{Finished, 2, -2, 0.1134452},
		{PlayedOut, 0, 2, 0.4235692},
	} {
		revised := New(&Evidence{Kind: c.kind, Points: 4}, plain()).With(opinion, c.added)
		near(t, fmt.Sprint(c), revised.Chance(c.gain), c.want)
	}
	o = New(&Evidence{Points: 4, Doubts: []Doubt{{{Cause: Spot, Gain: 1}}}}, plain())
	if o.With(opinion, 0).Evidence().Doubts == nil || o.With(opinion, 1).Evidence().Doubts != nil {
		t.Error("the doubts should outlast an opinion only if the count does")
	}
}
