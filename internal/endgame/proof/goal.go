package proof

// outlook is what a glance at a position shows.
type outlook struct {
	isDecided bool
	winner    side
	// arena holds the places that still bear on the target.
	arena set
	// eyeSpace counts, for each side, the places at which it might yet have an eye.
	eyeSpace [2]int
}

func (f *fight) look(p *position) (o outlook) {
	if f.byArea {
		return f.lookAtArea(p)
	}
	if p.safe&target != 0 {
		return outlook{isDecided: true, winner: f.holder(p)}
	}
	arena, border := f.floodBeside(target, ^p.safe)
	o.arena = arena
	for s := range side(2) {
		space := arena &^ p.stones[s] &^ f.beside(border&p.stones[s.other()])
		if arena&p.stones[s.other()] == 0 {
			space &^= f.falseEyes(p, space, s) // with opposing stones inside, even those can make a seki
		}
		o.eyeSpace[s] = space.count()
		isOneEye := space&f.large == 0 && (o.eyeSpace[s] < 2 || o.eyeSpace[s] == 2 && f.beside(space)&space != 0)
		if border&p.stones[s] == 0 && border != 0 && isOneEye {
			o.isDecided, o.winner = true, s.other()
		}
	}
	return o
}

// holder is the side that has the target's point if play ends now. A point that is nobody's stays the defender's.
func (f *fight) holder(p *position) side {
	if f.byArea {
		return f.leader(f.area(p))
	}
	if p.stones[defender]&target != 0 {
		return defender
	}
	if p.stones[attacker]&target != 0 {
		return attacker
	}
	if _, border := f.floodBeside(target, f.empty(p)); border&p.stones[defender] != 0 {
		return defender
	}
	return attacker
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

// points counts those that some places stand for.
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

func (f *fight) leader(area int) side {
	if area > f.standing {
		return attacker
	}
	return defender
}

func (f *fight) lookAtArea(p *position) outlook {
	open := (p.stones[defender] | p.stones[attacker] | f.empty(p)) &^ p.safe
	settled := f.points(p.safe&p.stones[attacker]) - f.points(p.safe&p.stones[defender])
	best, worst := f.leader(settled+f.points(open)), f.leader(settled-f.points(open))
	return outlook{isDecided: best == worst, winner: best, arena: open}
}
