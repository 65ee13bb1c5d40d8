package survey

import (
	"slices"

	"kifu/internal/board"
)

// several stands for two or more liberties in scratch.
const several board.Vertex = -1

// findFalseEyes imagines the dame filled. Stones that are then left with one
// liberty must connect there, which may leave the joined stones with one in turn.
func (s *Survey) findFalseEyes() {
	s.joinThroughDame()
	for again := true; again; {
		again = false
		liberty := &s.scratch
		for _, head := range s.heads {
			liberty[head] = board.None
		}
		for i := range s.regions {
			if r := &s.regions[i]; r.touches.IsStone() {
				s.noteLiberties(r)
			}
		}
		for _, head := range s.heads {
			if v := liberty[head]; v > board.None && !s.falseEye[v] && s.connects(v) {
				s.falseEye[v] = true
				again = true
				s.joinAround(v, s.live[head], board.None)
			}
		}
	}
}

// joinThroughDame joins strings that can connect on a dame, and so need no point of territory for it.
func (s *Survey) joinThroughDame() {
	for _, v := range s.dame {
		for c := board.Black; c <= board.White; c++ {
			if s.board.At(v) != board.Empty || !s.board.SelfAtari(c, v) {
				s.joinAround(v, c, board.None)
			}
		}
	}
}

// noteLiberties records in scratch each solid unit's only liberty in its own territory.
func (s *Survey) noteLiberties(r *region) {
	for _, v := range s.pointsOf(r) {
		if s.falseEye[v] {
			continue
		}
		for _, n := range s.board.Neighbors(v) {
			if s.falseEye[n] {
				n = s.stoneBeside(n)
			}
			if s.live[n] != r.touches {
				continue
			}
			if only := &s.scratch[s.root(n)]; *only == board.None {
				*only = v
			} else if *only != v {
				*only = several
			}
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
	first := board.None
	for _, n := range s.board.Neighbors(v) {
		if !s.live[n].IsStone() {
			continue
		}
		if first == board.None {
			first = s.root(n)
		} else if s.root(n) != first {
			return true
		}
	}
	return false
}

func (s *Survey) findGroups() {
	for i := range s.regions {
		if r := &s.regions[i]; r.touches.IsStone() {
			for _, v := range s.pointsOf(r) {
				r.group = s.joinAround(v, r.touches, r.group)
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

// eyes says how many eyes a region gives its owner: 0, 1 or 2.
func (s *Survey) eyes(r *region) int16 {
	const alwaysTwo = 8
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
	vital, dead := 0, 0
	for i, v := range space {
		splits, empty := s.splits(space, i), s.board.At(v) == board.Empty
		if splits && empty {
			return 2
		}
		if splits {
			vital++
		}
		if !empty {
			dead++
		}
	}
	if vital == 0 && len(space) >= 6 || vital >= 2 && dead >= 4 {
		return 2
	}
	return 1
}

// splits reports whether space falls apart without its point number cut.
func (s *Survey) splits(space []board.Vertex, cut int) bool {
	reached := 1 << ((cut + 1) % len(space))
	for before := 0; before != reached; {
		before = reached
		for i, v := range space {
			for _, n := range s.board.Neighbors(v) {
				if j := slices.Index(space, n); j >= 0 && j != cut && reached>>i&1 == 1 {
					reached |= 1 << j
				}
			}
		}
	}
	return reached|1<<cut != 1<<len(space)-1
}
