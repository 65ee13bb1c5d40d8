package finish

import (
	"cmp"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// spot is a place where finishing may change the count. Spots are finished independently.
type spot struct {
	// stones holds the threatened stones, dame the dame that bear on them, and watched both,
	// with the stones beside those dame.
	stones, dame, watched []board.Vertex
	// points holds the empty points around the threats.
	points []board.Vertex
	// defences holds the protective moves that have worked here, which are tried first.
	defences []board.Vertex
}

func (s *spot) with(other *spot) *spot {
	return &spot{
		stones: slices.Concat(s.stones, other.stones), dame: slices.Concat(s.dame, other.dame),
		watched: slices.Concat(s.watched, other.watched), points: slices.Concat(s.points, other.points),
	}
}

// stonesOf lists the threatened stones of some spots.
func stonesOf(spots []*spot) (stones []board.Vertex) {
	for _, here := range spots {
		stones = append(stones, here.stones...)
	}
	return stones
}

// scout joins the vertices that belong in one spot.
type scout struct {
	*ground
	// leader is None for a vertex that is in no spot.
	leader     board.Union
	threatened [board.Cells]bool
	plain      [board.Cells]bool
}

// findSpots fills the dame in the ways that are hardest on each player, and in a
// fair one, and gathers the threats that result.
func (g *ground) findSpots() []*spot {
	s := scout{ground: g}
	for _, patch := range g.board.Patches(g.dame) {
		s.plain[patch[0]] = g.isPlain(patch[0])
		if slices.ContainsFunc(patch, g.canBeEnclosed) {
			s.join(patch[0], patch[0])
		}
	}
	for _, c := range colors {
		g.fillGreedily(g.dame, c.Opponent())
		s.gather(c, usual)
		g.takeBack(0)
	}
	g.fillInTurn(g.dame, board.Black, awkward)
	for _, c := range colors {
		s.gather(c, deep)
	}
	g.takeBack(0)
	for _, patch := range g.board.Patches(g.dame) {
		if slices.ContainsFunc(patch, func(v board.Vertex) bool { return s.leader[v] != board.None }) {
			for _, v := range patch {
				s.join(v, patch[0])
			}
		}
	}
	return s.spots()
}

// findExposed flags the stones of these spots that could be attacked before any dame is filled.
func (g *ground) findExposed(spots []*spot) {
	clear(g.exposed[:g.board.Len()])
	g.guard(nil, nil)
	stones := stonesOf(spots)
	for _, c := range colors {
		for _, t := range g.threats(c, stones, usual, len(stones)) {
			for stone := range g.board.String(t.stone) {
				g.exposed[stone] = true
			}
		}
	}
}

func (g *ground) canBeEnclosed(v board.Vertex) bool {
	return !g.touches(v, board.Black) || !g.touches(v, board.White) || g.isDead(v)
}

func (s *scout) join(v, w board.Vertex) {
	s.leader[v], s.leader[w] = cmp.Or(s.leader[v], v), cmp.Or(s.leader[w], w)
	s.leader.Join(v, w)
}

// gather joins each of c's threatened strings to a spot.
func (s *scout) gather(c board.Color, effort reading.Effort) {
	s.guard(nil, nil)
	heads := slices.Collect(s.board.Heads())
	for _, t := range s.threats(c, heads, effort, len(heads)) {
		s.joinThreat(t, t.attack)
		s.gatherBeside(t)
		s.gatherBehind(t)
	}
}

// gatherBeside joins the threats beside one weak enemy, since a move against that enemy may meet them all.
func (s *scout) gatherBeside(t threat) {
	const weak = 4
	var friends []board.Vertex
	for _, enemy := range s.board.Enemies(nil, t.stone) {
		if s.board.IsShort(enemy, weak) {
			friends = s.board.Enemies(friends, enemy)
		}
	}
	for _, other := range s.threats(s.board.At(t.stone), friends, usual, len(friends)) {
		s.join(other.attack, t.attack)
	}
}

// gatherBehind looks for the threats that one hides:
// a string that could save itself by a capture is in danger once its prey connects.
func (s *scout) gatherBehind(t threat) {
	c, start := s.board.At(t.stone), len(s.trail)
	enemies := s.board.Enemies(nil, t.stone)
	if !s.play(play{c, t.attack, protects}) {
		return
	}
	for _, hidden := range s.threats(c.Opponent(), enemies, usual, len(enemies)) {
		s.joinThreat(hidden, t.attack)
	}
	s.takeBack(start)
}

// joinThreat joins a threatened string, its liberties and the dame that bear on it to the spot of a vertex.
func (s *scout) joinThreat(t threat, to board.Vertex) {
	b := &s.board
	for stone := range b.String(t.stone) {
		if !s.isDame[stone] {
			s.threatened[stone] = true
			s.join(stone, to)
		}
	}
	s.joinDame(t.stone, to)
	neighbours := b.Enemies(nil, t.stone)
	for _, v := range b.Liberties([]board.Vertex{t.attack}, t.stone, board.MostCounted) {
		s.join(v, to)
		around := b.Neighbors(v)
		neighbours = append(neighbours, around[:]...)
	}
	for _, n := range neighbours {
		switch {
		case b.At(n) == board.Empty:
			s.join(n, to)
		case b.At(n).IsStone() && b.IsShort(n, 2):
			s.joinDame(n, to)
		}
	}
}

// joinDame joins the dame in and around a string to a spot, if it matters who fills them.
func (s *scout) joinDame(stone, to board.Vertex) {
	for v := range s.board.String(stone) {
		around := s.board.Neighbors(v)
		for _, n := range append(around[:], v) {
			if s.isDame[n] && !s.plain[n] {
				s.join(n, to)
			}
		}
	}
}

func (s *scout) spots() []*spot {
	var spots []*spot
	byRoot := map[board.Vertex]*spot{}
	for v := range board.Vertex(s.board.Len()) {
		if s.leader[v] == board.None {
			continue
		}
		here := byRoot[s.leader.Root(v)]
		if here == nil {
			here = new(spot)
			byRoot[s.leader.Root(v)] = here
			spots = append(spots, here)
		}
		switch {
		case s.isDame[v]:
			here.dame = append(here.dame, v)
		case s.threatened[v]:
			here.stones = append(here.stones, v)
		case s.board.At(v) == board.Empty:
			here.points = append(here.points, v)
		}
	}
	for _, here := range spots {
		here.watched = slices.Concat(here.stones, here.dame)
		// A dame that takes a connection first may leave the stones across it short of liberties.
		for _, v := range here.dame {
			for _, n := range s.board.Neighbors(v) {
				if s.living(n) != board.Empty && !s.threatened[n] {
					here.watched = append(here.watched, n)
				}
			}
		}
	}
	return spots
}
