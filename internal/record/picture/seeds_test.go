package picture

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

// ruled draws lines across a part of a picture, with these ways from one crossing to the next.
func ruled(part image.Rectangle, across, down XY) *Pixels {
	return NewPixels(painted(240, 200, func(x, y int) color.Color {
		at := XY{float64(x), float64(y)}
		lines := XY{at.cross(down) / across.cross(down), across.cross(at) / across.cross(down)}
		fromLine := min(math.Abs(lines.X-math.Round(lines.X)), math.Abs(lines.Y-math.Round(lines.Y)))
		if !image.Pt(x, y).In(part) {
			return color.White
		}
		return color.Gray{uint8(255 * min(fromLine/0.15, 1))}
	}))
}

func TestTheLinesGiveASeed(t *testing.T) {
	whole := image.Rect(0, 0, 240, 200)
	for name, c := range map[string]struct {
		part         image.Rectangle
		across, down XY
	}{
		"fine lines":         {whole, XY{X: 7.4}, XY{Y: 7.4}},
		"wide ones":          {whole, XY{X: 30}, XY{Y: 30}},
		"foreshortened":      {whole, XY{X: 19}, XY{Y: 13}},
		"turned left":        {whole, XY{16, -5}, XY{5, 16}},
		"turned right":       {whole, XY{16, 7}, XY{-7, 16}},
		"sheared":            {whole, XY{X: 17}, XY{5, 15}},
		"at the top right":   {image.Rect(160, 10, 230, 80), XY{X: 8.6}, XY{Y: 8.6}},
		"at the bottom left": {image.Rect(10, 120, 80, 190), XY{X: 8.6}, XY{Y: 8.6}},
	} {
		seeds := ruled(c.part, c.across, c.down).seeds()
		fits := func(s seed) bool {
			within := 0.04 * c.across.length()
			return near(s.Across, c.across, within) && near(s.Down, c.down, within) &&
				image.Pt(int(s.At.X), int(s.At.Y)).In(c.part)
		}
		if !slices.ContainsFunc(seeds, fits) || seeds[0].likeness <= seeds[len(seeds)-1].likeness {
			t.Errorf("%s: the seeds are %v", name, seeds)
		}
	}
	if seeds := ruled(image.Rectangle{}, XY{X: 9}, XY{Y: 9}).seeds(); seeds != nil {
		t.Errorf("a blank picture has the seeds %v", seeds)
	}
}

func TestEdgesAreWhereAPictureChanges(t *testing.T) {
	for _, dot := range []color.RGBA{{109, 103, 104, 0xff}, {91, 97, 96, 0xff}} {
		edges := edgesOf(painted(4, 4, func(x, y int) color.Color {
			return map[bool]color.Color{true: dot, false: color.Gray{100}}[x == 2 && y == 1]
		}))
		// The dot differs by 16 from each neighbour.
		want := []int32{0, 0, 16, 0, 0, 16, 22, 0, 0, 0, 0, 0, 0, 0, 0, 0}
		if !slices.Equal(edges.values, want) {
			t.Errorf("%v gives %v", dot, edges.values)
		}
	}
	half := field{5, 4, []int32{1, 3, 8, 8, 99, 5, 7, 8, 8, 99, 0, 0, 1, 2, 99, 0, 40, 3, 6, 99}}.halved()
	if half.width != 2 || half.height != 2 || !slices.Equal(half.values, []int32{4, 8, 10, 3}) {
		t.Errorf("halved, they are %v", half)
	}
}

func TestAWindowIsLikeItselfOneLineOn(t *testing.T) {
	edges := edgesOf(ruled(image.Rect(100, 60, 200, 160), XY{X: 6}, XY{Y: 9}).levels[0])
	l := edges.likeness(image.Rect(120, 80, 120+window, 80+window))
	for shift, isAlike := range map[image.Point]bool{
		{}: true, {6, 0}: true, {-6, 0}: true, {0, 9}: true, {6, -9}: true, {-6, -9}: true, {3, 4}: false, {9, -5}: false,
	} {
		if got := l[noShift+shift.Y][noShift+shift.X]; got > 1 || got > 0.6 != isAlike {
			t.Errorf("shifted by %v, its likeness is %g", shift, got)
		}
	}
}

// hilly gives a likeness with a hill around each of some shifts, the highest first.
func hilly(shifts ...XY) *likeness {
	l := new(likeness)
	for _, p := range pointsOf(image.Rect(0, 0, len(l), len(l))) {
		at := place(p.Sub(image.Pt(noShift, noShift)))
		for i, shift := range shifts {
			from := min(at.Plus(-1, shift).length(), at.Plus(1, shift).length())
			l[p.Y][p.X] = max(l[p.Y][p.X], 0.9-0.05*float64(i)-0.2*from*from)
		}
	}
	return l
}

func TestPeaksAreFoundBetweenPixels(t *testing.T) {
	want := []XY{{-10.8, 2.3}, {6.25, 0}, {0.4, 10.9}, {Y: 4}}
	peaks := hilly(append(want, XY{2, 1})...).peaks() // the last is too short for a line's spacing
	if !slices.EqualFunc(peaks, want, func(p peak, shift XY) bool { return near(p.shift, shift, 1e-9) }) {
		t.Errorf("the peaks are %v", peaks)
	}
}

func TestOnlySquarishPairsAreSeeds(t *testing.T) {
	for name, c := range map[string]struct {
		shifts []XY
		want   []Frame
	}{
		"a square":         {[]XY{{Y: 6}, {X: 6}}, []Frame{{Across: XY{X: 6}, Down: XY{Y: 6}}}},
		"turned":           {[]XY{{-8, 3}, {3, 8}}, []Frame{{Across: XY{8, -3}, Down: XY{3, 8}}}},
		"too long":         {[]XY{{X: 5}, {Y: 10}}, nil},
		"a side, diagonal": {[]XY{{X: 6}, {6, 6}}, nil},
		"stripes":          {[]XY{{X: 5}, {X: 10}}, nil},
	} {
		got := hilly(c.shifts...).seeds()
		if !slices.EqualFunc(got, c.want, func(s seed, f Frame) bool { return s.Frame == f }) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestUnevenLightIsNoDetail(t *testing.T) {
	even := edgesOf(ruled(image.Rect(0, 0, 240, 200), XY{X: 6}, XY{Y: 9}).levels[0])
	uneven := field{even.width, even.height, slices.Clone(even.values)}
	for i := range uneven.values {
		uneven.values[i] += int32(3*(i%even.width) + 5*(i/even.width))
	}
	if within := image.Rect(50, 60, 50+window, 60+window); *even.likeness(within) != *uneven.likeness(within) {
		t.Error("a steady rise across the picture changes how like itself it is")
	}
}
