package picture

import (
	"image"
	"image/color"
	"math"
	"testing"

	"kifu/internal/record/picture/network"
)

func painted(width, height int, paint func(x, y int) color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for _, p := range pointsOf(picture.Rect) {
		picture.Set(p.X, p.Y, paint(p.X, p.Y))
	}
	return picture
}

// In a ramp, red tells how far right a pixel is, and green how far down.
func ramp(x, y int) color.Color { return color.RGBA{uint8(2 * x), uint8(2 * y), 7, 0xff} }

func isAbout(got, want [3]float32, within float64) bool {
	return max(math.Abs(float64(got[0]-want[0])), math.Abs(float64(got[1]-want[1])),
		math.Abs(float64(got[2]-want[2]))) <= within
}

func TestTheScalesOfAPicture(t *testing.T) {
	for size, want := range map[image.Point]struct {
		first  XY
		levels int
	}{
		{1280, 47}: {XY{1280, 47}, 1}, {1281, 96}: {XY{640, 48}, 2},
		{200, 2560}: {XY{100, 1280}, 3}, {4000, 2}: {XY{1000, 1}, 1},
	} {
		p := NewPixels(image.NewGray(image.Rectangle{Max: size}))
		if p.Size() != want.first || len(p.levels) != want.levels {
			t.Errorf("%v becomes %v, at %d scales", size, p.Size(), len(p.levels))
		}
	}
}

func TestShrinkingTakesMeans(t *testing.T) {
	part := painted(40, 40, ramp).SubImage(image.Rect(10, 20, 22, 29))
	if small := shrunk(part, 3); small.Rect.Size() != image.Pt(4, 3) || small.At(2, 1) != ramp(17, 24) {
		t.Errorf("%v, %v", small.Rect, small.At(2, 1))
	}
	halfClear := painted(2, 2, func(x, _ int) color.Color { return color.RGBA{0, 0, uint8(55 * x), uint8(0xff * x)} })
	if got := shrunk(halfClear, 2).At(0, 0); got != (color.RGBA{127, 127, 155, 0xff}) {
		t.Errorf("what is half transparent becomes %v", got)
	}
}

func TestAJPEGShrinksAsAnyPictureDoes(t *testing.T) {
	photo := image.NewYCbCr(image.Rect(6, 9, 36, 33), image.YCbCrSubsampleRatio444)
	for _, p := range pointsOf(photo.Rect) {
		at := photo.YOffset(p.X, p.Y)
		photo.Y[at], photo.Cb[at], photo.Cr[at] = uint8(60+2*p.X+p.Y), uint8(80+2*p.X), uint8(80+2*p.Y)
	}
	quick, plain := shrunk(photo, 3), shrunk(struct{ image.Image }{photo}, 3)
	for _, p := range pointsOf(plain.Rect) {
		at := place(p).Plus(0.5, XY{1, 1})
		if got, want := colorAt(quick, at), colorAt(plain, at); !isAbout(got, want, 2) || quick.RGBAAt(p.X, p.Y).A != 0xff {
			t.Fatalf("%v is %v, want %v", p, got, want)
		}
	}
}

func TestColorsBetweenAndBeyondPixels(t *testing.T) {
	p := NewPixels(painted(20, 10, ramp))
	for _, c := range []struct {
		at       XY
		want     [3]float32
		isInside bool
	}{
		{XY{3.5, 4.5}, [3]float32{6, 8, 7}, true}, {XY{3.75, 5.25}, [3]float32{6.5, 9.5, 7}, true},
		{XY{}, [3]float32{0, 0, 7}, true}, {XY{-5, 2}, [3]float32{0, 3, 7}, false}, {XY{2, -1}, [3]float32{3, 0, 7}, false},
		{XY{20, 5}, [3]float32{38, 9, 7}, false}, {XY{19.9, 10}, [3]float32{38, 18, 7}, false},
		{XY{math.NaN(), math.Inf(1)}, [3]float32{0, 18, 7}, false},
	} {
		if got := colorAt(p.levels[0], c.at); got != c.want || p.has(c.at) != c.isInside {
			t.Errorf("%v is %v, and inside: %v", c.at, got, p.has(c.at))
		}
	}
}

func TestWideStepsAreTakenAtASmallScale(t *testing.T) {
	p := NewPixels(painted(100, 100, ramp))
	for spacing, want := range map[float64]float64{0.3: 1, 1.4: 1, 1.5: 0.5, 2.8: 0.5, 3: 0.25, 50: 0.25} {
		if level, scale := p.level(spacing); scale != want || float64(level.Rect.Dx()) != 100*want {
			t.Errorf("steps of %g pixels are taken at %g", spacing, scale)
		}
	}
}

func TestTheLightIsThatOfTheBrightPartsNearby(t *testing.T) {
	wood, white := color.RGBA{200, 160, 80, 0xff}, color.RGBA{240, 240, 240, 0xff}
	onWood, onWhite := Light{216, 196, 156}, Light{256, 256, 256}
	for name, c := range map[string]struct {
		white image.Rectangle
		want  Light
	}{
		"bare wood":                {image.Rectangle{}, onWood},
		"a glint":                  {image.Rect(48, 48, 53, 53), onWood},
		"a white table far off":    {image.Rect(0, 0, 100, 32), onWood},
		"the same to the right":    {image.Rect(68, 0, 100, 100), onWood},
		"white stones to the left": {image.Rect(0, 0, 37, 100), onWhite},
		"to the right":             {image.Rect(63, 0, 100, 100), onWhite},
		"above":                    {image.Rect(0, 0, 100, 37), onWhite},
		"below":                    {image.Rect(0, 63, 100, 100), onWhite},
	} {
		p := NewPixels(painted(100, 100, func(x, y int) color.Color {
			return map[bool]color.Color{true: white, false: wood}[image.Pt(x, y).In(c.white)]
		}))
		if got := p.LightAround(Frame{XY{50, 50}, XY{X: 4}, XY{Y: 4}}); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAPatchIsStraightened(t *testing.T) {
	p, patch := NewPixels(painted(128, 128, ramp)), new(network.Patch)
	for _, f := range []Frame{{XY{60, 50}, XY{X: 10}, XY{Y: 10}}, {XY{64, 66}, XY{4, 25}, XY{-22, 3}}} {
		p.Patch(patch, f, Light{200, 100, 14})
		for _, pixel := range pointsOf(image.Rect(0, 0, network.Side, network.Side)) {
			lines := XY{-patchLines / 2, -patchLines / 2}.Plus(patchLines/network.Side, place(pixel).Plus(0.5, XY{1, 1}))
			at := f.At.Plus(lines.X, f.Across).Plus(lines.Y, f.Down)
			want := [3]float32{float32(2*at.X-1)/100 - 1, float32(2*at.Y-1)/50 - 1, 0}
			if got := [3]float32(patch[(pixel.Y*network.Side+pixel.X)*network.Channels:]); !isAbout(got, want, 0.005) {
				t.Fatalf("%v: %v is %v, want %v", f, pixel, got, want)
			}
		}
	}
}
