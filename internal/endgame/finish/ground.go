package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/reading"
	"kifu/internal/endgame/survey"
)

// ground is the board being finished, in its standard view, with what was known of
// it at the start. Verdicts are held by vertex, since heads change as strings join.
type ground struct {
	board board.Board
	// last is the record's last play, or None.
	last board.Vertex
	// dead holds the colour of each dead stone, and owner the owner of each point of territory.
	dead, owner [board.Cells]board.Color
	// dame lists the points that nobody owned, less the shared liberties of sekis, and isDame flags them.
	dame   []board.Vertex
	isDame [board.Cells]bool
	// inSeki flags the stones and the eyes of groups in seki.
	inSeki [board.Cells]bool
	// falseEye flags the points that must be filled as the board stands,
	// and exposed the stones that could be attacked on it.
	falseEye, exposed [board.Cells]bool
	// secure flags the stones that no invasion can harm.
	secure [board.Cells]bool
	// trail holds the plays that takeBack can undo.
	trail []play

	survey survey.Survey
	reader reading.Reader
	// The solver's Nodes are what the solver and the reader together may still spend on this game.
	solver proof.Solver
	// invasions holds the solver's answers by eye space, which stays the same while dame are filled elsewhere.
	invasions map[uint64]board.Vertex
	// unreadable holds the signatures of the strings whose eye space has proved too much to read out.
	unreadable map[uint64]bool
	// flood is scratch for an enclosure, and urgent for the urgency of dame.
	flood  []board.Vertex
	urgent [board.Cells]int8
}

// purpose says why a stone is added, in the order in which such plays are made.
type purpose uint8

const (
	takesKo purpose = iota
	protects
	fillsDame
)

type play struct {
	color   board.Color
	at      board.Vertex
	purpose purpose
}

var colors = [2]board.Color{board.Black, board.White}

// play reports false for a pass, or if the point is taken or has no liberty. Kos are the sequence's concern.
func (g *ground) play(p play) bool {
	if !g.board.Try(p.color, p.at) {
		return false
	}
	g.board.Pass()
	g.trail = append(g.trail, p)
	return true
}

// takeBack undoes plays until the trail has this length.
func (g *ground) takeBack(length int) {
	for range len(g.trail) - length {
		g.board.Undo()
	}
	g.trail = g.trail[:length]
}

func (g *ground) isDead(v board.Vertex) bool {
	return g.dead[v] != board.Empty && g.board.At(v) == g.dead[v]
}

// living returns the colour of the living stone on v, or Empty.
func (g *ground) living(v board.Vertex) board.Color {
	if c := g.board.At(v); c.IsStone() && c != g.dead[v] {
		return c
	}
	return board.Empty
}

func (g *ground) touches(v board.Vertex, c board.Color) bool {
	return g.board.Beside(v, func(n board.Vertex) bool { return g.living(n) == c })
}

// reaches reports whether a stone of c's on v would join a living one, or capture.
func (g *ground) reaches(v board.Vertex, c board.Color) bool {
	return g.touches(v, c) || g.board.Ataris(c.Opponent(), v) != 0
}

// ownerNow returns whose territory v is, with the dame filled so far.
func (g *ground) ownerNow(v board.Vertex) board.Color {
	if g.living(v) != board.Empty {
		return board.Empty
	}
	if !g.isDame[v] {
		return g.owner[v]
	}
	owner, _ := g.enclosure(v)
	return owner
}

// enclosure returns the player who surrounds v and the points within, which are valid until the next call, or Empty.
func (g *ground) enclosure(v board.Vertex) (owner board.Color, points []board.Vertex) {
	g.flood = g.board.Flood(g.flood[:0], v, func(n board.Vertex) bool {
		owner |= g.living(n)
		return g.living(n) == board.Empty && owner != board.Black|board.White
	})
	if !owner.IsStone() {
		return board.Empty, nil
	}
	return owner, g.flood
}

// overturns reports whether a play would rescue or bring back a dead stone, or take a living one.
// Without such plays no added stone is ever captured, so filling comes to an end.
func (g *ground) overturns(c board.Color, v board.Vertex) bool {
	return g.dead[v] == c || g.board.Beside(v, func(n board.Vertex) bool {
		return g.board.At(n) == c && g.isDead(n) || g.living(n) == c.Opponent() && g.board.InAtari(n)
	})
}

// look surveys the board as it now stands.
func (g *ground) look() {
	var marks survey.Marks
	for head := range g.board.Heads() {
		marks[head] = g.isDead(head)
	}
	g.survey.Take(&g.board, &marks)
}

// findDame notes the territories, the dame and the sekis.
func (g *ground) findDame() {
	g.look()
	g.dame = append(g.dame[:0], g.survey.Dame()...)
	slices.Sort(g.dame)
	for v := range board.Vertex(g.board.Len()) {
		g.isDame[v] = g.survey.Region(v) != board.None && g.survey.Owner(v) == board.Empty
		g.owner[v] = g.survey.Owner(v)
		g.falseEye[v] = g.survey.FalseEye(v)
	}
	g.noteSeki()
	g.findSecure()
}

// setSekiAside takes the shared liberties out of the dame. Loose stones among open
// dame look like seki too, so the other dame are filled before the question is asked.
func (g *ground) setSekiAside() {
	if !slices.Contains(g.inSeki[:g.board.Len()], true) {
		return
	}
	g.fillInTurn(slices.DeleteFunc(slices.Clone(g.dame), g.isShared), board.Black, comfortable)
	g.look()
	g.noteSeki()
	for _, v := range g.dame {
		g.isDame[v] = !g.isShared(v)
	}
	g.dame = slices.DeleteFunc(g.dame, func(v board.Vertex) bool { return !g.isDame[v] })
	g.takeBack(0)
}

func (g *ground) noteSeki() {
	for v := range board.Vertex(g.board.Len()) {
		g.inSeki[v] = g.survey.Group(v).Seki
	}
}

// isShared reports whether v is an empty point that touches living stones in seki, and no others.
func (g *ground) isShared(v board.Vertex) bool {
	isOutOfSeki := func(n board.Vertex) bool { return g.living(n) != board.Empty && !g.inSeki[n] }
	isBesideStones := g.touches(v, board.Black) || g.touches(v, board.White)
	return g.board.At(v) == board.Empty && isBesideStones && !g.board.Beside(v, isOutOfSeki)
}
