package survey

import (
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/rules"
)

// Goban is a position on the fast board, with its dead strings and its survey. Gobans are large, and so are reused.
type Goban struct {
	board.Board
	Dead Marks
	// Survey is valid from Look until the board or Dead changes.
	Survey Survey
}

var gobans = sync.Pool{New: func() any { return new(Goban) }}

// NewGoban returns a goban with no dead strings, whose board is yet to be set. The caller releases it.
func NewGoban() *Goban {
	g := gobans.Get().(*Goban)
	clear(g.Dead[:g.Len()])
	return g
}

// GobanOf returns a goban with a position on it. The caller releases it.
func GobanOf(position rules.Position) *Goban {
	g := NewGoban()
	g.Load(board.Snapshot(position))
	return g
}

// Copy returns another goban with the same stones, dead and alive. The caller releases it.
func (g *Goban) Copy() *Goban {
	other := NewGoban()
	other.CopyFrom(&g.Board)
	copy(other.Dead[:g.Len()], g.Dead[:])
	return other
}

// Release ends the use of a goban.
func (g *Goban) Release() { gobans.Put(g) }

// Look surveys the board without its dead strings.
func (g *Goban) Look() { g.Survey.Take(&g.Board, &g.Dead) }

// IsDead reports whether a vertex holds a dead stone.
func (g *Goban) IsDead(v board.Vertex) bool { return g.At(v).IsStone() && g.Dead[g.Head(v)] }

// SetFate makes the strings on some points dead or alive. It passes over empty points.
func (g *Goban) SetFate(dead bool, points ...rules.Point) {
	for _, p := range points {
		if v := g.VertexOf(p); g.At(v).IsStone() {
			g.Dead[g.Head(v)] = dead
		}
	}
}

// VertexOf converts a point.
func (g *Goban) VertexOf(p rules.Point) board.Vertex { return g.Vertex(p.X, p.Y) }

// Played returns the vertex of a play, or None for the zero Move.
func (g *Goban) Played(m rules.Move) board.Vertex {
	if m.Color == rules.Empty {
		return board.None
	}
	return g.VertexOf(m.Point)
}

// Point converts a vertex.
func (g *Goban) Point(v board.Vertex) rules.Point {
	x, y := g.XY(v)
	return rules.Point{X: x, Y: y}
}

// Points converts some vertices, in their order.
func (g *Goban) Points(vertices []board.Vertex) (points []rules.Point) {
	for _, v := range vertices {
		points = append(points, g.Point(v))
	}
	return points
}

// StonesOf lists the stones of some strings, row by row from the top.
func (g *Goban) StonesOf(heads ...board.Vertex) (stones []board.Vertex) {
	for _, head := range heads {
		stones = slices.AppendSeq(stones, g.String(head))
	}
	slices.Sort(stones)
	return stones
}

// PointsOf is StonesOf as points.
func (g *Goban) PointsOf(heads ...board.Vertex) []rules.Point { return g.Points(g.StonesOf(heads...)) }

// LibertiesOf lists the liberties of some strings, row by row from the top.
func (g *Goban) LibertiesOf(heads ...board.Vertex) (liberties []board.Vertex) {
	for _, head := range heads {
		liberties = g.Liberties(liberties, head, board.Cells)
	}
	slices.Sort(liberties)
	return liberties
}

// Move converts a turn.
func (g *Goban) Move(play board.Play) rules.Move {
	if play.At == board.None {
		return rules.Move{Color: rules.Color(play.Color), Pass: true}
	}
	return rules.Move{Color: rules.Color(play.Color), Point: g.Point(play.At)}
}
