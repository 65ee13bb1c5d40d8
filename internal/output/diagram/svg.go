package diagram

import (
	"bytes"
	"fmt"
	"html"
	"image/color"

	"kifu/internal/output/safe"
)

// SVG draws the diagram with its title and legend.
func (d *Diagram) SVG() []byte {
	var s svg
	size, _ := d.pictureSize()
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g" font-family="sans-serif" role="img">`+"\n", size.x, size.y)
	s.printf("<title>%s</title>\n", html.EscapeString(safe.Text(d.Title)))
	d.paint(&s, d.Title)
	s.WriteString("</svg>\n")
	return s.Bytes()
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
	s.printf(`<circle cx="%.6g" cy="%.6g" r="%.6g" fill="none" stroke-width="%g" %s/>`+"\n", at.x, at.y, radius, width, paintAttribute("stroke", ink))
}

func (s *svg) text(ink color.NRGBA, at xy, size float64, centred bool, text string) {
	anchor := "start"
	if centred {
		anchor = "middle"
	}
	s.printf(`<text x="%.6g" y="%.6g" font-size="%g" text-anchor="%s" %s>%s</text>`+"\n",
		at.x, at.y+baseline*size, size, anchor, paintAttribute("fill", ink), html.EscapeString(text))
}

// baseline is how far below the middle of a capital its foot is, in font sizes.
const baseline = 0.36
