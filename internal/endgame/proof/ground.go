package proof

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// Walls is the Ground that some safe strings make.
type Walls struct {
	Board  *board.Board
	IsSafe func(head board.Vertex) bool
}

// Safe implements Ground.
func (w Walls) Safe(v board.Vertex) board.Color {
	if c := w.Board.At(v); c.IsStone() && w.IsSafe(w.Board.Head(v)) {
		return c
	}
	return board.Empty
}

// Surroundings is the Ground of a fight on a whole board. A wall is a string that Benson's algorithm proves safe,
// or one with two eyes and liberties to spare even if all the stones in the fight live. It is reusable.
type Surroundings struct {
	board  *board.Board
	stone  board.Vertex
	benson survey.Prover
	// proved says which colours Benson's algorithm has looked at.
	proved [3]bool
	// believed surveys the board without the stones that are held dead, and worst with those around the fight alive.
	believed, worst survey.Survey
	hasWorst        bool
	held, dead      survey.Marks
	regions         []int
	// asked flags the heads that isWall has an answer for, in walls. A fight asks about each many times.
	asked, walls survey.Marks
}

// Take turns to a board, which must not change while it is in use, and the strings that are held to be dead.
func (s *Surroundings) Take(b *board.Board, dead *survey.Marks) {
	s.board, s.proved, s.held = b, [3]bool{}, *dead
	s.believed.Take(b, dead)
	s.hasWorst = false
}

// Around returns the ground of the fight over a stone. It is valid until the next call.
func (s *Surroundings) Around(stone board.Vertex) Ground {
	b := s.board
	s.stone = b.Head(stone)
	s.regions = s.regions[:0]
	for v := range b.String(stone) {
		s.noteRegion(v)
		for _, n := range b.Neighbors(v) {
			s.noteRegion(n)
		}
	}
	for head := range b.Heads() {
		isDead := s.held[head] && !slices.Contains(s.regions, s.believed.Region(head))
		s.hasWorst = s.hasWorst && s.dead[head] == isDead
		s.dead[head], s.asked[head] = isDead, false
	}
	if !s.hasWorst {
		s.worst.Take(b, &s.dead)
		s.hasWorst = true
	}
	return s
}

func (s *Surroundings) noteRegion(v board.Vertex) {
	if region := s.believed.Region(v); region > 0 && !slices.Contains(s.regions, region) {
		s.regions = append(s.regions, region)
	}
}

// Safe implements Ground.
func (s *Surroundings) Safe(v board.Vertex) board.Color {
	b := s.board
	if s.worst.Live(v).IsStone() {
		if s.isWall(b.Head(v)) {
			return b.At(v)
		}
		return board.Empty
	}
	// Deep in a large territory, a stone is as good as joined to a wall.
	const large = 8
	owner := s.worst.Owner(v)
	if owner == board.Empty || s.worst.RegionSize(v) < large || s.worst.Leader(v) == s.worst.Leader(s.stone) {
		return board.Empty
	}
	for _, n := range b.Neighbors(v) {
		if b.At(n) == owner && !s.isWall(b.Head(n)) {
			return board.Empty
		}
	}
	return owner
}

func (s *Surroundings) isWall(head board.Vertex) bool {
	if !s.asked[head] {
		hasEyes := head != s.stone && !s.held[head] && s.worst.Group(head).Eyes >= 2
		s.asked[head], s.walls[head] = true, hasEyes && (s.isOutOfTheRace(head) || s.isProved(head))
	}
	return s.walls[head]
}

// plenty is as many liberties as any wall needs.
const plenty = 6

// isOutOfTheRace reports whether a string has liberties to spare. One that touches the stone in question,
// and reaches its eyes only through a connection, needs more of them.
func (s *Surroundings) isOutOfTheRace(head board.Vertex) bool {
	const fewest = 3
	b := s.board
	var buffer [plenty]board.Vertex
	liberties, room := b.Liberties(buffer[:0], head, plenty), 0
	for _, v := range liberties {
		if s.worst.Owner(v) == b.At(head) {
			room += s.worst.RegionSize(v)
		}
	}
	if len(liberties) < fewest || len(liberties) == plenty {
		return len(liberties) == plenty
	}
	return room >= 2 || !slices.Contains(b.Enemies(nil, head), s.stone)
}

// isProved reports whether no play can take a string, even if its owner never answers.
func (s *Surroundings) isProved(head board.Vertex) bool {
	if !s.hasTwoPockets(head) {
		return false
	}
	if color := s.board.At(head); !s.proved[color] {
		s.proved[color] = true
		s.benson.Prove(s.board, color)
	}
	return s.benson.Alive(head)
}

// hasTwoPockets reports whether two liberties of a string lead to no other empty point.
// Benson's algorithm needs those, and takes far longer to say so.
func (s *Surroundings) hasTwoPockets(head board.Vertex) bool {
	var buffer [plenty]board.Vertex
	liberties, pockets := s.board.Liberties(buffer[:0], head, plenty), 0
	leadsOut := func(n board.Vertex) bool { return s.board.At(n) == board.Empty && !slices.Contains(liberties, n) }
	for _, v := range liberties {
		around := s.board.Neighbors(v)
		pockets += board.Bit(!slices.ContainsFunc(around[:], leadsOut))
	}
	return pockets >= 2
}
