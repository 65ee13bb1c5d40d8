package reading

import (
	"slices"

	"kifu/internal/board"
)

// LargestNakade is the most stones that can be captured for only one eye.
const LargestNakade = 6

// longestLine bounds the moves in one line of play.
const longestLine = 64

// Invader tries every sequence in a small eye space, to learn whether the opponent can kill its string or live in seki
// there. A ko may be retaken only after a pass.
type Invader struct {
	// Nodes is the number of positions that may still be tried. Searches use it up.
	Nodes int
	zone
	goal goal
	// opening is the attacker's last move that won.
	opening board.Vertex
	layout  layout

	path  []uint64
	moves []candidate
	// cuts counts how often a move has decided a position, by colour.
	cuts       [3][board.Cells]int32
	table      [1 << 13]known
	generation uint32
}

// goal is the capture that a search is about.
type goal struct {
	target             board.Vertex
	attacker, defender board.Color
}

// bans holds, by colour, the kos that a player must pass for, as bits of the zone's points.
type bans [3]uint64

type known struct {
	key        uint64
	generation uint32
	dies       bool
}

// Enclose sets the zone: all that connects to the string on target without crossing a safe
// string, given by its head. It reports false if it has more than most empty points, outside liberties aside.
func (s *Invader) Enclose(b *board.Board, target board.Vertex, safe func(head board.Vertex) bool, most int) bool {
	s.board = b
	s.safe = safe
	s.goal = goal{target, b.At(target).Opponent(), b.At(target)}
	s.generation++
	if !s.enclose(target, most) {
		return false
	}
	for _, v := range s.points {
		s.cuts[board.Black][v] = 0
		s.cuts[board.White][v] = 0
	}
	return true
}

// dies reports whether g's target falls, or ends in seki, with c to move.
func (s *Invader) dies(g goal, c board.Color, banned bans) bool {
	b := s.board
	switch {
	case b.At(g.target) != g.defender, c == g.attacker && b.InAtari(g.target) && b.Stones(g.target) > 1:
		return true
	case s.Nodes <= 0 || len(s.path) >= longestLine || s.holdsWall(b.Head(g.target)) || s.hasTwoRooms():
		return false
	}
	key := s.key(g, c, banned)
	entry := &s.table[key%uint64(len(s.table))]
	if entry.key == key && entry.generation == s.generation {
		return entry.dies
	}
	if slices.Contains(s.path, key) {
		return false // going round in circles captures nothing
	}
	s.path = append(s.path, key)
	dies := s.search(g, c, banned)
	s.path = s.path[:len(s.path)-1]
	*entry = known{key, s.generation, dies}
	return dies
}

// key mixes a state with odd constants that have no other meaning.
func (s *Invader) key(g goal, c board.Color, banned bans) uint64 {
	turn := uint64(c) + 4*uint64(g.attacker)
	return s.board.Hash() ^ turn*0x9e3779b97f4a7c15 ^
		banned[board.Black]*0xbf58476d1ce4e5b9 ^ banned[board.White]*0x94d049bb133111eb
}

func (s *Invader) search(g goal, c board.Color, banned bans) bool {
	wanted, base := c == g.attacker, len(s.moves)
	defer func() { s.moves = s.moves[:base] }()
	s.propose(g, c)
	for i, end := base, len(s.moves); i < end; i++ {
		v := s.moves[i].at
		next, legal := s.play(c, v, banned)
		if !legal {
			continue
		}
		// A capture too large for a nakade gives room to live.
		makesRoom := c == g.defender && len(s.board.Removed()) > LargestNakade
		dies := !makesRoom && s.dies(g, c.Opponent(), next)
		s.board.Undo()
		if dies == wanted {
			s.cuts[c][v]++
			s.opening = v
			return dies
		}
	}
	if banned[c] == 0 && !s.mayWait(g, c) {
		return !wanted
	}
	banned[c] = 0
	return s.dies(g, c.Opponent(), banned)
}

// mayWait reports whether c can gain by a pass that is for no ko. It helps the side that is content with a seki.
func (s *Invader) mayWait(g goal, c board.Color) bool {
	inSeki := slices.ContainsFunc(s.points, func(v board.Vertex) bool { return s.board.At(v) == g.attacker })
	return inSeki == (c == g.attacker)
}

// play makes a move unless it is illegal, and returns the bans that then hold.
func (s *Invader) play(c board.Color, v board.Vertex, banned bans) (bans, bool) {
	b := s.board
	if !b.Retake(c, v) {
		return banned, false
	}
	s.Nodes--
	if b.Ko() == board.None {
		return banned, true
	}
	if banned[c]&s.bit(v) != 0 {
		b.Undo()
		return banned, false
	}
	banned[c.Opponent()] |= s.bit(b.Ko())
	return banned, true
}

func (s *Invader) bit(v board.Vertex) uint64 {
	i := slices.Index(s.points, v)
	if i < 0 {
		return 0
	}
	return 1 << i
}
