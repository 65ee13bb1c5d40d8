package mend

import (
	"slices"

	"kifu/internal/record/policy"
	"kifu/rules"
)

// What it takes to be sure of an edit.
const (
	// clearLead is its lead over any other.
	clearLead = 6 * policy.Bit
	// clearGain is how much more like real play it must make the game. A fault that no
	// single edit explains can often be made legal, but not natural.
	clearGain = 10 * policy.Bit
)

// IsSure reports whether the first of some ranked edits is right beyond reasonable doubt.
func (l *Line) IsSure(edits []Edit) bool {
	first := edits[0]
	switch {
	case l.straysAfter(first) > 0:
		return false
	case first.Kind == Repeated:
		return true
	case len(edits) > 1 && edits[1].Surprise-first.Surprise < clearLead:
		return false
	case first.Kind == Missing:
		return first.Only && !first.Move.Pass // the point is a guess, unless later play leaves no other
	case first.Kind == Color:
		return true
	case first.Kind == Stray:
		// Where the game is legal with it, the other player may as well have a move left out.
		return l.Illegal >= 0 && first.Move.Point == l.Turns[l.Illegal].Move.Point && -first.Surprise >= clearGain
	}
	return -first.Surprise >= clearGain && l.isNeighbourly(first) && !l.mayHaveGap()
}

// mayHaveGap reports whether two moves that are left out could explain the fault as well. One of them
// must bear on the illegal move, and the other may be anywhere, so only the first is looked for.
func (l *Line) mayHaveGap() bool {
	points := l.vitalPoints()
	gaps := l.legalEdits(func(at int) (edits []Edit) {
		for _, p := range points {
			for _, color := range []rules.Color{rules.Black, rules.White} {
				edits = append(edits, Edit{Kind: gap, At: at, Move: rules.Move{Color: color, Point: p}})
			}
		}
		return edits
	})
	return gaps != nil
}

// vitalPoints lists the last liberties of the strings on and beside the illegal move.
func (l *Line) vitalPoints() (points []rules.Point) {
	const fewLiberties = 2
	t := &trial{Line: l}
	if t.game.Reset(l.Width, l.Height) != nil {
		return nil
	}
	for at := range l.Illegal {
		t.setUp(at)
		t.game.Play(l.Turns[at].Move)
	}
	illegal := l.Turns[l.Illegal].Move.Point
	for _, p := range append(l.neighbours(illegal), illegal) {
		if liberties := l.liberties(t.game.Position(), p); len(liberties) <= fewLiberties {
			points = append(
				points,
				slices.DeleteFunc(liberties, func(p rules.Point) bool { return slices.Contains(points, p) })...)
		}
	}
	return points
}

func (l *Line) neighbours(p rules.Point) []rules.Point {
	around := []rules.Point{{X: p.X - 1, Y: p.Y}, {X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y - 1}, {X: p.X, Y: p.Y + 1}}
	return slices.DeleteFunc(
		around,
		func(p rules.Point) bool { return p.X < 0 || p.Y < 0 || p.X >= l.Width || p.Y >= l.Height },
	)
}

// liberties gives the liberties of the string on a point, or the point itself if it is empty.
func (l *Line) liberties(position rules.Position, start rules.Point) (liberties []rules.Point) {
	seen := map[rules.Point]bool{start: true}
	for todo := []rules.Point{start}; len(todo) > 0; todo = todo[1:] {
		switch position.At(todo[0]) {
		case rules.Empty:
			liberties = append(liberties, todo[0])
		case position.At(start):
			for _, p := range l.neighbours(todo[0]) {
				if !seen[p] {
					seen[p] = true
					todo = append(todo, p)
				}
			}
		}
	}
	return liberties
}
