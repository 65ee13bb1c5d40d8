package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
)

func (j *Judge) isDead(stone board.Vertex) bool { return j.dead[j.board.Head(stone)] }

func (j *Judge) touchesDead(s *evidence) bool { return slices.ContainsFunc(s.enemies, j.isDead) }

// spareKillers keeps a rule of the game: no two dead strings touch, since one is what kills the other. The string that
// no search has found dead lives, or else the one in its own side's territory, or else the less dead.
func (j *Judge) spareKillers() {
	for {
		var killer *evidence
		for i := range j.strings {
			if s := &j.strings[i]; j.dead[s.head] && j.touchesDead(s) {
				if killer == nil {
					j.takeSurvey()
				}
				if killer == nil || j.isLikelierKiller(s, killer) {
					killer = s
				}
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
	if isLost := s.trial.Fate() == proof.Dies; isLost != (other.trial.Fate() == proof.Dies) {
		return !isLost
	}
	if j.isAtHome(s) != j.isAtHome(other) {
		return j.isAtHome(s)
	}
	return s.odds < other.odds
}
