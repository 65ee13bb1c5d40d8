package proof

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// surroundings is the ground of a fight on a judged board. A wall is a string that is pass-alive,
// or one with two eyes and liberties to spare even if all the stones in the fight live. It is reusable.
type surroundings struct {
	board *board.Board
	// targets holds the heads of the strings in question.
	targets   []board.Vertex
	passAlive survey.PassAlive
	// believed surveys the board without the stones that are held dead, and worst with those around the fight alive.
	believed   *survey.Survey
	worst      survey.Survey
	hasWorst   bool
	held, dead survey.Marks
	// asked flags the heads that isWall has an answer for, in walls. A fight asks about each many times.
	asked, walls survey.Marks
}

// around returns the ground of the fight over some stones. It is valid until the next call.
func (s *surroundings) around(stones ...board.Vertex) Ground {
	b := s.board
	var regions board.Set
	s.targets = b.HeadsOf(s.targets[:0], b.At(stones[0]), stones...)
	for _, stone := range stones {
		s.believed.AddRegions(&regions, stone)
	}
	for head := range b.Heads() {
		isDead := s.held[head] && !regions.Has(s.believed.Region(head))
		s.hasWorst = s.hasWorst && s.dead[head] == isDead
		s.dead[head], s.asked[head] = isDead, false
	}
	if !s.hasWorst {
		s.worst.Take(b, &s.dead)
		s.hasWorst = true
	}
	return s.safe
}

// safe is a Ground.
func (s *surroundings) safe(v board.Vertex) board.Color {
	b := s.board
	isInFight := func(n board.Vertex) bool { return b.At(n).IsStone() && !s.isWall(b.Head(n)) }
	// Deep in a large territory, a stone is as good as joined to a wall.
	const large = 8
	switch {
	case isInFight(v):
		return board.Empty
	case b.At(v).IsStone():
		return b.At(v)
	case s.worst.RegionSize(v) < large || s.worst.Leader(v) == s.worst.Leader(s.targets[0]) || b.Beside(v, isInFight):
		return board.Empty
	}
	return s.worst.Owner(v)
}

func (s *surroundings) isWall(head board.Vertex) bool {
	if !s.asked[head] {
		hasEyes := !s.held[head] && s.worst.Group(head).Eyes >= 2 && !slices.Contains(s.targets, head)
		s.asked[head], s.walls[head] = true, hasEyes && (s.isOutOfTheRace(head) || s.passAlive.Holds(head))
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
	return len(liberties) == 2 && !slices.ContainsFunc(liberties, isExposed) || s.passAlive.Holds(head)
}
