package picture

import (
	"image"
	"testing"
)

func near(p, q XY, within float64) bool { return p.Plus(-1, q).length() <= within }

var slanted = Corners{{30, 10}, {170, 20}, {200, 150}, {0, 140}}

func TestAPerspectiveTakesABoardToItsCorners(t *testing.T) {
	for i, on := range []XY{{}, {X: 8}, {8, 8}, {Y: 8}} {
		if got := slanted.Perspective(9).Of(on); !near(got, slanted[i], 1e-6) {
			t.Errorf("%v is seen at %v", on, got)
		}
	}
}

func TestAFrameLeadsToTheNextLines(t *testing.T) {
	f := (&Perspective{10, 2, 100, -1, 8, 50}).Frame(XY{3, 4})
	if f != (Frame{At: XY{138, 79}, Across: XY{10, -1}, Down: XY{2, 8}}) {
		t.Error(f)
	}
}

func TestStiffLinesConvergeLess(t *testing.T) {
	var matches []Match
	for _, p := range pointsOf(image.Rect(0, 0, 3, 3)) {
		matches = append(matches, Match{place(p), slanted.Perspective(3).Of(place(p))})
	}
	convergence := func(stiffness float64) float64 {
		return XY{Fit(matches, stiffness)[6], Fit(matches, stiffness)[7]}.length()
	}
	if free, stiff, rigid := convergence(0), convergence(1e4), convergence(1e12); stiff >= free || rigid > 1e-6 {
		t.Errorf("they converge by %g, %g and %g", free, stiff, rigid)
	}
}

func TestWhichCornersCanBeABoards(t *testing.T) {
	for corners, want := range map[Corners]bool{
		slanted: true,
		{slanted[1], slanted[0], slanted[2], slanted[3]}: false, // crossed
		{slanted[3], slanted[2], slanted[1], slanted[0]}: false, // mirrored
		{{0, 0}, {100, 0}, {40, 40}, {0, 100}}:           false, // dented
		{{0, 0}, {10, 0}, {10, 10}, {0, 10}}:             true,
		{{0, 0}, {9, 0}, {9, 9}, {0, 9}}:                 false, // too small
		{}:                                               false,
	} {
		if corners.AreConvex() != want {
			t.Errorf("%v: want %v", corners, want)
		}
	}
}
