package judge

import (
	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// playout plays a position to its end with random but sensible moves.
type playout struct {
	board  board.Board
	random board.Random
	// empty lists the empty vertices, and slot gives the place of each in the list.
	empty []board.Vertex
	slot  [board.Cells]int16
	// start is the list that every playout begins with. frozen holds the other
	// empty vertices, which are played on only in reply.
	start, frozen []board.Vertex
	// lost flags the vertices whose stone has been captured.
	lost [board.Cells]bool
}

// A playout that runs longer than this is in a triple ko or the like.
const (
	movesPerPoint = 3
	spareMoves    = 60
)

// ignoredOneIn is how seldom a contact play goes unanswered, so that playouts still differ.
const ignoredOneIn = 4

func (p *playout) prepare(b *board.Board, seed uint64) {
	p.random = board.Random(b.Hash() + seed)
	p.start = p.start[:0]
	p.frozen = p.frozen[:0]
	for v := range board.Vertex(b.Len()) {
		if b.At(v) == board.Empty {
			p.start = append(p.start, v)
		}
	}
}

func (p *playout) run(from *board.Board, c board.Color) {
	b := &p.board
	b.CopyFrom(from)
	p.empty = append(p.empty[:0], p.start...)
	for _, v := range p.frozen {
		p.slot[v] = -1
	}
	for i, v := range p.empty {
		p.slot[v] = int16(i)
	}
	clear(p.lost[:b.Len()])
	last := board.None
	for moves, passes := movesPerPoint*len(p.empty)+spareMoves, 0; moves > 0 && passes < 2; moves-- {
		v := board.None
		if last != board.None {
			v = p.reply(c, last)
		}
		if v == board.None {
			v = p.anyMove(c)
		}
		switch {
		case v != board.None:
			p.play(c, v)
			passes = 0
		case b.Ko() != board.None:
			b.Pass()
		default:
			passes++
		}
		c = c.Opponent()
		last = v
	}
}

func (p *playout) play(c board.Color, v board.Vertex) {
	p.board.Play(c, v)
	if slot, end := p.slot[v], len(p.empty)-1; slot >= 0 {
		moved := p.empty[end]
		p.empty[slot] = moved
		p.slot[moved] = slot
		p.empty = p.empty[:end]
	}
	for _, s := range p.board.Removed() {
		p.slot[s] = int16(len(p.empty))
		p.empty = append(p.empty, s)
		p.lost[s] = true
	}
}

// reply answers the opponent's last play where it is urgent, or returns None.
func (p *playout) reply(c board.Color, last board.Vertex) board.Vertex {
	b := &p.board
	if n := len(b.Removed()); n >= fewestInNakade && n <= reading.LargestNakade {
		if v := vitalPoint(b, b.Removed()); v != board.None && b.Playable(c, v) {
			return v
		}
	}
	for _, n := range b.Neighbors(last) {
		if b.At(n) == c && b.InAtari(n) {
			if v := p.rescue(c, n); v != board.None {
				return v
			}
		}
	}
	return p.localReply(c, last)
}

// rescue saves a string in atari by a capture or an extension, or returns None.
func (p *playout) rescue(c board.Color, stone board.Vertex) board.Vertex {
	b := &p.board
	for s := range b.String(stone) {
		for _, n := range b.Neighbors(s) {
			if b.At(n) == c.Opponent() && b.InAtari(n) {
				if v := b.LastLiberty(n); v != b.Ko() && v != board.None {
					return v
				}
			}
		}
	}
	if v := b.LastLiberty(stone); b.Playable(c, v) && !b.SelfAtari(c, v) {
		return v
	}
	return board.None
}

// localReply answers a play that touches the player's stones, on one of its liberties.
func (p *playout) localReply(c board.Color, last board.Vertex) board.Vertex {
	b := &p.board
	around := b.Neighbors(last)
	dice := p.random.Uint64()
	if dice>>8%ignoredOneIn == 0 {
		return board.None
	}
	for i := range uint64(len(around)) {
		v := around[(dice+i)%uint64(len(around))]
		if b.At(v) != board.Empty {
			continue
		}
		for _, n := range b.Neighbors(v) {
			if b.At(n) == c && b.Playable(c, v) && !b.SelfAtari(c, v) {
				return v
			}
		}
	}
	return board.None
}

// anyMove draws from the empty vertices until one is sensible.
func (p *playout) anyMove(c board.Color) board.Vertex {
	for n := len(p.empty); n > 0; n-- {
		i := p.random.Below(n)
		v := p.empty[i]
		if p.sensible(c, v) {
			return v
		}
		other := p.empty[n-1]
		p.empty[i] = other
		p.empty[n-1] = v
		p.slot[other] = int16(i)
		p.slot[v] = int16(n - 1)
	}
	return board.None
}

// sensible rejects illegal plays, filling one's own eye, and self-atari that kills nothing.
func (p *playout) sensible(c board.Color, v board.Vertex) bool {
	b := &p.board
	around := b.Count(b.Neighbors(v))
	switch {
	case around.Of(board.Empty) >= 2:
		return true
	case around.Of(board.Empty) == 0 && b.IsEye(c, v):
		return false
	case !b.SelfAtari(c, v):
		return v != b.Ko()
	case around.Of(c) == 0:
		return around.Of(board.Empty) == 1
	}
	return b.Playable(c, v) && killingShape(b, c, v)
}
