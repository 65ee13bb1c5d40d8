package diagram

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kifu/rules"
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

// sign is a point in text.
type sign struct{ before, letter, after, ink string }

func (m Marks) sign(color bool) (s sign) {
	for _, one := range m.each() {
		s = sign{
			cmp.Or(one.before, s.before),
			cmp.Or(s.letter, one.letter),
			cmp.Or(one.after, s.after),
			cmp.Or(s.ink, one.ink),
		}
	}
	switch {
	case color && m&(Black|White) != 0:
		s.letter = "●"
	case s.letter == "" && m&Star != 0:
		s.letter = "+"
	case s.letter == "":
		s.letter = "."
	}
	return s
}

// textRow gives each letter a width. The sign between two points belongs to the left one if that needs it.
func textRow(signs []sign, color bool, width int) string {
	var row strings.Builder
	ink := func(ink string) string {
		if color {
			return ink
		}
		return ""
	}
	left := sign{}
	for _, s := range signs {
		between := cmp.Or(left.after, s.before, " ")
		fmt.Fprintf(&row, "%s%s%s%*s", ink(alert), between, ink(cmp.Or(s.ink, grid)), width, s.letter)
		left = s
	}
	return ink(wood) + row.String() + ink(alert) + cmp.Or(left.after, " ") + ink(reset)
}

// Lines draws the board with its coordinates, in lines of one width.
func (d *Diagram) Lines(color bool) []string {
	return d.LinesAround([]rules.Point{{}, {X: d.Width - 1, Y: d.Height - 1}}, color)
}

// LinesAround is Lines for the part of the board that holds some points.
func (d *Diagram) LinesAround(points []rules.Point, color bool) []string {
	const margin = 2
	left, top, right, bottom := d.Width, d.Height, 0, 0
	for _, p := range points {
		left, right = min(left, max(p.X-margin, 0)), max(right, min(p.X+margin+1, d.Width))
		top, bottom = min(top, max(p.Y-margin, 0)), max(bottom, min(p.Y+margin+1, d.Height))
	}
	signs, width := make([]sign, len(d.Points)), len(Column(d.Width-1))
	for i, m := range d.Points {
		signs[i] = m.sign(color)
		if number, has := d.Numbers[i]; has {
			signs[i].letter = strconv.Itoa(number)
			width = max(width, len(signs[i].letter))
		}
	}
	columns := "  "
	for x := left; x < right; x++ {
		columns += fmt.Sprintf(" %*s", width, Column(x))
	}
	lines := []string{columns + "   "}
	for y := top; y < bottom; y++ {
		label := strconv.Itoa(d.Height - y)
		after := label
		if len(d.Numbers) > 0 {
			after = "" // a full board of three digits then fits in 80 columns
		}
		lines = append(lines, fmt.Sprintf("%2s%s%-2s", label, textRow(signs[y*d.Width:][left:right], color, width), after))
	}
	return append(lines, lines[0])
}

// LegendLines explains marks, a few to a line.
func LegendLines(keys []Key, color bool) (lines []string) {
	const perLine = 3
	for i, k := range keys {
		sample := textRow([]sign{k.Sample.sign(color)}, color, 1)
		if !color {
			sample = strings.TrimSpace(sample)
		}
		if i%perLine == 0 {
			lines = append(lines, sample+" "+k.Meaning)
		} else {
			lines[len(lines)-1] += "   " + sample + " " + k.Meaning
		}
	}
	return lines
}

// Text is the board above its legend.
func (d *Diagram) Text(color bool) string {
	return Join(append(append(d.Lines(color), ""), LegendLines(d.Legend(), color)...))
}

// Join makes text of lines, and drops the spaces that pad them.
func Join(lines []string) string {
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.Join(lines, "\n") + "\n"
}
