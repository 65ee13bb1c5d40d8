package picture

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"kifu/internal/record/picture/network"
)

// sighted returns a grid whose points in a square are plainly on a board, and those around it plainly not.
func sighted(square image.Rectangle) *grid {
	g := &grid{Perspective: &Perspective{10, 0, 50, 0, 10, 70}, sights: map[image.Point]sight{}, square: square}
	g.see(square.Inset(-1), network.OnBoard, -3)
	g.see(square, network.OnBoard, 3)
	g.see(square, network.OnEdge, 1)
	g.see(square.Inset(1), network.OnEdge, -1)
	return g
}

func (g *grid) see(r image.Rectangle, output int, odds float32) {
	for _, p := range pointsOf(r) {
		s := g.sights[p]
		s.outputs[output] = odds
		g.sights[p] = s
	}
}

func TestTheSquareThatHoldsThePointsBest(t *testing.T) {
	for _, size := range Sizes {
		square := image.Rect(0, 0, size, size).Sub(image.Pt(3, 6))
		g := sighted(square)
		g.see(image.Rect(0, 0, 3, 2), network.OnBoard, -3)      // a hand on the board
		g.see(image.Rect(-4, -2, -3, 2), network.OnBoard, 9)    // loose stones beside it
		g.see(image.Rect(-6, -9, -5, -8), network.OnBoard, 0.5) // and one further off
		last := float64(10 * (size - 1))
		want := Corners{{20, 10}, {20 + last, 10}, {20 + last, 10 + last}, {20, 10 + last}}
		if g.board() != square || g.corners() != want {
			t.Errorf("%v is taken for %v, with the corners %v", g.board(), square, g.corners())
		}
	}
	nine := image.Rect(0, 0, 9, 9)
	g := sighted(nine)
	if g.see(nine, network.OnBoard, -1); !g.board().Empty() {
		t.Errorf("%v is found on a bare table", g.board())
	}
	if g.see(nine, network.OnBoard, 1.5); g.share(nine) != 0.5 || g.support(nine.Add(image.Pt(30, 0))) != -81 {
		t.Errorf("the points bear it out by %g", g.share(nine))
	}
}

func TestWhenABoardIsWhole(t *testing.T) {
	type change struct {
		where  func(*grid, image.Point) image.Rectangle
		output int
		odds   float32
	}
	side := (*grid).side
	all := func(g *grid, _ image.Point) image.Rectangle { return g.square }
	beyond := func(g *grid, way image.Point) image.Rectangle { return g.side(way).Add(way) }
	for name, c := range map[string]struct {
		changes      []change
		small, large bool
	}{
		"plain":                        {nil, true, true},
		"faint":                        {[]change{{all, network.OnBoard, 1.5}}, false, true},
		"hardly there":                 {[]change{{all, network.OnBoard, 1}}, false, false},
		"a doubtful side":              {[]change{{side, network.OnBoard, -0.5}}, true, true},
		"a side on the table":          {[]change{{side, network.OnBoard, -1}}, false, false},
		"a side beyond the picture":    {[]change{{side, network.OnBoard, -plain}}, false, false},
		"a side that is no first line": {[]change{{side, network.OnEdge, -1}}, false, true},
		"a line beyond a side":         {[]change{{beyond, network.OnBoard, 2.5}}, false, false},
		"a margin that is like a line": {[]change{{beyond, network.OnBoard, 1.5}}, true, true},
		"both faint":                   {[]change{{side, network.OnBoard, 1.5}, {beyond, network.OnBoard, 1.2}}, false, false},
	} {
		for size, want := range map[int]bool{13: c.small, 19: c.large} {
			for _, way := range ways {
				g := sighted(image.Rect(0, 0, size, size))
				for _, one := range c.changes {
					g.see(one.where(g, way), one.output, one.odds)
				}
				if g.isWhole() != want {
					t.Errorf("%s, with %d lines, towards %v: want %v", name, size, way, want)
				}
			}
		}
	}
}

func TestLinesThatRunToTheEdgeOfThePicture(t *testing.T) {
	// The points of the board are 20 pixels apart, and the picture ends 15 pixels beyond them.
	for _, stubs := range ways {
		for _, ink := range []uint8{20, 250} {
			board := image.Rect(14, 14, 176, 176)
			lined := board.Union(board.Add(stubs.Mul(20)))
			e := &eye{light: Light{200, 200, 200}, Pixels: NewPixels(painted(190, 190, func(x, y int) color.Color {
				isLine := min(math.Abs(float64(x%20)-14.5), math.Abs(float64(y%20)-14.5)) < 1
				return color.Gray{map[bool]uint8{true: ink, false: 150}[isLine && image.Pt(x, y).In(lined)]}
			}))}
			g := sighted(image.Rect(0, 0, 9, 9))
			g.Perspective = &Perspective{20, 0, 15, 0, 20, 15}
			for p, s := range g.sights {
				s.at = g.Of(place(p))
				g.sights[p] = s
			}
			for _, way := range ways {
				if got := e.linesRunOn(g, way); got != (way == stubs) {
					t.Errorf("lines run on towards %v, and towards %v it is %v", stubs, way, got)
				}
			}
			if g.see(g.side(stubs), network.Black, 5); e.linesRunOn(g, stubs) {
				t.Errorf("lines are seen under the stones towards %v", stubs)
			}
		}
	}
}

func TestAPointIsLookedAtWhileItsStoneIsInThePicture(t *testing.T) {
	e := &eye{Pixels: NewPixels(image.NewGray(image.Rect(0, 0, 100, 100))), network: Fitted(), light: Light{99, 99, 99}}
	for at, isSeen := range map[XY]bool{
		{50, 50}: true, {-2, -2}: true, {102, 102}: true, {1, 99}: true, {-4, 50}: false, {50, 104}: false,
	} {
		s := e.look(Frame{at, XY{X: 10}, XY{Y: 10}})
		if (s.outputs[network.OnBoard] != -plain) != isSeen {
			t.Errorf("%v: %v", at, s)
		}
	}
}

func TestPointsAreListedRowByRow(t *testing.T) {
	square := image.Rect(-farthest, -3, farthest, 3)
	if got := sighted(square).points(); !slices.Equal(got, pointsOf(square.Inset(-1))) {
		t.Error(got)
	}
}

// Squared paper that is wider than any board must not be followed to its end.
func TestAGridGrowsNoFurtherThanABoardReaches(t *testing.T) {
	paper := painted(500, 500, func(x, y int) color.Color {
		return map[bool]color.RGBA{true: {40, 30, 20, 0xff}, false: {220, 180, 100, 0xff}}[x%11 == 5 || y%11 == 5]
	})
	e := &eye{Pixels: NewPixels(paper), network: Fitted()}
	g := e.sprout(Frame{XY{249, 246}, XY{X: 11}, XY{Y: 11}})
	g.grow(e)
	reach := image.Rect(-farthest, -farthest, farthest+1, farthest+1)
	if !slices.Equal(g.points(), pointsOf(reach)) || e.looks < len(g.sights) || !near(g.Of(XY{}), XY{247.5, 247.5}, 1) {
		t.Errorf("%d looks at %d points around %v", e.looks, len(g.sights), g.Of(XY{}))
	}
}
