package parsed

import (
	"bytes"
	"iter"
	"slices"
	"sort"
	"sync"

	"kifu/internal/record/builder"
	"kifu/internal/record/spoken"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// Spelling says how a move was written.
type Spelling uint8

// The spellings.
const (
	Standard Spelling = iota
	OddPass
	Garbled
	// OddPoint is in capitals or has spaces in it.
	OddPoint
)

// LowerCaseLines is how many lines the small letters name.
const LowerCaseLines = 26

const coordinates = builder.Letters

func isUpper(b byte) bool  { return b-'A' < 26 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 }

func coordinate(b byte) int {
	if isUpper(b) {
		return int(b-'A') + LowerCaseLines
	}
	return int(b - 'a')
}

// Point decodes one, which may be off the board.
func (g *Game) Point(raw []byte) (rules.Point, bool) {
	if g.Spoken != nil && spoken.IsName(string(bytes.TrimSpace(raw))) {
		return g.Spoken.Point(string(bytes.TrimSpace(raw)), g.Width, g.Height)
	}
	if len(raw) != 2 {
		raw = bytes.Join(bytes.Fields(raw[:min(len(raw), 16)]), nil)
	}
	if len(raw) != 2 || !isLetter(raw[0]) || !isLetter(raw[1]) {
		return rules.Point{}, false
	}
	if isUpper(raw[0]) && isUpper(raw[1]) && max(g.Width, g.Height) <= LowerCaseLines {
		// Capitals name no point on such a board, so they can only be a matter of case.
		return rules.Point{X: int(raw[0] - 'A'), Y: int(raw[1] - 'A')}, true
	}
	return rules.Point{X: coordinate(raw[0]), Y: coordinate(raw[1])}, true
}

// FormatPoint spells a point in two letters.
func FormatPoint(p rules.Point) string { return allPoints()[2*(p.X*len(coordinates)+p.Y):][:2] }

// allPoints spells every point, so that none needs memory of its own.
var allPoints = sync.OnceValue(func() string {
	text := make([]byte, 0, 2*len(coordinates)*len(coordinates))
	for i := range cap(text) / 2 {
		text = append(text, coordinates[i/len(coordinates)], coordinates[i%len(coordinates)])
	}
	return string(text)
})

// OnBoard reports whether a point is on the board.
func (g *Game) OnBoard(p rules.Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height)
}

// Move decodes B or W. The point may be off the board.
func (g *Game) Move(v syntax.Value) (rules.Move, Spelling) {
	m := rules.Move{Color: rules.Black}
	if v.ID == syntax.W {
		m.Color = rules.White
	}
	raw := g.Raw(v)
	if g.IsPlainPoint(&v) {
		m.Point = rules.Point{X: int(raw[0] - 'a'), Y: int(raw[1] - 'a')}
		return m, Standard
	}
	pass := rules.Move{Color: m.Color, Pass: true}
	if len(raw) == 0 {
		return pass, Standard
	}
	p, ok := g.Point(raw)
	if !ok {
		switch string(bytes.ToLower(bytes.TrimSpace(raw[:min(len(raw), 16)]))) {
		case "", "pass", "``", "--", "..":
			return pass, OddPass
		}
		return pass, Garbled
	}
	if m.Point = p; g.OnBoard(p) {
		if g.Spoken == nil && string(raw) != FormatPoint(p) {
			return m, OddPoint
		}
		return m, Standard
	}
	if p == (rules.Point{X: 19, Y: 19}) && max(g.Width, g.Height) <= 19 {
		return pass, Standard
	}
	if p == (rules.Point{X: g.Width, Y: g.Height}) || p.X == p.Y && (p.X == 24 || p.X == 25) {
		return pass, OddPass
	}
	return m, Standard
}

// Rectangle is a compressed point list. The zero value is empty.
type Rectangle struct{ left, top, width, height int }

// Size counts the points.
func (a Rectangle) Size() int { return a.width * a.height }

// Points yields them row by row.
func (a Rectangle) Points(yield func(rules.Point) bool) {
	for y := range a.height {
		for x := range a.width {
			if !yield(rules.Point{X: a.left + x, Y: a.top + y}) {
				return
			}
		}
	}
}

func (a Rectangle) String() string {
	first := FormatPoint(rules.Point{X: a.left, Y: a.top})
	if a.Size() == 1 {
		return first
	}
	return first + ":" + FormatPoint(rules.Point{X: a.left + a.width - 1, Y: a.top + a.height - 1})
}

// IsList reports whether a value has several points, as in AB[fc,pc,pd].
func (g *Game) IsList(v syntax.Value) bool {
	return int(v.End-v.Start) >= len("aa,bb") && listPattern().Match(g.Raw(v))
}

var listPattern = words.Pattern(`^\s*[a-zA-Z]{2}(:[a-zA-Z]{2})?([,;\s]+[a-zA-Z]{2}(:[a-zA-Z]{2})?)+[,;\s]*$`)

// Items yields a value, or each part of a value that is a list.
func (g *Game) Items(v syntax.Value) iter.Seq[syntax.Value] {
	return func(yield func(syntax.Value) bool) {
		if !g.IsList(v) {
			yield(v)
			return
		}
		item := v
		for at := v.Start; at <= v.End; at++ {
			if at < v.End && (isLetter(g.Data[at]) || g.Data[at] == ':') {
				continue
			}
			item.End = at
			if item.End > item.Start && !yield(item) {
				return
			}
			item.Start = at + 1
		}
	}
}

// Rectangle decodes a point or a pair of corners. An empty value is an empty list.
func (g *Game) Rectangle(v syntax.Value) (Rectangle, bool) { return g.area(g.Raw(v)) }

func (g *Game) area(raw []byte) (Rectangle, bool) {
	if len(raw) == 2 {
		if p, ok := g.Point(raw); ok && g.OnBoard(p) {
			return Rectangle{p.X, p.Y, 1, 1}, true
		}
	}
	first, second, compressed := bytes.Cut(raw, []byte(":"))
	if !compressed {
		second = first
	}
	a, okA := g.Point(first)
	b, okB := g.Point(second)
	if !okA || !okB || !g.OnBoard(a) || !g.OnBoard(b) {
		return Rectangle{}, len(bytes.TrimSpace(raw)) == 0
	}
	left, top := min(a.X, b.X), min(a.Y, b.Y)
	return Rectangle{left, top, max(a.X, b.X) - left + 1, max(a.Y, b.Y) - top + 1}, true
}

func (g *Game) pointsOf(values []syntax.Value, id syntax.Property) (points []rules.Point) {
	for i := range values {
		v := &values[i]
		if v.ID != id {
			continue
		}
		if g.IsPlainPoint(v) {
			if points == nil {
				points = make([]rules.Point, 0, valuesOfProperty(values[i:]))
			}
			points = append(points, rules.Point{X: int(g.Data[v.Start] - 'a'), Y: int(g.Data[v.Start+1] - 'a')})
		} else {
			points = g.appendPoints(points, *v)
		}
	}
	return points
}

// valuesOfProperty counts the values that belong to the same property as the first.
func valuesOfProperty(values []syntax.Value) int {
	return sort.Search(len(values), func(i int) bool { return values[i].At > values[0].At })
}

func (g *Game) appendPoints(points []rules.Point, v syntax.Value) []rules.Point {
	for item := range g.Items(v) {
		area, _ := g.Rectangle(item)
		points = slices.AppendSeq(points, area.Points)
	}
	return points
}

// IsPlainPoint reports whether a value is two small letters that name a point of the board.
func (g *Game) IsPlainPoint(v *syntax.Value) bool {
	data := g.Data
	return v.End-v.Start == 2 && int(data[v.Start]-'a') < min(g.Width, LowerCaseLines) &&
		int(data[v.Start+1]-'a') < min(g.Height, LowerCaseLines)
}

// PlayerOf decodes PL, or gives Empty.
func PlayerOf(raw []byte) rules.Color {
	switch string(bytes.ToUpper(bytes.TrimSpace(raw))) {
	case "B", "1":
		return rules.Black
	case "W", "2":
		return rules.White
	}
	return rules.Empty
}

// SetupColor is what AB, AW or AE puts on a point.
func SetupColor(id syntax.Property) rules.Color {
	switch id {
	case syntax.AB:
		return rules.Black
	case syntax.AW:
		return rules.White
	}
	return rules.Empty
}

// FormatPoints is FormatPoint for a list.
func FormatPoints(points []rules.Point) (values []string) {
	for _, p := range points {
		values = append(values, FormatPoint(p))
	}
	return values
}

// FormatMove gives the property and the value of a move.
func FormatMove(m rules.Move) (id syntax.Property, value string) {
	id = syntax.B
	if m.Color == rules.White {
		id = syntax.W
	}
	if m.Pass {
		return id, ""
	}
	return id, FormatPoint(m.Point)
}

// Corner is the top left point.
func (a Rectangle) Corner() rules.Point { return rules.Point{X: a.left, Y: a.top} }

// PointsIn lists the points of one value.
func (g *Game) PointsIn(v syntax.Value) []rules.Point { return g.appendPoints(nil, v) }
