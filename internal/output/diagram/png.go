package diagram

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// scale doubles the SVG's pixels, for print and dense screens.
const scale = 2

func (p *Picture) png(out *bytes.Buffer) error {
	typeface, err := opentype.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	size := p.size()
	r := raster{image: image.NewRGBA(image.Rect(0, 0, int(size.x*scale), int(size.y*scale))), font: typeface}
	title := p.Title
	if strings.ContainsFunc(title, func(c rune) bool { glyph, _ := typeface.GlyphIndex(nil, c); return glyph == 0 }) {
		title = p.Plain
	}
	p.paint(&r, title)
	if r.err != nil {
		return r.err
	}
	return png.Encode(out, r.image)
}

type raster struct {
	image *image.RGBA
	font  *opentype.Font
	err   error
}

// fill paints the first outline, less any that wind the other way inside it.
func (r *raster) fill(ink color.NRGBA, outlines ...[]xy) {
	var box image.Rectangle
	for _, p := range outlines[0] {
		x, y := int(p.x*scale), int(p.y*scale)
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	box = box.Intersect(r.image.Bounds())
	pen := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, outline := range outlines {
		draw := pen.MoveTo
		for _, p := range outline {
			draw(float32(p.x*scale)-float32(box.Min.X), float32(p.y*scale)-float32(box.Min.Y))
			draw = pen.LineTo
		}
		pen.ClosePath()
	}
	pen.Draw(r.image, box, image.NewUniform(ink), image.Point{})
}

func circle(centre xy, radius float64) []xy {
	outline := make([]xy, 64)
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(outline)))
		outline[i] = xy{centre.x + radius*cos, centre.y + radius*sin}
	}
	return outline
}

func (r *raster) polygon(fill color.NRGBA, corners ...xy) { r.fill(fill, corners) }

func (r *raster) disc(fill color.NRGBA, centre xy, radius float64) {
	r.fill(fill, circle(centre, radius))
}

func (r *raster) ring(ink color.NRGBA, centre xy, radius, width float64) {
	hole := circle(centre, radius-width/2)
	slices.Reverse(hole)
	r.fill(ink, circle(centre, radius+width/2), hole)
}

func (r *raster) text(ink color.NRGBA, at xy, size float64, align alignment, text string) {
	face, err := opentype.NewFace(r.font, &opentype.FaceOptions{Size: size * scale, DPI: 72})
	if err != nil {
		r.err = err
		return
	}
	pen := font.Drawer{
		Dst:  r.image,
		Src:  image.NewUniform(ink),
		Face: face,
		Dot:  fixed.P(int(at.x*scale), int((at.y+baseline*size)*scale)),
	}
	pen.Dot.X -= pen.MeasureString(text) * fixed.Int26_6(align) / 2
	pen.DrawString(text)
}
