package board

import (
	"math"
	"math/bits"
	"slices"
)

// Skimmer plays a line whose moves are all known beforehand, several times faster than a Board can.
//
// It keeps no strings. An empty point stays so until the next play on it, and so each stone can keep a turn
// until which its string surely has a liberty. Only when that has come does the string need a look.
type Skimmer struct {
	cells  []Color
	stride Vertex
	points [slots]liberty
	// due holds the turn of the next play on each vertex, and after, by turn, the turn of the following play on the
	// same vertex.
	due   [slots]turn
	after []turn
	// seen holds, by vertex, the last look that took it in.
	seen  [slots]int32
	looks int32
	// stones holds the size stones that the last look took in.
	stones [slots]Vertex
	size   int

	hash   uint64
	hashes []uint64
	filter [1 << 9]uint64
	// Taken counts the stones that each colour has captured.
	Taken [3]int
}

// turn counts the plays from 1.
type turn = int16

const never turn = math.MaxInt16

// MostSkimmed keeps the search for a repeated position short.
const MostSkimmed = 1000

// liberty is what a point means to a play beside it, for Black and for White.
type liberty struct {
	// gives is the turn until which it gives that play a liberty, and holds that until which that play cannot capture it.
	gives, holds [2]turn
}

// Play is a turn in a line of play. At is None for a pass.
type Play struct {
	Color Color
	At    Vertex
}

func side(c Color) int { return int(c>>1) & 1 }

func (s *Skimmer) vacate(v Vertex) {
	due := s.due[v.slot()]
	s.points[v.slot()] = liberty{[2]turn{due, due}, [2]turn{never, never}}
}

func (s *Skimmer) occupy(v Vertex, c Color, until turn) {
	p, own := &s.points[v.slot()], side(c)
	p.gives[own] = until
	p.gives[own^1] = 0
	p.holds[own^1] = until
}

// Skim makes the plays on cells, which are a Board's Colors. It gives up, and reports false, at
// a play that any rule set might forbid: one on a stone, a self-capture, or one that repeats a position.
func (s *Skimmer) Skim(cells []Color, width int, plays []Play) bool {
	if len(plays) > MostSkimmed {
		return false
	}
	s.prepare(cells, width, plays)
	stride, after := s.stride, s.after[:len(plays)]
	for i, p := range plays {
		now, v, own := turn(i+1), p.At, side(p.Color)
		if cells[v] != Empty {
			return false
		}
		up, down := &s.points[(v-stride).slot()], &s.points[(v+stride).slot()]
		left, right := &s.points[(v-1).slot()], &s.points[(v+1).slot()]
		until := max(up.gives[own], left.gives[own], right.gives[own], down.gives[own])
		cells[v] = p.Color
		s.hash ^= zobrist[v.slot()][p.Color&Edge]
		s.due[v.slot()] = after[i]
		s.occupy(v, p.Color, until)
		if min(up.holds[own], left.holds[own], right.holds[own], down.holds[own], until) <= now && !s.fight(p, now) {
			return false
		}
		if s.repeats() {
			return false
		}
	}
	return true
}

func (s *Skimmer) prepare(cells []Color, width int, plays []Play) {
	s.cells = cells
	s.stride = Vertex(width + 1)
	s.Taken = [3]int{}
	s.looks = 0
	clear(s.seen[:len(cells)])
	due, points := s.due[:len(cells)], s.points[:len(cells)]
	for v := range due {
		due[v] = never
	}
	s.after = slices.Grow(s.after[:0], len(plays))[:len(plays)]
	for i := len(plays) - 1; i >= 0; i-- {
		s.after[i] = due[plays[i].At]
		due[plays[i].At] = turn(i + 1)
	}
	for v, c := range cells {
		gives := due[v] & -turn(bit(c == Empty))
		points[v].gives = [2]turn{gives, gives}
		points[v].holds = unplayed[c&Edge]
	}
	// Only the changes to the hash matter.
	s.hash = 0
	s.hashes = s.hashes[:0]
	clear(s.filter[:])
	s.repeats()
}

// unplayed is what each thing on the board holds at the start. A stone needs a look as soon as it is touched.
var unplayed = [...][2]turn{Empty: {never, never}, Black: {never, 0}, White: {0, never}, Edge: {never, never}}

// repeats notes the position, and reports whether its hash has come before.
func (s *Skimmer) repeats() bool {
	word, bit := &s.filter[s.hash/64%uint64(len(s.filter))], uint64(1)<<(s.hash%64)
	again := *word&bit != 0 && slices.Contains(s.hashes, s.hash)
	*word |= bit
	s.hashes = append(s.hashes, s.hash)
	return again
}

// fight takes the strings that a play has left without a liberty.
// It reports whether the play's own string has one.
func (s *Skimmer) fight(p Play, now turn) bool {
	own := side(p.Color)
	around := [4]Vertex{p.At - s.stride, p.At - 1, p.At + 1, p.At + s.stride}
	isDue := func(n Vertex) uint { return bit(s.points[n.slot()].holds[own] <= now) }
	due := isDue(p.At-s.stride) | isDue(p.At-1)<<1 | isDue(p.At+1)<<2 | isDue(p.At+s.stride)<<3
	for ; due != 0; due &= due - 1 {
		n := around[bits.TrailingZeros(due)%len(around)]
		if s.cells[n] == Empty || s.renew(n, now) {
			continue
		}
		s.Taken[p.Color] += s.size
		for _, stone := range s.stones[:s.size] {
			s.hash ^= zobrist[stone][p.Color.Opponent()]
			s.cells[stone] = Empty
			s.vacate(stone)
		}
	}
	return s.points[p.At.slot()].gives[own] > now || s.renew(p.At, now)
}

// renew looks through the string on v for a liberty. If it has none, stones is left holding the string.
func (s *Skimmer) renew(v Vertex, now turn) bool {
	c := s.cells[v]
	own := side(c)
	s.looks++
	s.seen[v.slot()] = s.looks
	s.stones[0] = v
	size, looks, stride, cells := 1, s.looks, s.stride, s.cells
	take := func(n Vertex) turn {
		s.stones[size&lastSlot] = n
		size += int(bit(cells[n] == c) & bit(s.seen[n.slot()] != looks))
		s.seen[n.slot()] = looks
		return s.points[n.slot()].gives[own]
	}
	for i := 0; i < size; i++ {
		at := s.stones[i&lastSlot]
		until := max(take(at-stride), take(at-1), take(at+1), take(at+stride))
		if until > now {
			for _, stone := range s.stones[:size] {
				s.occupy(stone, c, until)
			}
			return true
		}
	}
	s.size = size
	return false
}
