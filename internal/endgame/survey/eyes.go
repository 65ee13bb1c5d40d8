package survey

import (
	"kifu/internal/board"
)

// span is the lowest and the highest of some liberties. They are the same only if there is just one.
type span struct{ low, high board.Vertex }

var noLiberties = span{low: board.Cells}

func (s *span) take(other span) {
	s.low = min(s.low, other.low)
	s.high = max(s.high, other.high)
}

// findFalseEyes imagines the dame filled. Stones that are then left with one
// liberty must connect there, which may leave the joined stones with one in turn.
func (s *Survey) findFalseEyes() {
	s.joinThroughDame()
	s.falseEyes = s.falseEyes[:0]
	for found := -1; found < len(s.falseEyes); {
		found = len(s.falseEyes)
		s.noteLiberties()
		for _, head := range s.heads {
			if l := s.liberties[head]; l.low == l.high && !s.falseEye[l.low] && s.connects(l.low) {
				s.falseEye[l.low] = true
				s.falseEyes = append(s.falseEyes, l.low)
				s.joinAround(l.low, s.live[head])
			}
		}
	}
}

// joinThroughDame joins strings that can connect on a dame, and so need no point of territory for it.
func (s *Survey) joinThroughDame() {
	for _, v := range s.dame {
		for c := board.Black; c <= board.White; c++ {
			if s.board.At(v) != board.Empty || !s.board.SelfAtari(c, v) {
				s.joinAround(v, c)
			}
		}
	}
}

// noteLiberties records, under the root of each solid unit, its liberties in its own territory.
func (s *Survey) noteLiberties() {
	for _, head := range s.heads {
		s.liberties[head] = noLiberties
	}
	for i := range s.regions {
		if !s.regions[i].touches.IsStone() {
			continue
		}
		for _, c := range s.contactsOf(&s.regions[i]) {
			if !s.falseEye[c.at] {
				s.liberties[c.head].take(span{c.at, c.at})
			}
		}
	}
	for _, v := range s.falseEyes {
		for _, n := range s.board.Neighbors(v) {
			if s.live[n] == board.Empty && !s.falseEye[n] {
				s.liberties[s.board.Head(s.stoneBeside(v))].take(span{n, n})
			}
		}
	}
	for _, head := range s.heads {
		if s.joined[head] != head {
			s.liberties[s.root(head)].take(s.liberties[head])
			s.liberties[head] = noLiberties
		}
	}
}

func (s *Survey) stoneBeside(v board.Vertex) board.Vertex {
	for _, n := range s.board.Neighbors(v) {
		if s.live[n].IsStone() {
			return n
		}
	}
	return board.None
}

// connects reports whether a stone on v would join two units. If not, v is a real
// eye, or leads into open territory.
func (s *Survey) connects(v board.Vertex) bool {
	first := s.root(s.stoneBeside(v))
	return s.board.Beside(v, func(n board.Vertex) bool { return s.live[n].IsStone() && s.root(n) != first })
}

func (s *Survey) findGroups() {
	for i := range s.regions {
		r := &s.regions[i]
		if !r.touches.IsStone() {
			continue
		}
		contacts := s.contactsOf(r)
		r.group = contacts[0].head
		root := s.root(r.group)
		for _, c := range contacts {
			if s.joined[c.head] != root {
				s.joined[s.root(c.head)] = root
				s.joined[c.head] = root
			}
		}
	}
	for i := range s.regions {
		if r := &s.regions[i]; r.touches.IsStone() {
			g := &s.groups[s.root(r.group)]
			g.Territory += r.end - r.start
			g.Prisoners += r.dead
			g.Eyes += s.eyes(r)
		}
	}
}

// alwaysTwo is the size from which any space makes two eyes.
const alwaysTwo = 8

// eyes says how many eyes a region gives its owner: 0, 1 or 2.
func (s *Survey) eyes(r *region) int16 {
	if int(r.end-r.start)-len(s.falseEyes) >= alwaysTwo {
		return 2
	}
	var buffer [alwaysTwo]board.Vertex
	space := buffer[:0]
	for _, v := range s.pointsOf(r) {
		if !s.falseEye[v] {
			space = append(space, v)
			if len(space) == alwaysTwo {
				return 2
			}
		}
	}
	if len(space) <= 2 {
		return int16(min(len(space), 1))
	}
	// The space splits at a vital point. If dead stones hold them all, they must be too many for a nakade.
	vital, dead, links := 0, 0, s.link(space)
	for i, v := range space {
		isVital, empty := splits(links[:len(space)], i), s.board.At(v) == board.Empty
		if isVital && empty {
			return 2
		}
		vital += board.Bit(isVital)
		dead += board.Bit(!empty)
	}
	if vital == 0 && len(space) >= 6 || vital >= 2 && dead >= 4 {
		return 2
	}
	return 1
}

// link gives each point of a small space the bits of its neighbours there.
func (s *Survey) link(space []board.Vertex) (links [alwaysTwo]uint) {
	stride := s.board.Vertex(0, 1) - s.board.Vertex(0, 0)
	for i, v := range space {
		for j, w := range space {
			gap := max(v-w, w-v)
			links[i] |= uint(board.Bit(gap == 1)|board.Bit(gap == stride)) << j
		}
	}
	return links
}

// splits reports whether a space falls apart without its point number cut.
func splits(links []uint, cut int) bool {
	rest := uint(1)<<len(links) - 1 - 1<<cut
	reached := rest & -rest
	for before := uint(0); before != reached; {
		before = reached
		for i, around := range links {
			reached |= around & rest & -(reached >> i & 1)
		}
	}
	return reached != rest
}
