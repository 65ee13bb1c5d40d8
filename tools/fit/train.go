package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"kifu/internal/record/picture/network"
)

// A batch is split into a fixed number of shares, so that the result is the same on any number of cores.
const (
	batchSize, batchShares = 96, 2
	topRate                = 0.004
)

// pupil works out the slopes of the loss for one share of a batch.
type pupil struct {
	random *rand.Rand
	pass   network.Pass
	patch  network.Patch
	// slopes has the shape of the network. back holds the slopes of each layer's values.
	slopes network.Network
	back   [][]float32
	window []float32
	loss   float64
}

// train fits a network by Adam, at a rate that rises and then falls away.
func train(patches int, draw func(*rand.Rand, *network.Patch) target) network.Network {
	n, means, squares, start := network.New(), network.New(), network.New(), rand.New(rand.NewPCG(1, 2))
	for _, l := range n {
		for i := range l.Weights {
			l.Weights[i] = float32(start.NormFloat64() * math.Sqrt(1.5/float64(l.Row())))
		}
	}
	var pupils [batchShares]pupil
	for i := range pupils {
		pupils[i] = pupil{random: rand.New(rand.NewPCG(uint64(i), 3)), slopes: network.New()}
	}
	steps := patches / batchSize
	for step := range steps {
		parallel(batchShares, func(_ *worker, i int) {
			for range batchSize / batchShares {
				pupils[i].learn(n, draw(pupils[i].random, &pupils[i].patch))
			}
		})
		done := float64(step) / float64(steps)
		rate := float32(topRate * min(50*done, 1-done))
		for k, l := range n {
			for i := range l.Weights {
				slope := float32(0)
				for _, p := range &pupils {
					slope, p.slopes[k].Weights[i] = slope+p.slopes[k].Weights[i], 0
				}
				mean, square := &means[k].Weights[i], &squares[k].Weights[i]
				*mean += 0.1*(slope-*mean) + 1e-20 // which keeps it clear of the slow numbers near 0
				*square += 0.005*(slope*slope-*square) + 1e-20
				l.Weights[i] -= rate * (*mean/(float32(math.Sqrt(float64(*square)))+1e-4) + 0.02*l.Weights[i])
			}
		}
		if tenth := steps / 10; (step+1)%tenth == 0 {
			log.Printf("%d patches: loss %.4f", (step+1)*batchSize, pupils[0].loss/float64(tenth*batchSize/batchShares))
			pupils[0].loss = 0
		}
	}
	return n
}

// learn adds the slopes for the pupil's patch.
func (p *pupil) learn(n network.Network, t target) {
	outputs := p.pass.Run(n, &p.patch)
	for i := len(p.back); i < len(n); i++ {
		p.back = append(p.back, make([]float32, len(p.pass.Values[i])))
	}
	p.blame(outputs, &t, p.back[len(n)-1])
	for i := len(n) - 1; i >= 0; i-- {
		l, row := &n[i], n[i].Row()
		if i > 0 {
			clear(p.back[i-1])
		}
		for at := range l.Across() * l.Across() {
			p.window = slices.Grow(p.window[:0], row)[:row]
			clear(p.window)
			for k, slope := range p.back[i][at*l.Out:][:l.Out] {
				if slope == 0 || i < len(n)-1 && p.pass.Values[i][at*l.Out+k] == 0 {
					continue
				}
				if addTimes(p.slopes[i].Weights[k*row:][:row], slope, p.pass.Windows[i][at*row:]); i > 0 {
					addTimes(p.window, slope, l.Weights[k*row:])
				}
			}
			for y := 0; i > 0 && y < l.Window; y++ {
				addTimes(p.back[i-1][l.Start(at, y):][:l.Window*l.In], 1, p.window[y*l.Window*l.In:])
			}
		}
	}
}

// blame gives the slope of the loss for each output.
func (p *pupil) blame(outputs *[network.Outputs]float32, t *target, slopes []float32) {
	exp := func(x float32) float32 { return float32(math.Exp(float64(min(x, 30)))) }
	total := exp(outputs[network.Empty]) + exp(outputs[network.Black]) + exp(outputs[network.White])
	for k, value := range outputs {
		weight := t.weights[k]
		switch k {
		case network.Empty, network.Black, network.White:
			value, weight = exp(value)/total, t.weights[network.Empty]
		case network.OnBoard, network.OnEdge:
			value = 1 / (1 + exp(-value))
		}
		miss := min(max(value-t.values[k], -1), 1)
		if p.loss += float64(weight * miss * miss); miss*miss < 1e-12 {
			miss = 0
		}
		slopes[k] = weight * miss
	}
}

func addTimes(sum []float32, times float32, values []float32) {
	for values = values[:len(sum)]; len(sum) >= 4; sum, values = sum[4:], values[4:] {
		s, v := (*[4]float32)(sum), (*[4]float32)(values)
		s[0], s[1], s[2], s[3] = s[0]+times*v[0], s[1]+times*v[1], s[2]+times*v[2], s[3]+times*v[3]
	}
	for i := range sum {
		sum[i] += times * values[i]
	}
}
