package reading

import (
	"math/bits"
	"slices"

	"kifu/internal/board"
)

// layout holds a zone's points as bits, so that eyes are quick to count.
type layout struct {
	around [maxZone]uint64
	// besideTarget and besideOthers are the points next to what lies outside the zone:
	// the target, or anything but a wall of his.
	besideTarget, besideOthers uint64
}

// Invade returns a first move with which the opponent kills the enclosed string, or lives in seki
// beside it, or None. A ko serves him only if he takes it first.
func (s *Invader) Invade() board.Vertex {
	s.path = s.path[:0]
	s.opening = board.None
	s.lay()
	if !s.dies(s.goal, s.goal.attacker, bans{}) || s.Nodes <= 0 {
		return board.None
	}
	return s.opening
}

// Key is the same for two enclosed fights that have the same target, points and stones.
func (s *Invader) Key() uint64 {
	key := uint64(len(s.outside))<<2 + uint64(s.goal.defender)
	for _, v := range s.points {
		random := board.Random(
			uint64(v)<<3 + uint64(s.board.At(v))<<1 + uint64(board.Bit(s.board.Head(v) == s.board.Head(s.goal.target))),
		)
		key += random.Uint64()
	}
	return key
}

func (s *Invader) lay() {
	b, l := s.board, &s.layout
	l.besideTarget, l.besideOthers = 0, 0
	for i, v := range s.points {
		l.around[i] = 0
		for _, n := range b.Neighbors(v) {
			switch k := slices.Index(s.points, n); {
			case k >= 0:
				l.around[i] |= 1 << k
			case b.Head(n) == b.Head(s.goal.target):
				l.besideTarget |= 1 << i
			case b.At(n) != board.Edge && b.At(n) != s.goal.defender:
				l.besideOthers |= 1 << i
			}
		}
	}
}

// hasTwoRooms reports whether the target alone encloses two spaces, and touches all their empty points.
// No play can then harm it.
func (s *Invader) hasTwoRooms() bool {
	b, l := s.board, &s.layout
	head, touched, unsound := b.Head(s.goal.target), l.besideTarget, l.besideOthers
	var open, empty uint64
	for i, v := range s.points {
		switch {
		case b.At(v) != s.goal.defender:
			open |= 1 << i
			empty |= uint64(board.Bit(b.At(v) == board.Empty)) << i
		case b.Head(v) == head:
			touched |= l.around[i]
		default:
			unsound |= l.around[i]
		}
	}
	unsound |= empty &^ touched
	rooms := 0
	for open != 0 {
		var room uint64
		for edge := open & -open; edge != 0; edge &^= room {
			i := bits.TrailingZeros64(edge)
			room |= 1 << i
			edge |= l.around[i] & open
		}
		open &^= room
		rooms += board.Bit(room&unsound == 0)
	}
	return rooms >= 2
}
