package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

// plainly works a layer out by its definition.
func plainly(l Layer, in []float64, isLast bool) (out []float64) {
	for top := 0; top+l.Window <= l.Side; top += l.Stride {
		for left := 0; left+l.Window <= l.Side; left += l.Stride {
			for weights := l.Weights; len(weights) > 0; weights = weights[1:] {
				sum := 0.0
				for i := range l.Window * l.Window * l.In {
					y, x := top+i/l.In/l.Window, left+i/l.In%l.Window
					sum, weights = sum+float64(weights[0])*in[(y*l.Side+x)*l.In+i%l.In], weights[1:]
				}
				if sum += float64(weights[0]); !isLast {
					sum = max(sum, 0)
				}
				out = append(out, sum)
			}
		}
	}
	return out
}

func TestAPassAgreesWithTheDefinition(t *testing.T) {
	random, n, pass := rand.New(rand.NewPCG(1, 1)), New(), new(Pass)
	for _, l := range n {
		for i := range l.Weights {
			l.Weights[i] = float32(random.NormFloat64() / 8)
		}
	}
	for range 2 {
		patch, values := new(Patch), []float64{}
		for i := range patch {
			patch[i] = random.Float32() - 0.5
			values = append(values, float64(patch[i]))
		}
		for i, l := range n {
			if len(values) != l.Side*l.Side*l.In {
				t.Fatalf("layer %d gets %d values", i, len(values))
			}
			values = plainly(l, values, i == len(n)-1)
		}
		for i, got := range pass.Run(Decode(n.Encode()), patch) {
			if math.Abs(float64(got)-values[i]) > 1e-4 {
				t.Errorf("output %d is %v, want %v", i, got, values[i])
			}
		}
	}
}
