package proof

import (
	"slices"

	"kifu/internal/board"
)

// The efforts for a ko, and for a trade, which is searched to the last point.
var (
	koEffort    = Effort{Empty: 24, Nodes: 5000}
	tradeEffort = Effort{Empty: 7, Nodes: 2500}
)

// Spared holds strings that are dead in hypothetical play, but stay on the board if play resumes.
type Spared struct {
	Heads []board.Vertex
	// IsTrade says that each side would lose as much as it takes. Otherwise the defender wins a ko,
	// with Threat, or with no threat if that is None.
	IsTrade bool
	Threat  board.Vertex
}

// Resume plays on for a dead string. It reports false unless it finds that the string then stays.
func (s *Solver) Resume(stone board.Vertex) (spared Spared, stays bool) {
	b := s.surroundings.board
	if s.enclose(b.At(stone), koEffort.Empty, stone) && s.holdsAllAround(stone) {
		threats := s.threats(stone)
		t := terms{first: b.At(stone).Opponent(), rule: Resumed, threats: len(threats)}
		if s.solve(t, koEffort.Nodes) == Lives && s.prover.metKo {
			group := s.surroundings.believed.DeadGroup(stone)
			return Spared{Heads: group, Threat: append(threats, board.None)[0]}, true
		}
	}
	if !s.stands(stone, board.Black) || !s.stands(stone, board.White) {
		return spared, false
	}
	heads := slices.DeleteFunc(s.prover.strings(), func(head board.Vertex) bool { return !s.surroundings.held[head] })
	return Spared{Heads: heads, IsTrade: true}, s.holdsAllAround(heads...)
}

// stands reports whether a player gains nothing by playing on in the fight over a stone,
// even if all its stones are counted alive.
func (s *Solver) stands(stone board.Vertex, player board.Color) bool {
	return s.enclose(player.Opponent(), tradeEffort.Empty, stone) && s.prover.allOutside == 0 &&
		s.solve(terms{first: player, rule: Resumed, goal: gain}, tradeEffort.Nodes) == Lives
}

// holdsAllAround reports whether the enclosed fight has all of the regions in which some dead strings lie.
// If not, sparing them would take a territory from its owner that was never in question.
func (s *Solver) holdsAllAround(heads ...board.Vertex) bool {
	isOutside := func(v board.Vertex) bool { return s.prover.placeOf[v] == 0 }
	return !slices.ContainsFunc(heads, func(head board.Vertex) bool {
		return slices.ContainsFunc(s.surroundings.believed.Plot(head).Points, isOutside)
	})
}

// threats lists the ko threats of a stone's owner that his opponent cannot remove: one in each seki outside
// the enclosed fight, if it threatens more than the stone's string is worth, and gives up less.
func (s *Solver) threats(stone board.Vertex) (threats []board.Vertex) {
	b := s.surroundings.board
	owner, stake := b.At(stone), b.Stones(stone)
	for _, seki := range s.surroundings.believed.Sekis() {
		for _, v := range seki {
			if b.At(v) == owner || b.Stones(v) < stake || s.prover.placeOf[v] > 0 {
				continue
			}
			if threat := cheapAtari(b, v, stake); threat != board.None {
				threats = append(threats, threat)
				break
			}
		}
	}
	return threats
}

// cheapAtari returns a play that puts a string in atari, and no more than some stones at risk, or None.
func cheapAtari(b *board.Board, stone board.Vertex, most int) board.Vertex {
	const beforeAtari = 2
	liberties := b.Liberties(nil, stone, beforeAtari+1)
	slices.Sort(liberties)
	for _, v := range liberties {
		if len(liberties) == beforeAtari && b.Try(b.At(stone).Opponent(), v) {
			atRisk := b.Stones(v)
			b.Undo()
			if atRisk <= most {
				return v
			}
		}
	}
	return board.None
}
