package diagram

import (
	"bytes"
	"fmt"
	"html"
	"image/color"

	"kifu/internal/record/safe"
)

// Write draws the picture as "svg" or as "png".
func (p *Picture) Write(out *bytes.Buffer, format string) error {
	if format == "png" {
		return p.png(out)
	}
	var s svg
	size := p.size()
	// It is shown no taller than what prints on one sheet of A4 or Letter.
	const sheetHeight = 940
	shrink := min(sheetHeight/size.y, 1)
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %g %g" `+
		`font-family="sans-serif" role="img">`+"\n",
		shrink*size.x, shrink*size.y, size.x, size.y)
	s.printf("<title>%s</title>\n", html.EscapeString(safe.Text(p.Title)))
	p.paint(&s, p.Title)
	s.WriteString("</svg>\n")
	out.Write(s.Bytes())
	return nil
}

// Step is the distance between the lines of a board in SVG, and Border that from its edge to the first.
const (
	Step   = step
	Border = border
)

// Symbol is the SVG of the marks, around the origin.
func (m Marks) Symbol() string {
	var s svg
	m.paint(&s, xy{})
	return s.String()
}

// Wood is the SVG of an empty board, without its star points.
func Wood(width, height int) string {
	var s svg
	Blank(width, height).paintWood(&s, xy{})
	return s.String()
}

type svg struct{ bytes.Buffer }

func (s *svg) printf(format string, args ...any) { fmt.Fprintf(&s.Buffer, format, args...) }

func paintAttribute(name string, c color.NRGBA) string {
	attribute := fmt.Sprintf(`%s="#%02x%02x%02x"`, name, c.R, c.G, c.B)
	if c.A < 0xff {
		attribute += fmt.Sprintf(` %s-opacity="%.2f"`, name, float64(c.A)/0xff)
	}
	return attribute
}

func (s *svg) polygon(fill color.NRGBA, corners ...xy) {
	s.WriteString(`<path d="M`)
	for _, c := range corners {
		s.printf(" %.6g,%.6g", c.x, c.y)
	}
	s.printf(`z" %s/>`+"\n", paintAttribute("fill", fill))
}

func (s *svg) disc(fill color.NRGBA, at xy, radius float64) {
	s.printf(`<circle cx="%.6g" cy="%.6g" r="%.6g" %s/>`+"\n", at.x, at.y, radius, paintAttribute("fill", fill))
}

func (s *svg) ring(ink color.NRGBA, at xy, radius, width float64) {
	s.printf(
		`<circle cx="%.6g" cy="%.6g" r="%.6g" fill="none" stroke-width="%g" %s/>`+"\n",
		at.x,
		at.y,
		radius,
		width,
		paintAttribute("stroke", ink),
	)
}

func (s *svg) text(ink color.NRGBA, at xy, size float64, align alignment, text string) {
	if text == "" {
		return
	}
	anchor := [...]string{leftAligned: "start", centred: "middle", rightAligned: "end"}[align]
	s.printf(`<text x="%.6g" y="%.6g" font-size="%g" text-anchor="%s" %s>%s</text>`+"\n",
		at.x, at.y+baseline*size, size, anchor, paintAttribute("fill", ink), html.EscapeString(text))
}

// baseline is how far below the middle of a capital its foot is, in font sizes.
const baseline = 0.36
