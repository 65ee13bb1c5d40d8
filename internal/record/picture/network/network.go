// Package network is the small neural network that looks at the patch of a picture around one point of a board.
// Each product is rounded by itself, so that no machine fuses it with a sum, and all give the same answer.
package network

import (
	"encoding/binary"
	"math"
)

// Side is the number of pixels across a patch, and Channels the number of colours in each.
const (
	Side     = 20
	Channels = 3
)

// Patch holds its pixels row by row, from about -1 for black to 1 for the brightest part of the board.
type Patch [Side * Side * Channels]float32

// The outputs. Those for a point's contents compete, and the others stand alone.
const (
	// Empty, Black and White are the logarithms of the odds of what stands on the point.
	Empty = iota
	Black
	White
	// OnBoard is the logarithm of the odds that the patch lies on a board, at about the right scale and angle.
	OnBoard
	// OnEdge is the logarithm of the odds that the point is on the first line.
	OnEdge
	// Across and Down give the way from the middle of the patch to the nearest point, in quarters of a line's spacing.
	Across
	Down
	Outputs
)

// Layer is a convolution. One whose window covers its whole input is a dense layer.
type Layer struct {
	// In and Out count channels, and Side the pixels across its input.
	In, Out, Side, Window, Stride int
	// Weights holds a row for each output channel: the weights of its window, and then a bias.
	Weights []float32
}

// Across is the number of pixels across the layer's output.
func (l *Layer) Across() int { return (l.Side-l.Window)/l.Stride + 1 }

// Row is the length of a row of the weights.
func (l *Layer) Row() int { return l.Window*l.Window*l.In + 1 }

// Network is a stack of layers. All but the last give no negative values.
type Network []Layer

// New returns a network whose weights are all 0.
func New() Network {
	n := Network{
		{In: Channels, Out: 12, Side: Side, Window: 4, Stride: 2},
		{In: 12, Out: 24, Side: 9, Window: 3, Stride: 2},
		{In: 24, Out: 80, Side: 4, Window: 4, Stride: 1},
		{In: 80, Out: 48, Side: 1, Window: 1, Stride: 1},
		{In: 48, Out: Outputs, Side: 1, Window: 1, Stride: 1},
	}
	for i := range n {
		n[i].Weights = make([]float32, n[i].Out*n[i].Row())
	}
	return n
}

// Encode writes the weights in little-endian order.
func (n Network) Encode() string {
	var data []byte
	for _, l := range n {
		data, _ = binary.Append(data, binary.LittleEndian, l.Weights) // they have a fixed size
	}
	return string(data)
}

// Decode reads what Encode wrote.
func Decode(text string) Network {
	n, data := New(), []byte(text)
	for _, l := range n {
		for i := range l.Weights {
			l.Weights[i], data = math.Float32frombits(binary.LittleEndian.Uint32(data)), data[4:]
		}
	}
	return n
}

// Pass holds the values of one patch on its way through a network. It is reusable.
type Pass struct {
	// Windows holds, for each layer, its input as one row for each window, and Values its output.
	Windows, Values [][]float32
}

// Run returns the outputs for a patch. They are valid until the next call.
func (p *Pass) Run(n Network, patch *Patch) *[Outputs]float32 {
	in := patch[:]
	for i := range n {
		l := &n[i]
		across, row, span := l.Across(), l.Row(), l.Window*l.In
		if i == len(p.Values) {
			p.Windows = append(p.Windows, make([]float32, across*across*row))
			p.Values = append(p.Values, make([]float32, across*across*l.Out))
		}
		for at := range across * across {
			window, out := p.Windows[i][at*row:][:row], p.Values[i][at*l.Out:][:l.Out]
			for y := range l.Window {
				copy(window[y*span:][:span], in[l.Start(at, y):])
			}
			window[row-1] = 1
			if l.weigh(window, out); i < len(n)-1 {
				for k, value := range out {
					out[k] = max(value, 0)
				}
			}
		}
		in = p.Values[i]
	}
	return (*[Outputs]float32)(in)
}

// Start is the place in the input of one row of the window of an output pixel.
func (l *Layer) Start(at, y int) int {
	return ((at/l.Across()*l.Stride+y)*l.Side + at%l.Across()*l.Stride) * l.In
}

// weigh works out four channels at a time, which keeps the processor busy.
func (l *Layer) weigh(window, out []float32) {
	row, last := len(window), len(out)-1
	for k := 0; k <= last; k += 4 {
		k1, k2, k3 := min(k+1, last), min(k+2, last), min(k+3, last)
		w0, w1, w2, w3 := l.Weights[k*row:][:row], l.Weights[k1*row:][:row], l.Weights[k2*row:][:row],
			l.Weights[k3*row:][:row]
		var s0, s1, s2, s3 float32
		for i, x := range window {
			s0 += float32(x * w0[i])
			s1 += float32(x * w1[i])
			s2 += float32(x * w2[i])
			s3 += float32(x * w3[i])
		}
		out[k], out[k1], out[k2], out[k3] = s0, s1, s2, s3
	}
}
