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

// terms say how a fight is played out. threats counts the ko threats that the defender has elsewhere, in Resumed play.
type terms struct {
	first   board.Color
	rule    Rule
	threats int
	goal    goal
}

// prover does a depth-first proof-number search. It is reusable.
type prover struct {
	fight
	// budget is the number of positions that may still be looked at.
	budget int
	// metKo says that the last search came across a ko, so that another Rule may give another fate.
	metKo bool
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

// strings lists the heads of the strings in the fight.
func (p *prover) strings() []board.Vertex { return p.board.StringsOf(p.at[firstPlace:p.places]) }

func (p *prover) forget() {
	const smallest = 256
	p.nodes, p.edges = p.nodes[:0], p.edges[:0]
	p.repeated, p.presumed = p.repeated[:0], p.presumed[:0]
	p.table = slices.Grow(p.table[:0], smallest)[:smallest]
	clear(p.table)
	p.metKo = false
	p.wins = [2][mostPlaces]int32{}
	p.replies = [2][mostPlaces]set{}
}

// root returns the node that a search starts from. A second search under the same Rule goes on from the first.
func (p *prover) root(t terms) int32 {
	if t.rule != p.rule || t.goal != p.goal {
		p.rule, p.goal = t.rule, t.goal
		p.forget()
	}
	start := p.start
	start.turn, start.threats = p.sideOf(t.first), uint8(t.threats)
	return p.find(&start, effect{})
}

// opening returns the first move of a search that the first player has won, or None if that is a pass.
func (p *prover) opening(t terms) board.Vertex {
	n := &p.nodes[p.root(t)]
	for _, e := range p.edges[n.first:n.last] {
		if p.nodes[e.to].toWin[n.turn] == 0 && e.place != 0 {
			return p.at[e.place.first()]
		}
	}
	return board.None
}
