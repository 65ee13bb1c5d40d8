// Package mend looks for the one slip of the pen behind a faulty line of play.
package mend

import (
	"slices"

	"kifu/rules"
)

// Kind is a sort of slip.
type Kind string

// The kinds.
const (
	Point   Kind = "point"
	Color   Kind = "color"
	Missing Kind = "missing"
	// Repeated is a move that is written twice, and Stray one that was not played there at all.
	Repeated Kind = "repeated"
	Stray    Kind = "stray"
	// gap is one of several moves that are left out. It mends nothing, but casts doubt on the others.
	gap Kind = "gap"
)

// Removes reports whether the slip is mended by taking a move out.
func (k Kind) Removes() bool { return k == Repeated || k == Stray }

// Turn is a move, with the stones that are set up before it.
type Turn struct {
	Setup []rules.Move
	Move  rules.Move
}

// Line is a faulty game.
type Line struct {
	Width, Height int
	Turns         []Turn
	// Illegal is the index of the first illegal move, or -1. Strays holds the indexes of the moves that are out of turn.
	Illegal int
	Strays  []int
	// Handicap counts the opening moves that place one.
	Handicap int
	Forbids  func(rules.Outcome) bool
}

// Edit replaces or removes the move at an index, or puts a missing one before it.
type Edit struct {
	Kind Kind
	At   int
	Move rules.Move
	// Surprise is how unlikely the slip and the mended game are, in policy.Bit. The game as it is written has 0.
	Surprise int
	// Only says that no other edit of its kind makes the game legal.
	Only bool
}

// These bound a search, whatever the length of the game.
const (
	// span is how many moves before the first fault may hold the slip, and how many after it are weighed.
	span = 400
	// mostPlays is the work of finding the edits that are legal.
	mostPlays = 2_000_000
)

// Search returns the edits after which every move is legal, the likeliest first.
// Where no move was illegal, they also leave none out of turn.
func Search(line *Line) []Edit {
	edits, ofKind := line.legalEdits(line.edits), map[Kind]int{}
	for _, e := range edits {
		ofKind[e.Kind]++
	}
	for i, e := range edits {
		edits[i].Only = ofKind[e.Kind] == 1
	}
	return line.rank(edits)
}

// fault is the index of the move by which the slip has shown.
func (l *Line) fault() int {
	if l.Illegal >= 0 {
		return l.Illegal
	}
	return l.Strays[0]
}

// followsOwn reports whether the move at an index has the colour of the one before.
func (l *Line) followsOwn(at int) bool {
	return at >= max(l.Handicap, 1) && at < len(l.Turns) && l.Turns[at].Move.Color == l.Turns[at-1].Move.Color
}

// straysAfter counts the moves that an edit leaves out of turn.
func (l *Line) straysAfter(e Edit) int {
	left := len(l.Strays)
	if e.Kind.Removes() && !l.followsOwn(e.At) {
		e.At++
	}
	if e.Kind != Point && slices.Contains(l.Strays, e.At) {
		left--
	}
	if e.Kind == Color && slices.Contains(l.Strays, e.At+1) {
		left--
	}
	return left
}

// rest is the index of the first move that follows an edit unchanged.
func (e Edit) rest() int {
	if e.Kind == Missing || e.Kind == gap {
		return e.At
	}
	return e.At + 1
}

func (l *Line) isNeighbourly(e Edit) bool {
	written := l.Turns[e.At].Move.Point
	return max(written.X-e.Move.Point.X, e.Move.Point.X-written.X, written.Y-e.Move.Point.Y, e.Move.Point.Y-written.Y) == 1
}

// edits lists all that might be wrong at one index.
func (l *Line) edits(at int) (edits []Edit) {
	written := l.Turns[at].Move
	other := written
	other.Color = written.Color.Opponent()
	if (at == 0 || l.followsOwn(at)) && (at == len(l.Turns)-1 || l.followsOwn(at+1)) {
		edits = append(edits, Edit{Kind: Color, At: at, Move: other})
	}
	if l.followsOwn(at) && l.Turns[at-1].Move == written {
		edits = append(edits, Edit{Kind: Repeated, At: at, Move: written})
	} else if l.followsOwn(at) || l.followsOwn(at+1) && l.Turns[at+1].Move != written {
		edits = append(edits, Edit{Kind: Stray, At: at, Move: written})
	}
	if l.followsOwn(at) {
		edits = append(edits, Edit{Kind: Missing, At: at, Move: rules.Move{Color: other.Color, Pass: true}})
		edits = l.appendPoints(edits, Edit{Kind: Missing, At: at, Move: other}, rules.MaxSize)
	}
	if l.Illegal < 0 || written.Pass {
		return edits
	}
	// The illegal move, and one that took its point, may belong anywhere.
	distance := 1
	if written.Point == l.Turns[l.Illegal].Move.Point {
		distance = rules.MaxSize
	}
	return l.appendPoints(edits, Edit{Kind: Point, At: at, Move: written}, distance)
}

// appendPoints appends an edit once for each point within a distance of its own.
func (l *Line) appendPoints(edits []Edit, e Edit, distance int) []Edit {
	centre := e.Move.Point
	for y := max(centre.Y-distance, 0); y <= min(centre.Y+distance, l.Height-1); y++ {
		for x := max(centre.X-distance, 0); x <= min(centre.X+distance, l.Width-1); x++ {
			e.Move = rules.Move{Color: e.Move.Color, Point: rules.Point{X: x, Y: y}}
			if e.Kind == Missing || e.Move.Point != centre {
				edits = append(edits, e)
			}
		}
	}
	return edits
}
