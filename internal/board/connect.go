package board

import (
	"iter"
	"slices"
)

// Set has a bit for each vertex.
type Set [Cells/64 + 1]uint64

// Add puts a vertex into the set.
func (s *Set) Add(v Vertex) { s[v/64] |= 1 << (v & 63) }

// Has reports whether a vertex is in the set.
func (s *Set) Has(v Vertex) bool { return s[v/64]>>(v&63)&1 != 0 }

// Beside reports whether any of the Neighbors of v passes a test.
func (b *Board) Beside(v Vertex, test func(Vertex) bool) bool {
	for _, n := range b.Neighbors(v) {
		if test(n) {
			return true
		}
	}
	return false
}

// Borders reports whether any of some points has a neighbour of one colour.
func (b *Board) Borders(points []Vertex, c Color) bool {
	return slices.ContainsFunc(points, func(v Vertex) bool { return b.Count(b.Neighbors(v)).Of(c) > 0 })
}

// InString reports whether any stone of the string on v passes a test.
func (b *Board) InString(v Vertex, test func(Vertex) bool) bool {
	for stone := range b.String(v) {
		if test(stone) {
			return true
		}
	}
	return false
}

// Flood appends a vertex and then, the nearest first, all that connect to it through points that pass a test.
func (b *Board) Flood(list []Vertex, from Vertex, test func(Vertex) bool) []Vertex {
	return b.flood(list, from, test, new(Set))
}

func (b *Board) flood(list []Vertex, from Vertex, test func(Vertex) bool, seen *Set) []Vertex {
	seen.Add(from)
	list = append(list, from)
	for i := len(list) - 1; i < len(list); i++ {
		for _, n := range b.Neighbors(list[i]) {
			if b.At(n) != Edge && !seen.Has(n) && test(n) {
				seen.Add(n)
				list = append(list, n)
			}
		}
	}
	return list
}

// Regions yields each largest connected set of the points that pass a test. A region is valid until the next.
func (b *Board) Regions(test func(Vertex) bool) iter.Seq[[]Vertex] {
	return func(yield func([]Vertex) bool) {
		var seen Set
		region := make([]Vertex, 0, b.Len())
		for v := range Vertex(b.Len()) {
			if b.At(v) != Edge && !seen.Has(v) && test(v) && !yield(b.flood(region, v, test, &seen)) {
				return
			}
		}
	}
}

// Patches splits some points into those that are connected, in the order of the first of each.
func (b *Board) Patches(points []Vertex) (patches [][]Vertex) {
	var among, seen Set
	for _, v := range points {
		among.Add(v)
	}
	all := make([]Vertex, 0, len(points))
	for _, v := range points {
		if start := len(all); !seen.Has(v) {
			all = b.flood(all, v, among.Has, &seen)
			patches = append(patches, all[start:])
		}
	}
	return patches
}

// HeadsOf appends the heads that list lacks, of the strings of one colour on some vertices.
func (b *Board) HeadsOf(list []Vertex, c Color, vertices ...Vertex) []Vertex {
	for _, v := range vertices {
		if b.At(v) == c && !slices.Contains(list, b.Head(v)) {
			list = append(list, b.Head(v))
		}
	}
	return list
}

// StringsOf lists the heads of the strings on some vertices, each once.
func (b *Board) StringsOf(vertices []Vertex) (heads []Vertex) {
	for _, v := range vertices {
		if b.At(v).IsStone() {
			heads = b.HeadsOf(heads, b.At(v), v)
		}
	}
	return heads
}

// Union joins vertices into sets. Each vertex holds another of its set, and the root of the set holds itself.
type Union [Cells]Vertex

// Root names the set of a vertex.
func (u *Union) Root(v Vertex) Vertex {
	for u[v] != v {
		u[v] = u[u[v]]
		v = u[v]
	}
	return v
}

// Join puts the set of v into the set of w.
func (u *Union) Join(v, w Vertex) { u[u.Root(v)] = u.Root(w) }
