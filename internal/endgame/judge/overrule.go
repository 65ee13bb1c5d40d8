package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// overrule corrects the model where reading is conclusive. The model has learned
// from what players marked, and weak players misjudge seki, nakade and open kos.
func (j *Judge) overrule(s *evidence, odds int) int {
	switch {
	case s.survivesAttack(), j.holdsKo(s):
		return min(odds, -1)
	case j.diesAnyway(s):
		return max(odds, 1)
	}
	return odds
}

func (s *evidence) survivesAttack() bool { return !s.secure && s.attacked == reading.Lives }

// diesAnyway leaves out the small strings, whose loss may be a sacrifice.
func (j *Judge) diesAnyway(s *evidence) bool {
	return s.defended == reading.Dies && j.board.Stones(s.head) > reading.LargestNakade
}

// holdsKo reports whether a stone is in a ko between living strings, where it stays on the board.
func (j *Judge) holdsKo(s *evidence) bool {
	b := j.board
	if b.Stones(s.head) > 1 || b.Contacts(s.head) != 1 || slices.ContainsFunc(s.enemies, j.isDead) {
		return false
	}
	around := b.Neighbors(b.LastLiberty(s.head))
	return !slices.ContainsFunc(around[:], func(n board.Vertex) bool {
		return n != s.head && b.At(n) != board.Edge && (b.At(n) != s.color || j.isDead(n))
	})
}

func (j *Judge) isDead(stone board.Vertex) bool { return j.dead[j.board.Head(stone)] }

// spareKillers sees to it that no two dead strings touch. The one that lies in its
// own side's territory lives, since it is what kills the other; failing that, the less dead does.
func (j *Judge) spareKillers() {
	touchesDead := func(s *evidence) bool { return j.dead[s.head] && slices.ContainsFunc(s.enemies, j.isDead) }
	for {
		var killer *evidence
		for i := range j.strings {
			s := &j.strings[i]
			if !touchesDead(s) {
				continue
			}
			if killer == nil {
				j.takeSurvey()
			}
			if killer == nil || j.isLikelierKiller(s, killer) {
				killer = s
			}
		}
		if killer == nil {
			return
		}
		j.dead[killer.head] = false
		killer.odds = -1
		if j.isAtHome(killer) {
			// It is as surely alive as the stones around it are dead.
			for _, enemy := range killer.enemies {
				killer.odds = min(killer.odds, -j.of(enemy).odds)
			}
		}
	}
}

func (j *Judge) isAtHome(s *evidence) bool { return j.survey.Owner(s.head) == s.color }

func (j *Judge) isLikelierKiller(s, other *evidence) bool {
	if j.isAtHome(s) != j.isAtHome(other) {
		return j.isAtHome(s)
	}
	return s.odds < other.odds
}
