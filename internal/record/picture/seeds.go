package picture

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// Lines and stones repeat at the same spacing, so a window on a board is like itself when it is shifted by one line.
const (
	window = 44
	// The shifts that are tried are from shortest to longest pixels. The ranges of two levels overlap.
	shortest, longest = 4, 11
)

// seed is a guess at a frame somewhere on the board. likeness is how well the picture repeats there.
type seed struct {
	Frame
	likeness float64
}

// seeds lists the guesses of several windows at each scale, the best first.
func (p *Pixels) seeds() (seeds []seed) {
	const places = 4
	edges, scale := edgesOf(p.levels[0]), 1.0
	for ; min(edges.width, edges.height) >= window/2; edges, scale = edges.halved(), 2*scale {
		across, down := min(window, edges.width), min(window, edges.height)
		var last image.Point
		for i := range places * places {
			// The windows keep to the middle of the picture, as far as they fit.
			x := min(max(edges.width*(i%places+1)/(places+1)-across/2, 0), edges.width-across)
			y := min(max(edges.height*(i/places+1)/(places+1)-down/2, 0), edges.height-down)
			if i > 0 && last == image.Pt(x, y) {
				continue
			}
			last = image.Pt(x, y)
			for _, s := range edges.likeness(image.Rect(x, y, x+across, y+down)).seeds() {
				middle := XY{float64(x + across/2), float64(y + down/2)}
				s.Frame = Frame{XY{}.Plus(scale, middle), XY{}.Plus(scale, s.Across), XY{}.Plus(scale, s.Down)}
				seeds = append(seeds, s)
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b seed) int { return cmp.Compare(b.likeness, a.likeness) })
	return seeds
}

// field holds a number for each pixel.
type field struct {
	width, height int
	values        []int32
}

// edgesOf measures how sharply a picture changes at each pixel. The root lets faint lines count beside black stones.
func edgesOf(level *image.RGBA) field {
	f := field{level.Rect.Dx(), level.Rect.Dy(), make([]int32, level.Rect.Dx()*level.Rect.Dy())}
	brightness := func(i int) int { return int(level.Pix[4*i]) + int(level.Pix[4*i+1]) + int(level.Pix[4*i+2]) }
	for i := range max(len(f.values)-f.width, 0) {
		across, down := brightness(i+1)-brightness(i), brightness(i+f.width)-brightness(i)
		f.values[i] = int32(4 * math.Sqrt(float64(max(across, -across)+max(down, -down))))
	}
	return f
}

func (f field) halved() field {
	half := field{f.width / 2, f.height / 2, make([]int32, (f.width/2)*(f.height/2))}
	for i := range half.values {
		at := 2*(i/half.width)*f.width + 2*(i%half.width)
		half.values[i] = (f.values[at] + f.values[at+1] + f.values[at+f.width] + f.values[at+f.width+1]) / 4
	}
	return half
}

// likeness holds, for each shift down and across, how like itself a window then is. It is 1 for no shift.
type likeness [2*longest + 3][2*longest + 3]float64

const noShift = longest + 1

func (f field) likeness(r image.Rectangle) (l *likeness) {
	// Only the detail counts, so each pixel is taken less the mean of some around it.
	const reach, around = 2, 25
	width, detail := r.Dx(), make([]int32, r.Dx()*r.Dy())
	for i := range detail {
		x, y := r.Min.X+i%width, r.Min.Y+i/width
		detail[i] = around * f.values[y*f.width+x]
		for k := range around {
			row, column := y+k/(2*reach+1)-reach, x+k%(2*reach+1)-reach
			detail[i] -= f.values[min(max(row, 0), f.height-1)*f.width+min(max(column, 0), f.width-1)]
		}
	}
	overlap := func(dx, dy int) (sum int64) {
		for y := range r.Dy() - dy {
			one, other := detail[y*width+max(-dx, 0):], detail[(y+dy)*width+max(dx, 0):][:width-max(dx, -dx)]
			for x, value := range other {
				sum += int64(value) * int64(one[x])
			}
		}
		return sum
	}
	l, whole := new(likeness), float64(overlap(0, 0)+1)
	for dy := 0; dy <= noShift; dy++ {
		for dx := -noShift; dx <= noShift; dx++ {
			l[noShift+dy][noShift+dx] = float64(overlap(dx, dy)) / whole
			l[noShift-dy][noShift-dx] = l[noShift+dy][noShift+dx]
		}
	}
	return l
}

// peak is a shift that is better than those around it.
type peak struct {
	shift    XY
	likeness float64
}

func (l *likeness) peaks() (peaks []peak) {
	const most = 7
	// between gives the top of the parabola through three values.
	between := func(before, at, after float64) float64 { return (after - before) / (4*at - 2*before - 2*after) }
	for y := noShift; y < len(l)-1; y++ {
		for x := 1; x < len(l)-1; x++ {
			at, shift := l[y][x], XY{float64(x - noShift), float64(y - noShift)}
			isTop := at > max(l[y][x-1], l[y][x+1], l[y-1][x], l[y+1][x], 0)
			if isTop && shift.length() >= shortest && (y > noShift || x > noShift) {
				shift = shift.Plus(1, XY{between(l[y][x-1], at, l[y][x+1]), between(l[y-1][x], at, l[y+1][x])})
				peaks = append(peaks, peak{shift, at})
			}
		}
	}
	slices.SortStableFunc(peaks, func(a, b peak) int { return cmp.Compare(b.likeness, a.likeness) })
	return peaks[:min(len(peaks), most)]
}

// seeds returns the best few pairs of shifts that could be the sides of a square seen at an angle.
func (l *likeness) seeds() (seeds []seed) {
	const most, leastSine, mostStretch = 2, 0.85, 1.9
	peaks := l.peaks()
	for i, one := range peaks {
		for _, other := range peaks[:i] {
			u, v := one.shift, other.shift
			isSquarish := max(u.length(), v.length()) <= mul(mostStretch, min(u.length(), v.length())) &&
				math.Abs(u.cross(v)) >= mul(leastSine, mul(u.length(), v.length()))
			if isSquarish {
				seeds = append(seeds, seed{upright(u, v), one.likeness})
			}
		}
	}
	return seeds[:min(len(seeds), most)]
}

// upright names two ways so that the board is turned as little as it can be.
func upright(u, v XY) Frame {
	if math.Abs(u.X)/u.length() < math.Abs(v.X)/v.length() {
		u, v = v, u
	}
	return Frame{Across: XY{}.Plus(math.Copysign(1, u.X), u), Down: XY{}.Plus(math.Copysign(1, v.Y), v)}
}
