package finish

import (
	"cmp"
	"slices"

	"kifu/internal/board"
)

// rankDame puts first the dame that matter to either side: those that enclose a
// point or spare a protective move. It answers the last play where that matters.
func (f *finisher) rankDame(c board.Color, last board.Vertex) []board.Vertex {
	type option struct {
		at          board.Vertex
		value, away int
	}
	mine, theirs := f.prospects(c), f.prospects(c.Opponent())
	var options []option
	for _, v := range f.dame {
		if f.isFillable(c, v) && !f.board.SelfAtari(c, v) {
			value, away := f.gain(c, v, mine)+max(f.gain(c.Opponent(), v, theirs), 0), 0
			if last != board.None {
				away = distance(f.board, v, last)
			}
			if answers := last != board.None && away <= 2; answers && value > 0 {
				value += 10
			}
			options = append(options, option{v, value, away})
		}
	}
	slices.SortStableFunc(options, func(x, y option) int { return cmp.Or(y.value-x.value, x.away-y.away) })
	vertices := make([]board.Vertex, len(options))
	for i, o := range options {
		vertices[i] = o.at
	}
	return vertices
}

// prospects is how one side stands before a move.
type prospects struct {
	worth  int
	latent []threat
}

func (f *finisher) prospects(c board.Color) prospects {
	return prospects{f.worth(c), f.latent(c, anywhere)}
}

// gain is the points that c makes or saves by filling a dame.
func (f *finisher) gain(c board.Color, v board.Vertex, now prospects) (gain int) {
	b := f.board
	if !f.isFillable(c, v) || b.SelfAtari(c, v) {
		return 0
	}
	var near []threat
	for _, t := range now.latent {
		if f.isNear(t.stone, []board.Vertex{t.attack}, v) {
			near = append(near, t)
		}
	}
	around := b.Neighbors(v)
	encloses := slices.ContainsFunc(around[:], func(n board.Vertex) bool { return b.At(n) == board.Empty || f.dead[n] })
	if near == nil && !encloses || !b.Try(c, v) {
		return 0
	}
	defer b.Undo()
	if encloses {
		gain = len(b.Removed())
		gain += f.worth(c) - now.worth
	}
	if gain == 1 {
		// The players would have taken a real point. This one is likely to be filled again.
		return -1
	}
	if near != nil || gain > 0 {
		gain += f.places(near) - f.places(f.latent(c, v))
	}
	return gain
}

// isFillable reports whether v touches c's living stones, and neither rescues a dead stone nor takes a living one.
func (f *finisher) isFillable(c board.Color, v board.Vertex) bool {
	b := f.board
	around := b.Neighbors(v)
	return b.At(v) == board.Empty && !f.overturns(c, v) && slices.ContainsFunc(around[:], func(n board.Vertex) bool { return b.At(n) == c })
}

// overturns reports whether a play would undo a verdict.
func (f *finisher) overturns(c board.Color, v board.Vertex) bool {
	b := f.board
	around := b.Neighbors(v)
	return slices.ContainsFunc(around[:], func(n board.Vertex) bool {
		return b.At(n) == c && f.dead[n] || b.At(n) == c.Opponent() && !f.dead[n] && b.InAtari(n)
	})
}

func (f *finisher) isSafe(c board.Color, v board.Vertex) bool {
	if f.board.SelfAtari(c, v) || !f.board.Try(c, v) {
		return false
	}
	defer f.board.Undo()
	return len(f.threats(c, v)) == 0
}

// worth is c's lead in territory and dead stones, less false eyes.
func (f *finisher) worth(c board.Color) (lead int) {
	f.look()
	for v := range board.Vertex(f.board.Len()) {
		if f.survey.Live(v) != board.Empty {
			continue
		}
		if owner := f.survey.Owner(v); owner != board.Empty && !f.survey.FalseEye(v) {
			lead += sign(owner == c)
		}
		if stone := f.board.At(v); stone != board.Empty {
			lead += sign(stone != c)
		}
	}
	return lead
}

func sign(positive bool) int {
	if positive {
		return 1
	}
	return -1
}
