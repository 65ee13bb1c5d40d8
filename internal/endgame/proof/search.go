package proof

import "slices"

// infinite is the number of what cannot be proved.
const infinite = 1 << 28

type node struct {
	position
	// toWin holds, for each side, about how many positions it must yet decide to prove that it wins.
	toWin [2]int32
	arena set
	// first and last index the edges.
	first, last                                int32
	isExpanded, onPath, isRepeated, isPresumed bool
}

type edge struct {
	move
	to int32
}

func (n *node) decide(winner side) { n.toWin[winner], n.toWin[winner.other()] = 0, infinite }

func (n *node) isDecided() bool { return n.toWin[defender] == 0 || n.toWin[attacker] == 0 }

func (p *prover) solve(root int32) Fate {
	isOpen := func(i int32) bool { return !p.nodes[i].isDecided() }
	for p.budget > 0 {
		next := root
		if n := &p.nodes[root]; n.isDecided() {
			open := slices.IndexFunc(p.repeated, isOpen)
			if !n.isPresumed || open < 0 {
				break
			}
			next = p.repeated[open]
		}
		p.search(next, 0, [2]int32{infinite, infinite})
	}
	n := &p.nodes[root]
	if n.toWin[attacker] == 0 {
		return Dies
	}
	if n.toWin[defender] == 0 && (!n.isPresumed || !slices.ContainsFunc(p.repeated, isOpen)) {
		return Lives
	}
	return Unknown
}

// find returns the node of a position, which is made if it is new.
func (p *prover) find(at *position, e effect) int32 {
	if 2*len(p.nodes) >= len(p.table) {
		p.growTable()
	}
	slot := p.slotOf(at)
	if *slot == 0 {
		o := p.look(at)
		n := node{position: *at, arena: o.arena}
		if o.isDecided {
			n.decide(o.winner)
		} else {
			n.toWin = p.guess(at, &o, e)
		}
		p.nodes = append(p.nodes, n)
		*slot = int32(len(p.nodes))
	}
	return *slot - 1
}

func (p *prover) slotOf(at *position) *int32 {
	for i := at.hash(); ; i++ {
		slot := &p.table[i&uint64(len(p.table)-1)]
		if *slot == 0 || p.nodes[*slot-1].position == *at {
			return slot
		}
	}
}

func (p *prover) growTable() {
	size := 4 * len(p.table)
	p.table = slices.Grow(p.table[:0], size)[:size]
	clear(p.table)
	for i := range p.nodes {
		*p.slotOf(&p.nodes[i].position) = int32(i + 1)
	}
}

func (p *prover) expand(index int32, last set) {
	from, first := p.nodes[index].position, len(p.edges)
	p.list = p.moves(p.list[:0], &from, p.nodes[index].arena)
	reply := p.replies[from.turn][last.first()%mostPlaces]
	if i := slices.IndexFunc(p.list, func(m move) bool { return m.place == reply }); i > 0 {
		p.list[0], p.list[i] = p.list[i], p.list[0]
	}
	for _, m := range p.list {
		to, e, legal := p.play(&from, m, p.rule)
		p.budget--
		if !legal {
			continue
		}
		p.metKo = p.metKo || e.isKo
		e.place, e.isReply = m.place, m.place == reply
		e.isNear = p.beside(last)&m.place != 0
		child := p.find(&to, e)
		p.edges = append(p.edges, edge{m, child})
		if n := &p.nodes[child]; n.toWin[from.turn] == 0 && !n.isPresumed {
			break
		}
	}
	n := &p.nodes[index]
	n.first, n.last, n.isExpanded = int32(first), int32(len(p.edges)), true
}

// longestLine bounds the depth of the search. A longer line is not decided.
const longestLine = 200

// search works below a node until it is decided, or one of its numbers reaches its limit.
func (p *prover) search(index int32, last set, limits [2]int32) {
	if !p.nodes[index].isExpanded {
		p.expand(index, last)
	}
	p.nodes[index].onPath = true
	p.depth++
	for {
		best, second, open := p.update(index)
		n := &p.nodes[index]
		me, you := n.turn, n.turn.other()
		if n.toWin[me] == 0 {
			p.wins[me][best.place.first()%mostPlaces]++
			p.replies[me][last.first()%mostPlaces] = best.place
		}
		if p.depth > longestLine {
			p.budget = 0
		}
		if n.toWin[me] >= limits[me] || n.toWin[you] >= limits[you] || p.budget <= 0 {
			break
		}
		// A little beyond the second best saves going back and forth between the two.
		var below [2]int32
		below[me] = min(limits[me], second+1+second/4)
		below[you] = limits[you] - (open - 1)
		p.budget--
		p.search(best.to, best.place, below)
	}
	p.depth--
	n := &p.nodes[index]
	n.onPath = false
	if n.isRepeated && n.toWin[attacker] == 0 {
		p.retract()
	}
}

// update sets a node's numbers from its children's. It returns the most promising child, the number of the next best,
// and how many are open. Since many ways lead to one position, the other side's number is the largest and not the sum.
func (p *prover) update(index int32) (best edge, second, open int32) {
	n := &p.nodes[index]
	me, you := n.turn, n.turn.other()
	least, most := int32(infinite), int32(0)
	second = infinite
	hasPresumed, hasSureLife := false, false
	for _, e := range p.edges[n.first:n.last] {
		child := &p.nodes[e.to]
		toWin := child.toWin
		if child.onPath {
			toWin = [2]int32{defender: 0, attacker: infinite} // going round in circles captures nothing
			p.noteRepeated(e.to)
		}
		if toWin[defender] == 0 {
			isPresumed := child.onPath || child.isPresumed
			hasPresumed, hasSureLife = hasPresumed || isPresumed, hasSureLife || !isPresumed
		}
		if toWin[me] < least {
			best, least, second = e, toWin[me], least
		} else {
			second = min(second, toWin[me])
		}
		if toWin[you] > 0 {
			most = max(most, toWin[you])
			open++
		}
	}
	n.toWin[me], n.toWin[you] = least, min(most+max(open-1, 0), infinite)
	if n.toWin[defender] == 0 && hasPresumed && (me == attacker || !hasSureLife) {
		n.isPresumed = true
		p.presumed = append(p.presumed, index)
	}
	return best, second, open
}

func (p *prover) noteRepeated(index int32) {
	if n := &p.nodes[index]; !n.isRepeated {
		n.isRepeated = true
		p.repeated = append(p.repeated, index)
	}
}

// retract opens again all that was taken for alive because play went round in a circle.
func (p *prover) retract() {
	for _, i := range p.presumed {
		p.nodes[i].toWin, p.nodes[i].isPresumed = [2]int32{1, 1}, false
	}
	for _, i := range p.repeated {
		p.nodes[i].isRepeated = false
	}
	p.presumed, p.repeated = p.presumed[:0], p.repeated[:0]
}
