package survey

import (
	"slices"

	"kifu/internal/board"
)

// Strings has some bits for each string: one word in a fight, and a bit for each head on a whole board.
type Strings interface{ ~[1]uint64 | board.Set }

// Room is a connected space without stones of one colour. Walls holds that colour's strings beside it, but for any that
// are safe. Serves holds those that touch all its empty points, and so have it for an eye.
type Room[S Strings] struct{ Walls, Serves S }

// Stands reports whether all the walls of a room are among some strings.
func (r *Room[S]) Stands(alive *S) bool {
	for i := range len(*alive) {
		if r.Walls[i]&^(*alive)[i] != 0 {
			return false
		}
	}
	return true
}

// Benson narrows some strings down to the ones that cannot be captured even if their owner never answers:
// two rooms serve each, whose walls are all such strings too.
func Benson[S Strings](alive S, rooms []Room[S]) S {
	for {
		var once, twice S
		for k := range rooms {
			for i, stands := 0, rooms[k].Stands(&alive); stands && i < len(alive); i++ {
				twice[i] |= once[i] & rooms[k].Serves[i] & alive[i]
				once[i] |= rooms[k].Serves[i]
			}
		}
		if twice == alive {
			return alive
		}
		alive = twice
	}
}

// PassAlive applies Benson's algorithm to a whole board, when it is first asked about a colour. It is reusable.
type PassAlive struct {
	board       *board.Board
	selfCapture bool
	alive       [3]*board.Set
	rooms       []Room[board.Set]
}

// Take turns to a board. With selfCapture the opponent may take his own stones off, so those must touch a string too.
func (p *PassAlive) Take(b *board.Board, selfCapture bool) {
	*p = PassAlive{board: b, selfCapture: selfCapture, rooms: p.rooms}
}

// Holds reports whether the string on a stone is pass-alive.
func (p *PassAlive) Holds(stone board.Vertex) bool {
	c := p.board.At(stone)
	if p.alive[c] == nil && !p.lacksEyes(stone) {
		p.alive[c] = p.prove(c)
	}
	return p.alive[c] != nil && p.alive[c].Has(p.board.Head(stone))
}

// lacksEyes is quicker than Benson's algorithm, which needs two liberties that lead to no other empty point.
func (p *PassAlive) lacksEyes(stone board.Vertex) bool {
	liberties, pockets := p.board.Liberties(make([]board.Vertex, 0, board.MostCounted), stone, board.MostCounted), 0
	leadsOut := func(n board.Vertex) bool { return p.board.At(n) == board.Empty && !slices.Contains(liberties, n) }
	for _, v := range liberties {
		pockets += board.Bit(!p.board.Beside(v, leadsOut))
	}
	return pockets < 2 && len(liberties) < board.MostCounted
}

func (p *PassAlive) prove(c board.Color) *board.Set {
	b, served := p.board, new(board.Set)
	p.rooms = p.rooms[:0]
	isOpen := func(v board.Vertex) bool { return b.At(v) == board.Empty || p.selfCapture }
	for region := range b.Regions(func(v board.Vertex) bool { return b.At(v) != c }) {
		var room Room[board.Set]
		first := slices.IndexFunc(region, isOpen)
		for _, n := range b.Neighbors(region[max(first, 0)]) {
			isString := func(stone board.Vertex) bool { return b.Head(stone) == b.Head(n) }
			isApart := func(v board.Vertex) bool { return isOpen(v) && !b.Beside(v, isString) }
			if first >= 0 && b.At(n) == c && !slices.ContainsFunc(region, isApart) {
				room.Serves.Add(b.Head(n))
				served.Add(b.Head(n))
			}
		}
		if room.Serves == (board.Set{}) {
			continue // it cannot bear on the answer
		}
		for _, v := range region {
			for _, n := range b.Neighbors(v) {
				if b.At(n) == c {
					room.Walls.Add(b.Head(n))
				}
			}
		}
		p.rooms = append(p.rooms, room)
	}
	return new(Benson(*served, p.rooms))
}
