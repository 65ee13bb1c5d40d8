package board

import "math/bits"

// Play puts a stone on the empty vertex v, removes opposing strings that have no
// liberty, and then the player's own if it has none.
func (b *Board) Play(c Color, v Vertex) {
	up, left, right, down := v-b.stride, v-1, v+1, v+b.stride
	hu, hl, hr, hd := b.head[up], b.head[left], b.head[right], b.head[down]
	w := weight[v]
	b.libs[hu] -= w
	b.libs[hl] -= w
	b.libs[hr] -= w
	b.libs[hd] -= w
	b.cell[v] = c
	b.head[v] = v
	b.next[v] = v
	b.stones[v] = 1
	b.libs[v] = b.free(up) + b.free(left) + b.free(right) + b.free(down)
	b.hash ^= zobrist[v][c]
	b.ko = None
	b.removed = b.removed[:0]

	// Neighbours' colours defeat branch prediction, so they are gathered into masks.
	friends := bit(b.cell[up] == c) | bit(b.cell[left] == c)<<1 | bit(b.cell[right] == c)<<2 | bit(b.cell[down] == c)<<3
	choked := bit(b.libs[hu] == 0) | bit(b.libs[hl] == 0)<<1 | bit(b.libs[hr] == 0)<<2 | bit(b.libs[hd] == 0)<<3
	around := [4]Vertex{up, left, right, down}
	for m := friends; m != 0; m &= m - 1 {
		if h := b.head[around[bits.TrailingZeros(m)&3]]; h != b.head[v] {
			b.merge(h, b.head[v])
		}
	}
	for m := choked &^ friends; m != 0; m &= m - 1 {
		if h := b.head[around[bits.TrailingZeros(m)&3]]; h != None {
			b.capture(h)
		}
	}
	switch own := b.libs[b.head[v]]; {
	case own == 0:
		b.capture(b.head[v])
	case len(b.removed) == 1 && friends == 0 && own.contacts() == 1:
		b.ko = b.removed[0]
	}
}

func bit(set bool) uint {
	if set {
		return 1
	}
	return 0
}

// merge joins two strings, renaming the smaller.
func (b *Board) merge(keep, join Vertex) {
	if b.stones[keep] < b.stones[join] {
		keep, join = join, keep
	}
	b.rename(join, keep)
	b.next[keep], b.next[join] = b.next[join], b.next[keep]
	b.stones[keep] += b.stones[join]
	b.libs[keep] += b.libs[join]
}

func (b *Board) rename(ring, head Vertex) {
	for s := ring; ; {
		b.head[s] = head
		s = b.next[s]
		if s == ring {
			return
		}
	}
}

// capture lifts a string and leaves its ring intact, for Undo.
func (b *Board) capture(head Vertex) {
	for s := head; ; {
		b.Set(s, Empty)
		b.head[s] = None
		b.removed = append(b.removed, s)
		b.credit(s, weight[s])
		s = b.next[s]
		if s == head {
			return
		}
	}
}

// credit adds w to the liberties of the strings around v.
func (b *Board) credit(v Vertex, w liberties) {
	b.libs[b.head[v-b.stride]] += w
	b.libs[b.head[v-1]] += w
	b.libs[b.head[v+1]] += w
	b.libs[b.head[v+b.stride]] += w
}

// Playable reports whether c may play on v: it is empty, no ko, and no self-capture.
func (b *Board) Playable(c Color, v Vertex) bool {
	if b.cell[v] != Empty {
		return false
	}
	for _, n := range b.Neighbors(v) {
		switch b.cell[n] {
		case Empty:
			return true
		case c:
			if !b.InAtari(n) {
				return true
			}
		case c.Opponent():
			if b.InAtari(n) && v != b.ko {
				return true
			}
		}
	}
	return false
}
