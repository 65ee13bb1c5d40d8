package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/reading"
)

// threat is a living string that the opponent can start a winning attack on.
type threat struct{ stone, attack board.Vertex }

var effort = reading.Effort{Quiet: 1, Nodes: 300, Kos: 1}

// guard flags c's stones that matter. A stone or two deep inside its own territory can be given up at no cost.
func (f *finisher) guard(c board.Color) {
	b := f.board
	clear(f.reader.Guarded[:b.Len()])
	for head := range b.Heads() {
		if b.At(head) != c || f.dead[head] || f.conceded[head] || b.Stones(head) <= 2 && !f.isExposed(head) {
			continue
		}
		for s := range b.String(head) {
			f.reader.Guarded[s] = true
		}
	}
}

// isExposed reports whether a string touches a living opposing stone.
func (f *finisher) isExposed(head board.Vertex) bool {
	var buffer [8]board.Vertex
	return slices.ContainsFunc(f.board.Enemies(buffer[:0], head), func(enemy board.Vertex) bool { return !f.dead[enemy] })
}

// threats finds what the opponent could do to c's living stones within reach of a vertex, moving first.
func (f *finisher) threats(c board.Color, around board.Vertex) []threat {
	b := f.board
	f.guard(c)
	var found []threat
	for head := range b.Heads() {
		if !f.reader.Guarded[head] || b.Contacts(head) > 4*(2+effort.Quiet) || f.reads <= 0 {
			continue
		}
		var buffer [8]board.Vertex
		liberties := b.Liberties(buffer[:0], head, 3+effort.Quiet)
		if len(liberties) > 2+effort.Quiet || around != anywhere && !f.isNear(head, liberties, around) {
			continue
		}
		f.reads--
		if v := f.reader.Attack(b, head, effort); v != board.None {
			found = append(found, threat{head, v})
		}
	}
	return found
}

const anywhere = board.None

func (f *finisher) isNear(head board.Vertex, liberties []board.Vertex, v board.Vertex) bool {
	const reach = 3
	for s := range f.board.String(head) {
		if distance(f.board, s, v) <= reach {
			return true
		}
	}
	return slices.ContainsFunc(liberties, func(l board.Vertex) bool { return distance(f.board, l, v) <= reach })
}

// latent finds the threats that there will be once the opponent has filled the dame.
func (f *finisher) latent(c board.Color, around board.Vertex) []threat {
	b, filled := f.board, 0
	for again := true; again; {
		again = false
		for _, v := range f.dame {
			if f.isFillable(c.Opponent(), v) && !b.SelfAtari(c.Opponent(), v) && b.Try(c.Opponent(), v) {
				filled, again = filled+1, true
			}
		}
	}
	threats := f.threats(c, around)
	for range filled {
		b.Undo()
	}
	return threats
}

// places counts the threats that are far enough apart to need a move each.
func (f *finisher) places(threats []threat) (count int) {
	for i, t := range threats {
		if !slices.ContainsFunc(threats[:i], func(u threat) bool { return distance(f.board, t.attack, u.attack) <= 2 }) {
			count++
		}
	}
	return count
}
