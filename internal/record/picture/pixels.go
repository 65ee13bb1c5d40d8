package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"kifu/internal/record/picture/network"
)

// LongestSide is the most pixels that a picture is looked at with.
const LongestSide = 1280

// Pixels is a picture at several scales, each half as wide as the one before.
type Pixels struct{ levels []*image.RGBA }

// NewPixels shrinks a picture to at most LongestSide. It takes white to lie behind any part that is transparent.
func NewPixels(picture image.Image) *Pixels { return halvings(fitted(picture)) }

func halvings(level *image.RGBA) *Pixels {
	const smallest = 24
	p := &Pixels{[]*image.RGBA{level}}
	for min(level.Rect.Dx(), level.Rect.Dy()) >= 2*smallest {
		level = shrunk(level, 2)
		p.levels = append(p.levels, level)
	}
	return p
}

// fitted shrinks a picture by a whole factor, to at most LongestSide.
func fitted(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	return shrunk(picture, max((max(size.X, size.Y)+LongestSide-1)/LongestSide, 1))
}

// shrunk takes the mean of each square of so many pixels across. It converts only a strip at a time, to save memory.
func shrunk(picture image.Image, by int) *image.RGBA {
	bounds := picture.Bounds()
	small := image.NewRGBA(image.Rect(0, 0, max(bounds.Dx()/by, 1), max(bounds.Dy()/by, 1)))
	if photo, isJPEG := picture.(*image.YCbCr); isJPEG && by > 2 && min(bounds.Dx(), bounds.Dy()) >= by {
		shrinkPlanes(small, photo, by)
		return small
	}
	strip := image.NewRGBA(image.Rect(0, 0, small.Rect.Dx()*by, by))
	for y := range small.Rect.Dy() {
		draw.Draw(strip, strip.Rect, picture, bounds.Min.Add(image.Pt(0, y*by)), draw.Src)
		for x := range small.Rect.Dx() {
			var r, g, b int
			for row := range by {
				for pixels := strip.Pix[strip.PixOffset(x*by, row):][:4*by]; len(pixels) >= 4; pixels = pixels[4:] {
					white := 0xff - int(pixels[3])
					r, g, b = r+int(pixels[0])+white, g+int(pixels[1])+white, b+int(pixels[2])+white
				}
			}
			copy(small.Pix[small.PixOffset(x, y):],
				[]uint8{uint8(r / (by * by)), uint8(g / (by * by)), uint8(b / (by * by)), 0xff})
		}
	}
	return small
}

// shrinkPlanes is quicker for a large JPEG. It takes the mean of the brightness alone, and the hue from the middle.
func shrinkPlanes(small *image.RGBA, photo *image.YCbCr, by int) {
	for i := range len(small.Pix) / 4 {
		from, sum := photo.Rect.Min.Add(image.Pt(i%small.Rect.Dx(), i/small.Rect.Dx()).Mul(by)), 0
		for row := range by {
			for _, level := range photo.Y[photo.YOffset(from.X, from.Y+row):][:by] {
				sum += int(level)
			}
		}
		hue, pixel := photo.COffset(from.X+by/2, from.Y+by/2), small.Pix[4*i:][:4]
		pixel[0], pixel[1], pixel[2] = color.YCbCrToRGB(uint8(sum/(by*by)), photo.Cb[hue], photo.Cr[hue])
		pixel[3] = 0xff
	}
}

// Size returns the width and the height after shrinking.
func (p *Pixels) Size() XY { return XY{float64(p.levels[0].Rect.Dx()), float64(p.levels[0].Rect.Dy())} }

func (p *Pixels) has(at XY) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < p.Size().X && at.Y < p.Size().Y
}

// colorAt blends the four pixels around a place of one level. Beyond the edge, the last pixels go on.
func colorAt(level *image.RGBA, at XY) (rgb [3]float32) {
	x, y := inside(at.X-0.5, level.Rect.Dx()), inside(at.Y-0.5, level.Rect.Dy())
	const one = 256
	right, below := int(one*(x-math.Floor(x))), int(one*(y-math.Floor(y)))
	first, last := level.PixOffset(int(x), int(y)), len(level.Pix)-1
	for c := range rgb {
		pixel := func(offset int) int { return int(level.Pix[min(first+offset+c, last)]) }
		upper, lower := pixel(0)*(one-right)+pixel(4)*right, pixel(level.Stride)*(one-right)+pixel(level.Stride+4)*right
		rgb[c] = float32(upper*(one-below)+lower*below) / (one * one)
	}
	return rgb
}

// inside brings a coordinate between the first pixel and the last. It does so for one that is no number, too.
func inside(x float64, pixels int) float64 {
	if x > 0 {
		return min(x, float64(pixels-1))
	}
	return 0
}

// level returns the one whose pixels are about so far apart, and its scale.
func (p *Pixels) level(spacing float64) (*image.RGBA, float64) {
	i, scale := 0, 1.0
	for ; i+1 < len(p.levels) && mul(spacing, scale) > math.Sqrt2; i++ {
		scale /= 2
	}
	return p.levels[i], scale
}

// Light is how bright the brightest parts of a board are, in each colour.
type Light [3]float32

// LightAround measures the light within a few lines of a place.
func (p *Pixels) LightAround(f Frame) (light Light) {
	const reach, steps, least = 4.0, 12, 16
	level, scale := p.level(f.Across.length() / 3)
	var values [3][]float32
	for i := range steps * steps {
		at := f.At.Plus(reach*(2*float64(i%steps)/(steps-1)-1), f.Across).Plus(reach*(2*float64(i/steps)/(steps-1)-1), f.Down)
		for c, value := range colorAt(level, XY{}.Plus(scale, at)) {
			values[c] = append(values[c], value)
		}
	}
	for c := range light {
		slices.Sort(values[c])
		light[c] = values[c][steps*steps*19/20]
	}
	// Some of the brightest colour goes into each, or wood would look as white as a stone.
	brightest := slices.Max(light[:])
	for c := range light {
		light[c] = (light[c]+brightest)/2 + least
	}
	return light
}

// patchLines is how many spacings of the lines a patch is wide.
const patchLines = 2.4

// Patch straightens the picture around a frame.
func (p *Pixels) Patch(patch *network.Patch, f Frame, light Light) {
	const step = patchLines / network.Side
	level, scale := p.level(step * math.Sqrt(math.Abs(f.Across.cross(f.Down))))
	for y := range network.Side {
		row := f.At.Plus(step*(float64(y)-(network.Side-1)/2.0), f.Down)
		for x := range network.Side {
			at := row.Plus(step*(float64(x)-(network.Side-1)/2.0), f.Across)
			for c, value := range colorAt(level, XY{}.Plus(scale, at)) {
				patch[(y*network.Side+x)*network.Channels+c] = (value + value - light[c]) / light[c]
			}
		}
	}
}
