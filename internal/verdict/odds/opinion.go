package odds

import "math"

// Opinion is the gain that an engine expects, and how far it expects that to be off.
type Opinion struct{ Gain, Error float64 }

// These were chosen on 1,200 professional games, with a strong network and a weak one.
const (
	// leastSpread and spreadPerError give the deviation of the players' gain from the engine's.
	leastSpread    = 0.1
	spreadPerError = 0.4
	// stray is the weight of an opinion that is simply wrong.
	stray = 0.03
	// blind is the chance that the players did what neither kifu nor the engine expects.
	blind = 0.03
)

// chanceOfIrrelevance is the chance that the opinion has no bearing on what the players did. On a board
// that was counted as it stands, they may have agreed on a fate that perfect play would not give.
func (k Kind) chanceOfIrrelevance() float64 {
	if k == Finished {
		return 0.15
	}
	return 0.4
}

// Weight is how well a gain fits the opinion.
func (o Opinion) Weight(gain int) float64 {
	off := o.Gain - float64(gain)
	deviations := off / (leastSpread + float64(spreadPerError*o.Error))
	return math.Exp(-deviations*deviations/2) + stray/(1+float64(off*off))
}

// LikeliestWith returns the gain that is likeliest, given an opinion too.
func (o *Odds) LikeliestWith(opinion Opinion) (best int) {
	for gain := -o.Reach(); gain <= o.Reach(); gain++ {
		if o.Chance(gain)*opinion.Weight(gain) > o.Chance(best)*opinion.Weight(best) {
			best = gain
		}
	}
	return best
}

// With returns the odds given an opinion too, of a count to which some points have been added.
func (o *Odds) With(opinion Opinion, added int) *Odds {
	total := 0.0
	for gain := -o.Reach(); gain <= o.Reach(); gain++ {
		total += float64(o.Chance(gain) * opinion.Weight(gain))
	}
	revised, evidence, irrelevant := *o, *o.evidence, o.evidence.Kind.chanceOfIrrelevance()
	evidence.Stored = make(map[int]float64, 2*o.Reach()+1)
	for gain := -o.Reach(); gain <= o.Reach(); gain++ {
		heard := (1 - blind - irrelevant) * opinion.Weight(gain+added) / total
		chance := float64(o.Chance(gain+added) * (heard + irrelevant))
		if gain != 0 {
			chance += blind * o.remainder(gain) / (1 - o.remainder(0))
		}
		evidence.Stored[gain] = chance
	}
	if added != 0 {
		evidence.Doubts = nil // their gains were from the old count
	}
	revised.evidence = &evidence
	return &revised
}
