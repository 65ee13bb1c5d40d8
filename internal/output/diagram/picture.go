package diagram

import (
	"cmp"
	"image/color"
	"strconv"

	"kifu/internal/output/safe"
	"kifu/rules"
	"kifu/scoring"
)

// canvas is what SVG and PNG have in common. Text is centred on y, and on x if centred is set.
type canvas interface {
	polygon(fill color.NRGBA, corners ...xy)
	disc(fill color.NRGBA, centre xy, radius float64)
	ring(ink color.NRGBA, centre xy, radius, width float64)
	text(ink color.NRGBA, at xy, size float64, centred bool, text string)
}

type xy struct{ x, y float64 }

var (
	paper    = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	kaya     = color.NRGBA{0xe6, 0xbd, 0x73, 0xff}
	lineInk  = color.NRGBA{0x4a, 0x38, 0x1a, 0xff}
	slate    = color.NRGBA{0x1b, 0x1b, 0x1d, 0xff}
	shell    = color.NRGBA{0xfb, 0xfa, 0xf5, 0xff}
	shadow   = color.NRGBA{0, 0, 0, 0x38}
	red      = color.NRGBA{0xd6, 0x28, 0x28, 0xff}
	blue     = color.NRGBA{0x1d, 0x6f, 0xe0, 0xff}
	dameGrey = color.NRGBA{0x80, 0x78, 0x6a, 0xff}
	inks     = [3]color.NRGBA{dameGrey, slate, shell}
)

// The layout, in pixels of the SVG.
const (
	step      = 32.0
	margin    = 16.0
	border    = 44.0 // from the wood's edge to the first line
	headroom  = 64.0
	keyWidth  = 152.0
	keyHeight = 34.0
)

func (d *Diagram) woodSize() xy {
	return xy{float64(d.Width-1)*step + 2*border, float64(d.Height-1)*step + 2*border}
}

// pictureSize also returns how many keys of the legend go on a line.
func (d *Diagram) pictureSize() (size xy, perLine int) {
	wood := d.woodSize()
	inner := max(wood.x, 3*keyWidth)
	perLine = int(inner / keyWidth)
	lines := (len(d.legend()) + perLine - 1) / perLine
	return xy{inner + 2*margin, headroom + wood.y + float64(lines)*keyHeight + 1.5*margin}, perLine
}

func rectangle(c canvas, fill color.NRGBA, x, y, width, height float64) {
	c.polygon(fill, xy{x, y}, xy{x + width, y}, xy{x + width, y + height}, xy{x, y + height})
}

func (d *Diagram) paint(c canvas, title string) {
	size, perLine := d.pictureSize()
	wood := d.woodSize()
	rectangle(c, paper, 0, 0, size.x, size.y)
	c.text(slate, xy{size.x / 2, 22}, 18, true, fit(title, size.x/10))
	c.text(lineInk, xy{size.x / 2, 46}, 13, true, fit(d.Subtitle, size.x/6.3))
	rectangle(c, kaya, (size.x-wood.x)/2, headroom, wood.x, wood.y)
	origin := xy{(size.x-wood.x)/2 + border, headroom + border}
	d.paintGrid(c, origin)
	for i, p := range d.Points {
		d.paintPoint(c, p, xy{origin.x + float64(i%d.Width)*step, origin.y + float64(i/d.Width)*step})
	}
	for i, k := range d.legend() {
		at := xy{margin + step/2 + float64(i%perLine)*keyWidth, headroom + wood.y + 26 + float64(i/perLine)*keyHeight}
		rectangle(c, kaya, at.x-step/2, at.y-step/2, step, step)
		d.paintPoint(c, k.sample, at)
		c.text(slate, xy{at.x + step*0.7, at.y}, 13, false, k.meaning)
	}
}

// fit makes text inert, and cuts it to about as many narrow letters as there is room for.
func fit(text string, room float64) string {
	text = safe.Text(text)
	for i, r := range text {
		room--
		if r >= 0x2e80 {
			room--
		}
		if room < 0 {
			return text[:i] + "…"
		}
	}
	return text
}

func (d *Diagram) paintGrid(c canvas, origin xy) {
	const label = 29
	across, down := float64(d.Width-1)*step, float64(d.Height-1)*step
	for x := range d.Width {
		at := origin.x + float64(x)*step
		rectangle(c, lineInk, at-0.5, origin.y-0.5, 1, down+1)
		c.text(lineInk, xy{at, origin.y - label}, 12, true, Column(x))
		c.text(lineInk, xy{at, origin.y + down + label}, 12, true, Column(x))
	}
	for y := range d.Height {
		at := origin.y + float64(y)*step
		rectangle(c, lineInk, origin.x-0.5, at-0.5, across+1, 1)
		c.text(lineInk, xy{origin.x - label, at}, 12, true, strconv.Itoa(d.Height-y))
		c.text(lineInk, xy{origin.x + across + label, at}, 12, true, strconv.Itoa(d.Height-y))
	}
}

func (d *Diagram) paintPoint(c canvas, p Point, at xy) {
	const radius = step*0.5 - 1
	if p.Star {
		c.disc(lineInk, at, 3)
	}
	if fill, edge := inks[p.Stone], lineInk; p.Stone != rules.Empty {
		if p.Dead {
			fill.A = 0x80
			edge.A = 0x80
		} else {
			c.disc(shadow, xy{at.x + 1, at.y + 1.5}, radius)
		}
		c.disc(fill, at, radius)
		c.ring(edge, at, radius-0.3, 0.7)
	}
	if d.Counted && (p.Stone == rules.Empty || p.Dead) {
		paintOwner(c, p, at)
	}
	contrast := inks[cmp.Or(p.Stone.Opponent(), rules.Black)]
	if p.Last {
		c.ring(contrast, at, 9, 2)
	}
	if p.Added {
		c.disc(blue, at, 4.5)
	}
	if p.Unsure {
		c.disc(red, xy{at.x + 8, at.y - 8}, 7.5)
		c.text(shell, xy{at.x + 8, at.y - 8}, 12, true, "?")
	}
	if p.Disputed {
		c.ring(red, at, radius-1, 2.5)
	}
}

// paintOwner tells kinds apart by shape, so that they survive a black-and-white print.
func paintOwner(c canvas, p Point, at xy) {
	shape := func(fill color.NRGBA, r float64) {
		switch p.Kind {
		case scoring.Seki:
			c.polygon(fill, xy{at.x, at.y - 1.5*r}, xy{at.x + 1.5*r, at.y}, xy{at.x, at.y + 1.5*r}, xy{at.x - 1.5*r, at.y})
		case scoring.FalseEye:
			c.polygon(fill, xy{at.x, at.y - 1.6*r}, xy{at.x + 1.4*r, at.y + r}, xy{at.x - 1.4*r, at.y + r})
		default:
			rectangle(c, fill, at.x-r, at.y-r, 2*r, 2*r)
		}
	}
	switch {
	case p.Kind == scoring.Seki, p.Kind == scoring.FalseEye:
		shape(red, 7)
		shape(inks[p.Owner], 5)
	case p.Owner != rules.Empty:
		shape(inks[p.Owner], 5.5)
	case p.Kind == scoring.Dame:
		c.ring(dameGrey, at, 4.5, 2)
	}
}
