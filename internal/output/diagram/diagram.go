// Package diagram draws boards from one description of their marks: as text, as SVG, as PNG, and as symbols for a page.
package diagram

import (
	"strings"

	"kifu/rules"
	"kifu/scoring"
)

// Diagram is a board ready to draw.
type Diagram struct {
	Width, Height int
	// Points is row by row from the top. Numbers holds, by the same index, those that stones bear.
	Points  []Marks
	Numbers map[int]int
}

// The marks of each colour.
var (
	Stones     = [3]Marks{rules.Black: Black, rules.White: White}
	deadStones = [3]Marks{rules.Black: DeadBlack, rules.White: DeadWhite}
	kinds      = [...][3]Marks{
		scoring.Dame:      {rules.Empty: Dame},
		scoring.Stone:     Stones,
		scoring.Territory: {rules.Black: BlackTerritory, rules.White: WhiteTerritory},
		scoring.Seki:      {rules.Black: BlackSekiEye, rules.White: WhiteSekiEye},
		scoring.FalseEye:  {rules.Black: BlackFalseEye, rules.White: WhiteFalseEye},
	}
)

// Blank has only its star points.
func Blank(width, height int) *Diagram {
	d := &Diagram{Width: width, Height: height, Points: make([]Marks, width*height)}
	stars := 9
	if width < 15 {
		stars = 5
	}
	if width < 9 || width%2 == 0 {
		stars = 4
	}
	return d.Mark(Star, rules.HandicapPoints(width, height, stars)...)
}

// OfPosition shows stones alone.
func OfPosition(position rules.Position) *Diagram {
	d := Blank(position.Size())
	for i := range d.Points {
		d.Points[i] |= Stones[position.At(d.point(i))]
	}
	return d
}

// OfMap shows what each point is. Under a rule set, if one is given, all that it counts as territory is shown as that.
func OfMap(m *scoring.Map, under *rules.Ruleset) *Diagram {
	d := Blank(m.Size())
	for i := range d.Points {
		cell := m.At(d.point(i))
		if under != nil && cell.Kind != scoring.Stone && cell.Scorer(*under) != rules.Empty {
			cell.Kind = scoring.Territory
		}
		d.Points[i] |= kinds[cell.Kind][cell.Owner] | deadStones[cell.Dead]
	}
	return d
}

// OfStones shows the stones of a map, dead and alive, without its territory.
func OfStones(m *scoring.Map) *Diagram {
	d := OfMap(m, nil)
	for i := range d.Points {
		d.Points[i] &= Star | Black | White | DeadBlack | DeadWhite
	}
	return d
}

func (d *Diagram) point(i int) rules.Point { return rules.Point{X: i % d.Width, Y: i / d.Width} }

// Index is the place of a point in Points, or -1 if it is off the board.
func (d *Diagram) Index(p rules.Point) int {
	if uint(p.X) >= uint(d.Width) || uint(p.Y) >= uint(d.Height) {
		return -1
	}
	return p.Y*d.Width + p.X
}

// Mark adds marks to some points. It passes over any that are off the board.
func (d *Diagram) Mark(m Marks, points ...rules.Point) *Diagram {
	for _, p := range points {
		if d.Index(p) >= 0 {
			d.Points[d.Index(p)] |= m
		}
	}
	return d
}

// MarkMove marks a move's point, if it has one.
func (d *Diagram) MarkMove(m Marks, move rules.Move) *Diagram {
	if move.Pass || move.Color == rules.Empty {
		return d
	}
	return d.Mark(m, move.Point)
}

// MarkStone marks a move's point, if its stone is still there.
func (d *Diagram) MarkStone(m Marks, move rules.Move) *Diagram {
	if i := d.Index(move.Point); i < 0 || d.Points[i]&(Stones[move.Color]|deadStones[move.Color]) == 0 {
		return d
	}
	return d.MarkMove(m, move)
}

// Legend returns the keys to what the diagram shows.
func (d *Diagram) Legend() []Key {
	var all Marks
	for _, m := range d.Points {
		all |= m
	}
	return all.Legend()
}

// Column names a column, such as J.
func Column(x int) string { return strings.TrimSuffix(rules.Point{X: x}.Name(1), "1") }
