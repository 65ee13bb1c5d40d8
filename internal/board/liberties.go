package board

import "slices"

// liberties sums a string's stone-to-empty contacts in one word: their number
// (14 bits), their vertices (24) and the vertices' squares (26, which may wrap
// only when there are too many contacts for atari). All contacts are with one
// vertex exactly when number * squares = sum * sum.
type liberties uint64

func (l liberties) contacts() uint64 { return uint64(l) & (1<<14 - 1) }
func (l liberties) sum() uint64      { return uint64(l) >> 14 & (1<<24 - 1) }
func (l liberties) squares() uint64  { return uint64(l) >> 38 }

var weight = func() (w [slots]liberties) {
	for v := range liberties(Cells) {
		w[v] = 1 | v<<14 | v*v<<38
	}
	return w
}()

// free is the weight of a slot if it is empty, else zero.
func (b *Board) free(slot int) liberties { return weight[slot] & isEmpty[b.cell[slot]] }

// isSingle is 1 if all the contacts are with one vertex, or there are none.
func (l liberties) isSingle() uint {
	return bit(l.contacts()*l.squares() == l.sum()*l.sum()) & bit(l.contacts() <= 4)
}

// InAtari reports whether the string on v has at most one liberty.
func (b *Board) InAtari(v Vertex) bool { return b.libs[b.Head(v).slot()].isSingle() != 0 }

// Ataris has a bit for each of the Neighbors of v that is a stone of c's in atari.
func (b *Board) Ataris(c Color, v Vertex) uint {
	is := func(n Vertex) uint { return bit(b.At(n) == c) & b.libs[b.Head(n).slot()].isSingle() }
	return is(v-b.stride) | is(v-1)<<1 | is(v+1)<<2 | is(v+b.stride)<<3
}

// Signature is the same for two strings that have the same stones and liberties, and seldom otherwise.
func (b *Board) Signature(v Vertex) uint64 {
	head := b.Head(v).slot()
	return (uint64(b.libs[head])*0x9e3779b97f4a7c15 + uint64(b.stones[head])) ^ zobrist[head][b.cell[head]&Edge]
}

// LastLiberty returns the liberty of a string in atari, or None if it has none.
func (b *Board) LastLiberty(v Vertex) Vertex {
	l := b.libs[b.head[v.slot()].slot()]
	return Vertex(uint32(l.sum()) / uint32(max(l.contacts(), 1)))
}

// Contacts counts the stone-to-empty contacts of the string on v: from one to
// four for each liberty.
func (b *Board) Contacts(v Vertex) int { return int(b.libs[b.head[v.slot()].slot()].contacts()) }

// Liberties appends the liberties of the string on v that list lacks, until it holds limit.
func (b *Board) Liberties(list []Vertex, v Vertex, limit int) []Vertex {
	left := b.Contacts(v)
	for s := v; left > 0 && len(list) < limit; s = b.next[s.slot()] {
		for _, n := range b.Neighbors(s) {
			if b.cell[n.slot()] != Empty {
				continue
			}
			left--
			if len(list) < limit && !slices.Contains(list, n) {
				list = append(list, n)
			}
		}
	}
	return list
}

// Enemies appends the heads of the opposing strings that touch the string on v and that list lacks.
func (b *Board) Enemies(list []Vertex, v Vertex) []Vertex {
	enemy := b.cell[v.slot()].Opponent()
	for s := range b.String(v) {
		for _, n := range b.Neighbors(s) {
			if b.cell[n.slot()] == enemy && !slices.Contains(list, b.head[n.slot()]) {
				list = append(list, b.head[n.slot()])
			}
		}
	}
	return list
}

// SelfAtari reports whether a play by c on the empty vertex v would capture nothing
// and leave its string with at most one liberty.
func (b *Board) SelfAtari(c Color, v Vertex) bool {
	after, captures := b.foresee(c, v)
	return after.isSingle()&^captures != 0
}

// Tactics tells at once whether a play by c on the empty vertex v would capture, and whether it is a SelfAtari.
func (b *Board) Tactics(c Color, v Vertex) (captures, selfAtari bool) {
	after, takes := b.foresee(c, v)
	return takes != 0, after.isSingle()&^takes != 0
}

// foresee gives the liberties that a play would have before its captures, and 1 if it captures anything.
// It takes no branch.
func (b *Board) foresee(c Color, v Vertex) (after liberties, captures uint) {
	w := weight[v.slot()]
	look := func(n Vertex, isMet uint) Vertex {
		at, head := n.slot(), b.Head(n)
		color, l := b.cell[at], b.libs[head.slot()]
		after += weight[at]&isEmpty[color] + (l&liberties(isMet-1)-w)&-liberties(bit(color == c))
		captures |= bit(color == c.Opponent()) & bit(l == liberties(l.contacts())*w)
		return head
	}
	up := look(v-b.stride, 0)
	left := look(v-1, bit(b.Head(v-1) == up))
	right := look(v+1, bit(b.Head(v+1) == up)|bit(b.Head(v+1) == left))
	down := b.Head(v + b.stride)
	look(v+b.stride, bit(down == up)|bit(down == left)|bit(down == right))
	return after, captures
}

// MostCounted is where CountLiberties stops.
const MostCounted = 12

// CountLiberties counts the liberties of the string on v, up to limit, which is at most MostCounted.
func (b *Board) CountLiberties(v Vertex, limit int) int {
	if b.Contacts(v) > 4*(limit-1) {
		return limit
	}
	var buffer [MostCounted]Vertex
	return len(b.Liberties(buffer[:0], v, limit))
}

// IsShort reports whether the string on v has at most some liberties, which are fewer than MostCounted.
func (b *Board) IsShort(v Vertex, most int) bool { return b.CountLiberties(v, most+1) <= most }

// FewestLiberties is the least that CountLiberties gives for any of some strings, or MostCounted.
func (b *Board) FewestLiberties(stones []Vertex) int {
	fewest := MostCounted
	for _, v := range stones {
		fewest = b.CountLiberties(v, fewest)
	}
	return fewest
}

// LibertiesAfter counts those that a play would have, up to MostCounted. It is 0 if the play is not Playable.
func (b *Board) LibertiesAfter(c Color, v Vertex) int {
	if !b.Try(c, v) {
		return 0
	}
	defer b.Undo()
	return b.CountLiberties(v, MostCounted)
}

// InKoShape reports whether v holds a lone stone whose only liberty is an eye of its colour.
func (b *Board) InKoShape(v Vertex) bool {
	if !b.At(v).IsStone() || b.Stones(v) > 1 || b.Contacts(v) != 1 {
		return false
	}
	around := b.Count(b.Neighbors(b.LastLiberty(v)))
	return around.Of(Empty)+around.Of(b.At(v).Opponent()) == 0
}

// InKo reports whether the stone on v can be taken by a play that starts a ko, and captures no more.
func (b *Board) InKo(v Vertex) bool {
	isAlsoTaken := func(n Vertex) bool { return n != v && b.At(n) != Edge && b.InAtari(n) }
	return b.InKoShape(v) && !b.Beside(b.LastLiberty(v), isAlsoTaken)
}
