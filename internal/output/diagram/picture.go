package diagram

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/mattn/go-runewidth"

	"kifu/internal/output/wrap"
	"kifu/internal/record/safe"
)

// canvas is what SVG and PNG have in common. Text is centred on y.
type canvas interface {
	polygon(fill color.NRGBA, corners ...xy)
	disc(fill color.NRGBA, centre xy, radius float64)
	ring(ink color.NRGBA, centre xy, radius, width float64)
	text(ink color.NRGBA, at xy, size float64, align alignment, text string)
}

type xy struct{ x, y float64 }

// alignment is how many halves of a text lie to the left of its x.
type alignment int

const (
	leftAligned alignment = iota
	centred
	rightAligned
)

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
)

// The layout, in pixels of the SVG.
const (
	step       = 32.0
	margin     = 16.0
	border     = 44.0 // from the wood's edge to the first line
	headroom   = 64.0
	keyWidth   = 166.0
	keyHeight  = 34.0
	textSize   = 13.0
	lineHeight = 19.0
	// letterWidth is enough for a narrow letter of textSize in the usual fonts, on average.
	letterWidth = 7.4
	// A count has a label, and then Black's and White's points for each of a few rule sets.
	labelWidth = 100.0
	countWidth = 70.0
	countsWide = 8
)

// Picture is a board with what is said about it.
type Picture struct {
	// Board is nil for a game that has none.
	Board *Diagram
	// Title and Subtitle head it. Plain stands in for a Title that a font cannot show.
	Title, Plain, Subtitle string
	// Counts and Notes follow the legend. In Counts, an empty cell lets the one after it take its room.
	Counts [][]string
	Notes  []string
}

func (d *Diagram) woodSize() xy {
	return xy{float64(d.Width-1)*step + 2*border, float64(d.Height-1)*step + 2*border}
}

func (p *Picture) width() float64 {
	inner := 3 * keyWidth
	if p.Counts != nil {
		inner = labelWidth + countsWide*countWidth
	}
	if p.Board != nil {
		inner = max(inner, p.Board.woodSize().x)
	}
	return inner + 2*margin
}

// size finds the height by painting once in vain.
func (p *Picture) size() xy { return xy{p.width(), p.paintParts(new(svg), "")} }

func rectangle(c canvas, fill color.NRGBA, x, y, width, height float64) {
	c.polygon(fill, xy{x, y}, xy{x + width, y}, xy{x + width, y + height}, xy{x, y + height})
}

func (p *Picture) paint(c canvas, title string) {
	size := p.size()
	rectangle(c, paper, 0, 0, size.x, size.y)
	p.paintParts(c, title)
}

// paintParts returns the height that they take. So do its helpers, which are told where to start.
func (p *Picture) paintParts(c canvas, title string) float64 {
	width := p.width()
	c.text(slate, xy{width / 2, 22}, 18, centred, runewidth.Truncate(safe.Text(title), int(width/10.5), "…"))
	y := p.paintLines(c, headroom-lineHeight-margin/2, centred, p.Subtitle) + margin/2
	if d := p.Board; d != nil {
		d.paint(c, xy{(width - d.woodSize().x) / 2, y})
		y = p.paintLegend(c, y+d.woodSize().y+margin/2)
	}
	y = p.paintCounts(c, y+margin/2)
	for _, note := range p.Notes {
		y = p.paintLines(c, y, leftAligned, note) + margin/4
	}
	return y + margin/2
}

func (p *Picture) paintLines(c canvas, y float64, align alignment, text string) float64 {
	inner := p.width() - 2*margin
	for _, line := range wrap.Lines(safe.Text(text), int(inner/letterWidth)) {
		c.text(slate, xy{margin + float64(align)*inner/2, y + lineHeight/2}, textSize, align, line)
		y += lineHeight
	}
	return y
}

func (p *Picture) paintLegend(c canvas, y float64) float64 {
	for keys := range slices.Chunk(p.Board.Legend(), int((p.width()-2*margin)/keyWidth)) {
		for i, k := range keys {
			at := xy{margin + step/2 + float64(i)*keyWidth, y + keyHeight/2}
			rectangle(c, kaya, at.x-step/2, at.y-step/2, step, step)
			k.Sample.paint(c, at)
			c.text(slate, xy{at.x + step*0.7, at.y}, textSize, leftAligned, k.Meaning)
		}
		y += keyHeight
	}
	return y
}

func (p *Picture) paintCounts(c canvas, y float64) float64 {
	for first := 1; p.Counts != nil && first < len(p.Counts[0]); first += countsWide {
		for _, row := range p.Counts {
			cells := row[first:min(first+countsWide, len(row))]
			c.text(slate, xy{margin, y + lineHeight/2}, textSize, leftAligned, row[0])
			for i, cell := range cells {
				c.text(slate, xy{margin + labelWidth + float64(i+1)*countWidth, y + lineHeight/2}, textSize, rightAligned, cell)
			}
			y += lineHeight
			rectangle(c, shadow, margin, y, labelWidth+float64(len(cells))*countWidth, 0.5)
		}
		y += margin
	}
	return y
}

func (d *Diagram) paint(c canvas, corner xy) {
	origin := d.paintWood(c, corner)
	for i, m := range d.Points {
		at := xy{origin.x + float64(i%d.Width)*step, origin.y + float64(i/d.Width)*step}
		m.paint(c, at)
		if number, has := d.Numbers[i]; has {
			c.text(contrast(m), at, textSize, centred, strconv.Itoa(number))
		}
	}
}

// paintWood paints the empty board with its coordinates, and returns where its first point is.
func (d *Diagram) paintWood(c canvas, corner xy) xy {
	const label = 29
	rectangle(c, kaya, corner.x, corner.y, d.woodSize().x, d.woodSize().y)
	origin := xy{corner.x + border, corner.y + border}
	across, down := float64(d.Width-1)*step, float64(d.Height-1)*step
	for x := range d.Width {
		at := origin.x + float64(x)*step
		rectangle(c, lineInk, at-0.5, origin.y-0.5, 1, down+1)
		c.text(lineInk, xy{at, origin.y - label}, 12, centred, Column(x))
		c.text(lineInk, xy{at, origin.y + down + label}, 12, centred, Column(x))
	}
	for y := range d.Height {
		at := origin.y + float64(y)*step
		rectangle(c, lineInk, origin.x-0.5, at-0.5, across+1, 1)
		c.text(lineInk, xy{origin.x - label, at}, 12, centred, strconv.Itoa(d.Height-y))
		c.text(lineInk, xy{origin.x + across + label, at}, 12, centred, strconv.Itoa(d.Height-y))
	}
	return origin
}
