package reading

import (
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
