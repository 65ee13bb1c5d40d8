package sgf

import (
	"bytes"
	"iter"

	"kifu/internal/record/convert"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// spelling says how a move was written.
type spelling uint8

const (
	standard spelling = iota
	oddPass
	garbled
	// oddPoint is in capitals or has spaces in it.
	oddPoint
)

// lowerCaseLines is how many lines the small letters name.
const lowerCaseLines = 26

const coordinates = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func isUpper(b byte) bool  { return b-'A' < 26 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 }

func coordinate(b byte) int {
	if isUpper(b) {
		return int(b-'A') + lowerCaseLines
	}
	return int(b - 'a')
}

func (r *Record) point(raw []byte) (rules.Point, bool) {
	if r.spoken != nil && convert.IsSpoken(string(bytes.TrimSpace(raw))) {
		return r.spoken.Point(string(bytes.TrimSpace(raw)), r.Width, r.Height)
	}
	if len(raw) != 2 {
		raw = bytes.Join(bytes.Fields(raw[:min(len(raw), 16)]), nil)
	}
	if len(raw) != 2 || !isLetter(raw[0]) || !isLetter(raw[1]) {
		return rules.Point{}, false
	}
	if isUpper(raw[0]) && isUpper(raw[1]) && max(r.Width, r.Height) <= lowerCaseLines {
		// Capitals name no point on such a board, so they can only be a matter of case.
		return rules.Point{X: int(raw[0] - 'A'), Y: int(raw[1] - 'A')}, true
	}
	return rules.Point{X: coordinate(raw[0]), Y: coordinate(raw[1])}, true
}

func formatPoint(p rules.Point) string { return string([]byte{coordinates[p.X], coordinates[p.Y]}) }

func (r *Record) onBoard(p rules.Point) bool {
	return uint(p.X) < uint(r.Width) && uint(p.Y) < uint(r.Height)
}

// neighbors may be off the board.
func neighbors(p rules.Point) []rules.Point {
	return []rules.Point{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}}
}

// move decodes B or W. The point may be off the board.
func (r *Record) move(v syntax.Value) (rules.Move, spelling) {
	m := rules.Move{Color: rules.Black}
	if v.ID == syntax.W {
		m.Color = rules.White
	}
	raw := r.tree.Raw(v)
	if r.isPlainPoint(&v) {
		m.Point = rules.Point{X: int(raw[0] - 'a'), Y: int(raw[1] - 'a')}
		return m, standard
	}
	pass := rules.Move{Color: m.Color, Pass: true}
	if len(raw) == 0 {
		return pass, standard
	}
	p, ok := r.point(raw)
	switch {
	case !ok:
		switch string(bytes.ToLower(bytes.TrimSpace(raw[:min(len(raw), 16)]))) {
		case "", "pass", "``", "--", "..":
			return pass, oddPass
		}
		return pass, garbled
	case r.onBoard(p) && r.spoken == nil && string(raw) != formatPoint(p):
		m.Point = p
		return m, oddPoint
	case r.onBoard(p):
	case p == rules.Point{X: 19, Y: 19} && max(r.Width, r.Height) <= 19:
		return pass, standard
	case p == rules.Point{X: r.Width, Y: r.Height}, p.X == p.Y && (p.X == 24 || p.X == 25):
		return pass, oddPass
	}
	m.Point = p
	return m, standard
}

// rectangle is a compressed point list. The zero value is empty.
type rectangle struct{ left, top, width, height int }

func (a rectangle) size() int { return a.width * a.height }

func (a rectangle) points(yield func(rules.Point) bool) {
	for y := range a.height {
		for x := range a.width {
			if !yield(rules.Point{X: a.left + x, Y: a.top + y}) {
				return
			}
		}
	}
}

func (a rectangle) String() string {
	first := formatPoint(rules.Point{X: a.left, Y: a.top})
	if a.size() == 1 {
		return first
	}
	return first + ":" + formatPoint(rules.Point{X: a.left + a.width - 1, Y: a.top + a.height - 1})
}

// isList reports whether a value has several points, as in AB[fc,pc,pd].
func (r *Record) isList(v syntax.Value) bool {
	return int(v.End-v.Start) >= len("aa,bb") && listPattern().Match(r.tree.Raw(v))
}

var listPattern = words.Pattern(`^\s*[a-zA-Z]{2}(:[a-zA-Z]{2})?([,;\s]+[a-zA-Z]{2}(:[a-zA-Z]{2})?)+[,;\s]*$`)

// items yields a value, or each part of one that is a list.
func (r *Record) items(v syntax.Value) iter.Seq[syntax.Value] {
	return func(yield func(syntax.Value) bool) {
		if !r.isList(v) {
			yield(v)
			return
		}
		item := v
		for at := v.Start; at <= v.End; at++ {
			if at < v.End && (isLetter(r.tree.Data[at]) || r.tree.Data[at] == ':') {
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

// rectangle decodes a point or a pair of corners. An empty value is an empty list.
func (r *Record) rectangle(v syntax.Value) (rectangle, bool) { return r.area(r.tree.Raw(v)) }

func (r *Record) area(raw []byte) (rectangle, bool) {
	if len(raw) == 2 {
		if p, ok := r.point(raw); ok && r.onBoard(p) {
			return rectangle{p.X, p.Y, 1, 1}, true
		}
	}
	first, second, compressed := bytes.Cut(raw, []byte(":"))
	if !compressed {
		second = first
	}
	a, okA := r.point(first)
	b, okB := r.point(second)
	if !okA || !okB || !r.onBoard(a) || !r.onBoard(b) {
		return rectangle{}, len(bytes.TrimSpace(raw)) == 0
	}
	left, top := min(a.X, b.X), min(a.Y, b.Y)
	return rectangle{left, top, max(a.X, b.X) - left + 1, max(a.Y, b.Y) - top + 1}, true
}
