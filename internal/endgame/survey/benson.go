package survey

import (
	"slices"

	"kifu/internal/board"
)

// enclosure is a connected set of points without stones of one colour, as Benson's algorithm has them.
type enclosure struct {
	// around and vitalTo index Benson.heads: the strings next to it, and those that touch all its empty points.
	around, vitalTo [2]int
}

// Benson finds the strings that cannot be captured even if their owner never answers.
type Benson struct {
	// SelfCapture says that the opponent may take his own stones off, so that those must touch a string too.
	SelfCapture bool

	seen       [board.Cells]bool
	eyes       [board.Cells]int16
	alive      [board.Cells]bool
	enclosures []enclosure
	heads      []board.Vertex
	queue      []board.Vertex
}

// Alive reports whether the string on head is proven, once Prove has looked at its colour.
func (p *Benson) Alive(head board.Vertex) bool { return p.alive[head] }

// Prove applies Benson's algorithm to the heads of colour c's strings.
func (p *Benson) Prove(b *board.Board, c board.Color) {
	clear(p.seen[:b.Len()])
	p.enclosures = p.enclosures[:0]
	p.heads = p.heads[:0]
	for v := range board.Vertex(b.Len()) {
		if b.At(v) == c {
			p.alive[v] = true
		} else if b.At(v) == board.Empty && !p.seen[v] {
			p.enclose(b, c, v)
		}
	}
	for changed := true; changed; {
		clear(p.eyes[:b.Len()])
		for _, e := range p.enclosures {
			if !slices.ContainsFunc(p.heads[e.around[0]:e.around[1]], func(h board.Vertex) bool { return !p.alive[h] }) {
				for _, h := range p.heads[e.vitalTo[0]:e.vitalTo[1]] {
					p.eyes[h]++
				}
			}
		}
		changed = false
		for h := range b.Heads() {
			if b.At(h) == c && p.alive[h] && p.eyes[h] < 2 {
				p.alive[h] = false
				changed = true
			}
		}
	}
}

func (p *Benson) enclose(b *board.Board, c board.Color, from board.Vertex) {
	touching := func(v board.Vertex) (heads [4]board.Vertex) {
		for i, n := range b.Neighbors(v) {
			if b.At(n) == c && !slices.Contains(heads[:i], b.Head(n)) {
				heads[i] = b.Head(n)
			}
		}
		return heads
	}
	vital, start := touching(from), len(p.heads)
	p.seen[from] = true
	p.queue = append(p.queue[:0], from)
	for i := 0; i < len(p.queue); i++ {
		v := p.queue[i]
		if (b.At(v) == board.Empty || p.SelfCapture) && vital != [4]board.Vertex{} {
			here := touching(v)
			for j, h := range vital {
				if !slices.Contains(here[:], h) {
					vital[j] = board.None
				}
			}
		}
		for _, n := range b.Neighbors(v) {
			if b.At(n) == c {
				p.heads = append(p.heads, b.Head(n))
			} else if b.At(n) != board.Edge && !p.seen[n] {
				p.seen[n] = true
				p.queue = append(p.queue, n)
			}
		}
	}
	middle := len(p.heads)
	for _, h := range vital {
		if h != board.None {
			p.heads = append(p.heads, h)
		}
	}
	if len(p.heads) > middle {
		p.enclosures = append(p.enclosures, enclosure{around: [2]int{start, middle}, vitalTo: [2]int{middle, len(p.heads)}})
	}
}
