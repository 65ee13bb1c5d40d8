package duplicates

import (
	"math/rand/v2"
	"testing"
)

func sketched(width, height, opening int, stones []stone) *Copy {
	c := &Copy{Width: width, Height: height, Opening: opening, Stones: stones}
	c.makeSketch()
	return c
}

// The sketch only saves time, so it must never find more lacking than the full comparison does.
func TestTheSketchIsALowerBound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const width, height, moves = 19, 13, 200
	anywhere := func() stone { return stone(random.IntN(height)<<7 | random.IntN(width)<<1 | random.IntN(2)) }
	for round := range 400 {
		o, turned, plain := orientation(round%len(orientationNames)), make([]stone, moves), make([]stone, moves)
		for i := range turned {
			turned[i] = anywhere()
		}
		short := sketched(width, height, random.IntN(5), turned[:moves-random.IntN(60)])
		for i, s := range turned {
			plain[i] = o.undo(s, short)
		}
		for range random.IntN(4) * random.IntN(20) {
			i := random.IntN(moves - 2*drift)
			k := i + random.IntN(2*drift)
			plain[i], plain[k] = plain[k], plain[i]
		}
		long := sketched(width, height, short.Opening, plain)
		if o.swapsAxes() {
			long = sketched(height, width, short.Opening, plain)
		}
		m := new(matcher)
		m.index(long)
		if bound, n := short.Sketch.lacking(long.Sketch), m.lacking(short, o, drift, moves); bound > n {
			t.Fatalf("round %d: the sketch lacks %d stones, and the game %d", round, bound, n)
		}
		for i := range plain {
			plain[i] = anywhere()
		}
		if bound := short.Sketch.lacking(sketched(width, height, 0, plain).Sketch); bound <= moves/oneIn {
			t.Fatalf("round %d: the sketch of another game lacks only %d stones", round, bound)
		}
	}
}
