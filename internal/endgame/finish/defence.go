package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/reading"
)

// defence is what one player had to do in a spot.
type defence struct {
	moves []protection
	// conceded counts the strings that nothing could save. They are left as the judge found them.
	conceded int
}

// subtlety grades a threat by how much reading it takes to see.
type subtlety uint8

const (
	inAtari subtlety = iota
	byAtaris
	byQuietMove
	byKo
	byDeepReading
	byInvasion
)

// danger describes a threat as it stood before it was met.
type danger struct {
	threat
	subtlety          subtlety
	stones, liberties int
	// squeezed counts the dame beside the string that the opponent filled, and grown those in it.
	squeezed, grown int
	// sacrifice says that the attack starts with a self-atari, and invades that it starts in the defender's territory.
	sacrifice, invades bool
	// ignored says that the attack could be read before any dame was filled, and the players let it be.
	ignored bool
	// answers counts the moves that meet the threat, and earlier how many of them have been played.
	answers, earlier int
}

// protection is a protective move and its reason.
type protection struct {
	danger
	at board.Vertex
	// after counts the liberties of the threatened string once it is played, and line is the distance from the edge.
	after, fromAttack, line int
	// captures says that it takes a liberty from dead stones.
	captures, falseEye bool
}

// account describes the plays from start on, each with what was left of the threat when it was played.
func (g *ground) account(t threat, effort reading.Effort, start int) (moves []protection) {
	plays := slices.Clone(g.trail[start:])
	g.takeBack(start)
	for i, p := range plays {
		if attack := g.attack(t.stone, effort); attack != board.None {
			t.attack = attack
		}
		why := g.explain(t, effort)
		why.answers, why.earlier = len(plays), i
		g.play(p)
		moves = append(moves, g.describe(p.at, why))
	}
	return moves
}

// explain describes a threat that was found with this effort.
func (g *ground) explain(t threat, effort reading.Effort) danger {
	b := &g.board
	c := b.At(t.stone)
	d := danger{
		threat:    t,
		subtlety:  g.subtlety(t.stone, effort),
		stones:    b.Stones(t.stone),
		liberties: b.CountLiberties(t.stone, board.MostCounted),
		sacrifice: b.SelfAtari(c.Opponent(), t.attack),
		invades:   g.owner[t.attack] == c,
	}
	for stone := range b.String(t.stone) {
		d.ignored = d.ignored || g.exposed[stone]
		d.grown += board.Bit(g.isDame[stone])
		for _, n := range b.Neighbors(stone) {
			d.squeezed += board.Bit(g.isDame[n] && b.At(n) == c.Opponent())
		}
	}
	return d
}

func (g *ground) subtlety(stone board.Vertex, found reading.Effort) subtlety {
	if g.board.InAtari(stone) {
		return inAtari
	}
	if g.capture(stone, found) == board.None {
		return byInvasion
	}
	for i, effort := range []reading.Effort{shallow, withoutKo, usual} {
		if effort == found || g.capture(stone, effort) != board.None {
			return byAtaris + subtlety(i)
		}
	}
	return byDeepReading
}

// describe looks at a protective move that has been played.
func (g *ground) describe(v board.Vertex, why danger) protection {
	b := &g.board
	x, y := b.XY(v)
	width, height := b.Size()
	return protection{
		danger: why, at: v, line: min(x, y, width-1-x, height-1-y), falseEye: g.falseEye[v],
		after: b.CountLiberties(why.stone, board.MostCounted), fromAttack: b.Distance(v, why.attack),
		captures: b.Beside(v, func(n board.Vertex) bool { return g.dead[n] != board.Empty }),
	}
}

// leastNeeded returns the move that the players are likeliest to have done without, or nil if there is none.
func (d *defence) leastNeeded() *protection {
	var least *protection
	for i := range d.moves {
		if least == nil || d.moves[i].subtlety >= least.subtlety {
			least = &d.moves[i]
		}
	}
	return least
}

// sparing is the outcome less c's least needed move, or nil if none can be spared.
func (g *ground) sparing(o *outcome, c board.Color) *outcome {
	spared := o.defences[c].leastNeeded()
	if spared == nil || spared.subtlety == inAtari || g.inSeki[spared.at] {
		return nil
	}
	less := *o
	less.value += c.ForBlack()
	less.plays = slices.DeleteFunc(slices.Clone(o.plays), func(p play) bool { return p.at == spared.at })
	isSpared := func(p protection) bool { return p.at == spared.at }
	less.defences[c].moves = slices.DeleteFunc(slices.Clone(o.defences[c].moves), isSpared)
	return &less
}
