package picture

import (
	"cmp"
	"image"
	"slices"

	"kifu/internal/board"
	"kifu/internal/record/picture/network"
	"kifu/rules"
)

// These are logarithms of odds. A point is unsure if its reading is less than sure ahead of the next.
const sure, plain = 2.5, 20

// odds holds the logarithm of the odds of each colour on a point.
type odds [3]float32

// best returns the likeliest colour and the next.
func (o odds) best() (first, second rules.Color) {
	colors := []rules.Color{rules.Empty, rules.Black, rules.White}
	slices.SortStableFunc(colors, func(a, b rules.Color) int { return cmp.Compare(o[b], o[a]) })
	return colors[0], colors[1]
}

func (o odds) lead() float32 {
	first, second := o.best()
	return o[first] - o[second]
}

// ReadAt reads a board whose corners are about known, as where a player has put them.
func (p *Pixels) ReadAt(n network.Network, size int, corners Corners) *Reading {
	e := &eye{Pixels: p, network: n}
	g := &grid{Perspective: corners.Perspective(size), sights: map[image.Point]sight{},
		square: image.Rect(0, 0, size, size)}
	e.light = p.LightAround(g.Frame(place(image.Pt(size/2, size/2))))
	if g.take(e, pointsOf(g.square)); 2*len(g.matches()) > size*size && g.corners().AreConvex() {
		corners = g.corners()
	}
	return e.read(size, corners)
}

func (e *eye) read(size int, corners Corners) *Reading {
	h, points := corners.Perspective(size), pointsOf(image.Rect(0, 0, size, size))
	lights, drift := make([]Light, len(points)), make([]XY, len(points))
	all := make([]odds, len(points))
	for i, point := range points {
		f := h.Frame(place(point))
		lights[i] = e.LightAround(h.Frame(place(image.Pt(min(max(point.X, 3), size-4), min(max(point.Y, 3), size-4)))))
		e.light = lights[i]
		if s := e.look(f); s.off < mostOff && s.isOnBoard() {
			drift[i] = s.at.Plus(-1, f.At)
		}
	}
	r := &Reading{Size: size, Corners: corners}
	for i, point := range points {
		// A lens or a folding board bends the lines, so each point goes where those around it are seen.
		f, around := h.Frame(place(point)),
			pointsOf(image.Rect(-1, -1, 2, 2).Add(point).Intersect(image.Rect(0, 0, size, size)))
		for _, other := range around {
			f.At = f.At.Plus(1/float64(len(around)), drift[other.Y*size+other.X])
		}
		e.light = lights[i]
		var isHidden bool
		all[i], isHidden = e.weigh(f)
		first, _ := all[i].best()
		r.Stones = append(r.Stones, first)
		if all[i].lead() < sure || isHidden {
			r.Unsure = append(r.Unsure, i)
		}
	}
	r.keepTheRules(all)
	return r
}

// weigh looks at a point, and if that leaves any doubt, also at its mirror images.
// A point is hidden if it looks like no part of a board, as under a hand or in a strong glare.
func (e *eye) weigh(f Frame) (mean odds, isHidden bool) {
	const beyondDoubt, hidden = 7, -2
	back := func(way XY) XY { return XY{}.Plus(-1, way) }
	frames := []Frame{
		f, {f.At, f.Down, f.Across}, {f.At, back(f.Across), back(f.Down)}, {f.At, back(f.Down), back(f.Across)},
	}
	onBoard := float32(0)
	for _, frame := range frames {
		s := e.look(frame)
		one := odds(s.outputs[network.Empty : network.White+1])
		if frame == f && one.lead() > beyondDoubt && s.isOnBoard() {
			return one, false
		}
		for c := range mean {
			mean[c] += one[c] / 4
		}
		onBoard += s.outputs[network.OnBoard] / 4
	}
	return mean, onBoard < hidden
}

// keepTheRules gives an unsure point its next likeliest colour, if that saves a string from having no liberty, or
// closes a border. No other point changes. A string that still has no liberty is unsure, since it cannot stand.
func (r *Reading) keepTheRules(all []odds) {
	// wideGap is the number of points that a border must enclose to count.
	const wideGap = 8
	smothered, neutral := r.faults()
	for _, at := range r.Unsure {
		first, second := all[at].best()
		r.Stones[at] = second
		s, n := r.faults()
		closes := first == rules.Empty && len(s) == len(smothered) && n <= neutral-wideGap
		if len(s) >= len(smothered) && !closes {
			r.Stones[at] = first
		} else {
			smothered, neutral = s, n
		}
	}
	r.Unsure = slices.Compact(slices.Sorted(slices.Values(append(r.Unsure, smothered...))))
}

// faults lists the stones that have no liberty, and counts the empty points that both colours reach.
func (r *Reading) faults() (smothered []int, neutral int) {
	b := new(board.Board)
	b.Reset(r.Size, r.Size)
	for at, color := range r.Stones {
		b.Set(b.Vertex(at%r.Size, at/r.Size), board.Color(color))
	}
	b.Rebuild()
	for at, color := range r.Stones {
		if color != rules.Empty && b.Contacts(b.Vertex(at%r.Size, at/r.Size)) == 0 {
			smothered = append(smothered, at)
		}
	}
	for region := range b.Regions(func(v board.Vertex) bool { return b.At(v) == board.Empty }) {
		neutral += len(region) * board.Bit(b.Borders(region, board.Black) && b.Borders(region, board.White))
	}
	return smothered, neutral
}
