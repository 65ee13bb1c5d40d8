// Package diagram draws boards: as text, as SVG and as PNG.
package diagram

import (
	"slices"
	"strings"

	"kifu/rules"
	"kifu/scoring"
)

// Point is all that is drawn on one point.
type Point struct {
	// Stone stands on the point, dead or alive.
	Stone rules.Color
	Dead  bool
	// Kind and Owner are the map's. They are set only on a counted board.
	Kind  scoring.Kind
	Owner rules.Color

	Star, Last, Unsure, Disputed, Added bool
}

// Diagram is a board ready to draw.
type Diagram struct {
	Width, Height int
	Points        []Point
	Counted       bool
	// Title and Subtitle head a picture. Plain stands in for a Title that a font cannot show.
	Title, Plain, Subtitle string
}

func blank(width, height int) *Diagram {
	d := &Diagram{Width: width, Height: height, Points: make([]Point, width*height)}
	stars := 9
	if width < 15 {
		stars = 5
	}
	if width < 9 || width%2 == 0 {
		stars = 4
	}
	for _, p := range rules.HandicapPoints(width, height, stars) {
		d.at(p).Star = true
	}
	return d
}

// OfPosition shows stones alone.
func OfPosition(position rules.Position) *Diagram {
	d := blank(position.Size())
	for i := range d.Points {
		d.Points[i].Stone = position.At(d.point(i))
	}
	return d
}

// OfCount shows one of a report's maps, with its unsure and added stones.
func OfCount(report *scoring.Report, m *scoring.Map) *Diagram {
	d := blank(m.Size())
	d.Counted = true
	for i := range d.Points {
		p, cell := &d.Points[i], m.At(d.point(i))
		p.Kind = cell.Kind
		p.Owner = cell.Owner
		p.Stone = cell.Dead
		p.Dead = cell.Dead != rules.Empty
		if cell.Kind == scoring.Stone {
			p.Stone = cell.Owner
		}
	}
	for _, p := range report.Unsure {
		d.at(p).Unsure = true
	}
	for _, m := range report.Added {
		if !m.Pass {
			d.at(m.Point).Added = d.at(m.Point).Stone == m.Color
		}
	}
	return d
}

func (d *Diagram) point(i int) rules.Point { return rules.Point{X: i % d.Width, Y: i / d.Width} }

func (d *Diagram) at(p rules.Point) *Point { return &d.Points[p.Y*d.Width+p.X] }

// MarkLast marks a move's point, if it has one on the board.
func (d *Diagram) MarkLast(m rules.Move) *Diagram {
	if !m.Pass && m.Color != rules.Empty && m.Point.X < d.Width && m.Point.Y < d.Height {
		d.at(m.Point).Last = true
	}
	return d
}

// MarkDisputed marks points on which rule sets differ.
func (d *Diagram) MarkDisputed(points []rules.Point) {
	for _, p := range points {
		d.at(p).Disputed = true
	}
}

// Disputed lists the points that two counts treat differently. Living stones are
// left out: area rules count them all, and prisoners make up for that.
func Disputed(a, b scoring.Score) []rules.Point {
	var points []rules.Point
	width, height := a.Map.Size()
	for i := range width * height {
		p := rules.Point{X: i % width, Y: i / width}
		one, other := a.Map.At(p), b.Map.At(p)
		if one.Dead != other.Dead || one.Kind != scoring.Stone && one.Scorer(a.Rules) != other.Scorer(b.Rules) {
			points = append(points, p)
		}
	}
	return points
}

// Column names a column, such as J.
func Column(x int) string { return strings.TrimSuffix(rules.Point{X: x}.Name(1), "1") }

// key is one entry of the legend: a sample point, and what it means.
type key struct {
	sample  Point
	meaning string
	shows   func(Point) bool
}

var keys = []key{
	{Point{Stone: rules.Black}, "Black", func(p Point) bool { return p.Stone == rules.Black }},
	{Point{Stone: rules.White}, "White", func(p Point) bool { return p.Stone == rules.White }},
	{Point{Stone: rules.Black, Dead: true, Owner: rules.White}, "dead Black", func(p Point) bool { return p.Dead && p.Stone == rules.Black }},
	{Point{Stone: rules.White, Dead: true, Owner: rules.Black}, "dead White", func(p Point) bool { return p.Dead && p.Stone == rules.White }},
	{Point{Kind: scoring.Territory, Owner: rules.Black}, "Black's territory", func(p Point) bool { return p.Kind == scoring.Territory && p.Owner == rules.Black }},
	{Point{Kind: scoring.Territory, Owner: rules.White}, "White's territory", func(p Point) bool { return p.Kind == scoring.Territory && p.Owner == rules.White }},
	{Point{Kind: scoring.Seki, Owner: rules.Black}, "eye in seki", func(p Point) bool { return p.Kind == scoring.Seki }},
	{Point{Kind: scoring.FalseEye, Owner: rules.Black}, "false eye", func(p Point) bool { return p.Kind == scoring.FalseEye }},
	{Point{}, dame, func(p Point) bool { return p.Kind == scoring.Dame && p.Stone == rules.Empty }},
	{Point{Stone: rules.Black, Last: true}, "last move", func(p Point) bool { return p.Last }},
	{Point{Stone: rules.Black, Unsure: true}, "unsure", func(p Point) bool { return p.Unsure }},
	{Point{Stone: rules.Black, Added: true}, "added to finish", func(p Point) bool { return p.Added }},
	{Point{Kind: scoring.Stone, Disputed: true}, "disputed", func(p Point) bool { return p.Disputed }},
}

const dame = "dame"

// legend returns the keys to what this diagram shows.
func (d *Diagram) legend() []key {
	return slices.DeleteFunc(slices.Clone(keys), func(k key) bool {
		return !slices.ContainsFunc(d.Points, k.shows) || k.meaning == dame && !d.Counted
	})
}
