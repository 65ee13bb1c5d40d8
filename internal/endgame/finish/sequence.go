package finish

import (
	"slices"

	"kifu/internal/board"
)

// sequence turns the plays chosen for the spots, and the dame that are left, into
// alternating turns. Protective moves come first, so nobody is ever left exposed.
type sequence struct {
	*ground
	planned []play
	// free holds the dame that are in no spot, and that either player may take.
	free []board.Vertex
}

func (q *sequence) turns() []board.Play {
	defer q.takeBack(0)
	slices.SortStableFunc(q.planned, func(a, b play) int { return int(a.purpose) - int(b.purpose) })
	var moves []board.Play
	played, previous := 0, q.last
	for c := board.Black; len(moves)-played < 2; c = c.Opponent() {
		previous = q.turn(c, previous)
		moves = append(moves, board.Play{Color: c, At: previous})
		if previous != board.None {
			played = len(moves)
		}
	}
	return moves[:played]
}

// turn plays for c, and returns the vertex, or None for a pass.
func (q *sequence) turn(c board.Color, previous board.Vertex) board.Vertex {
	v := q.answer(c)
	// A pass would give away a dame, which counts under area rules.
	if v == board.None && q.runsOutFirst(c) {
		v = q.takeOver(c)
	}
	for i, p := range q.planned {
		if v == board.None && p.color == c && q.isReady(p) && q.play(p) {
			q.planned = slices.Delete(q.planned, i, i+1)
			return p.at
		}
	}
	if v == board.None {
		v = q.freeDame(c, previous)
	}
	if v == board.None {
		v = q.takeOver(c)
	}
	if v == board.None {
		v = q.leftOver(c)
	}
	q.play(play{c, v, fillsDame})
	return v
}

// answer returns a free dame that connects a string of c's in atari, or None.
// Put off, the dame would be c's alone, and the opponent would have to pass.
func (q *sequence) answer(c board.Color) board.Vertex {
	for _, v := range q.free {
		if q.board.At(v) == board.Empty && q.board.Ataris(c, v) != 0 && q.ease(c, v) == comfortable {
			return v
		}
	}
	return board.None
}

// runsOutFirst reports whether c has made his urgent plays, and would have to pass before the opponent is done.
func (q *sequence) runsOutFirst(c board.Color) bool {
	lead := 0
	for _, p := range q.planned {
		if p.color == c && p.purpose != fillsDame {
			return false
		}
		lead += c.ForBlack() * p.color.ForBlack()
	}
	for _, v := range q.free {
		lead += board.Bit(q.board.At(v) == board.Empty)
	}
	return lead < 0
}

// takeOver gives c a dame that was planned for the opponent, and returns it, or None.
func (q *sequence) takeOver(c board.Color) board.Vertex {
	for i, p := range slices.Backward(q.planned) {
		if q.canTakeOver(c, p) {
			q.planned = slices.Delete(q.planned, i, i+1)
			return p.at
		}
	}
	return board.None
}

// leftOver returns a lone dame that c can fill, and that no plan has a use for, or None.
func (q *sequence) leftOver(c board.Color) board.Vertex {
	isOpen := func(v board.Vertex) bool { return q.isDame[v] && q.living(v) == board.Empty }
	for _, v := range q.fills(q.dame, c, awkward) {
		isPlanned := slices.ContainsFunc(q.planned, func(p play) bool { return p.at == v && p.color != c && q.isReady(p) })
		if !isPlanned && !q.board.Beside(v, isOpen) && q.isSafe(c, v) {
			return v
		}
	}
	return board.None
}

func (q *sequence) isReady(p play) bool {
	switch {
	case q.board.At(p.at) != board.Empty:
		return false
	case p.purpose == takesKo:
		// A ko that has just been taken waits until the board has changed.
		return len(q.trail) > 0 || q.last == board.None || q.board.Distance(q.last, p.at) > 1
	case p.purpose == fillsDame && !q.reaches(p.at, p.color):
		return false
	}
	return !q.overturns(p.color, p.at)
}

// freeDame picks the dame nearest to the previous play.
func (q *sequence) freeDame(c board.Color, previous board.Vertex) board.Vertex {
	options := q.fills(q.free, c, comfortable)
	if len(options) == 0 {
		options = q.fills(q.free, c, awkward)
		options = slices.DeleteFunc(options, func(v board.Vertex) bool { return !q.isSafe(c, v) })
	}
	if len(options) == 0 {
		return board.None
	}
	byDistance := func(v, w board.Vertex) int { return q.board.Distance(v, previous) - q.board.Distance(w, previous) }
	return slices.MinFunc(options, byDistance)
}

// canTakeOver reports whether c can fill a dame that was planned for the opponent, and leave the count as it is.
func (q *sequence) canTakeOver(c board.Color, p play) bool {
	if p.purpose != fillsDame || p.color == c || q.ease(c, p.at) != comfortable {
		return false
	}
	return q.isSafe(c, p.at) && q.leadAfter(play{c, p.at, fillsDame}) == q.leadAfter(p)
}

// leadAfter is Black's lead in territory, less the false eyes, once this play and the planned ones are made.
func (q *sequence) leadAfter(first play) (lead int) {
	defer q.takeBack(len(q.trail))
	q.play(first)
	for _, p := range q.planned {
		if q.isReady(p) {
			q.play(p)
		}
	}
	q.look()
	for v := range board.Vertex(q.board.Len()) {
		if !q.survey.FalseEye(v) {
			lead += q.survey.Owner(v).ForBlack()
		}
	}
	return lead
}

// isSafe reports whether c can fill a dame and keep the string.
func (q *sequence) isSafe(c board.Color, v board.Vertex) bool {
	defer q.takeBack(len(q.trail))
	if !q.play(play{c, v, fillsDame}) {
		return false
	}
	q.guard(nil, nil)
	return q.attack(v, shallow) == board.None
}

// plan takes on the chosen outcome of a spot.
func (q *sequence) plan(st *study, chosen *outcome) {
	q.planned = append(q.planned, chosen.plays...)
	q.free = slices.DeleteFunc(q.free, func(v board.Vertex) bool { return slices.Contains(st.spot.dame, v) })
}
