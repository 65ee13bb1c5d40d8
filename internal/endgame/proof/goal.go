package proof

import "kifu/internal/board"

// goal is what the attacker plays for.
type goal uint8

const (
	// hold is to end with the points of all the targets. So a stone lives if its owner can take its place back.
	hold goal = iota
	// capture is to take any target off the board.
	capture
	// invade is to kill the target, or to live in seki inside it.
	invade
	// gain is to end further ahead by area than he stands at the start.
	gain
)

// glance is what a position shows without a search.
type glance struct {
	isDecided bool
	winner    side
	// arena holds the places that still bear on the targets.
	arena set
	// eyeSpace counts, for each side, the places at which it might yet have an eye.
	eyeSpace [2]int
}

func (f *fight) look(p *position) (o glance) {
	switch {
	case f.goal == gain:
		return f.lookAtArea(p)
	case f.goal == capture && f.targets&^p.stones[defender] != 0:
		return glance{isDecided: true, winner: attacker}
	case f.targets&^p.safe == 0, f.goal == hold && f.targets&p.safe&p.stones[defender] != 0:
		return glance{isDecided: true, winner: side(board.Bit(f.targets&p.stones[defender] == 0))}
	}
	arena, border := f.floodBeside(f.targets&^p.safe, ^p.safe)
	o.arena = arena
	for s := range side(2) {
		space := arena &^ p.stones[s] &^ f.beside(border&p.stones[s.other()])
		if arena&p.stones[s.other()] == 0 {
			space &^= f.falseEyes(p, space, s) // with opposing stones inside, even those can make a seki
		}
		o.eyeSpace[s] = space.count()
		isOneEye := space&f.large == 0 && (o.eyeSpace[s] < 2 || o.eyeSpace[s] == 2 && f.beside(space)&space != 0)
		// An attacker who cannot live may still capture.
		if border&p.stones[s] == 0 && border != 0 && isOneEye && (s == defender || f.goal != capture) {
			o.isDecided, o.winner = true, s.other()
		}
	}
	return o
}

// holder is the side that has reached its goal if play ends now. A point that is nobody's stays the defender's.
func (f *fight) holder(p *position) side {
	switch {
	case f.goal == gain:
		return f.leader(f.area(p))
	case f.goal == invade && p.stones[attacker]&^p.safe != 0:
		return attacker
	}
	_, border := f.floodBeside(f.targets&f.empty(p), f.empty(p))
	return side(board.Bit((f.targets|border)&p.stones[defender] == 0))
}

// falseEyes picks the places at which the other side's safe stones hold too many corners for an eye.
func (f *fight) falseEyes(p *position, space set, owner side) (spoilt set) {
	spoilers := p.safe & p.stones[owner.other()]
	for ; space != 0; space &= space - 1 {
		if place := space.first(); (f.corners[place] & spoilers).count() >= int(f.spare[owner.other()][place]) {
			spoilt |= space.lowest()
		}
	}
	return spoilt
}

// points counts the points of the board that some places stand for.
func (f *fight) points(places set) int {
	places &^= defender.wall() | attacker.wall()
	n := places.count()
	for large := places & f.large; large != 0; large &= large - 1 {
		n += f.board.Stones(f.at[large.first()]) - 1
	}
	return n
}

// area is the attacker's lead if every stone lives.
func (f *fight) area(p *position) int {
	empty := f.empty(p)
	reach := func(s side) int { return f.points(f.flood(p.stones[s], empty)) }
	return reach(attacker) - reach(defender)
}

func (f *fight) leader(area int) side { return side(board.Bit(area > f.standing)) }

func (f *fight) lookAtArea(p *position) glance {
	open := (p.stones[defender] | p.stones[attacker] | f.empty(p)) &^ p.safe
	settled := f.points(p.safe&p.stones[attacker]) - f.points(p.safe&p.stones[defender])
	best, worst := f.leader(settled+f.points(open)), f.leader(settled-f.points(open))
	return glance{isDecided: best == worst, winner: best, arena: open}
}
