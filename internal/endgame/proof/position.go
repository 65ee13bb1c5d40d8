package proof

import (
	"kifu/internal/board"
	"kifu/internal/endgame/survey"
)

// position is a state of a fight.
type position struct {
	stones [2]set
	// safe holds the stones that cannot be captured. The eyes of such stones are filled in, and so is a large capture.
	safe set
	// bans holds the kos that each side may not yet take back.
	bans [2]set
	turn side
	// threats counts the times that the defender may still take back a ko at once.
	threats uint8
	// starts counts the defender's ko captures in hypothetical play, but for those that answer one of the attacker's.
	// afterKo says that the last move was the attacker's capture of a ko.
	starts  uint8
	afterKo bool
}

// mostStarts keeps the defender from going round a double ko for ever, which would leave the attacker no free move.
// The Japanese commentary denies that such a cycle saves any stones.
const mostStarts = 3

// move is a play on a place. A pass has no place, and may lift the ban on one ko.
type move struct{ place, lifts set }

func (p *position) hash() uint64 {
	// The constants are odd, and have no other meaning.
	h := uint64(p.stones[0])*0x9e3779b97f4a7c15 + uint64(p.stones[1])*0xbf58476d1ce4e5b9
	h ^= h >> 32
	h += uint64(p.bans[0]|p.bans[1])*0xd6e8feb86659fd93 + uint64(p.turn) + 2*uint64(p.threats+p.starts)
	return h * 0x94d049bb133111eb >> 32
}

// effect is what a play did, for the order in which plays are tried.
type effect struct {
	captured, ataris      set
	liberties, stones     int
	place                 set
	isKo, isReply, isNear bool
}

// play returns the position after a move, and false if it is illegal.
func (f *fight) play(from *position, m move, rule Rule) (p position, e effect, legal bool) {
	p = *from
	me, you := p.turn, p.turn.other()
	p.turn, p.afterKo = you, false
	p.bans[me] &^= m.lifts
	if rule == Resumed {
		p.bans[me] = 0
	}
	if m.place == 0 {
		f.secureByEyes(&p, me)
		return p, e, true
	}
	p.stones[me] |= m.place
	e = f.capture(&p, m.place, me)
	str, next := f.floodBeside(m.place, p.stones[me]&^p.safe)
	isSafe := (next|str)&p.safe&p.stones[me] != 0
	e.liberties, e.stones = (next & f.empty(&p)).count(), f.weight(str)
	if isSafe {
		e.liberties = mostPlaces
		p.safe |= str
	}
	if e.liberties == 0 {
		return p, e, false
	}
	e.isKo = e.liberties == 1 && str == m.place && e.captured.count() == 1
	if e.isKo && from.bans[me]&m.place != 0 {
		if me == attacker || p.threats == 0 {
			return p, e, false
		}
		p.threats--
	}
	if e.isKo {
		p.bans[you] |= e.captured
	}
	if e.isKo && rule == Hypothetical {
		p.afterKo = me == attacker
		if p.starts += uint8(board.Bit(me == defender && !from.afterKo)); p.starts > mostStarts {
			return p, e, false
		}
	}
	p.bans[me] &^= m.place
	p.bans[you] &^= m.place
	f.secureByEyes(&p, me)
	return p, e, true
}

// capture removes the strings that a stone leaves without liberties.
func (f *fight) capture(p *position, stone set, me side) (e effect) {
	you, empty := me.other(), f.empty(p)
	for victims := f.beside(stone) & p.stones[you] &^ p.safe; victims != 0; {
		str, next := f.floodBeside(victims.lowest(), p.stones[you])
		victims &^= str
		liberties := next & empty
		if liberties.count() == 1 {
			e.ataris |= str
		}
		if liberties != 0 {
			continue
		}
		e.captured |= str
		p.stones[you] &^= str
		if f.weight(str) > survey.LargestNakade {
			p.stones[me] |= str
			p.safe |= f.flood(str, p.stones[me])
		}
	}
	return e
}

// secure makes safe the stones of a side that have joined safe ones, and those with two eyes.
func (f *fight) secure(p *position, s side) {
	p.safe |= f.flood(p.safe&p.stones[s], p.stones[s])
	f.secureByEyes(p, s)
}

// secureByEyes makes safe the stones that Benson's algorithm finds alive, and fills in their eyes.
func (f *fight) secureByEyes(p *position, s side) {
	own := p.stones[s]
	loose := own &^ p.safe
	if loose == 0 || f.isLiteral {
		return
	}
	// An eye is a space without the side's stones that does not reach the other side's safe ones.
	empty := f.empty(p)
	spaces := empty | p.stones[s.other()]
	spaces &^= f.flood(p.safe&^own, spaces)
	n := 0
	for ; spaces != 0 && n < len(f.rooms); n++ {
		places, walls := f.floodBeside(spaces.lowest(), spaces)
		f.roomPlaces[n], f.rooms[n] = places, survey.Room[word]{Walls: word{uint64(walls &^ p.safe)}}
		spaces &^= places
	}
	if n < 2 {
		return
	}
	for rest := loose; rest != 0; {
		str, next := f.floodBeside(rest.lowest(), own)
		rest &^= str
		for i, places := range f.roomPlaces[:n] {
			if places&next != 0 && places&empty&^next == 0 {
				f.rooms[i].Serves[0] |= uint64(str)
			}
		}
	}
	alive := survey.Benson(word{uint64(loose)}, f.rooms[:n])
	p.safe |= set(alive[0])
	for i, places := range f.roomPlaces[:n] {
		if room := &f.rooms[i]; room.Serves[0]&alive[0] != 0 && room.Stands(&alive) {
			p.stones[s] |= places
			p.stones[s.other()] &^= places
			p.safe |= places
		}
	}
}

// moves appends those worth trying. Only the holder gains by a plain pass.
func (f *fight) moves(list []move, p *position, arena set) []move {
	me, empty := p.turn, f.empty(p)
	plays := arena & empty
	for s, groups := range f.outside {
		for _, liberties := range groups {
			// They are still outside liberties as long as they touch nothing but their string and the filler's safe stones.
			open := liberties & plays
			if open != 0 && f.beside(open)&empty&^liberties == 0 && f.beside(open)&p.stones[s]&^p.safe == 0 {
				plays &^= open
				if side(s) == me {
					plays |= open.lowest()
				}
			}
		}
	}
	for ; plays != 0; plays &= plays - 1 {
		list = append(list, move{place: plays.lowest()})
	}
	bans := p.bans[me] & empty
	if bans == 0 && f.holder(p) == me {
		list = append(list, move{})
	}
	for ; bans != 0; bans &= bans - 1 {
		list = append(list, move{lifts: bans.lowest()})
	}
	return list
}
