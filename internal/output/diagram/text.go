package diagram

import (
	"cmp"
	"fmt"
	"strings"

	"kifu/rules"
	"kifu/scoring"
)

// In colour the board brings its own background, so it reads the same on dark and light terminals.
const (
	wood  = "\x1b[48;5;179m"
	reset = "\x1b[0m"
	black = "\x1b[38;5;16m"
	white = "\x1b[38;5;231m"
	grid  = "\x1b[38;5;94m"
	alert = "\x1b[38;5;160m"
)

// Letter is the plain-text sign of a point.
func (p Point) Letter() byte {
	switch {
	case p.Dead:
		return ".xo"[p.Stone]
	case p.Stone != rules.Empty:
		return ".XO"[p.Stone]
	case p.Kind == scoring.Territory:
		return ".bw"[p.Owner]
	case p.Kind == scoring.Seki:
		return 's'
	case p.Kind == scoring.FalseEye:
		return 'f'
	case p.Star:
		return '+'
	}
	return '.'
}

func (p Point) glyph(color bool) string {
	text := string(p.Letter())
	if !color {
		return text
	}
	ink := []string{grid, black, white}[cmp.Or(p.Stone, p.Owner)]
	if p.Stone != rules.Empty && !p.Dead {
		text = "●"
	}
	return ink + text
}

// gap returns the sign between two points, which belongs to the left one if it needs it.
func gap(left, right Point, color bool) string {
	sign := " "
	switch {
	case left.Unsure:
		sign = "?"
	case left.Disputed:
		sign = "*"
	case left.Added:
		sign = "'"
	case left.Last:
		sign = ")"
	case right.Last:
		sign = "("
	}
	if color && sign != " " {
		return alert + sign
	}
	return sign
}

func textRow(points []Point, color bool, pad string) string {
	var row strings.Builder
	left := Point{}
	for _, p := range points {
		row.WriteString(gap(left, p, color) + pad + p.glyph(color))
		left = p
	}
	row.WriteString(gap(left, Point{}, color))
	if color {
		return wood + row.String() + reset
	}
	return row.String()
}

// Lines draws the board with its coordinates, in lines of one width.
func (d *Diagram) Lines(color bool) []string {
	pad := ""
	if len(Column(d.Width-1)) > 1 {
		pad = " "
	}
	columns := "  "
	for x := range d.Width {
		columns += fmt.Sprintf(" %*s", 1+len(pad), Column(x))
	}
	lines := []string{columns + "   "}
	for y := range d.Height {
		lines = append(lines, fmt.Sprintf("%2d%s%-2[1]d", d.Height-y, textRow(d.Points[y*d.Width:][:d.Width], color, pad)))
	}
	return append(lines, lines[0])
}

// Legend explains the signs that the board uses, a few to a line.
func (d *Diagram) Legend(color bool) []string {
	const perLine = 4
	var lines []string
	for i, k := range d.legend() {
		sample := textRow([]Point{k.sample}, color, "")
		if !color {
			sample = strings.TrimPrefix(strings.TrimSpace(sample), ".*")
			if sample == "" {
				sample = "*"
			}
		}
		if i%perLine == 0 {
			lines = append(lines, sample+" "+k.meaning)
		} else {
			lines[len(lines)-1] += "   " + sample + " " + k.meaning
		}
	}
	return lines
}

// Text is the board above its legend.
func (d *Diagram) Text(color bool) string {
	return Join(append(append(d.Lines(color), ""), d.Legend(color)...))
}

// Join makes text of lines, and drops the spaces that pad them.
func Join(lines []string) string {
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n") + "\n"
}
