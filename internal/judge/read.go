package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/reading"
)

// read says whether a string falls to the opponent moving first, and holds if its owner does.
func (j *Judge) read(s *evidence) (attackable, defensible int) {
	if !s.read && s.odds != -settled {
		effort := reading.Effort{Quiet: 2, Nodes: 120}
		j.reader.Guarded[s.head] = true
		s.attackable = flag(j.reader.Attack(j.board, s.head, effort) != board.None)
		s.defensible = flag(s.attackable == 0 || j.reader.Defensible(j.board, s.head, effort))
		j.reader.Guarded[s.head], s.read = false, true
	}
	return s.attackable, s.defensible
}

// The solver's budgets. A zone with more empty points than mostEmpty is not tried.
const (
	nodesPerSearch = 2000
	nodesPerGame   = 5000
	mostEmpty      = 10
)

// solve gives a string's fate with the opponent moving first, and with its owner.
func (j *Judge) solve(s *evidence) (attacked, defended int) {
	if !s.solved {
		s.solved, s.attacked, s.defended = true, reading.Unknown, reading.Unknown
		switch {
		case s.roomy:
			s.attacked, s.defended = reading.Lives, reading.Lives
		case j.solver.Enclose(j.board, s.head, j.isRoomy, mostEmpty):
			j.solveBothWays(s)
		}
	}
	return int(s.attacked), int(s.defended)
}

func (j *Judge) isRoomy(head board.Vertex) bool { return j.of(head).roomy }

func (j *Judge) search(first board.Color) reading.Fate {
	budget := min(nodesPerSearch, j.nodes)
	j.solver.Nodes = budget
	fate := j.solver.Solve(first)
	j.nodes -= budget - j.solver.Nodes
	return fate
}

// solveBothWays starts with the search that is likely to make the other needless.
func (j *Judge) solveBothWays(s *evidence) {
	if j.dead[s.head] {
		if s.defended, s.attacked = j.search(s.color), reading.Dies; s.defended != reading.Dies {
			s.attacked = j.search(s.color.Opponent())
		}
	} else if s.attacked, s.defended = j.search(s.color.Opponent()), reading.Lives; s.attacked != reading.Lives {
		s.defended = j.search(s.color)
	}
}

// overrule corrects the model where reading is conclusive. The model has learned
// from what players marked, and weak players misjudge seki, nakade and open kos.
func (j *Judge) overrule(s *evidence, odds int) int {
	switch {
	case !s.roomy && s.attacked == reading.Lives && s.owned >= 30, j.holdsKo(s), odds > 0 && j.isPoisoned(s):
		return min(odds, -1)
	case s.defended == reading.Dies && s.owned <= 60 && j.board.Stones(s.head) > reading.LargestNakade:
		return max(odds, 1)
	}
	return odds
}

// isPoisoned reports whether capturing a string in atari would kill its captor, as in hane-seki.
func (j *Judge) isPoisoned(s *evidence) bool {
	b := j.board
	if !b.InAtari(s.head) || len(s.enemies) != 1 || b.Stones(s.head) < 2 {
		return false
	}
	captor := j.of(s.enemies[0])
	if attacked, _ := j.solve(captor); captor.roomy || reading.Fate(attacked) != reading.Lives ||
		!j.solver.Enclose(b, captor.head, j.isRoomy, mostEmpty) || !b.Try(captor.color, b.LastLiberty(s.head)) {
		return false
	}
	defer b.Undo()
	return j.search(s.color) == reading.Dies
}

// holdsKo reports whether a stone is in a ko between living strings, where it stays on the board.
func (j *Judge) holdsKo(s *evidence) bool {
	b := j.board
	if b.Stones(s.head) > 1 || b.Contacts(s.head) != 1 || slices.ContainsFunc(s.enemies, func(e board.Vertex) bool { return j.dead[e] }) {
		return false
	}
	around := b.Neighbors(b.LastLiberty(s.head))
	return !slices.ContainsFunc(around[:], func(n board.Vertex) bool {
		return n != s.head && b.At(n) != board.Edge && (b.At(n) != s.color || j.dead[b.Head(n)])
	})
}
