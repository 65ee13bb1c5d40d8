// Package proof solves a fight of life and death exactly, given the safe strings around it.
//
// It asks who ends up with one stone's point. So a stone lives if its capture lets its owner take the place back,
// as the Japanese rules of 1989 have it, and the answer is also that of best play by area.
// It takes one thing on trust: whoever captures a string too large for a nakade lives.
package proof

import (
	"math/bits"
	"slices"

	"kifu/internal/board"
)

// set holds places of a fight. A place is a point, a whole large string, or all the safe stones of one side.
type set uint64

func (s set) first() int  { return bits.TrailingZeros64(uint64(s)) }
func (s set) count() int  { return bits.OnesCount64(uint64(s)) }
func (s set) lowest() set { return s & -s }

// side is the defender, whose stone is in question, or the attacker.
type side uint8

const (
	defender side = iota
	attacker
)

func (s side) other() side { return s ^ 1 }

// wall is the place of the side's safe stones.
func (s side) wall() set { return 1 << s }

const (
	mostPlaces = 64
	// targetPlace is that of the stone in question. The two walls come before it.
	targetPlace     = 2
	target      set = 1 << targetPlace
	// largestNakade is the most stones that can be captured for only one eye.
	largestNakade = 6
)

// Ground tells a fight where it ends.
type Ground interface {
	// Safe returns the colour that is sure to keep a vertex, as a stone or as territory, or Empty.
	Safe(v board.Vertex) board.Color
}

// fight is the part of a board that bears on one stone.
type fight struct {
	board  *board.Board
	ground Ground
	colors [2]board.Color
	places int
	at     [mostPlaces]board.Vertex
	around [mostPlaces]set
	// aroundAny holds what is around any of eight places, by the byte that they make of a set.
	aroundAny [mostPlaces / 8][256]set
	// large holds the places that stand for a string too large for a nakade.
	large set
	// outside holds, for each side, the liberties that it can only fill from its wall, by the string that they serve.
	outside    [2][]set
	allOutside set
	// start is the given position with its eyes filled in. While isLiteral is set, a play fills in none.
	given, start position
	isLiteral    bool
	// byArea changes the question to whether the attacker can lead by more than he is standing at.
	byArea   bool
	standing int
	// corners holds the places on the diagonals of each. spare is how many more of those the wall of each side
	// must take before an eye of the other is false there.
	corners [mostPlaces]set
	spare   [2][mostPlaces]int8

	// placeOf holds one more than the place of a vertex, and listed the vertices that have one.
	placeOf [board.Cells]uint8
	listed  []board.Vertex
	// steps counts the empty points from a string of the fight to a place.
	steps [mostPlaces]int
}

func (f *fight) sideOf(c board.Color) side {
	if c == f.colors[defender] {
		return defender
	}
	return attacker
}

// enclose lays out the fight around a stone. It reports false if that has more than most empty points.
func (f *fight) enclose(b *board.Board, stone board.Vertex, defends board.Color, ground Ground, most int) bool {
	for _, v := range f.listed {
		f.placeOf[v] = 0
	}
	f.board, f.ground, f.listed = b, ground, f.listed[:0]
	f.colors = [2]board.Color{defends, defends.Opponent()}
	f.places, f.large, f.byArea = targetPlace, 0, false
	f.around = [mostPlaces]set{}
	f.start = position{stones: [2]set{defender.wall(), attacker.wall()}, safe: defender.wall() | attacker.wall()}
	f.add(stone, 0)
	for i := 0; i < len(f.listed); i++ {
		if !f.spread(f.listed[i]) {
			return false
		}
	}
	f.link()
	f.tabulate()
	f.findOutside()
	if (f.empty(&f.start) &^ f.allOutside).count() > most {
		return false
	}
	f.noteCorners()
	f.standing = f.area(&f.start)
	f.given = f.start
	f.secure(&f.start, defender)
	f.secure(&f.start, attacker)
	return true
}

// add gives a vertex a place, and with it the rest of its string. It reports false if there is no room.
func (f *fight) add(v board.Vertex, steps int) bool {
	b := f.board
	if b.At(v) == board.Empty {
		return f.addPoint(v, steps)
	}
	isLarge := b.Stones(v) > largestNakade
	for stone := range b.String(v) {
		if isLarge && stone != v {
			f.placeOf[stone] = f.placeOf[v]
			f.listed = append(f.listed, stone)
			continue
		}
		if !f.addPoint(stone, 0) {
			return false
		}
		f.start.stones[f.sideOf(b.At(v))] |= 1 << (f.places - 1)
	}
	if isLarge {
		f.large |= 1 << (f.placeOf[v] - 1)
	}
	return true
}

func (f *fight) addPoint(v board.Vertex, steps int) bool {
	if f.places == mostPlaces {
		return false
	}
	f.at[f.places], f.steps[f.places] = v, steps
	f.places++
	f.placeOf[v] = uint8(f.places)
	f.listed = append(f.listed, v)
	return true
}

// spread takes in the neighbours of a vertex. It stops at a point along a wall that is no liberty, nor beside
// a point that could be an eye: a stone there could neither gain life nor take it away.
func (f *fight) spread(v board.Vertex) bool {
	b, place := f.board, f.placeOf[v]-1
	around := b.Neighbors(v)
	touchesWall := slices.ContainsFunc(around[:], func(n board.Vertex) bool { return f.isWall(n) })
	isLiberty := slices.ContainsFunc(around[:], func(n board.Vertex) bool { return b.At(n).IsStone() && f.placeOf[n] > 0 })
	if b.At(v) == board.Empty && touchesWall && !isLiberty && f.steps[place] > 1 {
		return true
	}
	for _, n := range around {
		isNew := b.At(n) != board.Edge && f.placeOf[n] == 0 && !f.isWall(n)
		if isNew && !f.add(n, f.steps[place]+1) {
			return false
		}
	}
	return true
}

func (f *fight) isWall(v board.Vertex) bool {
	return f.placeOf[v] == 0 && f.board.At(v) != board.Edge && f.ground.Safe(v) != board.Empty
}

func (f *fight) link() {
	for _, v := range f.listed {
		place := int(f.placeOf[v] - 1)
		for _, n := range f.board.Neighbors(v) {
			other := int(f.placeOf[n]) - 1
			if f.isWall(n) {
				other = int(f.sideOf(f.ground.Safe(n)))
			}
			if other >= 0 && other != place {
				f.around[place] |= 1 << other
				f.around[other] |= 1 << place
			}
		}
	}
}

func (f *fight) tabulate() {
	for place := range f.places {
		table, bit := &f.aroundAny[place/8], 1<<(place%8)
		for lower, next := range table[:bit] {
			table[bit+lower] = next | f.around[place]
		}
	}
}

func (f *fight) noteCorners() {
	b := f.board
	for place := targetPlace; place < f.places; place++ {
		corners := b.Diagonals(f.at[place])
		needed := int8(2 - min(b.Count(corners).Of(board.Edge), 1))
		f.corners[place], f.spare[defender][place], f.spare[attacker][place] = 0, needed, needed
		for _, v := range corners {
			if f.placeOf[v] > 0 {
				f.corners[place] |= 1 << (f.placeOf[v] - 1)
			} else if b.At(v).IsStone() && f.isWall(v) {
				f.spare[f.sideOf(f.ground.Safe(v))][place]--
			}
		}
	}
}

// findOutside lists the liberties that lie between one string and the opposing wall. They can make no eye and
// connect nothing, so any is as good as another, and the string's owner never wants one.
func (f *fight) findOutside() {
	p := &f.start
	empty := f.empty(p)
	f.allOutside = 0
	for filler := range f.outside {
		filler := side(filler)
		f.outside[filler] = f.outside[filler][:0]
		owners := p.stones[filler.other()] &^ p.safe
		for rest := owners; rest != 0; {
			str := f.flood(rest.lowest(), owners)
			rest &^= str
			liberties := f.beside(str) & empty & f.around[filler]
			for before := set(0); liberties != before; {
				before = liberties
				liberties &^= f.beside(f.beside(liberties) &^ (liberties | str | filler.wall()))
			}
			if liberties != 0 {
				f.outside[filler] = append(f.outside[filler], liberties)
				f.allOutside |= liberties
			}
		}
	}
}

// beside returns the places next to any of some.
func (f *fight) beside(s set) set {
	t := &f.aroundAny
	return t[0][byte(s)] | t[1][byte(s>>8)] | t[2][byte(s>>16)] | t[3][byte(s>>24)] |
		t[4][byte(s>>32)] | t[5][byte(s>>40)] | t[6][byte(s>>48)] | t[7][byte(s>>56)]
}

// flood returns the places that connect to some through others.
func (f *fight) flood(from, within set) set {
	reached, _ := f.floodBeside(from, within)
	return reached
}

// floodBeside is flood, and the places beside its result.
func (f *fight) floodBeside(from, within set) (reached, next set) {
	for reached = from; ; reached |= next & within {
		if next = f.beside(reached) &^ reached; next&within == 0 {
			return reached, next
		}
	}
}

func (f *fight) empty(p *position) set {
	return ^set(0) >> (mostPlaces - f.places) &^ (p.stones[defender] | p.stones[attacker])
}

// weight counts the stones of a string, as far as a nakade goes.
func (f *fight) weight(str set) int {
	if str&f.large != 0 {
		return largestNakade + 1
	}
	return str.count()
}
