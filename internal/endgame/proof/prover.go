package proof

import (
	"slices"

	"kifu/internal/board"
)

// Rule says when a ko may be taken back.
type Rule uint8

const (
	// Hypothetical is the Japanese play of 1989: only after a pass for that ko.
	Hypothetical Rule = iota
	// Resumed is real play: after any other move.
	Resumed
)

// Fate is the answer of a search. Lives includes seki.
type Fate int8

// The fates.
const (
	Lives Fate = iota
	Unknown
	Dies
)

// Terms say how a fight is played out.
type Terms struct {
	First board.Color
	Rule  Rule
	// Threats counts the ko threats that the defender has elsewhere, in Resumed play.
	Threats int
}

// Prover does a depth-first proof-number search. It is reusable.
type Prover struct {
	// Nodes is the number of positions that may still be looked at. Searches use it up.
	Nodes int
	// MetKo says that the last search came across a ko, so that another Rule may give another fate.
	MetKo bool

	fight
	rule  Rule
	nodes []node
	edges []edge
	// table finds a node by its position. It holds one more than the index.
	table []int32
	list  []move
	depth int
	// wins counts how often each play has decided a position, and replies holds the last that did so after each play.
	wins    [2][mostPlaces]int32
	replies [2][mostPlaces]set
	// repeated holds the nodes that play has come back to, and presumed those that are lost for the attacker
	// only as long as none of those is won.
	repeated, presumed []int32
}

// Enclose turns to the fight over a stone. It reports false if that has more than most empty points,
// outside liberties aside.
func (p *Prover) Enclose(b *board.Board, stone board.Vertex, ground Ground, most int) bool {
	p.forget()
	return p.enclose(b, stone, b.At(stone), ground, most)
}

// Stands reports whether neither player gains by playing on in the fight over a stone, even if all its stones
// are counted alive. It encloses that fight itself.
func (p *Prover) Stands(b *board.Board, stone board.Vertex, ground Ground, most int) bool {
	for _, defends := range []board.Color{board.Black, board.White} {
		p.forget()
		if !p.enclose(b, stone, defends, ground, most) || p.allOutside != 0 {
			return false
		}
		p.byArea = true
		if p.Solve(Terms{First: defends.Opponent(), Rule: Resumed}) != Lives {
			return false
		}
	}
	return true
}

// Strings lists a stone of each string in the enclosed fight.
func (p *Prover) Strings() (heads []board.Vertex) {
	for _, v := range p.at[targetPlace:p.places] {
		if head := p.board.Head(v); head != board.None && !slices.Contains(heads, head) {
			heads = append(heads, head)
		}
	}
	return heads
}

func (p *Prover) forget() {
	const smallest = 256
	p.nodes, p.edges = p.nodes[:0], p.edges[:0]
	p.repeated, p.presumed = p.repeated[:0], p.presumed[:0]
	p.table = slices.Grow(p.table[:0], smallest)[:smallest]
	clear(p.table)
	p.MetKo = false
	p.wins = [2][mostPlaces]int32{}
	p.replies = [2][mostPlaces]set{}
}

// Solve plays the enclosed fight out. A second search under the same Rule goes on from the first.
func (p *Prover) Solve(terms Terms) Fate {
	return p.solve(p.root(terms))
}

func (p *Prover) root(terms Terms) int32 {
	if terms.Rule != p.rule {
		p.rule = terms.Rule
		p.forget()
	}
	start := p.start
	start.turn, start.threats = p.sideOf(terms.First), uint8(terms.Threats)
	return p.find(&start, effect{})
}

// Opening returns the first move of a search that the first player has won, or None if that is a pass.
func (p *Prover) Opening(terms Terms) board.Vertex {
	n := &p.nodes[p.root(terms)]
	for _, e := range p.edges[n.first:n.last] {
		if p.nodes[e.to].toWin[n.turn] == 0 && e.place != 0 {
			return p.at[e.place.first()]
		}
	}
	return board.None
}
