package policy

import (
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/rules"
)

// reach is how many lines the largest shape extends from its point.
const reach = 3

// rings lists the points around a play, the nearest first. Each stands for its turns and mirror images too.
var rings = [...][]rules.Point{
	{{X: 1}},
	{{X: 1, Y: 1}},
	{{X: 2}},
	{{X: 2, Y: 1}},
	{{X: 2, Y: 2}, {X: 3}},
	{{X: 3, Y: 1}, {X: 3, Y: 2}},
}

// shape is the points out to one ring, with or without the liberties of their stones and the place of the last play.
type shape struct {
	ring             int
	liberties, reply bool
}

// shapeKinds is in the order of their rings, and those with liberties come first in theirs. A large shape is seldom
// seen twice, and then the smaller ones decide.
var shapeKinds = [...]shape{
	{ring: 0, liberties: true},
	{ring: 1, liberties: true}, {ring: 1, liberties: true, reply: true},
	{ring: 2, liberties: true}, {ring: 2}, {ring: 2, reply: true},
	{ring: 3}, {ring: 3, reply: true},
	{ring: 4},
	{ring: 5},
}

// The features that follow the shapes.
const (
	tacticsSlot = len(shapeKinds) + iota
	lastPlaySlot
	playBeforeSlot
	oldShapeSlot
	oldTacticsSlot
	features
)

// Features names the features that a model must have been fitted on. The last name is a sum of the slots
// of a sample play, so it changes with the way in which features are measured or hashed.
func Features() []string {
	var names []string
	for _, kind := range shapeKinds {
		names = append(names, fmt.Sprintf("shape %v, liberties %t, reply %t", rings[kind.ring], kind.liberties, kind.reply))
	}
	names = append(names, "tactics", "last play", "play before", "age of shape", "age of tactics")
	var sample Goban
	sample.Reset(5, 5)
	for i, p := range []rules.Point{{X: 1}, {}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 3, Y: 3}} {
		sample.Play(rules.Move{Color: rules.Black + rules.Color(i%2), Point: p})
	}
	var sum uint64
	for _, slots := range sample.Choices(rules.White) {
		for _, slot := range slots {
			sum = mix(sum + uint64(slot))
		}
	}
	return append(names, fmt.Sprintf("slots %x", sum))
}

// Size is the number of weights. Features are hashed into them, and rare ones share.
const (
	sizeBits = 20
	Size     = 1 << sizeBits
)

// Slots holds, for each feature of a play, the index of its weight.
type Slots [features]uint32

type shapes struct {
	slots Slots
	known bool
}

// views holds a hash of 32 bits for each of the eight ways to turn and mirror a shape.
type views [4]uint64

func (v *views) add(w *views) {
	v[0] ^= w[0]
	v[1] ^= w[1]
	v[2] ^= w[2]
	v[3] ^= w[3]
}

// standard is the same for all eight.
func (v *views) standard() uint64 {
	var sum uint64
	for _, pair := range v {
		sum += mix(pair>>32) + mix(pair&(1<<32-1))
	}
	return sum
}

func mix(n uint64) uint64 {
	n *= 0x9e3779b97f4a7c15
	return n ^ n>>29
}

func slot(feature int, value uint64) uint32 {
	return uint32(mix(mix(value)+uint64(feature)) * 0xbf58476d1ce4e5b9 >> (64 - sizeBits))
}

func turned(p rules.Point, way int) rules.Point {
	if way&1 != 0 {
		p.X = -p.X
	}
	if way&2 != 0 {
		p.Y = -p.Y
	}
	if way&4 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// cell is a point of a ring, with a key for each look of it, as Black and as White sees it.
type cell struct {
	offset           rules.Point
	plain, liberties [2][looks]views
}

type keyring struct {
	cells [len(rings)][]cell
	// last has the key of a last play at each offset.
	last [2*reach + 1][2*reach + 1]views
}

func keyOf(offset rules.Point, seen look) (key views) {
	for way := range 8 {
		p := turned(offset, way)
		random := board.Random((p.X+reach)<<16 | (p.Y+reach)<<8 | int(seen))
		key[way/2] |= random.Uint64() >> 32 << (32 * (way % 2))
	}
	return key
}

func newCell(offset rules.Point) cell {
	c := cell{offset: offset}
	for side := range 2 {
		for seen := range looks {
			own, plain := seen, seen
			if seen >= lookBlack {
				own = lookBlack + (seen-lookBlack+look(side)*mostLiberties)%(2*mostLiberties)
				plain = own - (own-lookBlack)%mostLiberties
			}
			c.liberties[side][seen] = keyOf(offset, own)
			c.plain[side][seen] = keyOf(offset, plain)
		}
	}
	return c
}

var keys = sync.OnceValue(func() *keyring {
	k := new(keyring)
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			offset := rules.Point{X: x, Y: y}
			k.last[y+reach][x+reach] = keyOf(offset, looks)
			for i, ring := range rings {
				if slices.Contains(ring, spread(offset, rules.Point{})) {
					k.cells[i] = append(k.cells[i], newCell(offset))
				}
			}
		}
	}
	return k
})

// spread gives the longer and the shorter side of the box between two points.
func spread(p, q rules.Point) rules.Point {
	across, down := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	return rules.Point{X: max(across, down), Y: min(across, down)}
}

// describe works out the features that change only when something near the point does.
func (g *Goban) describe(s *shapes, player rules.Color, p rules.Point) {
	k, side, centre := keys(), player-rules.Black, g.lookAt(p)
	tactics := g.tactics(board.Color(player), g.board.Vertex(p.X, p.Y))
	replies := spread(p, g.recent[0]).X <= reach
	var plain, liberties views
	ring := 0
	for i, kind := range shapeKinds {
		for ; ring <= kind.ring; ring++ {
			for j := range k.cells[ring] {
				c := &k.cells[ring][j]
				seen := g.looks[centre+c.offset.Y*(g.width+2*reach)+c.offset.X]
				plain.add(&c.plain[side][seen])
				if kind.liberties {
					liberties.add(&c.liberties[side][seen])
				}
			}
		}
		hash := plain
		if kind.liberties {
			hash = liberties
		}
		switch {
		case kind.reply && replies:
			hash.add(&k.last[g.recent[0].Y-p.Y+reach][g.recent[0].X-p.X+reach])
		case kind.reply:
			s.slots[i] = slot(i, 0)
			continue
		}
		s.slots[i] = slot(i, hash.standard())
	}
	s.slots[tacticsSlot] = slot(tacticsSlot, tactics<<1|uint64(board.Bit(replies)))
	s.known = true
}

// tactics packs the stones that a play takes, those that it leads out of atari, and those that it puts in atari itself.
func (g *Goban) tactics(player board.Color, v board.Vertex) uint64 {
	const most = 5
	taken, saved, joined := 0, 0, 1
	for _, n := range g.board.Neighbors(v) {
		c := g.board.At(n)
		if c == player && g.board.InAtari(n) {
			saved = max(saved, g.board.Stones(n))
		} else if c == player.Opponent() && g.board.InAtari(n) {
			taken = max(taken, g.board.Stones(n))
		}
		if g.board.At(n) == player {
			joined = max(joined, g.board.Stones(n)+1)
		}
	}
	risked := joined * board.Bit(g.board.SelfAtari(player, v))
	return uint64(min(taken, most)<<8 | min(saved, most)<<4 | min(risked, most))
}

// measure sets the features that change at every turn.
func (g *Goban) measure(s *Slots, p rules.Point) {
	const far = 10
	for i, feature := range [...]int{lastPlaySlot, playBeforeSlot} {
		gap := spread(p, g.recent[i])
		s[feature] = slot(feature, uint64(min(gap.X, far)<<8|min(gap.Y, far)))
	}
	// A shape that both players have left alone for long is not as urgent as it looks.
	const oldest, nearShape = 6, 1
	age := uint64(min(bits.Len(uint(g.turn-g.changed[g.lookAt(p)])), oldest))
	s[oldShapeSlot] = slot(oldShapeSlot, uint64(s[nearShape])<<8|age)
	s[oldTacticsSlot] = slot(oldTacticsSlot, uint64(s[tacticsSlot])<<8|age)
}
