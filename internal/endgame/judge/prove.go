package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/proof"
)

// A large string in real doubt gets a deep search, unless the board is small, where such doubts are common.
// One that is small, likely dead or surely in seki gets a modest one, and any other a quick one.
var (
	quick   = proof.Effort{Empty: 8, Nodes: 400}
	modest  = proof.Effort{Empty: 16, Nodes: 2500}
	shallow = proof.Effort{Empty: 16, Nodes: 6000}
	deep    = proof.Effort{Empty: 24, Nodes: 14_000}
)

const (
	nodesForProofs = 200_000
	// mostOpen is the most points behind gaps in a border, on a board whose fights are worth solving.
	mostOpen = 80
	// A verdict that a search turns round is right about four times in five. The players did not always see it.
	turned = 3 * forest.Unit / 2
)

// solveFights holds the model's verdicts against searches, and corrects them.
// A correction can make walls for other fights.
func (j *Judge) solveFights() {
	const rounds = 3
	for range rounds {
		suspects := j.suspects()
		if suspects == nil {
			return
		}
		if open, _ := j.survey.Open(); open > mostOpen {
			return
		}
		j.solver.Take(&j.board, &j.dead, &j.survey)
		hasTurned := false
		for _, s := range suspects {
			wasDead := j.dead[s.head]
			j.try(s)
			j.weigh(s, s.odds)
			hasTurned = hasTurned || j.dead[s.head] != wasDead
		}
		if !hasTurned {
			return
		}
		j.spareKillers()
	}
}

// suspects lists the strings that are worth a search, the largest first.
func (j *Judge) suspects() (suspects []*evidence) {
	j.takeSurvey()
	for i := range j.strings {
		s := &j.strings[i]
		if slices.ContainsFunc(s.trial.Walls, j.isDead) {
			s.trial, s.triedWith = proof.Untried, 0
		}
		if s.trial.Fate() == proof.Unknown && j.isSuspect(s) && s.triedWith < j.effortFor(s).Nodes && !j.holdsKo(s) {
			suspects = append(suspects, s)
		}
	}
	slices.SortStableFunc(suspects, func(a, b *evidence) int { return j.board.Stones(b.head) - j.board.Stones(a.head) })
	return suspects
}

func (j *Judge) isSuspect(s *evidence) bool {
	isCramped := j.survey.RegionSize(s.head)-j.survey.Plot(s.head).Dead <= largestBigEye
	if j.dead[s.head] && (isCramped || j.survey.Owner(s.head) == board.Empty) && (s.doubtful || j.isRiskyToTake(s)) {
		return true
	}
	return j.isStranded(s) || s.doubtful && (j.isInRealDoubt(s) || j.lacksEyes(s) || s.certainty() < plain)
}

// isRiskyToTake reports whether a string's captor is so short of liberties that he could be caught in a ko or a trade.
func (j *Judge) isRiskyToTake(s *evidence) bool {
	const few = 3
	b := &j.board
	isTight := func(v board.Vertex) bool { return b.LibertiesAfter(s.color.Opponent(), v) <= few }
	return b.FewestLiberties(s.enemies) <= few && slices.ContainsFunc(b.Liberties(nil, s.head, cramped), isTight)
}

func (j *Judge) isInRealDoubt(s *evidence) bool {
	return s.certainty() < sure || j.survey.Group(s.head).Seki || j.isStranded(s)
}

// isStranded reports whether a string is held to live with no eye at all, beside dead stones.
func (j *Judge) isStranded(s *evidence) bool {
	return !j.dead[s.head] && j.survey.Group(s.head).Eyes == 0 && j.touchesDead(s)
}

func (j *Judge) lacksEyes(s *evidence) bool {
	return j.survey.Group(s.head).Eyes < 2 && j.board.Stones(s.head) >= fewestInNakade
}

func (j *Judge) effortFor(s *evidence) proof.Effort {
	switch {
	case !j.isInRealDoubt(s):
		return quick
	case j.isSmall():
		return shallow
	case (j.board.Stones(s.head) < fewestInNakade || s.odds <= -sure || s.odds >= forest.Unit) && !j.isStranded(s):
		return modest
	}
	return deep
}

// try solves the fight over a string.
func (j *Judge) try(s *evidence) {
	effort := j.effortFor(s)
	s.fought = s.fought || effort != quick
	if s.triedWith >= effort.Nodes {
		return
	}
	if j.solver.EnablesNewStone(s.head, shallow) {
		s.trial = proof.Trial{Attacked: proof.Lives, Defended: proof.Lives}
		return
	}
	trial, isEnclosed := j.solver.Try(s.head, effort)
	if !isEnclosed {
		return
	}
	s.trial, s.triedWith = trial, effort.Nodes
	if trial.Attacked != proof.Unknown && trial.Defended != proof.Unknown {
		s.triedWith = nodesForProofs
	}
	// A fight that is too hard is as hard for the smaller strings in it.
	isTooHard := trial.Attacked == proof.Unknown && trial.Defended == proof.Unknown
	for _, head := range trial.Strings {
		if other := j.of(head); other.color == s.color && isTooHard {
			other.triedWith = max(other.triedWith, effort.Nodes)
		}
	}
}

// weigh gives a string the model's odds, unless a rule of the game says otherwise.
func (j *Judge) weigh(s *evidence, odds int) {
	switch fate := s.trial.Fate(); {
	case j.holdsKo(s):
		odds = min(odds, -1)
	case fate == proof.Dies && odds <= 0:
		odds = turned
	case fate == proof.Lives && odds > 0:
		odds = -turned
	}
	s.odds, j.dead[s.head] = odds, odds > 0
}

// holdsKo reports whether a stone is in a ko between living strings, where it stays on the board.
func (j *Judge) holdsKo(s *evidence) bool {
	b := &j.board
	isDeadFriend := func(v board.Vertex) bool { return v != s.head && b.At(v) == s.color && j.isDead(v) }
	return b.InKoShape(s.head) && !j.touchesDead(s) && !b.Beside(b.LastLiberty(s.head), isDeadFriend)
}

// mayResume reports whether real play may save a dead string: its fight has a ko, or stones at stake on both sides.
func (j *Judge) mayResume(s *evidence) bool {
	isStake := func(head board.Vertex) bool {
		return j.board.At(head) != s.color && (j.dead[head] || j.survey.Group(head).Seki)
	}
	return j.dead[s.head] && (s.trial.MetKo || slices.ContainsFunc(s.trial.Strings, isStake))
}
