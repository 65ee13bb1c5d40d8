package finish

import (
	"slices"

	"kifu/internal/board"
)

// ease says how readily a player fills a dame.
type ease uint8

const (
	impossible ease = iota
	// awkward is a self-atari, which takes a connection first,
	// or a point so far behind the front that it may well be territory.
	awkward
	comfortable
)

func (g *ground) ease(c board.Color, v board.Vertex) ease {
	switch {
	case !g.board.Playable(c, v), !g.reaches(v, c), g.overturns(c, v), g.ownerNow(v) != board.Empty:
		return impossible
	case g.board.SelfAtari(c, v), !g.isNear(v, c.Opponent()):
		return awkward
	}
	return comfortable
}

// isNear reports whether c touches a dame, or an empty point next to it.
func (g *ground) isNear(v board.Vertex, c board.Color) bool {
	leadsThere := func(n board.Vertex) bool { return g.board.At(n) == board.Empty && g.touches(n, c) }
	return g.touches(v, c) || g.board.Beside(v, leadsThere)
}

// fills lists the dame that c can fill with at least this ease, the most urgent first.
func (g *ground) fills(dame []board.Vertex, c board.Color, least ease) (fills []board.Vertex) {
	for _, v := range dame {
		if g.ease(c, v) >= least {
			fills, g.urgent[v] = append(fills, v), int8(g.urgency(c, v))
		}
	}
	slices.SortStableFunc(fills, func(v, w board.Vertex) int { return int(g.urgent[w] - g.urgent[v]) })
	return fills
}

// urgency guesses which dame matter: first those that the opponent can fill too, then those that connect or cut.
func (g *ground) urgency(c board.Color, v board.Vertex) int {
	const contested = 4 // more than the strings can add
	return contested*board.Bit(g.touches(v, c.Opponent())) + g.stringsAround(v, c) + g.stringsAround(v, c.Opponent())
}

func (g *ground) stringsAround(v board.Vertex, c board.Color) int {
	var buffer [4]board.Vertex
	heads := buffer[:0]
	for _, n := range g.board.Neighbors(v) {
		if g.living(n) == c && !slices.Contains(heads, g.board.Head(n)) {
			heads = append(heads, g.board.Head(n))
		}
	}
	return len(heads)
}

// isPlain reports whether it cannot matter who fills a dame: it stands alone, and joins nothing.
func (g *ground) isPlain(v board.Vertex) bool {
	return g.stringsAround(v, board.Black) == 1 && g.stringsAround(v, board.White) == 1 &&
		!g.board.Beside(v, func(n board.Vertex) bool { return g.isDame[n] }) && g.board.At(v) == board.Empty
}

// fillNext has c, or failing that the opponent, fill one dame. It returns who did, or Empty.
func (g *ground) fillNext(dame []board.Vertex, c board.Color, least ease) board.Color {
	for wanted := comfortable; wanted >= least; wanted-- {
		for _, player := range [2]board.Color{c, c.Opponent()} {
			if options := g.fills(dame, player, wanted); len(options) > 0 {
				g.play(play{player, options[0], fillsDame})
				return player
			}
		}
	}
	return board.Empty
}

// fillInTurn has the players share out each patch of dame.
func (g *ground) fillInTurn(dame []board.Vertex, first board.Color, least ease) {
	for _, patch := range g.board.Patches(dame) {
		for filler := g.fillNext(patch, first, least); filler != board.Empty; filler = g.fillNext(patch, first, least) {
			first = filler.Opponent()
		}
	}
}

// fillGreedily gives c every dame that c can take, and the opponent the rest.
func (g *ground) fillGreedily(dame []board.Vertex, c board.Color) {
	for _, patch := range g.board.Patches(dame) {
		for filled := true; filled; {
			filled = g.fillNext(patch, c, awkward) != board.Empty
		}
	}
}

// fewestKept is the size from which enclosed dame are territory with a border that had yet to be closed.
const fewestKept = 3

// fillEnclosed has each player fill the dame that he has surrounded, unless they are many or hold a dead stone.
func (g *ground) fillEnclosed(dame []board.Vertex) {
	heldDeadStone := func(v board.Vertex) bool { return g.dead[v] != board.Empty }
	for filled := true; filled; {
		filled = false
		for _, v := range dame {
			if g.board.At(v) != board.Empty {
				continue
			}
			c, points := g.enclosure(v)
			if c != board.Empty && len(points) < fewestKept && !slices.ContainsFunc(points, heldDeadStone) && g.touches(v, c) {
				filled = g.play(play{c, v, fillsDame}) || filled
			}
		}
	}
}
