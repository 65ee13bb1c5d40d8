package picture

import (
	"image"
	"maps"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/record/picture/network"
	"kifu/rules"
)

// sight is what the network makes of one place.
type sight struct {
	outputs [network.Outputs]float32
	// at is where it sees the nearest point, and off how far that is from the place, in lines.
	at  XY
	off float64
}

func (s *sight) isOnBoard() bool { return s.outputs[network.OnBoard] > 0 }

// eye looks at the places of one picture.
type eye struct {
	*Pixels
	network network.Network
	pass    network.Pass
	patch   network.Patch
	light   Light
	// looks counts the places so far.
	looks int
}

func (e *eye) look(f Frame) (s sight) {
	e.looks++
	// A board may be cropped as closely as to the middle of its outer stones.
	if !e.has(f.At.Plus(0.3, f.Across).Plus(0.3, f.Down)) && !e.has(f.At.Plus(-0.3, f.Across).Plus(-0.3, f.Down)) &&
		!e.has(f.At) {
		s.outputs[network.OnBoard] = -plain
		return s
	}
	e.Patch(&e.patch, f, e.light)
	s.outputs = *e.pass.Run(e.network, &e.patch)
	way := XY{float64(s.outputs[network.Across]) / 4, float64(s.outputs[network.Down]) / 4}
	s.at, s.off = f.At.Plus(way.X, f.Across).Plus(way.Y, f.Down), way.length()
	return s
}

// grid is the points that have been found from one seed, which is at 0, 0.
type grid struct {
	*Perspective
	sights map[image.Point]sight
	// square holds the points that are taken for the board.
	square image.Rectangle
	// runsOn says that the lines run on beyond one of its sides.
	runsOn bool
}

const (
	// mostOff is how far from its place a point may be seen, in lines.
	mostOff = 0.4
	// farthest is the most lines from a seed to the points beyond the edge of its board.
	farthest = 19
)

func place(p image.Point) XY { return XY{float64(p.X), float64(p.Y)} }

// pointsOf lists the points of a rectangle, row by row.
func pointsOf(r image.Rectangle) (points []image.Point) {
	for i := range r.Dx() * r.Dy() {
		points = append(points, r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx())))
	}
	return points
}

// find returns the board around a seed, or nil if there is none.
func (e *eye) find(f Frame) *grid {
	g := e.sprout(f)
	if g == nil {
		return nil
	}
	if g.grow(e); g.board().Empty() {
		return nil
	}
	// The first looks were taken with a rougher perspective.
	rough := g.board()
	g.sights = map[image.Point]sight{}
	g.take(e, pointsOf(rough.Inset(-1)))
	g.square = g.board()
	for _, p := range pointsOf(g.square.Inset(-1)) {
		if _, isSeen := g.sights[p]; !isSeen {
			g.sights[p] = e.look(g.Frame(place(p)))
		}
	}
	g.runsOn = slices.ContainsFunc(ways, func(outwards image.Point) bool { return e.linesRunOn(g, outwards) })
	return g
}

var ways = []image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// side is the outermost line of the square, in one of the ways.
func (g *grid) side(outwards image.Point) image.Rectangle {
	return g.square.Intersect(g.square.Add(outwards.Mul(g.square.Dx() - 1)))
}

// linesRunOn reports whether most empty points of a side have about as much of a line outwards as inwards.
// It asks only where the picture ends just beyond them, since the network cannot tell it there.
func (e *eye) linesRunOn(g *grid, outwards image.Point) bool {
	const middle, near, beside = network.Side / 2, 2, 2
	const faintest, alike = 0.1, 0.6
	votes := 0
	for _, p := range pointsOf(g.side(outwards)) {
		s, f := g.sights[p], g.Frame(place(p))
		out := XY{}.Plus(float64(outwards.X), f.Across).Plus(float64(outwards.Y), f.Down)
		if color, _ := odds(s.outputs[:]).best(); color != rules.Empty || !s.isOnBoard() || e.has(f.At.Plus(1, out)) {
			continue
		}
		along := XY{}.Plus(float64(outwards.Y), f.Across).Plus(float64(outwards.X), f.Down)
		e.Patch(&e.patch, Frame{s.at, out, along}, e.light)
		var contrast [2]float32
		for i, x := range [2]int{middle - 1 - near, middle + near} {
			green := func(y int) float32 { return e.patch[(y*network.Side+x)*network.Channels+1] }
			contrast[i] = green(middle-1-beside) + green(middle+beside) - green(middle-1) - green(middle)
		}
		if max(contrast[0], -contrast[0]) > faintest {
			votes += 2*board.Bit(contrast[1]/contrast[0] > alike) - 1
		}
	}
	return votes > 1
}

func (g *grid) corners() Corners {
	first, last := place(g.square.Min), place(g.square.Max.Sub(image.Pt(1, 1)))
	return Corners{g.Of(first), g.Of(XY{last.X, first.Y}), g.Of(last), g.Of(XY{first.X, last.Y})}
}

// sprout returns the points next to a seed, or nil if it is on no board.
func (e *eye) sprout(f Frame) *grid {
	const tries, fewest = 2, 7
	e.light = e.LightAround(f)
	for range tries {
		s := e.look(f)
		if f.At = s.at; !s.isOnBoard() {
			return nil
		}
	}
	g := &grid{sights: map[image.Point]sight{}}
	g.Perspective = &Perspective{f.Across.X, f.Down.X, f.At.X, f.Across.Y, f.Down.Y, f.At.Y}
	for range tries {
		if g.take(e, pointsOf(image.Rect(-1, -1, 2, 2))); len(g.matches()) < fewest {
			return nil
		}
	}
	return g
}

// take looks at some points, and fits the perspective to all that are on the board.
func (g *grid) take(e *eye, points []image.Point) {
	for _, p := range points {
		g.sights[p] = e.look(g.Frame(place(p)))
	}
	const fewest, stiffness = 6, 1e5
	if matches := g.matches(); len(matches) >= fewest {
		g.Perspective = Fit(matches, stiffness)
	}
}

// points lists those that have been looked at, row by row.
func (g *grid) points() []image.Point {
	return slices.SortedFunc(maps.Keys(g.sights), func(p, q image.Point) int { return 4*farthest*(p.Y-q.Y) + p.X - q.X })
}

func (g *grid) matches() (matches []Match) {
	for _, p := range g.points() {
		if s := g.sights[p]; s.isOnBoard() && s.off < mostOff {
			matches = append(matches, Match{place(p), s.at})
		}
	}
	return matches
}

// grow spreads a line at a time from the points that are on the board, so that the perspective is never far off.
func (g *grid) grow(e *eye) {
	for {
		var next []image.Point
		for _, m := range g.matches() {
			at := image.Pt(int(m.On.X), int(m.On.Y))
			for _, p := range pointsOf(image.Rect(-1, -1, 2, 2).Add(at)) {
				_, isSeen := g.sights[p]
				if !isSeen && max(p.X, -p.X, p.Y, -p.Y) <= farthest && !slices.Contains(next, p) {
					next = append(next, p)
				}
			}
		}
		if next == nil {
			return
		}
		g.take(e, next)
	}
}

// support is how well a rectangle of points bears out that it is on a board, from -1 to 1 for each.
func (g *grid) support(r image.Rectangle) (sum float64) {
	const ample = 3
	for _, p := range pointsOf(r) {
		if s, isSeen := g.sights[p]; isSeen {
			sum += math.Max(-1, math.Min(float64(s.outputs[network.OnBoard])/ample, 1))
		} else {
			sum--
		}
	}
	return sum
}

// share is the mean of that support.
func (g *grid) share(r image.Rectangle) float64 { return g.support(r) / float64(max(r.Dx()*r.Dy(), 1)) }

// board returns the square of a usual size that holds the points on the board best.
func (g *grid) board() (best image.Rectangle) {
	var seen image.Rectangle
	for _, p := range g.points() {
		seen = seen.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	most := 0.0
	for _, size := range Sizes {
		spare := image.Pt(max(seen.Dx()-size, 0)+1, max(seen.Dy()-size, 0)+1)
		for _, p := range pointsOf(image.Rectangle{seen.Min, seen.Min.Add(spare)}) {
			r := image.Rect(0, 0, size, size).Add(p)
			if support := g.support(r); support > most {
				best, most = r, support
			}
		}
	}
	return best
}

func (g *grid) isWhole() bool {
	const leastInside, leastInsideSmall, leastOnSide, mostBeyond, leastDrop = 0.4, 0.7, -0.25, 0.3, 0.35
	r := g.square
	isSmall := r.Dx() < slices.Max(Sizes)
	if g.share(r) < leastInside || isSmall && (g.share(r) < leastInsideSmall || g.runsOn) {
		return false
	}
	for _, outwards := range ways {
		side := g.side(outwards)
		onEdge := float32(0)
		for _, p := range pointsOf(side) {
			s := g.sights[p]
			if onEdge += s.outputs[network.OnEdge]; s.outputs[network.OnBoard] == -plain {
				return false // it is beyond the picture
			}
		}
		on, beyond := g.share(side), g.share(side.Add(outwards))
		if on < leastOnSide || beyond > mostBeyond && beyond > on-leastDrop || isSmall && onEdge < 0 {
			return false
		}
	}
	return true
}
