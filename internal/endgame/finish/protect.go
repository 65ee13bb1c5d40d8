package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

const (
	// mostDefences bounds the moves tried against one threat.
	mostDefences = 20
	// longestRescue is the most moves spent on one threat, as when dead stones must be taken off.
	longestRescue = 6
	// mostProtections bounds one player's moves in a spot.
	mostProtections = 10
)

// protect plays c's protective moves in a spot until no threat is left.
func (g *ground) protect(c board.Color, s *spot, effort reading.Effort, d *defence) {
	for len(d.moves) < mostProtections {
		threats := g.threats(c, s.watched, effort, len(s.watched))
		if len(threats) == 0 {
			return
		}
		// A string in atari leaves the least choice, so it goes first.
		first := max(slices.IndexFunc(threats, func(t threat) bool { return g.board.InAtari(t.stone) }), 0)
		threats[0], threats[first] = threats[first], threats[0]
		start := len(g.trail)
		if !g.shortestRescue(s, threats, effort) {
			g.guardString(threats[0].stone, false)
			d.conceded++
			continue
		}
		d.moves = append(d.moves, g.account(threats[0], effort, start)...)
	}
}

// shortestRescue is rescue in the fewest moves, since each costs a point.
func (g *ground) shortestRescue(s *spot, threats []threat, effort reading.Effort) bool {
	for moves := 1; moves <= longestRescue; moves++ {
		if g.rescue(s, threats, effort, moves) {
			return true
		}
	}
	return false
}

// rescue meets the first of the threats in at most this many moves, and leaves them on the board.
func (g *ground) rescue(s *spot, threats []threat, effort reading.Effort, moves int) bool {
	c, start := g.board.At(threats[0].stone), len(g.trail)
	if v := g.bestDefence(s, threats, effort); v != board.None {
		if !slices.Contains(s.defences, v) {
			s.defences = append(s.defences, v)
		}
		return g.play(play{c, v, protects})
	}
	if moves == 1 {
		return false
	}
	for _, v := range g.preparations(threats[0].stone) {
		if g.play(play{c, v, protects}) && g.rescue(s, threats, effort, moves-1) {
			return true
		}
		g.takeBack(start)
	}
	return false
}

// bestDefence returns the move that meets the first threat and leaves the fewest others, or None.
func (g *ground) bestDefence(s *spot, threats []threat, effort reading.Effort) board.Vertex {
	stone := threats[0].stone
	c, start := g.board.At(stone), len(g.trail)
	best, fewest := board.None, len(threats)+1
	for _, v := range g.defences(s, threats) {
		if !g.play(play{c, v, protects}) {
			continue
		}
		if !g.board.InAtari(v) && g.attack(stone, effort) == board.None {
			if left := len(g.threats(c, s.watched, effort, fewest)); left < fewest {
				best, fewest = v, left
			}
		}
		g.takeBack(start)
		if fewest == 0 {
			break
		}
	}
	return best
}

// defences lists the moves that might meet the first threat, the likeliest first.
func (g *ground) defences(s *spot, threats []threat) []board.Vertex {
	const shortOfLiberties = 4
	b, stone := &g.board, threats[0].stone
	moves := b.Liberties(slices.Clone(s.defences), stone, mostDefences)
	for _, t := range threats {
		if !slices.Contains(moves, t.attack) {
			moves = append(moves, t.attack)
		}
	}
	for _, enemy := range b.Enemies(nil, stone) {
		if g.isDead(enemy) && b.IsShort(enemy, shortOfLiberties) {
			moves = b.Liberties(moves, enemy, mostDefences)
		}
	}
	for _, v := range moves[len(s.defences):] {
		for _, n := range b.Neighbors(v) {
			if b.At(n) == board.Empty && len(moves) < mostDefences && !slices.Contains(moves, n) {
				moves = append(moves, n)
			}
			if b.At(n).IsStone() && b.IsShort(n, 2) {
				moves = b.Liberties(moves, n, mostDefences)
			}
		}
	}
	return g.atHome(b.At(stone), moves)
}

// preparations lists the first moves of a longer rescue: connecting, or closing in on dead stones.
func (g *ground) preparations(stone board.Vertex) []board.Vertex {
	const most = 3
	b := &g.board
	var moves []board.Vertex
	if b.InAtari(stone) {
		moves = append(moves, b.LastLiberty(stone))
	}
	dead := slices.DeleteFunc(b.Enemies(nil, stone), func(enemy board.Vertex) bool { return !g.isDead(enemy) })
	slices.SortStableFunc(dead, func(x, y board.Vertex) int { return b.Contacts(x) - b.Contacts(y) })
	for _, enemy := range dead {
		moves = b.Liberties(moves, enemy, mostDefences)
	}
	moves = g.atHome(b.At(stone), b.Liberties(moves, stone, mostDefences))
	return moves[:min(len(moves), most)]
}

// atHome keeps the moves that c can play in its own territory.
func (g *ground) atHome(c board.Color, moves []board.Vertex) []board.Vertex {
	return slices.DeleteFunc(moves, func(v board.Vertex) bool {
		return !g.board.Playable(c, v) || g.ownerNow(v) != c || g.overturns(c, v)
	})
}
