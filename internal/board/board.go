// Package board is the fast Go board that the rules and the judge share. It
// places and captures stones without allocating, and leaves legality to its callers.
package board

import "iter"

// Color is what stands on a vertex.
type Color uint8

// The contents of a vertex. Edge surrounds the board, so neighbours need no range check.
const (
	Empty Color = iota
	Black
	White
	Edge
)

// Opponent returns White for Black and Black for White.
func (c Color) Opponent() Color { return c ^ 3 }

// ForBlack is what a point of this colour adds to Black's lead: 1, -1, or 0 if it is no player's.
func (c Color) ForBlack() int { return int(c&1) - int(c>>1&1) }

// IsStone reports whether c is Black or White.
func (c Color) IsStone() bool { return c-1 < 2 }

// Vertex indexes the flat board. Rows share one edge column.
type Vertex int16

const (
	// None is no vertex. It lies on the edge.
	None Vertex = 0
	// MaxSize is the longest side that SGF can address.
	MaxSize = 52
	// Cells is the length of an array indexed by Vertex.
	Cells = (MaxSize+1)*(MaxSize+2) + 1
)

// The board's own arrays are long enough for any vertex once it is masked, which spares the hot paths
// their bounds checks. The padding keeps one vertex in different lines of the cache in each array.
const (
	lastSlot = 1<<12 - 1
	slots    = lastSlot + 1 + 416
)

func (v Vertex) slot() int { return int(v) & lastSlot }

// Board is a position with its strings kept up to date. Call Reset before use.
type Board struct {
	width, height int
	stride        Vertex
	hash          uint64
	ko            Vertex
	removed       []Vertex
	trail         []frame

	cell [slots]Color
	// head names a stone's string. It is None for empty and edge vertices, whose
	// liberty updates thus fall harmlessly into libs[None] without a branch.
	head [slots]Vertex
	// next links the stones of a string into a ring.
	next   [slots]Vertex
	stones [slots]int16
	libs   [slots]liberties
	// listed is scratch for Rebuild.
	listed [slots]Vertex
}

// Reset empties the board and gives it a size of 1 to MaxSize a side.
func (b *Board) Reset(width, height int) {
	b.width = width
	b.height = height
	b.stride = Vertex(width + 1)
	b.hash = 0
	b.ko = None
	b.removed = b.removed[:0]
	b.trail = b.trail[:0]
	n := b.Len()
	clear(b.head[:n])
	clear(b.cell[:n])
	for v := range width + 1 {
		b.cell[v] = Edge
		b.cell[n-1-v] = Edge
	}
	for v := 0; v < n; v += width + 1 {
		b.cell[v] = Edge
	}
}

// CopyFrom makes b the same position as src, with nothing to undo.
func (b *Board) CopyFrom(src *Board) {
	b.width = src.width
	b.height = src.height
	b.stride = src.stride
	b.hash = src.hash
	b.ko = src.ko
	b.removed = b.removed[:0]
	b.trail = b.trail[:0]
	n := src.Len()
	copy(b.cell[:n], src.cell[:n])
	copy(b.head[:n], src.head[:n])
	copy(b.next[:n], src.next[:n])
	copy(b.stones[:n], src.stones[:n])
	copy(b.libs[:n], src.libs[:n])
}

// Size returns the width and the height.
func (b *Board) Size() (width, height int) { return b.width, b.height }

// Len is one more than the highest vertex, edges included.
func (b *Board) Len() int { return (b.width+1)*(b.height+2) + 1 }

// Vertex returns the vertex at column x and row y, from the top left.
func (b *Board) Vertex(x, y int) Vertex { return Vertex((y+1)*(b.width+1) + x + 1) }

// XY is the inverse of Vertex.
func (b *Board) XY(v Vertex) (x, y int) { return int(v%b.stride) - 1, int(v/b.stride) - 1 }

// At returns what stands on v.
func (b *Board) At(v Vertex) Color { return b.cell[v.slot()] }

// Colors is the board's own array, indexed by Vertex. Callers only read it.
func (b *Board) Colors() []Color { return b.cell[:b.Len()] }

// Neighbors returns the vertices above, left of, right of and below v.
func (b *Board) Neighbors(v Vertex) [4]Vertex {
	return [4]Vertex{v - b.stride, v - 1, v + 1, v + b.stride}
}

// Diagonals returns the upper left, upper right, lower left and lower right vertices.
func (b *Board) Diagonals(v Vertex) [4]Vertex {
	return [4]Vertex{v - b.stride - 1, v - b.stride + 1, v + b.stride - 1, v + b.stride + 1}
}

// Head names the string on v by one of its stones, or is None.
func (b *Board) Head(v Vertex) Vertex { return b.head[v.slot()] }

// String yields the stones of the string on v.
func (b *Board) String(v Vertex) iter.Seq[Vertex] {
	return func(yield func(Vertex) bool) {
		for s := v; yield(s); {
			s = b.next[s.slot()]
			if s == v {
				return
			}
		}
	}
}

// Heads yields the head of every string.
func (b *Board) Heads() iter.Seq[Vertex] {
	return func(yield func(Vertex) bool) {
		for v := None + 1; int(v) < b.Len(); v++ {
			if b.head[v] == v && !yield(v) {
				return
			}
		}
	}
}

// Stones returns the size of the string on v.
func (b *Board) Stones(v Vertex) int { return int(b.stones[b.head[v.slot()].slot()]) }

// Hash identifies the arrangement of stones.
func (b *Board) Hash() uint64 { return b.hash }

// Ko is the vertex where the last play took a ko, or None.
func (b *Board) Ko() Vertex { return b.ko }

// Pass lifts the ko ban.
func (b *Board) Pass() { b.ko = None }

// Removed lists the stones that the last play took off. The next play overwrites it.
func (b *Board) Removed() []Vertex { return b.removed }

// Set overwrites a vertex and captures nothing. Call Rebuild before strings are used again.
func (b *Board) Set(v Vertex, c Color) {
	b.hash ^= zobrist[v.slot()][b.cell[v.slot()]&Edge] ^ zobrist[v.slot()][c&Edge]
	b.cell[v.slot()] = c
}

// Rebuild works out the strings afresh.
func (b *Board) Rebuild() {
	b.ko = None
	stride := int(b.stride)
	clear(b.head[:b.Len()])
	// The stones are listed, and then attached, without a branch on any colour.
	count := 0
	for v, c := range b.Colors() {
		b.listed[count&lastSlot] = Vertex(v)
		count += int(bit(c.IsStone()))
	}
	for _, v := range b.listed[:count] {
		at := v.slot()
		up, left, right, down := (at-stride)&lastSlot, (at-1)&lastSlot, (at+1)&lastSlot, (at+stride)&lastSlot
		own := &isColor[b.cell[at]&Edge]
		above, beside := b.head[up]&Vertex(own[b.cell[up]]), b.head[left]&Vertex(own[b.cell[left]])
		head := above | beside&-Vertex(bit(above == None))
		b.next[at] = v
		b.stones[at] = 0
		b.libs[at] = 0
		b.attach(v, head|v&-Vertex(bit(head == None)), b.free(up)+b.free(left)+b.free(right)+b.free(down))
		if bit(beside != None)&bit(beside != head) != 0 {
			b.merge(head, beside)
		}
	}
}

// zobrist holds a fixed random key for each stone, and zero for Empty and Edge.
var zobrist = func() (keys [slots][4]uint64) {
	var random Random
	for v := range Cells {
		keys[v][Black] = random.Uint64()
		keys[v][White] = random.Uint64()
	}
	return keys
}()

// Distance counts the steps along the lines from v to w.
func (b *Board) Distance(v, w Vertex) int {
	x, y := b.XY(v)
	toX, toY := b.XY(w)
	return max(x-toX, toX-x) + max(y-toY, toY-y)
}
