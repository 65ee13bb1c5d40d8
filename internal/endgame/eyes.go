package endgame

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// largestRoom is the most points in a space that a player would call an eye.
const largestRoom = 12

// deadGroup is dead strings that share their liberties or their eyes.
type deadGroup struct {
	heads []board.Vertex
	// eyes holds the spaces that the strings enclose, but for falseEyes. Opposing stones may stand in them.
	eyes, falseEyes [][]board.Vertex
}

// deadGroups sorts the dead strings of one territory into groups.
func deadGroups(b *survey.Goban, heads []board.Vertex) (groups []deadGroup) {
	var seen survey.Marks
	for _, first := range heads {
		if seen[first] {
			continue
		}
		g := deadGroup{heads: []board.Vertex{first}}
		seen[first] = true
		for i := 0; i < len(g.heads); i++ {
			for _, liberty := range b.LibertiesOf(g.heads[i]) {
				if !seen[liberty] {
					g.takeSpace(b, liberty, &seen)
				}
			}
		}
		groups = append(groups, g)
	}
	return groups
}

// takeSpace takes in the room that a liberty lies in, if any, and the dead strings around that or around the liberty.
func (g *deadGroup) takeSpace(b *survey.Goban, liberty board.Vertex, seen *survey.Marks) {
	owner := b.At(g.heads[0])
	space := roomAt(b, owner, liberty)
	isReal := func(v board.Vertex) bool { return spoilers(b, owner, v, space) == nil }
	switch {
	case space == nil:
		space = []board.Vertex{liberty}
	case slices.ContainsFunc(space, isReal):
		g.eyes = append(g.eyes, space)
	default:
		g.falseEyes = append(g.falseEyes, space)
	}
	for _, v := range space {
		seen[v] = true
		for _, n := range b.Neighbors(v) {
			if b.At(n) == owner && b.IsDead(n) && !seen[b.Head(n)] {
				seen[b.Head(n)] = true
				g.heads = append(g.heads, b.Head(n))
			}
		}
	}
}

// roomAt returns the small space around a point that only dead stones of one colour enclose, row by row, or nil.
func roomAt(b *survey.Goban, owner board.Color, start board.Vertex) []board.Vertex {
	points, stones, isOpen := 1, 0, false
	room := b.Flood(nil, start, func(v board.Vertex) bool {
		points += board.Bit(b.At(v) != owner)
		stones += board.Bit(b.At(v) == owner.Opponent())
		isOpen = isOpen || b.At(v) == owner && !b.IsDead(v) || points > largestRoom || stones > survey.LargestNakade
		return b.At(v) != owner && !isOpen
	})
	if isOpen {
		return nil
	}
	return slices.Sorted(slices.Values(room))
}

// spoilers returns the opposing stones that make a point of a room false, or nil: they hold one of its corners on the
// edge or two elsewhere, and the stones around the point are not connected.
func spoilers(b *survey.Goban, owner board.Color, v board.Vertex, room []board.Vertex) (stones []board.Vertex) {
	for _, corner := range b.Diagonals(v) {
		if b.At(corner) == owner.Opponent() && !slices.Contains(room, corner) {
			stones = append(stones, corner)
		}
	}
	around := b.Neighbors(v)
	if len(stones)+min(b.Count(b.Diagonals(v)).Of(board.Edge), 1) < 2 || len(b.HeadsOf(nil, owner, around[:]...)) < 2 {
		return nil
	}
	return stones
}

// rival returns the largest string of a dead group, and the living one that it races against, or None.
// Such a string would have no two eyes if the group lived, and has a few liberties more.
func (g *deadGroup) rival(b *survey.Goban) (own, rival board.Vertex) {
	const fewestStones, mostAhead = 3, 3
	own = slices.MaxFunc(g.heads, func(x, y board.Vertex) int { return b.Stones(x) - b.Stones(y) })
	liberties, inside := len(b.LibertiesOf(own)), slices.Concat(slices.Concat(g.eyes, g.falseEyes)...)
	rivals := slices.DeleteFunc(b.Enemies(nil, own), func(head board.Vertex) bool {
		ahead := len(b.LibertiesOf(head)) - liberties
		return b.Stones(head) < fewestStones || slices.Contains(inside, head) || ahead < 1 || ahead > mostAhead
	})
	if b.Stones(own) < fewestStones || len(rivals) == 0 {
		return own, board.None
	}
	alive := b.Copy()
	defer alive.Release()
	alive.SetFate(false, b.Points(g.heads)...)
	alive.Look()
	for _, head := range rivals {
		if alive.Survey.Group(head).Eyes < 2 {
			return own, head
		}
	}
	return own, board.None
}

// firstStones names each of some strings by its first stone, row by row from the top.
func firstStones(b *survey.Goban, heads []board.Vertex) (stones []board.Vertex) {
	for _, head := range heads {
		stones = append(stones, b.StonesOf(head)[0])
	}
	slices.Sort(stones)
	return stones
}

// byColor lists the heads of Black's and of White's strings among some stones. It leaves out a colour that has none.
func byColor(b *survey.Goban, stones []board.Vertex) [][]board.Vertex {
	sides := [][]board.Vertex{b.HeadsOf(nil, board.Black, stones...), b.HeadsOf(nil, board.White, stones...)}
	return slices.DeleteFunc(sides, func(heads []board.Vertex) bool { return heads == nil })
}
