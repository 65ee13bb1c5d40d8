// Package proof solves a fight of life and death by search, given the walls around it.
//
// A proof takes three things on trust: that the walls which it names live, that whoever captures a string too large
// for a nakade lives, and that the only ko threats are those that nobody can remove.
package proof

import (
	"cmp"
	"math/bits"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// set holds places of a fight. A place is a point, a whole large string, or all the safe stones of one side.
type set uint64

// word is a set as Benson's algorithm takes it.
type word [1]uint64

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
	// firstPlace is the first that stands for a point. The two walls come before it.
	firstPlace = 2
	// enoughOutside is how many liberties beyond the fight make any wall safe in it.
	enoughOutside = 3
)

// Ground tells a fight where it ends: it gives the colour that is taken to keep a vertex, as a stone or as territory.
type Ground func(board.Vertex) board.Color

// rigour keeps a search from guessing. With the zero value, it trusts every wall, takes a large territory to be as safe
// as its walls, and leaves any other point beyond the fringe out of play.
type rigour struct {
	// doubted is the colour that is given all beyond the fringe, so that its defeat is certain.
	doubted board.Color
	// holds reports whether a wall stays safe with only these few liberties. If not, it is part of the fight.
	holds func(wall board.Vertex, liberties []board.Vertex) bool
}

// fight is the part of a board that bears on some stones.
type fight struct {
	board  *board.Board
	ground Ground
	colors [2]board.Color
	// targets holds a place of each string in question.
	targets set
	goal    goal
	// walls holds the heads of the safe strings around the fight.
	// spared is scratch for the liberties that one of them has beyond the fight.
	walls, spared []board.Vertex
	// fringe holds the places beside a point that is neither in the fight nor a wall.
	fringe set
	rigour

	// room is how many more empty points that touch no wall the fight may have.
	room   int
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
	// standing is the attacker's lead by area at the start.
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
	// rooms is scratch for the spaces that may be eyes, and roomPlaces for their places.
	rooms      [mostPlaces / 2]survey.Room[word]
	roomPlaces [mostPlaces / 2]set
}

func (f *fight) sideOf(c board.Color) side { return side(board.Bit(c != f.colors[defender])) }

// layOut turns to the fight over some stones.
// It reports false if that has more than most empty points, outside liberties aside.
func (f *fight) layOut(b *board.Board, stones []board.Vertex, defends board.Color, safe Ground, most int) bool {
	for _, v := range f.listed {
		f.placeOf[v] = 0
	}
	f.board, f.ground, f.listed, f.walls = b, safe, f.listed[:0], f.walls[:0]
	f.colors = [2]board.Color{defends, defends.Opponent()}
	f.places, f.large, f.targets, f.fringe = firstPlace, 0, 0, 0
	f.around = [mostPlaces]set{}
	f.start = position{stones: [2]set{defender.wall(), attacker.wall()}, safe: defender.wall() | attacker.wall()}
	for _, stone := range stones {
		if f.placeOf[stone] == 0 && !f.add(stone, 0) {
			return false
		}
		f.targets |= 1 << (f.placeOf[stone] - 1)
	}
	if f.room = most; !f.grow() {
		return false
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

// grow spreads the fight up to its walls, and takes in each wall that could fall in it.
// It reports false if there is no room.
func (f *fight) grow() bool {
	for next := 0; ; {
		for ; next < len(f.listed); next++ {
			if !f.spread(f.listed[next]) {
				return false
			}
		}
		weak := slices.IndexFunc(f.walls, f.couldFall)
		if weak < 0 {
			return true
		}
		if !f.add(f.walls[weak], 0) {
			return false
		}
		f.walls = slices.Delete(f.walls, weak, weak+1)
	}
}

// couldFall reports whether a wall has too few liberties beyond the fight.
func (f *fight) couldFall(wall board.Vertex) bool {
	if f.holds == nil {
		return false
	}
	f.spared = f.spared[:0]
	for stone := range f.board.String(wall) {
		for _, n := range f.board.Neighbors(stone) {
			if f.board.At(n) != board.Empty || f.placeOf[n] > 0 || slices.Contains(f.spared, n) {
				continue
			}
			if f.spared = append(f.spared, n); len(f.spared) == enoughOutside {
				return false
			}
		}
	}
	return !f.holds(wall, f.spared)
}

// add gives a vertex a place, and with it the rest of its string. It reports false if there is no room.
func (f *fight) add(v board.Vertex, steps int) bool {
	b := f.board
	if b.At(v) == board.Empty {
		return f.addPoint(v, steps)
	}
	isLarge := b.Stones(v) > survey.LargestNakade
	for stone := range b.String(v) {
		switch {
		case isLarge && stone != v:
			f.placeOf[stone] = f.placeOf[v]
			f.listed = append(f.listed, stone)
		case !f.addPoint(stone, 0):
			return false
		default:
			f.start.stones[f.sideOf(b.At(v))] |= 1 << (f.places - 1)
		}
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
	var isWall [4]bool
	touchesWall := false
	for i, n := range around {
		if isWall[i] = f.isWall(n); !isWall[i] {
			continue
		}
		touchesWall = true
		if b.At(n).IsStone() && !slices.Contains(f.walls, b.Head(n)) {
			f.walls = append(f.walls, b.Head(n))
		}
	}
	isInFight := func(n board.Vertex) bool { return b.At(n).IsStone() && f.placeOf[n] > 0 }
	if b.At(v) == board.Empty {
		if f.room -= board.Bit(!touchesWall); f.room < 0 {
			return false
		}
		if touchesWall && f.steps[place] > 1 && !b.Beside(v, isInFight) {
			return true
		}
	}
	for i, n := range around {
		isNew := !isWall[i] && b.At(n) != board.Edge && f.placeOf[n] == 0
		if isNew && !f.add(n, f.steps[place]+1) {
			return false
		}
	}
	return true
}

func (f *fight) isWall(v board.Vertex) bool {
	return f.placeOf[v] == 0 && f.board.At(v) != board.Edge && f.ground(v) != board.Empty
}

func (f *fight) link() {
	b := f.board
	for _, v := range f.listed {
		place := int(f.placeOf[v] - 1)
		for _, n := range b.Neighbors(v) {
			other := int(f.placeOf[n]) - 1
			if other < 0 && b.At(n) != board.Edge {
				holder := f.ground(n)
				if holder == board.Empty || b.At(n) == board.Empty {
					f.fringe |= 1 << place
					holder = cmp.Or(f.doubted, holder)
				}
				if holder != board.Empty {
					other = int(f.sideOf(holder))
				}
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
	for place := firstPlace; place < f.places; place++ {
		corners := b.Diagonals(f.at[place])
		needed := int8(2 - min(b.Count(corners).Of(board.Edge), 1))
		f.corners[place], f.spare[defender][place], f.spare[attacker][place] = 0, needed, needed
		for _, v := range corners {
			if f.placeOf[v] > 0 {
				f.corners[place] |= 1 << (f.placeOf[v] - 1)
			} else if b.At(v).IsStone() && slices.Contains(f.walls, b.Head(v)) {
				f.spare[f.sideOf(f.ground(v))][place]--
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
		return survey.LargestNakade + 1
	}
	return str.count()
}
