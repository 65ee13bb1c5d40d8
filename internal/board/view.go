package board

import "cmp"

// View is one way of looking at a board: turned, mirrored, and perhaps with the colours swapped.
type View struct {
	width, height int
	// origin is the vertex seen at the top left, and across and down are the steps from it.
	origin, across, down Vertex
	swapped              bool
}

// Standard returns the view that is the same however b is turned or mirrored, and
// in which Black is to move. Whatever is worked out in it has those symmetries for
// free. last, which may be None, decides between the views of a symmetric position.
func (b *Board) Standard(next Color, last Vertex) View {
	var best View
	for _, corner := range [4][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		view := View{
			width: b.width, height: b.height,
			origin:  b.Vertex(corner[0]*(b.width-1), corner[1]*(b.height-1)),
			across:  Vertex(1 - 2*corner[0]),
			down:    Vertex(1-2*corner[1]) * b.stride,
			swapped: next == White,
		}
		for _, candidate := range [2]View{view, view.transposed()} {
			if candidate.width >= candidate.height && (best.origin == None || b.precedes(candidate, best, last)) {
				best = candidate
			}
		}
	}
	return best
}

func (v View) transposed() View {
	v.width, v.height = v.height, v.width
	v.across, v.down = v.down, v.across
	return v
}

func (v View) at(x, y int) Vertex { return v.origin + Vertex(x)*v.across + Vertex(y)*v.down }

// precedes compares two views of one size, row by row.
func (b *Board) precedes(v, w View, last Vertex) bool {
	byLast := 0
	for y := range v.height {
		for x := range v.width {
			p, q := v.at(x, y), w.at(x, y)
			if b.cell[p] != b.cell[q] {
				return v.Color(b.cell[p]) < w.Color(b.cell[q])
			}
			byLast = cmp.Or(byLast, int(bit(q == last))-int(bit(p == last)))
		}
	}
	return byLast < 0
}

// Color converts a colour, into the view or out of it.
func (v View) Color(c Color) Color {
	if v.swapped && c.IsStone() {
		return c.Opponent()
	}
	return c
}

// Show sets shown to what the view sees of b.
func (v View) Show(shown, b *Board) {
	shown.Reset(v.width, v.height)
	for y := range v.height {
		for x := range v.width {
			shown.Set(shown.Vertex(x, y), v.Color(b.cell[v.at(x, y)]))
		}
	}
	shown.Rebuild()
}

// Original returns the vertex that stands behind a vertex of the board that Show made. None stays None.
func (v View) Original(shown Vertex) Vertex {
	if shown == None {
		return None
	}
	stride := v.width + 1
	return v.at(int(shown)%stride-1, int(shown)/stride-1)
}
