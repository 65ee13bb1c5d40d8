package board

import "slices"

// frame is what a play overwrites: the entries of its vertex and of its neighbours' heads.
type frame struct {
	hash   uint64
	ko     Vertex
	played entry
	around [4]entry
}

type entry struct {
	libs     liberties
	at, next Vertex
	stones   int16
}

func (b *Board) save(e *entry, v Vertex) {
	e.libs = b.libs[v.slot()]
	e.at = v
	e.next = b.next[v.slot()]
	e.stones = b.stones[v.slot()]
}

func (b *Board) restore(e *entry) {
	b.libs[e.at.slot()] = e.libs
	b.next[e.at.slot()] = e.next
	b.stones[e.at.slot()] = e.stones
}

// Try makes a play that Undo can take back. It reports false, and changes
// nothing, if the play is not Playable.
func (b *Board) Try(c Color, v Vertex) bool {
	if !b.Playable(c, v) {
		return false
	}
	// Filled in place, since a struct that is built and then copied stalls the processor.
	b.trail = slices.Grow(b.trail, 1)[:len(b.trail)+1]
	f := &b.trail[len(b.trail)-1]
	f.hash = b.hash
	f.ko = b.ko
	b.save(&f.played, v)
	b.save(&f.around[0], b.Head(v-b.stride))
	b.save(&f.around[1], b.Head(v-1))
	b.save(&f.around[2], b.Head(v+1))
	b.save(&f.around[3], b.Head(v+b.stride))
	b.Play(c, v)
	return true
}

// Undo takes back the last Try.
func (b *Board) Undo() {
	f := &b.trail[len(b.trail)-1]
	v := f.played.at
	// Only a capture changes the hash by more than the stone played.
	if b.hash^f.hash != zobrist[v.slot()][b.At(v)&Edge] {
		for _, e := range &f.around {
			if e.at != None && b.At(e.at) == Empty {
				b.revive(e.at, b.At(v).Opponent())
			}
		}
	}
	for i := range f.around {
		e := &f.around[i]
		b.restore(e)
		// None is its own head.
		if b.Head(e.at) != e.at {
			b.rename(e.at, e.at)
		}
	}
	b.restore(&f.played)
	b.cell[v.slot()] = Empty
	b.head[v.slot()] = None
	b.hash = f.hash
	b.ko = f.ko
	b.trail = b.trail[:len(b.trail)-1]
}

// revive puts a captured string back.
func (b *Board) revive(head Vertex, c Color) {
	for s := head; ; {
		b.cell[s.slot()] = c
		b.head[s.slot()] = head
		b.credit(s, -weight[s.slot()])
		s = b.next[s.slot()]
		if s == head {
			return
		}
	}
}

// Retake is Try with the ko ban lifted for this play.
func (b *Board) Retake(c Color, v Vertex) bool {
	ko := b.ko
	b.ko = None
	if !b.Try(c, v) {
		b.ko = ko
		return false
	}
	b.trail[len(b.trail)-1].ko = ko
	return true
}
