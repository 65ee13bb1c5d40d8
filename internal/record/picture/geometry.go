package picture

import "math"

// XY is a place in a picture, in pixels from its top left, or on a board, in lines.
type XY struct{ X, Y float64 }

// mul rounds a product by itself, so that no machine fuses it with a sum, and all give the same answer.
func mul(a, b float64) float64 { return float64(a * b) }

// Plus returns a place that is moved by some times a way.
func (p XY) Plus(times float64, way XY) XY {
	return XY{p.X + mul(times, way.X), p.Y + mul(times, way.Y)}
}

func (p XY) dot(q XY) float64   { return mul(p.X, q.X) + mul(p.Y, q.Y) }
func (p XY) cross(q XY) float64 { return mul(p.X, q.Y) - mul(p.Y, q.X) }
func (p XY) length() float64    { return math.Sqrt(p.dot(p)) }

// Frame is a place in a picture, with the ways from there to the next line across and down.
type Frame struct{ At, Across, Down XY }

// Perspective takes the places of one plane to the places of another.
type Perspective [8]float64

// Of returns the image of a place.
func (h *Perspective) Of(p XY) XY {
	depth := p.dot(XY{h[6], h[7]}) + 1
	return XY{(p.dot(XY{h[0], h[1]}) + h[2]) / depth, (p.dot(XY{h[3], h[4]}) + h[5]) / depth}
}

// Frame returns the frame of a point of a board.
func (h *Perspective) Frame(p XY) Frame {
	way := func(by XY) XY { return h.Of(p.Plus(0.5, by)).Plus(-1, h.Of(p.Plus(-0.5, by))) }
	return Frame{h.Of(p), way(XY{X: 1}), way(XY{Y: 1})}
}

// Match is a place on a board, and the place in a picture where it is seen.
type Match struct{ On, In XY }

// Fit returns the perspective that comes closest to some matches.
// The larger stiffness is, the more matches it takes to make the lines converge.
func Fit(matches []Match, stiffness float64) *Perspective {
	var sums [8][9]float64
	for _, m := range matches {
		x, y := m.On.X, m.On.Y
		for _, row := range [2][9]float64{
			{x, y, 1, 0, 0, 0, -mul(x, m.In.X), -mul(y, m.In.X), m.In.X},
			{0, 0, 0, x, y, 1, -mul(x, m.In.Y), -mul(y, m.In.Y), m.In.Y},
		} {
			for i := range sums {
				for k := range row {
					sums[i][k] += mul(row[i], row[k])
				}
			}
		}
	}
	sums[6][6] += stiffness
	sums[7][7] += stiffness
	// Sums of squares need no exchange of rows.
	for i := range sums {
		for j := range sums {
			share := sums[j][i] / sums[i][i]
			for k := 0; j != i && k < len(sums[j]); k++ {
				sums[j][k] -= mul(share, sums[i][k])
			}
		}
	}
	h := new(Perspective)
	for i := range h {
		h[i] = sums[i][8] / sums[i][i]
	}
	return h
}

// Corners are the places of a board's corner points in a picture, clockwise from the top left.
type Corners [4]XY

// Perspective takes the points of a board with so many lines to the picture.
func (c Corners) Perspective(size int) *Perspective {
	last := float64(size - 1)
	return Fit([]Match{{XY{}, c[0]}, {XY{X: last}, c[1]}, {XY{last, last}, c[2]}, {XY{Y: last}, c[3]}}, 0)
}

// AreConvex reports whether the corners turn clockwise at each one, as a board's corners do.
func (c Corners) AreConvex() bool {
	const leastArea = 100
	for i, corner := range c {
		if c[(i+1)%4].Plus(-1, corner).cross(c[(i+3)%4].Plus(-1, corner)) < leastArea {
			return false
		}
	}
	return true
}
