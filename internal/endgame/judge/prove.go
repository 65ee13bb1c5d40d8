package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/reading"
)

// effort bounds one search: the empty points of its fight, and the positions that are looked at.
type effort struct{ empty, nodes int }

// A string in real doubt gets a deep search, unless the board is small, where such doubts are common.
// Any other gets a quick one. Twice the nodes correct no more professional games.
var (
	quick   = effort{empty: 7, nodes: 750}
	shallow = effort{empty: 32, nodes: 6000}
	deep    = effort{empty: 32, nodes: 15_000}
)

const (
	nodesForProofs = 200_000
	// mostOpen is the most points behind gaps in a border, on a board whose fights are worth solving.
	mostOpen = 80
	// A verdict that a proof turns round is right about four times in five. The players did not always see it.
	turned = 3 * forest.Unit / 2
	// hesitant is the certainty below which half a proof is enough.
	hesitant = 2 * forest.Unit
)

// prove holds the model's verdicts against proofs, and corrects them. A correction can make walls for other fights.
func (j *Judge) prove() {
	const rounds = 3
	j.nodes = nodesForProofs
	for range rounds {
		suspects := j.suspects()
		if open, _ := j.survey.Open(); suspects == nil || open > mostOpen {
			return
		}
		j.surroundings.Take(j.board, &j.dead)
		before := j.dead
		for _, s := range suspects {
			j.try(s)
		}
		if before == j.dead {
			return
		}
		j.spareKillers()
	}
}

// suspects lists the strings that are worth a proof, the largest first.
func (j *Judge) suspects() (suspects []*evidence) {
	j.takeSurvey()
	for i := range j.strings {
		if s := &j.strings[i]; !s.tried && j.isSuspect(s) && !j.holdsKo(s) {
			suspects = append(suspects, s)
		}
	}
	slices.SortStableFunc(suspects, func(a, b *evidence) int { return j.board.Stones(b.head) - j.board.Stones(a.head) })
	return suspects
}

func (j *Judge) isSuspect(s *evidence) bool {
	isCramped := j.survey.RegionSize(s.head)-j.survey.Plot(s.head).Dead <= quick.empty
	if j.dead[s.head] && (isCramped || j.survey.Owner(s.head) == board.Empty) {
		return true
	}
	return j.isStranded(s) || s.doubtful && (j.isGrave(s) || j.lacksEyes(s))
}

func (j *Judge) isGrave(s *evidence) bool {
	return s.certainty() < sure || j.survey.Group(s.head).Seki || j.isStranded(s)
}

// isStranded reports whether a string is held to live with no eye at all, and with no seki.
func (j *Judge) isStranded(s *evidence) bool {
	return !j.dead[s.head] && j.survey.Group(s.head).Eyes == 0 && slices.ContainsFunc(s.enemies, j.isDead)
}

func (j *Judge) lacksEyes(s *evidence) bool {
	return j.survey.Group(s.head).Eyes < 2 && j.board.Stones(s.head) >= fewestInNakade
}

// try looks for a proof of a string's fate, and follows it.
func (j *Judge) try(s *evidence) {
	e, p := quick, &j.proof
	if j.isGrave(s) {
		e, s.fought = deep, true
		if j.isSmall() {
			e = shallow
		}
	}
	if j.nodes <= 0 {
		return
	}
	ground := j.surroundings.Around(s.head)
	if j.enablesNewStone(s, ground) {
		j.settle(s, proof.Lives)
		return
	}
	if !p.Enclose(j.board, s.head, ground, e.empty) {
		return
	}
	s.tried = true
	// The side that the model has as the loser starts. Only if he wins can the verdict turn.
	held, other, loser := proof.Lives, proof.Dies, s.color.Opponent()
	if j.dead[s.head] {
		held, other, loser = other, held, s.color
	}
	switch j.search(loser, e.nodes) {
	case held:
		s.proved = held
	case other:
		s.gain = p.Opening(proof.Terms{First: loser})
		j.challenge(s, j.search(loser.Opponent(), e.nodes), other)
	}
	isStake := func(head board.Vertex) bool {
		return j.board.At(head) != s.color && (j.dead[head] || j.survey.Group(head).Seki)
	}
	s.mayResume = j.dead[s.head] && (p.MetKo || slices.ContainsFunc(p.Strings(), isStake))
}

// challenge weighs the second search of a fight that the model's loser won when he started.
func (j *Judge) challenge(s *evidence, second, other proof.Fate) {
	if second == other {
		j.settle(s, other)
		return
	}
	if second != proof.Unknown {
		return
	}
	// In a finished game the first move seldom matters, so half a proof outweighs a model that hesitates.
	s.gain = board.None
	if s.certainty() < hesitant {
		j.turn(s, other, 1)
	}
}

// settle gives a string its proved fate.
func (j *Judge) settle(s *evidence, fate proof.Fate) {
	s.proved, s.tried, s.gain = fate, true, board.None
	if j.dead[s.head] != (fate == proof.Dies) {
		j.turn(s, fate, turned)
	}
}

func (j *Judge) turn(s *evidence, fate proof.Fate, certainty int) {
	j.dead[s.head], s.odds = fate == proof.Dies, certainty
	if fate == proof.Lives {
		s.odds = -certainty
	}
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

// heed keeps the model's odds on the side of a proof that its own searches have found.
func (j *Judge) heed(s *evidence, odds int) int {
	if j.holdsKo(s) {
		return min(odds, -1)
	}
	if !s.secure && s.attacked == proof.Lives {
		s.proved, s.tried = proof.Lives, true
		return min(odds, -1)
	}
	if j.takesFirst(s) {
		return min(odds, -1)
	}
	if s.defended == proof.Dies {
		s.proved = proof.Dies
		return max(odds, 1)
	}
	return odds
}

func (s *evidence) isProved() bool {
	return s.proved != proof.Unknown && (s.odds > 0) == (s.proved == proof.Dies)
}

// takesFirst reports whether a large string in atari lives by a move, and it is its owner's turn.
func (j *Judge) takesFirst(s *evidence) bool {
	b := j.board
	return s.color == toMove && s.defended == proof.Lives && b.InAtari(s.head) && b.Stones(s.head) > reading.LargestNakade
}
