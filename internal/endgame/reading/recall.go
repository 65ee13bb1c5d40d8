package reading

import (
	"slices"

	"kifu/internal/board"
)

// mostRecalled is as many liberties as a search tells apart.
const mostRecalled = 8

// outline is what lies around a string. Most strings stay as they are throughout a search, and walking them again would
// be most of its work.
type outline struct {
	signature  uint64
	generation uint32
	// count is the number of liberties, up to mostRecalled.
	count     int
	liberties [mostRecalled]board.Vertex
	// enemies holds the opposing stones beside it, once hasEnemies is set.
	hasEnemies bool
	enemies    []board.Vertex
}

// Forget is to be called for each new game, so that no answer depends on the games before.
func (r *Reader) Forget(b *board.Board) {
	r.generation++
	r.findings = map[uint64][]finding{}
	clear(r.answers[board.Black][:b.Len()])
	clear(r.answers[board.White][:b.Len()])
}

// outline is valid until the next.
func (r *Reader) outline(stone board.Vertex) *outline {
	b := r.board
	signature := b.Signature(stone)
	o := &r.outlines[signature>>32%uint64(len(r.outlines))]
	if o.signature != signature || o.generation != r.generation || !o.isOpen(b) {
		o.signature = signature
		o.generation = r.generation
		o.count = len(b.Liberties(o.liberties[:0], b.Head(stone), mostRecalled))
		o.hasEnemies = false
	}
	return o
}

// isOpen tells apart the strings whose signatures are the same by chance.
func (o *outline) isOpen(b *board.Board) bool {
	var filled board.Color
	for _, v := range o.liberties[:o.count] {
		filled |= b.At(v)
	}
	return filled == board.Empty
}

// libertiesOf copies them into a buffer, and returns as many as there are up to mostRecalled.
func (r *Reader) libertiesOf(stone board.Vertex, buffer *[mostRecalled]board.Vertex) []board.Vertex {
	o := r.outline(stone)
	*buffer = o.liberties
	return buffer[:o.count]
}

// enemiesOf returns the opposing stones beside a string. They are valid until the next call.
func (r *Reader) enemiesOf(stone board.Vertex) []board.Vertex {
	b, o := r.board, r.outline(stone)
	if !o.hasEnemies {
		o.hasEnemies = true
		o.enemies = o.enemies[:0]
		for s := range b.String(b.Head(stone)) {
			for _, n := range b.Neighbors(s) {
				if b.At(n) == b.At(stone).Opponent() {
					o.enemies = append(o.enemies, n)
				}
			}
		}
	}
	return o.enemies
}

// finding is the answer of a search, which stands while the surroundings of the points that it noted are the same.
type finding struct {
	noted        []board.Vertex
	surroundings uint64
	attack       board.Vertex
}

func (r *Reader) note(v board.Vertex) {
	if v != board.None && !r.isNoted.Has(v) {
		r.isNoted.Add(v)
		r.noted = append(r.noted, v)
	}
}

// Recall is Attack for a board that changes here and there. It reads only if the fight is new, and counts the nodes.
func (r *Reader) Recall(b *board.Board, stone board.Vertex, e Effort) (attack board.Vertex, nodes int) {
	r.board = b
	key := b.Signature(stone)*uint64(2*e.Nodes+1) + uint64(e.Kos) + r.weakEnemies(stone)
	for _, f := range slices.Backward(r.findings[key]) { // the latest is the likeliest to stand
		if r.surroundings(f.noted, stone) == f.surroundings {
			return f.attack, 0
		}
	}
	attack = r.Attack(b, stone, e)
	found, nodes := finding{slices.Clone(r.noted), r.surroundings(r.noted, stone), attack}, e.Nodes-r.nodes
	if attack == board.None && r.nodes <= 0 && e.Quiet > 0 {
		// The search got lost among the quiet moves, and a narrower one may not.
		narrower, more := r.Recall(b, stone, Effort{Quiet: e.Quiet - 1, Nodes: e.Nodes / 2, Kos: e.Kos})
		found.attack, nodes = narrower, nodes+more
	}
	r.findings[key] = append(r.findings[key], found)
	return found.attack, nodes
}

// weakEnemies is a hash of the opposing strings beside a string that may be short of liberties.
func (r *Reader) weakEnemies(stone board.Vertex) (hash uint64) {
	for _, enemy := range r.enemiesOf(stone) {
		hash += r.board.Signature(enemy) * uint64(board.Bit(r.board.Contacts(enemy) < mostRecalled))
	}
	return hash
}

// surroundings is a hash of what stands on and beside some points, and of how short of liberties it is.
func (r *Reader) surroundings(points []board.Vertex, target board.Vertex) (hash uint64) {
	b := r.board
	for _, v := range points {
		around := b.Neighbors(v)
		for _, n := range [...]board.Vertex{v, around[0], around[1], around[2], around[3]} {
			stone := (min(b.Contacts(n), board.MostCounted)<<1 + board.Bit(r.Guarded[n])) * board.Bit(b.At(n).IsStone())
			hash = hash*0x9e3779b97f4a7c15 + uint64(stone<<2+int(b.At(n)))
		}
		if b.At(v).IsStone() && b.Head(v) != b.Head(target) {
			hash += r.weakEnemies(v)
		}
	}
	return hash
}
