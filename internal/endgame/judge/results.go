package judge

import "kifu/internal/board"

// results sums the ends of playouts by vertex.
type results struct {
	playouts int
	// black counts the playouts that a point ended as Black's, less those as White's.
	black            [board.Cells]int16
	captured, shared [board.Cells]int16
	// sharedIn holds, by head, the last playout in which that string ended beside a shared point.
	sharedIn [board.Cells]int16
	// frozenOwner is whose territory a frozen vertex is.
	frozenOwner [board.Cells]board.Color
}

func (t *results) reset(b *board.Board) {
	t.playouts = 0
	for _, counts := range []*[board.Cells]int16{&t.black, &t.captured, &t.shared, &t.sharedIn} {
		clear(counts[:b.Len()])
	}
}

func (t *results) add(p *playout, strings []evidence) {
	b := &p.board
	t.playouts++
	for v, c := range b.Colors() {
		t.black[v] += int16(c.ForBlack())
	}
	for _, v := range p.frozen {
		t.black[v] += int16(t.frozenOwner[v].ForBlack() * board.Bit(b.At(v) == board.Empty))
	}
	for _, list := range [][]board.Vertex{p.start, p.opened} {
		for _, v := range list {
			t.addEmpty(b, v, p.around[v]&-board.Census(board.Bit(b.At(v) == board.Empty)))
		}
	}
	for i := range strings {
		head := strings[i].head
		if p.lost[head] {
			t.captured[head]++
		} else if t.sharedIn[b.Head(head)] == int16(t.playouts) {
			t.shared[head]++
		}
	}
}

func (t *results) addEmpty(b *board.Board, v board.Vertex, around board.Census) {
	black, white := board.Bit(around.Of(board.Black) > 0), board.Bit(around.Of(board.White) > 0)
	t.black[v] += int16(black - white)
	if black&white != 0 {
		for _, n := range b.Neighbors(v) {
			t.sharedIn[b.Head(n)] = int16(t.playouts)
		}
	}
}

// ownership is the per cent of playouts in which v ended as c's, with a shared point as half.
func (t *results) ownership(v board.Vertex, c board.Color) int {
	return 50 + 50*int(t.black[v])*c.ForBlack()/t.playouts
}

// playOut plays a round, and marks the strings that are then in doubt.
func (j *Judge) playOut(playouts int) {
	t, first := &j.results, toMove
	for range playouts {
		j.playout.run(first)
		t.add(&j.playout, j.strings)
		first = first.Opponent()
	}
	for i := range j.strings {
		s := &j.strings[i]
		s.owned = 0
		for v := range j.board.String(s.head) {
			s.owned += t.ownership(v, s.color)
		}
		s.owned /= j.board.Stones(s.head)
		s.captured = 100 * int(t.captured[s.head]) / t.playouts
		s.shared = 100 * int(t.shared[s.head]) / t.playouts
	}
	j.markDoubts()
}
