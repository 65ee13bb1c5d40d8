package odds

import "math"

// Odds gives each gain its chance. It is not safe for concurrent use.
type Odds struct {
	evidence *Evidence
	// chances has a chance for each way of each doubt, in order.
	chances []float64
	// unseen holds the remainder's chance of no gain, of one point either way, of two, and of more.
	unseen [4]float64
	spread float64

	confidence float64
	// tables hold the chance of each gain, from the lowest: one for the small gains, and one for all.
	// They are made when first needed, which in most games is never.
	tables [2][]float64
}

// New weighs the evidence.
func New(e *Evidence, weights *Weights) *Odds {
	w, in := &weights[e.Kind], e.inputs()
	o := &Odds{evidence: e, chances: make([]float64, 0, 2*len(e.Doubts))}
	for _, doubt := range e.Doubts {
		first, total := len(o.chances), 1.0
		for i := range doubt {
			in[cost] = doubt[i].Cost
			in[stones] = math.Log1p(float64(doubt[i].Stones))
			o.chances = append(o.chances, min(w[doubt[i].Cause].odds(&in), 1)) // no way is likelier than kifu's own
			total += o.chances[first+i]
		}
		for i := range doubt {
			o.chances[first+i] /= total
		}
	}
	in[cost], in[stones] = 0, 0
	o.unseen = [...]float64{1, w[unseenOne].odds(&in), w[unseenTwo].odds(&in), w[unseenMore].odds(&in)}
	o.unseen[0] = max(o.unseen[0], o.unseen[1]/2, o.unseen[2]/2) // no gain is as likely as any other
	total := o.unseen[0] + o.unseen[1] + o.unseen[2] + o.unseen[3]
	for i := range o.unseen {
		o.unseen[i] /= total
	}
	const points = 1000 // brings the bias of the spread near the others
	o.spread = points * w[spread].odds(&in)
	o.confidence = o.chanceOfNoGain()
	return o
}

func (e *Evidence) inputs() row {
	const smallBoard = 13 * 13
	in := row{
		bias:  1,
		open:  math.Log1p(float64(e.Open)),
		dame:  math.Log1p(float64(e.Dame)),
		loose: math.Log1p(float64(e.Loose)),
	}
	if e.Points <= smallBoard {
		in[small] = 1
	}
	if e.Area {
		in[area] = 1
	}
	// unsure is how far the least sure string is from plain.
	const plain = 6
	for _, doubt := range e.Doubts {
		if way := &doubt[0]; way.Cause.isOfLife() && way.Cause != NoneRemoved {
			in[unsure] = max(in[unsure], 1-way.Cost/plain)
		}
	}
	return in
}

// Evidence returns what the odds were made from.
func (o *Odds) Evidence() *Evidence { return o.evidence }

// Reach is the largest gain that has a chance.
func (o *Odds) Reach() int { return 2*o.evidence.Points + 2 }

// Chance returns the chance that the players' count was so many points better for Black.
func (o *Odds) Chance(gain int) float64 {
	if chance, stored := o.evidence.Stored[gain]; stored {
		return chance
	}
	if gain == 0 {
		return o.confidence
	}
	return o.tabulated(gain)
}

func (o *Odds) tabulated(gain int) float64 {
	const smallGain = 12
	size, reach, table := max(gain, -gain), o.Reach(), &o.tables[1]
	if size > reach {
		return 0
	}
	if size <= smallGain {
		reach, table = 2*smallGain, &o.tables[0]
	}
	if *table == nil {
		var leftOut float64
		*table, leftOut = o.tabulate(reach, o.evidence.HasGains)
		for i := range *table {
			(*table)[i] *= leftOut
		}
	}
	return (*table)[reach+gain]
}

// low is the confidence below which the gains of several doubts may well cancel.
const low = 0.2

// NeedsGains reports whether even the chance of no gain depends on gains that the evidence lacks.
func (o *Odds) NeedsGains() bool { return !o.evidence.HasGains && o.confidence < low }

// remainder is the chance of a gain if no doubt that kifu sees goes the other way.
func (o *Odds) remainder(gain int) float64 {
	size := max(gain, -gain)
	switch {
	case size == 0:
		return o.unseen[0]
	case size <= 2:
		return o.unseen[size] / 2
	}
	// These shares of the larger gains add up to 1.
	far := float64(size) + o.spread
	return o.unseen[3] / 2 * (3 + o.spread) / (far * (far + 1))
}

// chanceOfNoGain takes it that other dead stones give another count, and so needs none of their gains.
// Where that leaves a low chance, the gains may well cancel, and are worked out.
func (o *Odds) chanceOfNoGain() float64 {
	const reach = 6 // larger gains hardly ever cancel
	if len(o.chances) == 0 {
		return o.unseen[0]
	}

	table, sameStones := o.tabulate(reach, false)
	if table[reach]*sameStones < low {
		return o.tabulated(0)
	}
	return table[reach] * sameStones
}

// tabulate adds the doubts to the remainder one by one. It returns the chance that those which it leaves out hold.
func (o *Odds) tabulate(reach int, withLife bool) (table []float64, leftOut float64) {
	table, next := make([]float64, 2*reach+1), make([]float64, 2*reach+1)
	for i := range table {
		table[i] = o.remainder(i - reach)
	}
	leftOut = 1
	chances := o.chances
	for _, doubt := range o.evidence.Doubts {
		own := chances[:len(doubt)]
		chances = chances[len(doubt):]
		if doubt[0].Cause.isOfLife() && !withLife {
			leftOut *= 1 - own[0]
			continue
		}
		clear(next)
		holds := 1.0
		for i, chance := range own {
			addShifted(next, table, doubt[i].Gain, chance)
			holds -= chance
		}
		addShifted(next, table, 0, holds)
		table, next = next, table
	}
	return table, leftOut
}

func addShifted(sum, table []float64, gain int, chance float64) {
	for i := max(gain, 0); i < len(sum)+min(gain, 0); i++ {
		sum[i] += float64(chance * table[i-gain])
	}
}
