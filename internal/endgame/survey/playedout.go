package survey

import (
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
	passAlive := new(PassAlive)
	passAlive.Take(b, selfCapture)
	for c := board.Black; c <= board.White; c++ {
		for region := range b.Regions(func(v board.Vertex) bool { return b.At(v) != c }) {
			if p.isPassAlive(region, c, passAlive) {
				p.give(region, c)
			}
		}
	}
	for v, c := range b.Colors() {
		if c.IsStone() && p.Owner[v] == board.Empty {
			p.Owner[v] = c
		}
	}
	for area := range b.Regions(func(v board.Vertex) bool { return p.Owner[v] == board.Empty }) {
		for c := board.Black; c <= board.White; c++ {
			if b.Borders(area, c) && !b.Borders(area, c.Opponent()) {
				p.give(area, c)
			}
		}
	}
	p.findSeki()
	return p
}

func (p *PlayedOut) give(points []board.Vertex, c board.Color) {
	for _, v := range points {
		p.Owner[v] = c
	}
}

// isPassAlive reports whether only proven strings of c border a region,
// and at most one of its points touches none of them.
func (p *PlayedOut) isPassAlive(region []board.Vertex, c board.Color, passAlive *PassAlive) bool {
	b, inner := p.board, 0
	for _, v := range region {
		if b.Beside(v, func(n board.Vertex) bool { return b.At(n) == c && !passAlive.Holds(n) }) {
			return false
		}
		inner += board.Bit(b.Count(b.Neighbors(v)).Of(c) == 0)
	}
	return inner <= 1 && inner < len(region)
}

func (p *PlayedOut) findSeki() {
	b := p.board
	isDame := func(v board.Vertex) bool { return b.At(v) == board.Empty && p.Owner[v] == board.Empty }
	for c := board.Black; c <= board.White; c++ {
		isLoose := func(v board.Vertex) bool { return b.At(v) == c && b.InAtari(v) || b.Beside(v, isDame) }
		for group := range b.Regions(func(v board.Vertex) bool { return p.Owner[v] == c }) {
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
