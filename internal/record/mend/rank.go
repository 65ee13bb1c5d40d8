package mend

import (
	"slices"
	"sync"

	"kifu/internal/record/policy"
	"kifu/rules"
)

// The surprise of each slip itself, beyond the surprise of a wrong colour or a missing move.
const (
	// One of eight neighbours.
	neighbourSlip = 3 * policy.Bit
	// One of some hundreds of points, in about one slip of eight.
	distantSlip = 11 * policy.Bit
	// Each move that is still out of turn would be a second slip.
	straySlip = 12 * policy.Bit
	// Players pass once the board is well filled, and a record often leaves that out.
	latePass = 3 * policy.Bit
)

// Every edit is weighed on the few moves after it, and only the best on the whole game.
const (
	glance       = 3
	mostLikely   = 24
	mostUnlikely = 4
)

// scale weighs edits against the line as it is written.
type scale struct {
	*Line
	written, edited policy.Goban
}

var scales = sync.Pool{New: func() any { return new(scale) }}

// rank takes edits in the order of the game.
func (l *Line) rank(edits []Edit) []Edit {
	if len(edits) == 0 {
		return edits
	}
	s := scales.Get().(*scale)
	defer scales.Put(s)
	s.Line = l
	if slices.ContainsFunc(edits, l.isOneOfMany) || len(edits) > mostLikely {
		s.weigh(edits, glance)
		edits = l.shortlist(edits)
	}
	s.weigh(edits, len(l.Turns))
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Surprise - b.Surprise })
	return edits
}

// isOneOfMany reports whether an edit is a guess among all the points of the board.
func (l *Line) isOneOfMany(e Edit) bool {
	return e.Kind == Missing && !e.Move.Pass || e.Kind == Point && !l.isNeighbourly(e)
}

func (l *Line) shortlist(edits []Edit) (best []Edit) {
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Surprise - b.Surprise })
	room := map[bool]int{false: mostLikely, true: mostUnlikely}
	for _, e := range edits {
		if room[l.isOneOfMany(e)] > 0 {
			room[l.isOneOfMany(e)]--
			best = append(best, e)
		}
	}
	slices.SortStableFunc(best, func(a, b Edit) int { return a.At - b.At })
	return best
}

// weigh sets the Surprise of each edit to how much it adds to the surprise of the moves up to a horizon after it.
func (s *scale) weigh(edits []Edit, horizon int) {
	end := func(e Edit) int { return min(e.At+1+horizon, s.fault()+span, len(s.Turns)) }
	// asWritten sums the surprise of the moves before each index.
	asWritten := make([]int, 1, len(s.Turns)+1)
	s.written.Reset(s.Width, s.Height)
	next := 0
	for at, turn := range s.Turns[:end(edits[len(edits)-1])] {
		s.written.Setup(turn.Setup)
		surprise := 0
		if at >= edits[0].At {
			surprise = s.surprise(&s.written, at, turn.Move)
		}
		asWritten = append(asWritten, asWritten[at]+surprise)
		for ; next < len(edits) && edits[next].At == at; next++ {
			edits[next].Surprise = s.follow(edits[next], end(edits[next]))
		}
		s.written.Play(turn.Move)
	}
	for i, e := range edits {
		edits[i].Surprise += s.slip(e) - (asWritten[end(e)] - asWritten[e.At])
	}
}

// follow sums the surprise of an edited line, from the edit to the index end.
func (s *scale) follow(e Edit, end int) int {
	s.edited.CopyFrom(&s.written)
	sum := 0
	if !e.Kind.Removes() {
		sum = s.surprise(&s.edited, e.At, e.Move)
		s.edited.Play(e.Move)
	}
	for at := e.rest(); at < end; at++ {
		if at > e.At {
			s.edited.Setup(s.Turns[at].Setup)
		}
		sum += s.surprise(&s.edited, at, s.Turns[at].Move)
		s.edited.Play(s.Turns[at].Move)
	}
	return sum
}

func (l *Line) surprise(g *policy.Goban, at int, m rules.Move) int {
	const lastMoves = 20
	if !m.Pass {
		return g.Surprise(m)
	}
	if 2*at > l.Width*l.Height && len(l.Turns)-at <= lastMoves {
		return latePass
	}
	return policy.MostSurprise
}

func (l *Line) slip(e Edit) int {
	surprise := straySlip * l.straysAfter(e)
	switch {
	case e.Kind == Stray:
		return surprise + distantSlip
	case e.Kind != Point:
		return surprise
	case l.isNeighbourly(e):
		return surprise + neighbourSlip
	}
	return surprise + distantSlip
}
