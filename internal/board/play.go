package board

// Play puts a stone on the empty vertex v, removes opposing strings that have no
// liberty, and then the player's own if it has none.
//
// Neighbours' colours defeat branch prediction, so the usual play, which joins at
// most one string and takes none, is made without a branch.
func (b *Board) Play(c Color, v Vertex) {
	at, stride := v.slot(), int(b.stride)
	up, left, right, down := (at-stride)&lastSlot, (at-1)&lastSlot, (at+1)&lastSlot, (at+stride)&lastSlot
	cu, cl, cr, cd := b.cell[up], b.cell[left], b.cell[right], b.cell[down]
	free := weight[up]&isEmpty[cu] + weight[left]&isEmpty[cl] + weight[right]&isEmpty[cr] + weight[down]&isEmpty[cd]
	hu, hl, hr, hd := b.head[up].slot(), b.head[left].slot(), b.head[right].slot(), b.head[down].slot()
	w := weight[at]
	b.libs[hu] -= w
	b.libs[hl] -= w
	b.libs[hr] -= w
	b.libs[hd] -= w
	b.cell[at] = c
	b.hash ^= zobrist[at][c&Edge]
	b.ko = None
	b.removed = b.removed[:0]
	b.next[at] = v
	b.stones[at] = 0
	b.libs[at] = 0

	// If the player's neighbours have one head, or none, then so have their bits together.
	own := &isColor[c&Edge]
	ou, ol, or, od := int(own[cu]), int(own[cl]), int(own[cr]), int(own[cd])
	friend := hu&ou | hl&ol | hr&or | hd&od
	if (hu^friend)&ou|(hl^friend)&ol|(hr^friend)&or|(hd^friend)&od == 0 {
		b.attach(v, Vertex(friend|at&-int(bit(friend == 0))), free)
	} else {
		b.attach(v, v, free)
		b.mergeAround(v)
	}
	if b.lacks(hu)|b.lacks(hl)|b.lacks(hr)|b.lacks(hd)|b.lacks(b.head[at].slot()) < 0 {
		b.captureAround(v)
	}
}

// attach adds a stone to a string, or starts one.
func (b *Board) attach(v, head Vertex, free liberties) {
	at, first := v.slot(), head.slot()
	b.head[at] = head
	b.next[at], b.next[first] = b.next[first], v
	b.stones[first]++
	b.libs[first] += free
}

// lacks is negative if a string has no liberty, and now and then for None.
func (b *Board) lacks(head int) int { return int(b.libs[head&lastSlot].contacts()) - 1 }

// These masks have all their bits set for a colour that is Empty, and for one that is the first index.
// Any byte can index them.
var (
	isEmpty = [256]liberties{Empty: ^liberties(0)}
	isColor = [Edge + 1][256]int8{Black: {Black: -1}, White: {White: -1}}
)

func (b *Board) mergeAround(v Vertex) {
	for _, n := range b.Neighbors(v) {
		if b.cell[n.slot()] == b.cell[v.slot()] && b.head[n.slot()] != b.head[v.slot()] {
			b.merge(b.head[n.slot()], b.head[v.slot()])
		}
	}
}

func (b *Board) captureAround(v Vertex) {
	for _, n := range b.Neighbors(v) {
		if b.cell[n.slot()] == b.cell[v.slot()].Opponent() && b.libs[b.head[n.slot()].slot()] == 0 {
			b.capture(b.head[n.slot()])
		}
	}
	switch own := b.libs[b.head[v.slot()].slot()]; {
	case own == 0:
		b.capture(b.head[v.slot()])
	case len(b.removed) == 1 && b.Stones(v) == 1 && own.contacts() == 1:
		b.ko = b.removed[0]
	}
}

// Bit is 1 for true. Arithmetic on it takes the place of branches that cannot be predicted.
func Bit(set bool) int { return int(bit(set)) }

func bit(set bool) uint {
	if set {
		return 1
	}
	return 0
}

// merge joins two strings, renaming the smaller.
func (b *Board) merge(keep, join Vertex) {
	if b.stones[keep.slot()] < b.stones[join.slot()] {
		keep, join = join, keep
	}
	b.rename(join, keep)
	b.next[keep.slot()], b.next[join.slot()] = b.next[join.slot()], b.next[keep.slot()]
	b.stones[keep.slot()] += b.stones[join.slot()]
	b.libs[keep.slot()] += b.libs[join.slot()]
}

func (b *Board) rename(ring, head Vertex) {
	for s := ring; ; {
		b.head[s.slot()] = head
		s = b.next[s.slot()]
		if s == ring {
			return
		}
	}
}

// capture lifts a string and leaves its ring intact, for Undo.
func (b *Board) capture(head Vertex) {
	for s := head; ; {
		b.Set(s, Empty)
		b.head[s.slot()] = None
		b.removed = append(b.removed, s)
		b.credit(s, weight[s.slot()])
		s = b.next[s.slot()]
		if s == head {
			return
		}
	}
}

// credit adds w to the liberties of the strings around v.
func (b *Board) credit(v Vertex, w liberties) {
	b.libs[b.Head(v-b.stride).slot()] += w
	b.libs[b.Head(v-1).slot()] += w
	b.libs[b.Head(v+1).slot()] += w
	b.libs[b.Head(v+b.stride).slot()] += w
}

// Playable reports whether c may play on v: it is empty, no ko, and no self-capture.
func (b *Board) Playable(c Color, v Vertex) bool {
	if b.At(v) != Empty {
		return false
	}
	if bit(b.At(v-b.stride) == Empty)|bit(b.At(v-1) == Empty)|bit(b.At(v+1) == Empty)|bit(b.At(v+b.stride) == Empty) != 0 {
		return true
	}
	after, captures := b.foresee(c, v)
	return bit(after != 0)|captures&bit(v != b.ko) != 0
}
