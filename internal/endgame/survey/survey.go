// Package survey works out what a board amounts to once its dead stones are
// given: who surrounds each point, which eyes are false, and which groups are in seki.
package survey

import (
	"cmp"
	"slices"

	"kifu/internal/board"
)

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
	contacts []contact      // of all regions, likewise
	heads    []board.Vertex // of the living strings
	dame     []board.Vertex

	falseEye  [board.Cells]bool
	falseEyes []board.Vertex
	liberties [board.Cells]span
	// joined unites heads: first by solid connections, then into whole groups.
	joined board.Union
	groups [board.Cells]Group
	// rivals holds the pairs of groups that are in seki with each other.
	rivals [][2]board.Vertex
	// scratch serves one step at a time.
	scratch board.Union
	queue   []board.Vertex
	// These back heads, points and contacts.
	// The loops that fill them write one place ahead, and then count only what they keep.
	listed, flooded [board.Cells + 1]board.Vertex
	touched         [4 * board.Cells]contact
}

// region is a connected set of points that hold no living stone.
type region struct {
	// touches has the bits of the colours next to it, so Black or White means that colour owns it.
	touches board.Color
	// start and end index Survey.points, and first and last Survey.contacts.
	start, end    int16
	first, last   int16
	dead          int16
	origin, group board.Vertex
}

// contact is a point of a region, and the head of a living string beside it.
type contact struct{ at, head board.Vertex }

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
	s.TakeRegions(b, dead)
	s.findFalseEyes()
	s.findGroups()
	s.findSeki()
}

// TakeRegions is as much of Take as it takes to know who surrounds each point.
func (s *Survey) TakeRegions(b *board.Board, dead *Marks) {
	s.board = b
	n := b.Len()
	clear(s.regionAt[:n])
	clear(s.falseEye[:n])
	heads, count := &s.listed, 0
	for at, c := range b.Colors() {
		v := board.Vertex(at)
		head := b.Head(v)
		lives := board.Bit(!dead[head]) | board.Bit(head == board.None)
		s.live[at] = c & -board.Color(lives)
		heads[count] = v
		count += board.Bit(head == v) & lives
	}
	s.heads = heads[1:count] // the first is None
	for _, head := range s.heads {
		s.joined[head] = head
		s.groups[head] = Group{}
	}
	s.findRegions()
}

func (s *Survey) findRegions() {
	s.regions = append(s.regions[:0], region{})
	s.points = s.flooded[:0]
	s.contacts = s.touched[:0]
	s.dame = s.dame[:0]
	for v, c := range s.live[:s.board.Len()] {
		if int16(c)|s.regionAt[v] != 0 {
			continue
		}
		r := s.flood(board.Vertex(v), int16(len(s.regions)))
		s.regions = append(s.regions, r)
		if !r.touches.IsStone() {
			s.dame = append(s.dame, s.pointsOf(&r)...)
		}
	}
}

func (s *Survey) flood(from board.Vertex, id int16) region {
	b, points, contacts := s.board, len(s.points), len(s.contacts)
	r := region{origin: from, start: int16(points), first: int16(contacts)}
	s.regionAt[from] = id
	s.flooded[points] = from
	points++
	for i := int(r.start); i < points; i++ {
		v := s.flooded[i]
		r.dead += int16(board.Bit(b.At(v) != board.Empty))
		for _, n := range b.Neighbors(v) {
			c := s.live[n]
			isNew, isStone := board.Bit(int16(c)|s.regionAt[n] == 0), board.Bit(c.IsStone())
			s.regionAt[n] |= id & -int16(isNew)
			s.flooded[points] = n
			points += isNew
			r.touches |= c & -board.Color(isStone)
			s.touched[contacts] = contact{v, b.Head(n)}
			contacts += isStone
		}
	}
	r.end, r.last = int16(points), int16(contacts)
	s.points, s.contacts = s.flooded[:points], s.touched[:contacts]
	return r
}

func (s *Survey) contactsOf(r *region) []contact { return s.contacts[r.first:r.last] }

func (s *Survey) pointsOf(r *region) []board.Vertex { return s.points[r.start:r.end] }

func (s *Survey) root(stone board.Vertex) board.Vertex { return s.joined.Root(s.board.Head(stone)) }

// joinAround joins the living strings of colour c around v to one another.
func (s *Survey) joinAround(v board.Vertex, c board.Color) {
	first := board.None
	for _, n := range s.board.Neighbors(v) {
		if s.live[n] == c {
			first = cmp.Or(first, s.board.Head(n))
			s.joined.Join(s.board.Head(n), first)
		}
	}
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

// Region names the connected points without a living stone by one of them. Other vertices give None.
func (s *Survey) Region(v board.Vertex) board.Vertex { return s.regions[s.regionAt[v]].origin }

// AddRegions adds to a set the regions that the string on a stone lies in or touches.
func (s *Survey) AddRegions(regions *board.Set, stone board.Vertex) {
	for v := range s.board.String(stone) {
		for _, n := range s.board.Neighbors(v) {
			regions.Add(s.Region(n))
		}
	}
	regions.Add(s.Region(stone))
}

// RegionSize counts the points without a living stone that connect to v.
func (s *Survey) RegionSize(v board.Vertex) int { return len(s.pointsOf(&s.regions[s.regionAt[v]])) }

// Plot is a region as a count sees it.
type Plot struct {
	Points []board.Vertex
	Owner  board.Color
	Seki   bool
	// Dead counts the dead stones among the points.
	Dead int
}

// Plots yields every region.
func (s *Survey) Plots(yield func(Plot) bool) {
	for i := range s.regions[1:] {
		if !yield(s.Plot(s.regions[i+1].origin)) {
			return
		}
	}
}

// Plot returns the region of a point that holds no living stone.
func (s *Survey) Plot(v board.Vertex) Plot {
	r := &s.regions[s.regionAt[v]]
	return Plot{s.pointsOf(r), s.Owner(v), s.Group(v).Seki, int(r.dead)}
}

// DeadGroup lists the heads of the dead strings that lie in one region with a dead stone, and have its colour.
func (s *Survey) DeadGroup(stone board.Vertex) (heads []board.Vertex) {
	for _, v := range s.Plot(stone).Points {
		if s.board.At(v) == s.board.At(stone) && s.board.Head(v) == v {
			heads = append(heads, v)
		}
	}
	slices.Sort(heads)
	return heads
}

// Dame lists the points that nobody owns.
func (s *Survey) Dame() []board.Vertex { return s.dame }

// FalseEye reports whether the owner of v must fill it once the dame are gone.
func (s *Survey) FalseEye(v board.Vertex) bool { return s.falseEye[v] }

// Group returns the group of the living stone on v, or of the owner of v. Dame have the zero Group.
func (s *Survey) Group(v board.Vertex) Group { return s.groups[s.Leader(v)] }

// Leader names by one of its heads the group of the living stone on v, or of the owner of v. It is None for dame.
func (s *Survey) Leader(v board.Vertex) board.Vertex {
	if s.live[v].IsStone() {
		return s.root(v)
	}
	return s.root(s.regions[s.regionAt[v]].group)
}

// Strings counts the living ones.
func (s *Survey) Strings() int { return len(s.heads) }

// Groups counts, by colour, the groups that have territory and are not in seki.
func (s *Survey) Groups() (count [3]int) {
	for _, head := range s.heads {
		if group := &s.groups[head]; s.joined[head] == head && group.Eyes > 0 && !group.Seki {
			count[s.live[head]]++
		}
	}
	return count
}
