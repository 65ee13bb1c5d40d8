package reading

import (
	"slices"

	"kifu/internal/board"
)

// Fate is the answer of a Solver.
type Fate int8

// Lives includes seki. A ko goes to whoever takes it first, since there are no threats.
const (
	Lives Fate = iota
	Unknown
	Dies
)

// Solver tries every sequence in a small enclosed zone, to learn whether a string can be captured.
type Solver struct {
	// Nodes is the number of positions that may still be tried. Searches use it up.
	Nodes int

	board              *board.Board
	attacker, defender board.Color
	target             board.Vertex
	zone               []board.Vertex
	// havens are the safe stones of the defender that border the zone.
	havens []board.Vertex
	inZone [board.Cells]bool
	path   []uint64
	moves  []candidate
	// cuts counts how often a move has decided a position, by colour.
	cuts       [2][board.Cells]int32
	table      [1 << 13]known
	generation uint32
}

type candidate struct {
	at   board.Vertex
	rank int32
}

type known struct {
	key        uint64
	generation uint32
	dies       bool
}

// LargestNakade is the most stones that can be captured for only one eye.
const LargestNakade = 6

const (
	maxZone = 60
	maxPath = 48
)

// Enclose sets the zone: all that connects to the string on target without crossing a
// safe string, given by its head. It reports false if more than most of it is empty.
func (s *Solver) Enclose(b *board.Board, target board.Vertex, safe func(head board.Vertex) bool, most int) bool {
	s.board, s.target, s.defender, s.attacker = b, target, b.At(target), b.At(target).Opponent()
	s.zone, s.havens = append(s.zone[:0], target), s.havens[:0]
	s.inZone[target] = true
	for i := 0; i < len(s.zone) && most >= 0; i++ {
		s.cuts[0][s.zone[i]], s.cuts[1][s.zone[i]] = 0, 0
		for _, n := range b.Neighbors(s.zone[i]) {
			switch c, head := b.At(n), b.Head(n); {
			case c == board.Edge || s.inZone[n]:
			case c == board.Empty || head == b.Head(target) || !safe(head):
				s.inZone[n], s.zone = true, append(s.zone, n)
				if c == board.Empty {
					most--
				}
			case c == s.defender && !slices.Contains(s.havens, head):
				s.havens = append(s.havens, head)
			}
		}
	}
	// The target's own points come into play only when it is too late.
	s.zone = slices.DeleteFunc(s.zone, func(v board.Vertex) bool {
		s.inZone[v] = false
		return b.Head(v) == b.Head(target)
	})
	s.generation++
	return most >= 0 && len(s.zone) <= maxZone
}

// Solve plays the enclosed fight out, with first to move.
func (s *Solver) Solve(first board.Color) Fate {
	s.path = s.path[:0]
	switch dies := s.dies(first, s.board.Ko()); {
	case s.Nodes <= 0:
		s.generation++
		return Unknown
	case dies:
		return Dies
	}
	return Lives
}

// dies reports whether the target falls with c to move, and ko banned to c.
func (s *Solver) dies(c board.Color, ko board.Vertex) bool {
	b := s.board
	switch {
	case b.At(s.target) != s.defender:
		return true
	case c == s.attacker && b.InAtari(s.target) && b.LastLiberty(s.target) != ko:
		return true
	case s.Nodes <= 0 || len(s.path) >= maxPath || s.isSafe():
		return false
	}
	key := b.Hash() ^ uint64(c)*0x9e3779b97f4a7c15 ^ uint64(ko)*0xbf58476d1ce4e5b9
	entry := &s.table[key%uint64(len(s.table))]
	if entry.key == key && entry.generation == s.generation {
		return entry.dies
	}
	if slices.Contains(s.path, key) {
		return false // going round in circles captures nothing
	}
	s.path = append(s.path, key)
	dies := s.search(c, ko)
	s.path = s.path[:len(s.path)-1]
	*entry = known{key, s.generation, dies}
	return dies
}

func (s *Solver) search(c board.Color, ko board.Vertex) (dies bool) {
	b, wanted, base := s.board, c == s.attacker, len(s.moves)
	defer func() { s.moves = s.moves[:base] }()
	s.propose(c, ko)
	for i, end := base, len(s.moves); i < end; i++ {
		v := s.moves[i].at
		if !b.Retake(c, v) {
			continue
		}
		s.Nodes--
		// A capture too large for a nakade gives room to live.
		dies = (c == s.attacker || len(b.Removed()) <= LargestNakade) && s.dies(c.Opponent(), b.Ko())
		b.Undo()
		if dies == wanted {
			s.cuts[c-board.Black][v]++
			return dies
		}
	}
	// The attacker gains by a pass only when it lifts a ko.
	if c == s.attacker && ko == board.None {
		return false
	}
	return s.dies(c.Opponent(), board.None)
}

// propose lists c's moves in the zone, the likeliest first.
func (s *Solver) propose(c board.Color, ko board.Vertex) {
	b, base := s.board, len(s.moves)
	for _, v := range s.zone {
		if b.At(v) != board.Empty || v == ko {
			continue
		}
		var rank, open int32
		captures := false
		for _, n := range b.Neighbors(v) {
			switch b.At(n) {
			case board.Empty:
				rank, open = rank+24, open+1
			case c.Opponent():
				captures, open = captures || b.InAtari(n), open+1
			case c:
				if b.Head(n) != b.Head(s.target) {
					open++
				}
			}
		}
		switch {
		case c == s.defender && open == 0: // the target's own eye
			continue
		case captures:
			rank += 120
		case !b.SelfAtari(c, v):
			rank += 60
		}
		i := len(s.moves)
		move := candidate{v, rank + min(s.cuts[c-board.Black][v], 40)}
		for s.moves = append(s.moves, move); i > base && s.moves[i-1].rank < move.rank; i-- {
			s.moves[i] = s.moves[i-1]
		}
		s.moves[i] = move
	}
}

// isSafe reports whether the target has reached a haven, or has two liberties that the attacker can never fill.
func (s *Solver) isSafe() bool {
	b := s.board
	head, eyes := b.Head(s.target), 0
	for _, haven := range s.havens {
		if b.Head(haven) == head {
			return true
		}
	}
	for _, v := range s.zone {
		if b.At(v) != board.Empty {
			continue
		}
		eyes++
		for _, n := range b.Neighbors(v) {
			if b.Head(n) != head && b.At(n) != board.Edge {
				eyes--
				break
			}
		}
	}
	return eyes >= 2
}
