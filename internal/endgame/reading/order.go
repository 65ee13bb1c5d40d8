package reading

import "kifu/internal/board"

type candidate struct {
	at   board.Vertex
	rank int32
}

// The order in which the Solver tries moves changes only how soon it knows.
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
func (s *Solver) propose(g goal, c board.Color) {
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

func (s *Solver) rank(g goal, c board.Color, v board.Vertex) int32 {
	b := s.board
	rank := min(s.cuts[c][v], mostRankForCuts)
	var captures, touchesTarget, touchesWall bool
	for _, n := range b.Neighbors(v) {
		switch b.At(n) {
		case board.Empty:
			rank += rankOfOpenSide
		case c.Opponent():
			captures = captures || b.InAtari(n)
		}
		if b.At(n) == g.defender {
			touchesTarget = touchesTarget || b.Head(n) == b.Head(g.target)
			touchesWall = touchesWall || s.holdsWall(b.Head(n))
		}
	}
	switch {
	case touchesTarget && touchesWall:
		rank += rankOfEscape
	case captures:
		rank += rankOfCapture
	case !b.SelfAtari(c, v):
		rank += rankOfSafeMove
	}
	return rank
}

// insert keeps the list that starts at base in order of rank.
func (s *Solver) insert(base int, move candidate) {
	i := len(s.moves)
	s.moves = append(s.moves, move)
	for ; i > base && s.moves[i-1].rank < move.rank; i-- {
		s.moves[i] = s.moves[i-1]
	}
	s.moves[i] = move
}
