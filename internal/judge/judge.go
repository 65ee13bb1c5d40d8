package judge

import (
	"sync"

	"kifu/internal/board"
)

// String is the judgement on one string.
type String struct {
	Head         board.Vertex
	Dead, Unsure bool
}

var pool = sync.Pool{New: func() any { return new(playout) }}

// Strings judges every string on b.
func Strings(b *board.Board, next board.Color) []String {
	p := pool.Get().(*playout)
	defer pool.Put(p)
	p.prepare(b, 0)
	var lost [board.Cells]int16
	const playouts = 48
	for range playouts {
		p.run(b, next)
		next = next.Opponent()
		for head := range b.Heads() {
			if p.board.At(head) != b.At(head) && (p.board.At(head) != board.Empty || p.board.At(head+1) != b.At(head) && p.board.At(head-1) != b.At(head)) {
				lost[head]++
			}
		}
	}
	var strings []String
	for head := range b.Heads() {
		strings = append(strings, String{Head: head, Dead: 2*lost[head] > playouts})
	}
	return strings
}
