package reading

import (
	"slices"

	"kifu/internal/board"
)

type candidate struct {
	at   board.Vertex
	rank int32
}

// The order in which the Invader tries moves changes only how soon it knows.
const (
	rankOfEscape    = 400
	rankOfCapture   = 120
	rankOfSafeMove  = 60
	rankOfOpenSide  = 24
	mostRankForCuts = 40
	// An outside liberty costs the attacker nothing, so it goes first. The defender has more urgent things to do.
	rankOfSqueeze = 150
	rankOfRace    = 50
)

// propose lists c's moves in the zone, the likeliest first.
func (s *Invader) propose(g goal, c board.Color) {
	b, base := s.board, len(s.moves)
	head := b.Head(g.target)
	for _, v := range s.points {
		if b.At(v) == board.Empty && (c == g.attacker || !b.IsEyeOf(head, v)) {
			s.insert(base, candidate{v, s.rank(g, c, v)})
		}
	}
	rank := int32(rankOfRace)
	if c == g.attacker {
		rank = rankOfSqueeze
	}
	squeezed := board.None
	for _, o := range s.outside {
		if o.filler == c && o.of != squeezed && b.At(o.at) == board.Empty {
			squeezed = o.of
			s.insert(base, candidate{o.at, rank})
		}
	}
}

func (s *Invader) rank(g goal, c board.Color, v board.Vertex) int32 {
	b := s.board
	rank := min(s.cuts[c][v], mostRankForCuts)
	target, touchesTarget, touchesOther := b.Head(g.target), 0, 0
	for _, n := range b.Neighbors(v) {
		rank += rankOfOpenSide * int32(board.Bit(b.At(n) == board.Empty))
		touchesTarget |= board.Bit(b.Head(n) == target)
		touchesOther |= board.Bit(b.Head(n) != target) & board.Bit(b.At(n) == g.defender)
	}
	if touchesTarget&touchesOther != 0 && s.leadsToWall(g, v) {
		return rank + rankOfEscape
	}
	captures, selfAtari := b.Tactics(c, v)
	return rank + int32(rankOfSafeMove*board.Bit(!selfAtari)+(rankOfCapture-rankOfSafeMove)*board.Bit(captures))
}

func (s *Invader) leadsToWall(g goal, v board.Vertex) bool {
	around := s.board.Neighbors(v)
	return slices.ContainsFunc(
		around[:],
		func(n board.Vertex) bool { return s.board.At(n) == g.defender && s.holdsWall(s.board.Head(n)) },
	)
}

// insert keeps the list that starts at base in order of rank.
func (s *Invader) insert(base int, move candidate) {
	i := len(s.moves)
	s.moves = append(s.moves, move)
	for ; i > base && s.moves[i-1].rank < move.rank; i-- {
		s.moves[i] = s.moves[i-1]
	}
	s.moves[i] = move
}
