package judge

import (
	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// tactics is enough to see ladders, nets and snapbacks.
var tactics = reading.Effort{Quiet: 2, Nodes: 70}

// read notes whether a string falls to the opponent moving first, and holds if its owner does.
func (j *Judge) read(s *evidence) {
	if s.read || s.odds == -Settled {
		return
	}
	s.read = true
	j.reader.Guarded[s.head] = true
	s.attackable = j.reader.Attack(j.board, s.head, tactics) != board.None
	s.defensible = !s.attackable || j.reader.Defensible(j.board, s.head, tactics)
	j.reader.Guarded[s.head] = false
}

// The solver's budgets, which few real games reach. A zone with more empty points than mostEmpty is not tried.
const (
	// A string gets a glance first, and a whole search only if it then proves critical.
	nodesPerGlance = 120
	nodesPerSearch = 2000
	nodesPerGame   = 6000
	mostEmpty      = 10
)

// budgetFactor is high on a board so small that no string is safe enough to bound a fight.
func (j *Judge) budgetFactor() int {
	const tinyBoard, factor = 7 * 7, 50
	if width, height := j.board.Size(); width*height <= tinyBoard {
		return factor
	}
	return 1
}

// solve notes a string's fate with the opponent moving first, and with its owner.
func (j *Judge) solve(s *evidence) {
	budget := nodesPerGlance
	if j.isSmall() || s.critical {
		budget = nodesPerSearch * j.budgetFactor()
	}
	if s.solvedWith >= budget || s.solvedWith > 0 && s.attacked != reading.Unknown && s.defended != reading.Unknown {
		return
	}
	isWall := func(head board.Vertex) bool {
		wall := j.of(head)
		return wall.secure || wall.established && !s.established
	}
	s.solvedWith = budget
	s.attacked = reading.Unknown
	s.defended = reading.Unknown
	switch {
	case s.secure:
		s.attacked = reading.Lives
		s.defended = reading.Lives
	case !j.solver.Enclose(j.board, s.head, isWall, mostEmpty):
		if j.stage == 0 {
			s.solvedWith = 0 // the model may yet find it a wall
		}
	case j.dead[s.head]:
		j.solveLikelyDead(s)
	default:
		j.solveLikelyAlive(s)
	}
}

func (j *Judge) search(s *evidence, first board.Color) reading.Fate {
	budget := min(s.solvedWith, j.nodes)
	j.solver.Nodes = budget
	fate := j.solver.Solve(first)
	j.nodes -= budget - j.solver.Nodes
	return fate
}

func (j *Judge) solveLikelyDead(s *evidence) {
	s.defended = j.search(s, s.color)
	if s.defended == reading.Dies {
		s.attacked = reading.Dies // it dies even with the first move
		return
	}
	s.attacked = j.search(s, s.color.Opponent())
}

func (j *Judge) solveLikelyAlive(s *evidence) {
	s.attacked = j.search(s, s.color.Opponent())
	if s.attacked == reading.Lives {
		s.defended = reading.Lives // it lives even without the first move
		return
	}
	s.defended = j.search(s, s.color)
}
