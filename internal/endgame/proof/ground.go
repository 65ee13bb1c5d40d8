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

// surroundings is the Ground of a fight on a judged board. A wall is a string that is pass-alive,
// or one with two eyes and liberties to spare even if all the stones in the fight live. It is reusable.
type surroundings struct {
	board *board.Board
	// targets holds the heads of the strings in question.
	targets []board.Vertex
	benson  survey.Benson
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

func (s *surroundings) take(b *board.Board, dead *survey.Marks) {
	s.board, s.proved, s.held = b, [3]bool{}, *dead
	s.believed.Take(b, dead)
	s.hasWorst = false
}

// around returns the ground of the fight over some stones. It is valid until the next call.
func (s *surroundings) around(stones ...board.Vertex) Ground {
	b := s.board
	s.targets, s.regions = s.targets[:0], s.regions[:0]
	for _, stone := range stones {
		s.targets = append(s.targets, b.Head(stone))
		for v := range b.String(stone) {
			s.noteRegion(v)
			for _, n := range b.Neighbors(v) {
				s.noteRegion(n)
			}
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

func (s *surroundings) noteRegion(v board.Vertex) {
	if region := s.believed.Region(v); region > 0 && !slices.Contains(s.regions, region) {
		s.regions = append(s.regions, region)
	}
}

// Safe implements Ground.
func (s *surroundings) Safe(v board.Vertex) board.Color {
	b := s.board
	if b.At(v).IsStone() {
		if s.isWall(b.Head(v)) {
			return b.At(v)
		}
		return board.Empty
	}
	// Deep in a large territory, a stone is as good as joined to a wall.
	const large = 8
	owner := s.worst.Owner(v)
	if owner == board.Empty || s.worst.RegionSize(v) < large || s.worst.Leader(v) == s.worst.Leader(s.targets[0]) {
		return board.Empty
	}
	for _, n := range b.Neighbors(v) {
		if b.At(n).IsStone() && !s.isWall(b.Head(n)) {
			return board.Empty
		}
	}
	return owner
}

func (s *surroundings) isWall(head board.Vertex) bool {
	if !s.asked[head] {
		hasEyes := !s.held[head] && s.worst.Group(head).Eyes >= 2 && !slices.Contains(s.targets, head)
		s.asked[head], s.walls[head] = true, hasEyes && (s.isOutOfTheRace(head) || s.isPassAlive(head))
	}
	return s.walls[head]
}

// plenty is as many liberties as any wall needs.
const plenty = 6

// isOutOfTheRace reports whether a string has liberties to spare. One that touches the stone in question,
// and reaches its eyes only through a connection, needs more of them.
func (s *surroundings) isOutOfTheRace(head board.Vertex) bool {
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
	isTarget := func(enemy board.Vertex) bool { return slices.Contains(s.targets, enemy) }
	return room >= 2 || !slices.ContainsFunc(b.Enemies(nil, head), isTarget)
}

// holds reports whether a wall stays safe with only these liberties.
// Two are enough in a territory that has no opposing stone in it.
func (s *surroundings) holds(head board.Vertex, liberties []board.Vertex) bool {
	isExposed := func(v board.Vertex) bool { return s.worst.Owner(v) != s.board.At(head) || s.worst.Plot(v).Dead > 0 }
	return len(liberties) == 2 && !slices.ContainsFunc(liberties, isExposed) || s.isPassAlive(head)
}

func (s *surroundings) isPassAlive(head board.Vertex) bool {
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
func (s *surroundings) hasTwoPockets(head board.Vertex) bool {
	var buffer [plenty]board.Vertex
	liberties, pockets := s.board.Liberties(buffer[:0], head, plenty), 0
	leadsOut := func(n board.Vertex) bool { return s.board.At(n) == board.Empty && !slices.Contains(liberties, n) }
	for _, v := range liberties {
		around := s.board.Neighbors(v)
		pockets += board.Bit(!slices.ContainsFunc(around[:], leadsOut))
	}
	return pockets >= 2
}
