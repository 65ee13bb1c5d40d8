package render

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"kifu/internal/record/picture"
	"kifu/rules"
)

// A scene is a label for fitting, so what it says must be what its picture shows.
func TestAPictureShowsWhatItsSceneSays(t *testing.T) {
	const size, width = 9, 150
	for seed := range uint64(24) {
		stones := Stones(rand.New(rand.NewPCG(seed, 1)), size)
		stones[0], stones[size*size-1] = rules.Black, rules.White
		isScreen := seed%2 == 0
		s := Draw(seed, stones, width, isScreen)
		var sums, counts [3]float64
		for i, c := range s.Stones {
			at := s.Corners.Perspective(size).Of(picture.XY{X: float64(i % size), Y: float64(i/size) + 0.25})
			sums[c] += float64(color.GrayModel.Convert(s.Image.At(int(at.X), int(at.Y))).(color.Gray).Y)
			counts[c]++
		}
		if black, white := sums[rules.Black]/counts[rules.Black], sums[rules.White]/counts[rules.White]; black+40 > white {
			t.Errorf("scene %d: black stones have the brightness %.0f, and white ones %.0f", seed, black, white)
		}
		isCut := func(c picture.XY) bool { return min(c.X, c.Y) < 5 || max(c.X, c.Y) > width-5 }
		isSquare := s.Corners[0].Y == s.Corners[1].Y && s.Corners[0].X == s.Corners[3].X
		if !s.Corners.AreConvex() || slices.ContainsFunc(s.Corners[:], isCut) || isSquare != isScreen ||
			distance(s.Corners[0], s.Corners[1]) < width/3 {
			t.Errorf("scene %d has the corners %v", seed, s.Corners)
		}
		if seed < 2 && !reflect.DeepEqual(s, Draw(seed, stones, width, isScreen)) {
			t.Errorf("scene %d is drawn differently the second time", seed)
		}
	}
}

func TestBoardsAreSparseOrFull(t *testing.T) {
	fewest, most, black, all := 361, 0, 0, 0
	for seed := range uint64(60) {
		var counts [3]int
		for _, c := range Stones(rand.New(rand.NewPCG(seed, 2)), 19) {
			counts[c]++
		}
		stones := 361 - counts[rules.Empty]
		fewest, most, black, all = min(fewest, stones), max(most, stones), black+counts[rules.Black], all+stones
	}
	if share := float64(black) / float64(all); fewest > 361/3 || most < 230 || share < 0.45 || share > 0.6 {
		t.Errorf("they have from %d to %d stones, of which %.2f are black", fewest, most, share)
	}
}

var wood, table, ink, slate, shell = rgb{0.8, 0.6, 0.2}, rgb{0, 0.4, 0}, grey(0.3), grey(0.2), grey(0.9)

// plainStudio has a board of 9 lines in flat light, with a black stone on 1, 1 and a white one a little off 5, 2.
func plainStudio() *studio {
	return &studio{
		Rand: rand.New(rand.NewPCG(1, 1)), size: 9, isScreen: true,
		wood: wood, table: table, ink: ink, stones: [3]rgb{rules.Black: slate, rules.White: shell},
		margin: 0.8, lineWidth: 0.06, radius: 0.45, textSize: 0.05,
		pieces: map[image.Point]piece{
			{1, 1}: {color: rules.Black}, {5, 2}: {color: rules.White, off: picture.XY{X: 0.2}}, {6, 6}: {mark: rules.White},
		},
	}
}

func TestWhatIsPaintedWhere(t *testing.T) {
	sunny := func(s *studio) { s.sun, s.shadow = picture.XY{X: -0.2}, 0.5 }
	glaring := func(s *studio) { s.isScreen, s.glare, s.glareAt = false, 0.5, picture.XY{X: 3.5, Y: 6.5} }
	dusky := func(s *studio) { s.isScreen, s.dusk, s.shadeAt = false, 0.5, picture.XY{X: 7.5, Y: 7.5} }
	for name, c := range map[string]struct {
		light func(*studio)
		x, y  float64
		want  rgb
	}{
		"a square":                    {nil, 2.5, 6.5, wood},
		"a line across":               {nil, 2.5, 7.02, ink},
		"a line down":                 {nil, 7.98, 4.5, ink},
		"beside a line":               {nil, 2.5, 7.05, wood},
		"a star point":                {nil, 3.06, 3.06, ink},
		"another point":               {nil, 3.06, 4.06, wood},
		"the margin on the left":      {nil, -0.7, 4, wood},
		"the margin below":            {nil, 4, 8.7, wood},
		"the table above":             {nil, 4, -0.9, table},
		"the table on the right":      {nil, 8.9, 4, table},
		"a black stone":               {nil, 0.7, 0.7, slate},
		"beyond it":                   {nil, 1.35, 1.35, wood},
		"a stone that lies askew":     {nil, 5.6, 2.1, shell},
		"what that leaves bare":       {nil, 4.7, 2.1, wood},
		"a mark":                      {nil, 6.15, 5.85, shell},
		"beyond that":                 {nil, 6.2, 5.85, wood},
		"an outline":                  {func(s *studio) { s.outline = 0.05 }, 5.2, 2.42, grey(0.1)},
		"within it":                   {func(s *studio) { s.outline = 0.05 }, 5.2, 2.38, shell},
		"a shadow":                    {sunny, 1.5, 1.1, wood.times(0.5)},
		"the side of the sun":         {sunny, 0.5, 1.1, wood},
		"a highlight":                 {func(s *studio) { s.sun, s.gloss = picture.XY{X: -0.2}, 0.5 }, 0.76, 1, grey(0.6)},
		"the rim of a rounded stone":  {func(s *studio) { s.roundness = 0.25 }, 5.2, 2.4, shell.times(0.88)},
		"a glare":                     {glaring, 3.5, 6.5, rgb{0.9, 0.8, 0.6}},
		"far from it":                 {glaring, 6.5, 6.5, wood},
		"the shade":                   {dusky, 7.5, 6.5, wood.times(0.5)},
		"halfway out of it":           {dusky, 7.5, 4.5, wood.times(0.75)},
		"the light on the other side": {dusky, 3.5, 4.5, wood},
	} {
		s := plainStudio()
		if c.light != nil {
			c.light(s)
		}
		got := s.colorAt(picture.XY{X: c.x, Y: c.y}, 0.01)
		if !slices.EqualFunc(got[:], c.want[:], func(a, b float64) bool { return math.Abs(a-b) < 0.015 }) {
			t.Errorf("%s is %.2f, want %.2f", name, got, c.want)
		}
	}
}

func TestANumberStaysOnItsStone(t *testing.T) {
	for _, label := range []string{"8", "88", "888"} {
		var inked image.Rectangle
		for i := range 100 * 100 {
			if x, y := i%100-50, i/100-50; plainStudio().isInked(label, picture.XY{X: float64(x) / 100, Y: float64(y) / 100}) {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if !inked.In(image.Rect(-43, -30, 43, 30)) || !image.Rect(-10*len(label), -15, 10*len(label), 15).In(inked) {
			t.Errorf("%s covers %v", label, inked)
		}
	}
}

func TestOnlyTheGivenStonesLieOnTheBoard(t *testing.T) {
	stones, seen := Stones(rand.New(rand.NewPCG(3, 3)), 9), map[string]bool{}
	for seed := range uint64(40) {
		s := plainStudio()
		s.Rand, s.isScreen = rand.New(rand.NewPCG(seed, 4)), seed%2 == 0
		s.lay(stones)
		for at, p := range s.pieces {
			isOn, isStone := at.In(image.Rect(0, 0, 9, 9)), p.color != rules.Empty
			isName := !isOn && p.label != ""
			if isOn && p.color != stones[9*at.Y+at.X] || !isOn && isStone && (s.isScreen || at.In(image.Rect(-1, -1, 10, 10))) ||
				isName && (at.In(image.Rect(0, -1, 9, 10)) == at.In(image.Rect(-1, 0, 10, 9)) || s.margin < 1.3) ||
				p.mark != rules.Empty && (isStone || !s.isScreen) || isOn && p.label != "" && !s.isScreen {
				t.Fatalf("scene %d has %+v on %v", seed, p, at)
			}
			for kind, is := range map[string]bool{
				"loose stones": !isOn && isStone, "numbers": isStone && p.label != "", "marks": p.mark != rules.Empty,
				"C above": at == image.Pt(2, -1) && p.label == "C", "7 on the right": at == image.Pt(9, 2) && p.label == "7",
			} {
				seen[kind] = seen[kind] || is
			}
		}
	}
	for kind, isSeen := range seen {
		if !isSeen {
			t.Errorf("no scene has %s", kind)
		}
	}
}
