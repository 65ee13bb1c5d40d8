package judge

import (
	"math/bits"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// playout plays a position to its end with random but sensible moves.
type playout struct {
	board, from board.Board
	random      board.Random
	// choices holds Black's and White's points to draw from, and around the census of each vertex's neighbours.
	choices               [3]choices
	around, aroundAtStart [board.Cells]board.Census
	// start is the list that every playout begins with. frozen holds the other
	// empty vertices, which are played on only in reply.
	start, frozen []board.Vertex
	// opened holds the vertices of the stones that stood at the start, and have been captured.
	opened []board.Vertex
	// lost flags the vertices whose stone has been captured.
	lost, lostAtStart [board.Cells]bool
}

// A playout that runs longer than this is in a triple ko or the like.
const (
	movesPerPoint = 3
	spareMoves    = 60
)

// ignoredOneIn is how seldom a contact play goes unanswered, so that playouts still differ.
const ignoredOneIn = 4

// prepare takes the frozen stones off the board that playouts start from, and leaves only empty vertices in start.
func (p *playout) prepare(b *board.Board) {
	p.from.CopyFrom(b)
	clear(p.lostAtStart[:b.Len()])
	for _, v := range p.frozen {
		p.lostAtStart[v] = b.At(v) != board.Empty
		p.from.Set(v, board.Empty)
	}
	if p.from.Hash() != b.Hash() {
		p.from.Rebuild()
	}
	p.start = slices.DeleteFunc(p.start, func(v board.Vertex) bool { return b.At(v) != board.Empty })
	for _, list := range [][]board.Vertex{p.start, p.frozen} {
		for _, v := range list {
			p.aroundAtStart[v] = p.from.Count(b.Neighbors(v))
		}
	}
}

func (p *playout) run(c board.Color) {
	b := &p.board
	b.CopyFrom(&p.from)
	p.choices[board.Black].reset(p.start, b.Len())
	p.choices[board.White].reset(p.start, b.Len())
	copy(p.around[:b.Len()], p.aroundAtStart[:])
	copy(p.lost[:b.Len()], p.lostAtStart[:])
	p.opened = p.opened[:0]
	last := board.None
	for moves, passes := movesPerPoint*len(p.start)+spareMoves, 0; moves > 0 && passes < 2; moves-- {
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

// play keeps the census true for the empty vertices.
func (p *playout) play(c board.Color, v board.Vertex) {
	b := &p.board
	b.Play(c, v)
	p.count(v, board.One(c)-board.One(board.Empty))
	for _, s := range b.Removed() {
		p.count(s, board.One(board.Empty)-board.One(c.Opponent()))
	}
	for _, s := range b.Removed() {
		p.around[s] = b.Count(b.Neighbors(s))
		p.choices[board.Black].offer(s)
		p.choices[board.White].offer(s)
		if !p.lost[s] && p.from.At(s) != board.Empty {
			p.opened = append(p.opened, s)
		}
		p.lost[s] = true
	}
}

func (p *playout) count(v board.Vertex, change board.Census) {
	around := p.board.Neighbors(v)
	p.around[around[0]] += change
	p.around[around[1]] += change
	p.around[around[2]] += change
	p.around[around[3]] += change
}

// reply answers the opponent's last play where it is urgent, or returns None.
// It offers the captures that the play has made possible.
func (p *playout) reply(c board.Color, last board.Vertex) board.Vertex {
	b := &p.board
	if b.InAtari(last) {
		p.choices[c].offer(b.LastLiberty(last))
	}
	ataris, around := b.Ataris(c, last), b.Neighbors(last)
	for left := ataris; left != 0; left &= left - 1 {
		p.choices[c.Opponent()].offer(b.LastLiberty(around[bits.TrailingZeros(left)]))
	}
	if n := len(b.Removed()); n >= fewestInNakade && n <= survey.LargestNakade {
		if v := survey.VitalPoint(b, b.Removed()); v != board.None && b.Playable(c, v) {
			return v
		}
	}
	for ; ataris != 0; ataris &= ataris - 1 {
		if v := p.rescue(c, around[bits.TrailingZeros(ataris)]); v != board.None {
			return v
		}
	}
	return p.localReply(c, last)
}

// rescue saves a string in atari by a capture or an extension, or returns None.
func (p *playout) rescue(c board.Color, stone board.Vertex) board.Vertex {
	b := &p.board
	for s := range b.String(stone) {
		for ataris := b.Ataris(c.Opponent(), s); ataris != 0; ataris &= ataris - 1 {
			if v := b.LastLiberty(b.Neighbors(s)[bits.TrailingZeros(ataris)]); v != b.Ko() && v != board.None {
				return v
			}
		}
	}
	if v := b.LastLiberty(stone); p.isSafe(c, v) {
		return v
	}
	return board.None
}

// localReply answers a play that touches the player's stones, on one of its liberties.
func (p *playout) localReply(c board.Color, last board.Vertex) board.Vertex {
	b := &p.board
	around := b.Neighbors(last)
	dice := p.random.Uint64()
	touching := 0
	for i, v := range around {
		touching |= board.Bit(b.At(v) == board.Empty) & board.Bit(p.around[v].Of(c) > 0) << i
	}
	// The bits are doubled, so that a shift starts them at a random neighbour.
	first := int(dice % uint64(len(around)))
	touching = (touching<<len(around) | touching) >> first % (1 << len(around)) & -board.Bit(dice>>8%ignoredOneIn != 0)
	for ; touching != 0; touching &= touching - 1 {
		if v := around[(first+bits.TrailingZeros(uint(touching)))%len(around)]; p.isSafe(c, v) {
			return v
		}
	}
	return board.None
}

// isSafe reports whether a play on a vertex beside the player's stones is legal, and no self-atari.
func (p *playout) isSafe(c board.Color, v board.Vertex) bool {
	return p.board.At(v) == board.Empty && !p.board.SelfAtari(c, v) && v != p.board.Ko()
}

// anyMove draws from the empty vertices until one is sensible.
func (p *playout) anyMove(c board.Color) board.Vertex {
	own := &p.choices[c]
	if v := p.draw(c, own); v != board.None {
		return v
	}
	own.untried = len(own.list)
	return p.draw(c, own)
}

func (p *playout) draw(c board.Color, own *choices) board.Vertex {
	for own.untried > 0 {
		i := p.random.Below(own.untried)
		v := own.list[i]
		own.turnDown(i)
		sense := p.sense(c, v)
		if sense != notYet {
			own.drop()
		}
		if sense == sensible {
			return v
		}
	}
	return board.None
}

// sense is what a player makes of a vertex.
type sense uint8

const (
	sensible sense = iota
	// notYet is a ko, or a self-atari that kills nothing.
	notYet
	// pointless is a stone or an eye. A capture or an atari that changes that offers the vertex again.
	pointless
)

func (p *playout) sense(c board.Color, v board.Vertex) sense {
	b, around := &p.board, p.around[v]
	empty := around.Of(board.Empty)
	switch {
	case b.At(v) != board.Empty:
		return pointless
	case empty >= 2:
		return sensible
	case empty+around.Of(c.Opponent()) == 0 && b.IsEye(c, v):
		return pointless
	case empty+around.Of(c) == 0 && b.Ataris(c.Opponent(), v) == 0:
		return pointless
	case v == b.Ko():
		return notYet
	case around.Of(c) == 0, !b.SelfAtari(c, v), b.Playable(c, v) && killingShape(b, c, v):
		return sensible
	}
	return notYet
}
