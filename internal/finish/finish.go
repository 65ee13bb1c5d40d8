// Package finish plays out what professional records leave unsaid: the dame, the
// protective moves that filling them forces, and the last small kos.
package finish

import (
	"sync"

	"kifu/internal/board"
	"kifu/internal/reading"
	"kifu/internal/survey"
)

// Move is an added turn. At is None for a pass.
type Move struct {
	Color    board.Color
	At       board.Vertex
	Captured int
}

// finisher holds the verdicts by stone, since heads change as strings join.
type finisher struct {
	board  *board.Board
	dead   [board.Cells]bool
	marks  survey.Marks
	survey survey.Survey
	reader reading.Reader
	// conceded flags the stones that no move can protect, and that are left as the judge found them.
	conceded [board.Cells]bool
	// reads is how many more attacks may be read, which bounds the time on a board far from finished.
	reads int
	// dame lists the neutral points at the start of the turn.
	dame []board.Vertex
}

var finishers = sync.Pool{New: func() any { return new(finisher) }}

const (
	mostReads = 20_000
	// mostDame is the number of neutral points above which a game is not nearly over.
	mostDame = 80
)

// Play finishes the game on b with next to move, and keeps dead up to date.
// Neither side exploits a slip: the one who is exposed protects. A game that is
// far from over is not finished.
func Play(b *board.Board, dead *survey.Marks, next board.Color) (moves []Move, finished bool) {
	f := finishers.Get().(*finisher)
	defer finishers.Put(f)
	f.board, f.reads = b, mostReads
	for v := range board.Vertex(b.Len()) {
		f.dead[v], f.conceded[v] = b.At(v).IsStone() && dead[b.Head(v)], false
	}
	if f.look(); len(f.survey.Dame()) > mostDame {
		return nil, false
	}
	last, passes := board.None, 0
	for c := next; passes < 2 && len(moves) < 4*mostDame && f.reads > 0; c = c.Opponent() {
		move := Move{Color: c, At: f.choose(c, last)}
		last = move.At
		if passes++; move.At != board.None {
			b.Play(c, move.At)
			move.Captured, passes = len(b.Removed()), 0
			f.played(move.At)
		} else {
			b.Pass()
		}
		moves = append(moves, move)
	}
	for len(moves) > 0 && moves[len(moves)-1].At == board.None {
		moves = moves[:len(moves)-1]
	}
	f.look()
	*dead = f.marks
	return moves, passes == 2 && f.reads > 0
}

// played clears the flags of captured stones, and revives dead ones that the play joined.
func (f *finisher) played(v board.Vertex) {
	for _, s := range f.board.Removed() {
		f.dead[s], f.conceded[s] = false, false
	}
	for s := range f.board.String(v) {
		f.dead[s] = false
	}
}

// look surveys the board. A string is dead if all of it is.
func (f *finisher) look() {
	b := f.board
	copy(f.marks[:], f.dead[:b.Len()])
	for v, c := range b.Colors() {
		if c.IsStone() && !f.dead[v] {
			f.marks[b.Head(board.Vertex(v))] = false
		}
	}
	f.survey.Take(b, &f.marks)
}

// choose returns c's move: protection if it is needed, else a dame, else None.
func (f *finisher) choose(c board.Color, last board.Vertex) board.Vertex {
	f.look()
	f.dame = append(f.dame[:0], f.survey.Dame()...)
	for threats := f.threats(c, anywhere); len(threats) > 0; threats = f.threats(c, anywhere) {
		if v := f.protect(c, threats[0]); v != board.None {
			return v
		}
		f.concede(threats[0])
	}
	for _, v := range f.rankDame(c, last) {
		if f.isSafe(c, v) {
			return v
		}
	}
	return board.None
}

func (f *finisher) concede(t threat) {
	for s := range f.board.String(t.stone) {
		f.conceded[s] = true
	}
}
