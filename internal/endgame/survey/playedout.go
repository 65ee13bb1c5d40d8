package survey

import (
	"iter"
	"slices"

	"kifu/internal/board"
)

// PlayedOut is a board as KataGo counts it, with nothing judged or agreed.
type PlayedOut struct {
	// Owner is Empty for dame. A stone that is not its owner's is dead.
	Owner [board.Cells]board.Color
	// InSeki flags the points of an owner that touch a dame, or hold a string in atari.
	InSeki [board.Cells]bool
	// Groups counts, by colour, the other connected sets of an owner's points.
	Groups [3]int

	board *board.Board
}

// PlayOut works out the owner of each point.
func PlayOut(b *board.Board, selfCapture bool) *PlayedOut {
	p := &PlayedOut{board: b}
	prover := &Benson{SelfCapture: selfCapture}
	for _, c := range [2]board.Color{board.Black, board.White} {
		prover.Prove(b, c)
		for region := range p.connected(func(v board.Vertex) bool { return b.At(v) != c }) {
			if p.isPassAlive(region, c, prover) {
				p.give(region, c)
			}
		}
	}
	for v, c := range b.Colors() {
		if c.IsStone() && p.Owner[v] == board.Empty {
			p.Owner[v] = c
		}
	}
	for area := range p.connected(func(v board.Vertex) bool { return p.Owner[v] == board.Empty }) {
		black, white := p.borders(area, board.Black), p.borders(area, board.White)
		if black && !white {
			p.give(area, board.Black)
		} else if white && !black {
			p.give(area, board.White)
		}
	}
	p.findSeki()
	return p
}

// connected yields each largest connected set of the points that pass a test.
func (p *PlayedOut) connected(test func(board.Vertex) bool) iter.Seq[[]board.Vertex] {
	return func(yield func([]board.Vertex) bool) {
		var seen [board.Cells]bool
		var set []board.Vertex
		take := func(v board.Vertex) {
			if !seen[v] && p.board.At(v) != board.Edge && test(v) {
				seen[v] = true
				set = append(set, v)
			}
		}
		for v := range board.Vertex(p.board.Len()) {
			set = set[:0]
			take(v)
			for i := 0; i < len(set); i++ {
				for _, n := range p.board.Neighbors(set[i]) {
					take(n)
				}
			}
			if len(set) > 0 && !yield(set) {
				return
			}
		}
	}
}

func (p *PlayedOut) give(points []board.Vertex, c board.Color) {
	for _, v := range points {
		p.Owner[v] = c
	}
}

func (p *PlayedOut) borders(points []board.Vertex, c board.Color) bool {
	return slices.ContainsFunc(points, func(v board.Vertex) bool { return p.board.Count(p.board.Neighbors(v)).Of(c) > 0 })
}

// isPassAlive reports whether only proven strings of c border a region,
// and at most one of its points touches none of them.
func (p *PlayedOut) isPassAlive(region []board.Vertex, c board.Color, prover *Benson) bool {
	b, inner := p.board, 0
	for _, v := range region {
		touches := false
		for _, n := range b.Neighbors(v) {
			if b.At(n) == c && !prover.Alive(b.Head(n)) {
				return false
			}
			touches = touches || b.At(n) == c
		}
		if !touches {
			inner++
		}
	}
	return inner <= 1 && inner < len(region)
}

func (p *PlayedOut) findSeki() {
	b := p.board
	for _, c := range [2]board.Color{board.Black, board.White} {
		isLoose := func(v board.Vertex) bool {
			around := b.Neighbors(v)
			return b.At(v) == c && b.InAtari(v) ||
				slices.ContainsFunc(
					around[:],
					func(n board.Vertex) bool { return b.At(n) == board.Empty && p.Owner[n] == board.Empty },
				)
		}
		for group := range p.connected(func(v board.Vertex) bool { return p.Owner[v] == c }) {
			if !slices.ContainsFunc(group, isLoose) {
				p.Groups[c]++
				continue
			}
			for _, v := range group {
				p.InSeki[v] = true
			}
		}
	}
}
