package judge

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/survey"
)

// These thresholds, in per cent of playouts and in points, only choose which strings the
// model sees. Looser ones cost time, and tighter ones leave it errors that it cannot mend.
const (
	agreed      = 90
	likelyAlive = 70

	// largestBigEye is the most territory that may still be one eye.
	largestBigEye = 7
	// cramped is the most empty points with which a group may be short of liberties against the stones inside it.
	cramped = 8
	// plentyOfLiberties wins a race against any stones that playouts call dead.
	plentyOfLiberties = 6
	// fewestInNakade is the fewest stones whose capture may leave a vital point.
	fewestInNakade = 3
	// percentPerUnit turns the playouts' share into first odds.
	percentPerUnit = 12
)

// markDoubts takes the playouts' word where they agree and the board bears them
// out: the living have two eyes, and the dead lie in the territory of such a group.
func (j *Judge) markDoubts() {
	for i := range j.strings {
		s := &j.strings[i]
		j.dead[s.head] = s.owned < 50 && !j.isSmothered(s)
	}
	j.takeSurvey()
	for i := range j.strings {
		s := &j.strings[i]
		group := j.survey.Group(s.head)
		if j.dead[s.head] {
			s.odds = Settled
			s.doubtful = s.owned > 100-agreed || group.Eyes < 2 || j.survey.Owner(s.head) != s.color.Opponent()
		} else {
			s.odds = -Settled
			s.doubtful = !s.looksAlive(group) && !j.isProven(s)
		}
	}
	for i := range j.strings {
		j.doubtSeki(&j.strings[i])
	}
	for i := range j.strings {
		if s := &j.strings[i]; s.doubtful {
			s.odds = (50 - s.owned) * forest.Unit / percentPerUnit
		}
	}
}

func (s *evidence) looksAlive(group survey.Group) bool {
	mayBeOneEye := group.Eyes == 2 && group.Territory <= largestBigEye && s.owned < 100
	return s.owned >= agreed && group.Eyes >= 2 && s.captured <= 50 && !mayBeOneEye
}

// doubtSeki doubts dead stones that a cramped group may be unable to take, and that group. Playouts blunder in seki.
func (j *Judge) doubtSeki(s *evidence) {
	if !j.dead[s.head] || !j.isHardToTake(s) {
		return
	}
	group := j.survey.Group(s.head)
	for _, head := range s.enemies {
		captor := j.of(head)
		if !j.dead[head] && (group.Territory-group.Prisoners <= cramped || j.dependsOn(captor, s)) && !j.isProven(captor) {
			s.doubtful, captor.doubtful = true, true
		}
	}
}

// dependsOn reports whether a string has no way to its territory but through the capture of its prey.
func (j *Judge) dependsOn(captor, prey *evidence) bool {
	b := &j.board
	if !b.IsShort(captor.head, plentyOfLiberties-1) || b.InAtari(prey.head) && !b.InAtari(captor.head) {
		return false
	}
	shared, private := 0, 0
	for _, v := range b.Liberties(nil, captor.head, plentyOfLiberties) {
		switch {
		case b.Beside(v, func(n board.Vertex) bool { return b.At(n) == captor.color && b.Head(n) != captor.head }):
			return false
		case b.Beside(v, func(n board.Vertex) bool { return b.Head(n) == prey.head }):
			shared++
		case j.survey.Owner(v) == captor.color:
			private++
		}
	}
	return shared > 0 && (private <= 1 || j.hasEye(prey))
}

// hasEye reports whether a string has a liberty that no opposing stone touches, nor any point beside it.
func (j *Judge) hasEye(s *evidence) bool {
	b := &j.board
	isQuiet := func(v board.Vertex) bool { return b.Count(b.Neighbors(v)).Of(s.color.Opponent()) == 0 }
	isExposed := func(v board.Vertex) bool { return b.At(v) == board.Empty && !isQuiet(v) }
	isEye := func(v board.Vertex) bool { return isQuiet(v) && !b.Beside(v, isExposed) }
	return slices.ContainsFunc(b.Liberties(nil, s.head, cramped), isEye)
}

func (j *Judge) isHardToTake(s *evidence) bool {
	needsApproach := func(v board.Vertex) bool { return j.board.SelfAtari(s.color.Opponent(), v) }
	return j.board.Stones(s.head) >= fewestInNakade ||
		slices.ContainsFunc(j.board.Liberties(nil, s.head, cramped), needsApproach)
}
