package judge

import (
	"kifu/internal/board"
	"kifu/internal/endgame/proof"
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

// The budgets of the searches that the model is told of, which few real games reach.
// A zone with more empty points than mostEmpty is not tried.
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
	if s.solvedWith >= budget || s.solvedWith > 0 && s.attacked != proof.Unknown && s.defended != proof.Unknown {
		return
	}
	isWall := func(head board.Vertex) bool {
		wall := j.of(head)
		return wall.secure || wall.established && !s.established
	}
	s.solvedWith = budget
	s.attacked = proof.Unknown
	s.defended = proof.Unknown
	switch {
	case s.secure:
		s.attacked = proof.Lives
		s.defended = proof.Lives
	case j.enablesNewStone(s, proof.Walls{Board: j.board, IsSafe: isWall}):
		s.attacked, s.defended = proof.Lives, proof.Lives
	case !j.proof.Enclose(j.board, s.head, proof.Walls{Board: j.board, IsSafe: isWall}, mostEmpty):
		if j.stage == 0 {
			s.solvedWith = 0 // the model may yet find it a wall
		}
	case j.dead[s.head]:
		j.solveLikelyDead(s)
	default:
		j.solveLikelyAlive(s)
	}
}

func (j *Judge) search(first board.Color, nodes int) proof.Fate {
	p := &j.proof
	p.Nodes = min(nodes, j.nodes)
	j.nodes -= p.Nodes
	fate := p.Solve(proof.Terms{First: first})
	j.nodes += p.Nodes
	return fate
}

func (j *Judge) solveLikelyDead(s *evidence) {
	s.defended = j.search(s.color, s.solvedWith)
	if s.defended == proof.Dies {
		s.attacked = proof.Dies // it dies even with the first move
		return
	}
	s.attacked = j.search(s.color.Opponent(), s.solvedWith)
}

func (j *Judge) solveLikelyAlive(s *evidence) {
	s.attacked = j.search(s.color.Opponent(), s.solvedWith)
	if s.attacked == proof.Lives {
		s.defended = proof.Lives // it lives even without the first move
		return
	}
	s.defended = j.search(s.color, s.solvedWith)
}

func (j *Judge) enablesNewStone(s *evidence, ground proof.Ground) bool {
	j.proof.Nodes = nodesPerSearch
	return j.proof.EnablesNewStone(j.board, s.head, ground)
}
