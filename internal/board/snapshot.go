package board

import "slices"

// Snapshot is an arrangement of stones. It does not change once made.
type Snapshot struct {
	width, height int
	cells         []Color // in the board's layout, edges included
}

// Snapshot returns the stones now on the board.
func (b *Board) Snapshot() Snapshot { return Snapshot{b.width, b.height, slices.Clone(b.Colors())} }

// Load sets the board to a snapshot.
func (b *Board) Load(s Snapshot) {
	b.Reset(s.width, s.height)
	var hash uint64
	for v, c := range s.cells {
		hash ^= zobrist[v&lastSlot][c&Edge]
	}
	b.hash = hash
	copy(b.cell[:], s.cells)
	b.Rebuild()
}

// Size returns the width and the height.
func (s Snapshot) Size() (width, height int) { return s.width, s.height }

// Vertex returns the vertex of a point, or None if it is off the board.
func (s Snapshot) Vertex(x, y int) Vertex {
	if uint(x) >= uint(s.width) || uint(y) >= uint(s.height) {
		return None
	}
	return Vertex((y+1)*(s.width+1) + x + 1)
}

// At returns the stone on a point, and Empty if there is none or the point is off the board.
func (s Snapshot) At(x, y int) Color {
	if v := s.Vertex(x, y); v != None {
		return s.cells[v]
	}
	return Empty
}

// Row returns the points of a row, from the left. Callers only read them.
func (s Snapshot) Row(y int) []Color { return s.cells[s.Vertex(0, y):][:s.width] }

// After returns the snapshot that some plays lead to. It reports false where Skim does.
func (s *Skimmer) After(start Snapshot, plays []Play) (Snapshot, bool) {
	start.cells = slices.Clone(start.cells)
	return start, s.Skim(start.cells, start.width, plays)
}
