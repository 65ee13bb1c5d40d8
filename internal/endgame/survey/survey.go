// Package survey works out what a board amounts to once its dead stones are
// given: who surrounds each point, which eyes are false, and which groups are in seki.
package survey

import (
	"kifu/internal/board"
	"kifu/rules"
)

// Load sets a board to a position.
func Load(b *board.Board, p rules.Position) {
	width, height := p.Size()
	b.Reset(width, height)
	for y := range height {
		for x := range width {
			b.Set(b.Vertex(x, y), board.Color(p.At(rules.Point{X: x, Y: y})))
		}
	}
	b.Rebuild()
}

// Point converts a vertex of b.
func Point(b *board.Board, v board.Vertex) rules.Point {
	x, y := b.XY(v)
	return rules.Point{X: x, Y: y}
}

// Marks flags strings by their heads.
type Marks [board.Cells]bool

// Survey holds the answers for one board. It is reusable, and valid until the board changes.
type Survey struct {
	board *board.Board
	// live is the board with its dead stones lifted.
	live     [board.Cells]board.Color
	regionAt [board.Cells]int16 // 0 where there is no region
	regions  []region
	points   []board.Vertex // of all regions, one after the other
	heads    []board.Vertex // of the living strings
	dame     []board.Vertex

	falseEye [board.Cells]bool
	// joined is a union-find over heads: first of solid connections, then of whole groups.
	joined [board.Cells]board.Vertex
	groups [board.Cells]Group
	// rivals holds the pairs of groups that are in seki with each other.
	rivals [][2]board.Vertex
	// scratch serves one step at a time.
	scratch [board.Cells]board.Vertex
	queue   []board.Vertex
}

// region is a connected set of points that hold no living stone.
type region struct {
	// touches has the bits of the colours next to it, so Black or White means that colour owns it.
	touches    board.Color
	start, end int16
	dead       int16
	group      board.Vertex
}

// Group is a set of living strings that share their eyes.
type Group struct {
	// Eyes counts 2 for a space that can be split.
	Eyes, Territory int16
	// Prisoners counts the dead stones in its territory.
	Prisoners int16
	Seki      bool
}

// Take surveys b without the strings marked dead.
func (s *Survey) Take(b *board.Board, dead *Marks) {
	s.board = b
	s.heads = s.heads[:0]
	n := b.Len()
	clear(s.regionAt[:n])
	clear(s.falseEye[:n])
	copy(s.live[:n], b.Colors())
	for v := range board.Vertex(n) {
		switch head := b.Head(v); {
		case head != board.None && dead[head]:
			s.live[v] = board.Empty
		case head == v && v != board.None:
			s.heads = append(s.heads, v)
			s.joined[v] = v
			s.groups[v] = Group{}
		}
	}
	s.findRegions()
	s.findFalseEyes()
	s.findGroups()
	s.findSeki()
}

func (s *Survey) findRegions() {
	s.regions = append(s.regions[:0], region{})
	s.points = s.points[:0]
	s.dame = s.dame[:0]
	for v := range board.Vertex(s.board.Len()) {
		if s.live[v] != board.Empty || s.regionAt[v] != 0 {
			continue
		}
		id, r := int16(len(s.regions)), region{start: int16(len(s.points))}
		s.regionAt[v] = id
		s.points = append(s.points, v)
		for i := int(r.start); i < len(s.points); i++ {
			if s.board.At(s.points[i]) != board.Empty {
				r.dead++
			}
			for _, n := range s.board.Neighbors(s.points[i]) {
				if c := s.live[n]; c == board.Empty && s.regionAt[n] == 0 {
					s.regionAt[n] = id
					s.points = append(s.points, n)
				} else if c != board.Edge {
					r.touches |= c
				}
			}
		}
		r.end = int16(len(s.points))
		s.regions = append(s.regions, r)
		if !r.touches.IsStone() {
			s.dame = append(s.dame, s.pointsOf(&r)...)
		}
	}
}

func (s *Survey) pointsOf(r *region) []board.Vertex { return s.points[r.start:r.end] }

func (s *Survey) root(stone board.Vertex) board.Vertex {
	v := s.board.Head(stone)
	for s.joined[v] != v {
		s.joined[v] = s.joined[s.joined[v]]
		v = s.joined[v]
	}
	return v
}

// joinAround joins the living strings of colour c around v to one another and to
// the string on with, if any. It returns a stone of the result, or None.
func (s *Survey) joinAround(v board.Vertex, c board.Color, with board.Vertex) board.Vertex {
	for _, n := range s.board.Neighbors(v) {
		if s.live[n] != c {
			continue
		}
		if with == board.None {
			with = n
		} else {
			s.joined[s.root(n)] = s.root(with)
		}
	}
	return with
}

// Live returns the living stone on v, Empty or Edge.
func (s *Survey) Live(v board.Vertex) board.Color { return s.live[v] }

// Owner returns the colour that alone surrounds v, or Empty for dame and living stones.
func (s *Survey) Owner(v board.Vertex) board.Color {
	if c := s.regions[s.regionAt[v]].touches; c.IsStone() {
		return c
	}
	return board.Empty
}

// Region numbers the connected points without a living stone, from 1. Other vertices give 0.
func (s *Survey) Region(v board.Vertex) int { return int(s.regionAt[v]) }

// RegionSize counts the points without a living stone that connect to v.
func (s *Survey) RegionSize(v board.Vertex) int { return len(s.pointsOf(&s.regions[s.regionAt[v]])) }

// Dame lists the points that nobody owns.
func (s *Survey) Dame() []board.Vertex { return s.dame }

// FalseEye reports whether the owner of v must fill it once the dame are gone.
func (s *Survey) FalseEye(v board.Vertex) bool { return s.falseEye[v] }

// Group returns the group of the living stone on v, or of the owner of v. Dame have the zero Group.
func (s *Survey) Group(v board.Vertex) Group {
	if s.live[v].IsStone() {
		return s.groups[s.root(v)]
	}
	if owner := s.regions[s.regionAt[v]].group; owner != board.None {
		return s.groups[s.root(owner)]
	}
	return Group{}
}

// Groups counts, by colour, the groups that have territory and are not in seki.
func (s *Survey) Groups() (count [3]int) {
	for _, head := range s.heads {
		if group := &s.groups[head]; s.joined[head] == head && group.Eyes > 0 && !group.Seki {
			count[s.live[head]]++
		}
	}
	return count
}
