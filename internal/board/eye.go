package board

// Census counts the colours on four vertices, in four bits each.
type Census uint16

const censusBits = 4

// Count takes the census of a vertex's neighbours or diagonals.
func (b *Board) Count(at [4]Vertex) Census {
	return One(b.At(at[0])) + One(b.At(at[1])) + One(b.At(at[2])) + One(b.At(at[3]))
}

// One is the census of one vertex.
func One(c Color) Census { return 1 << (censusBits * (c & Edge)) }

// Of returns the number of vertices of one colour.
func (n Census) Of(c Color) int { return int(n >> (censusBits * (c & Edge)) % (1 << censusBits)) }

// IsEye reports whether the empty vertex v is an eye of one point for c: one string
// surrounds it, or several do that the opponent has not cut apart on the diagonals.
func (b *Board) IsEye(c Color, v Vertex) bool {
	neighbors := b.Neighbors(v)
	around := b.Count(neighbors)
	if around.Of(c)+around.Of(Edge) < len(neighbors) {
		return false
	}
	corners := b.Count(b.Diagonals(v))
	if corners.Of(c.Opponent())+min(corners.Of(Edge), 1) < 2 {
		return true
	}
	return b.IsEyeOf(max(b.head[neighbors[0]], b.head[neighbors[1]], b.head[neighbors[2]], b.head[neighbors[3]]), v)
}

// IsEyeOf reports whether the string on head alone surrounds v, so that nothing can make the eye false.
func (b *Board) IsEyeOf(head, v Vertex) bool {
	walls := func(n Vertex) uint { return bit(b.Head(n) == head) | bit(b.At(n) == Edge) }
	return walls(v-b.stride)&walls(v-1)&walls(v+1)&walls(v+b.stride) != 0
}

// IsShared reports whether neither player can fill the empty vertex v without self-atari, as in seki.
func (b *Board) IsShared(v Vertex) bool { return b.SelfAtari(Black, v) && b.SelfAtari(White, v) }
