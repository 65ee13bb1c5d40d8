package proof

import (
	"cmp"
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
	goal    goal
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

// Enclose turns to the fight over some stones of one colour. It reports false if that has more than most empty points,
// outside liberties aside. The search may then guess at what lies beyond the fight.
func (p *Prover) Enclose(b *board.Board, ground Ground, most int, stones ...board.Vertex) bool {
	p.forget()
	return p.enclose(b, stones, b.At(stones[0]), ground, most)
}

// Invade returns a first move with which the opponent kills the enclosed string, or lives in seki inside it, or None.
// A ko serves him only if he takes it first.
func (p *Prover) Invade() board.Vertex {
	terms := Terms{First: p.colors[attacker], goal: invade}
	if p.board.Contacts(p.at[firstPlace]) == 0 || p.Solve(terms) != Dies {
		return board.None
	}
	// Stones that already stand in seki need no move, and any liberty names the place.
	return cmp.Or(p.Opening(terms), p.board.Liberties(nil, p.at[firstPlace], 1)[0])
}

// Strings lists a stone of each string in the enclosed fight.
func (p *Prover) Strings() (heads []board.Vertex) {
	for _, v := range p.at[firstPlace:p.places] {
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
	if terms.Rule != p.rule || terms.goal != p.goal {
		p.rule, p.goal = terms.Rule, terms.goal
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
