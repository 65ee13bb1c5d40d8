// Package policy says how much a move looks like real play. It weighs the local
// shapes of every empty point, with weights fitted on professional games by tools/fit.
// It reads no ladders, and knows nothing of life or of the score.
package policy

import (
	"iter"
	"slices"

	"kifu/internal/board"
	"kifu/rules"
)

// look is a point as shapes see it: empty, edge, or a stone with its liberties.
type look uint8

const (
	lookEmpty look = iota
	lookEdge
	lookBlack
	lookWhite = lookBlack + mostLiberties
	looks     = lookWhite + mostLiberties
	// mostLiberties is as many as shapes tell apart.
	mostLiberties = 3
)

// Goban is a board that keeps the shapes of its empty points. Call Reset before use.
type Goban struct {
	board         board.Board
	width, height int
	// looks has a margin of reach on every side.
	looks []look
	// changed holds, by the same index, the last turn at which a point or one of the eight around it looked different.
	changed []int
	turn    int
	// shapes holds the shapes around each point, row by row, for Black and for White.
	shapes [2][]shapes
	// recent holds the last two plays, the later first.
	recent [2]rules.Point
	// scores is scratch for Surprise.
	scores []int
}

// nowhere is far from every point.
var nowhere = rules.Point{X: -rules.MaxSize, Y: -rules.MaxSize}

// Reset empties the board.
func (g *Goban) Reset(width, height int) {
	g.board.Reset(width, height)
	g.width = width
	g.height = height
	g.recent = [2]rules.Point{nowhere, nowhere}
	g.looks = g.looks[:0]
	for y := -reach; y < height+reach; y++ {
		for x := -reach; x < width+reach; x++ {
			seen := lookEdge
			if g.holds(rules.Point{X: x, Y: y}) {
				seen = lookEmpty
			}
			g.looks = append(g.looks, seen)
		}
	}
	g.turn = 0
	g.changed = append(g.changed[:0], make([]int, len(g.looks))...)
	for i := range g.shapes {
		g.shapes[i] = append(g.shapes[i][:0], make([]shapes, width*height)...)
	}
}

// CopyFrom makes g the same as src.
func (g *Goban) CopyFrom(src *Goban) {
	g.board.CopyFrom(&src.board)
	g.width = src.width
	g.height = src.height
	g.recent = src.recent
	g.turn = src.turn
	g.looks = append(g.looks[:0], src.looks...)
	g.changed = append(g.changed[:0], src.changed...)
	for i := range g.shapes {
		g.shapes[i] = append(g.shapes[i][:0], src.shapes[i]...)
	}
}

func (g *Goban) holds(p rules.Point) bool {
	return uint(p.X) < uint(g.width) && uint(p.Y) < uint(g.height)
}

func (g *Goban) lookAt(p rules.Point) int { return (p.Y+reach)*(g.width+2*reach) + p.X + reach }

func (g *Goban) point(v board.Vertex) rules.Point {
	x, y := g.board.XY(v)
	return rules.Point{X: x, Y: y}
}

// Setup overwrites points of the board with stones, or with Empty.
func (g *Goban) Setup(stones []rules.Move) {
	if len(stones) == 0 {
		return
	}
	for _, s := range stones {
		g.board.Set(g.board.Vertex(s.Point.X, s.Point.Y), board.Color(s.Color))
	}
	g.board.Rebuild()
	for y := range g.height {
		for x := range g.width {
			g.see(g.board.Vertex(x, y))
		}
	}
	for i := range g.shapes {
		clear(g.shapes[i])
	}
}

// Play makes a move. One on a stone replaces it, and one off the board is a pass.
func (g *Goban) Play(m rules.Move) {
	g.turn++
	g.forgetAround(g.recent[0])
	g.recent = [2]rules.Point{nowhere, g.recent[0]}
	if m.Pass || !g.holds(m.Point) {
		g.board.Pass()
		return
	}
	v := g.board.Vertex(m.Point.X, m.Point.Y)
	if g.board.At(v) != board.Empty {
		g.Setup([]rules.Move{{Point: m.Point}})
	}
	g.recent[0] = m.Point
	g.board.Play(board.Color(m.Color), v)
	var done []board.Vertex
	done = g.seeBeside(v, done)
	for _, taken := range g.board.Removed() {
		done = g.seeBeside(taken, done)
	}
}

// seeBeside looks again at a vertex that has changed, and at the strings beside it whose heads are not in done.
func (g *Goban) seeBeside(v board.Vertex, done []board.Vertex) []board.Vertex {
	g.see(v)
	for _, n := range g.board.Neighbors(v) {
		head := g.board.Head(n)
		if head == board.None || slices.Contains(done, head) {
			continue
		}
		done = append(done, head)
		for stone := range g.board.String(head) {
			g.see(stone)
		}
		// What a play on a liberty takes or saves depends on the whole string.
		var few [mostLiberties]board.Vertex
		for _, liberty := range g.board.Liberties(few[:0], head, mostLiberties) {
			g.forget(g.point(liberty))
		}
	}
	return done
}

func (g *Goban) see(v board.Vertex) {
	seen := lookEmpty
	if c := g.board.At(v); c.IsStone() {
		liberties := max(g.board.CountLiberties(v, mostLiberties), 1)
		seen = lookBlack + look(c-board.Black)*mostLiberties + look(liberties-1)
	}
	p := g.point(v)
	if g.looks[g.lookAt(p)] == seen {
		return
	}
	g.looks[g.lookAt(p)] = seen
	g.forgetAround(p)
	for y := p.Y - 1; y <= p.Y+1; y++ {
		for x := p.X - 1; x <= p.X+1; x++ {
			g.changed[g.lookAt(rules.Point{X: x, Y: y})] = g.turn
		}
	}
}

func (g *Goban) forgetAround(p rules.Point) {
	for y := max(p.Y-reach, 0); y <= min(p.Y+reach, g.height-1); y++ {
		for x := max(p.X-reach, 0); x <= min(p.X+reach, g.width-1); x++ {
			g.forget(rules.Point{X: x, Y: y})
		}
	}
}

func (g *Goban) forget(p rules.Point) {
	g.shapes[0][p.Y*g.width+p.X].known = false
	g.shapes[1][p.Y*g.width+p.X].known = false
}

// Choices yields each point that a player can play on, with the weights that apply to it.
// They are valid until the next.
func (g *Goban) Choices(player rules.Color) iter.Seq2[rules.Point, *Slots] {
	return func(yield func(rules.Point, *Slots) bool) {
		for y := range g.height {
			for x := range g.width {
				p := rules.Point{X: x, Y: y}
				if !g.board.Playable(board.Color(player), g.board.Vertex(x, y)) {
					continue
				}
				s := &g.shapes[player-rules.Black][y*g.width+x]
				if !s.known {
					g.describe(s, player, p)
				}
				g.measure(&s.slots, p)
				if !yield(p, &s.slots) {
					return
				}
			}
		}
	}
}
