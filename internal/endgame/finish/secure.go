package finish

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
)

// mostInFight bounds the plays that one fight gets.
const mostInFight = 3

var protecting = proof.Effort{Empty: 20, Nodes: 5000}

// Secure adds to the moves that finish a game the plays inside its fights: those that keep the strings in fought dead
// once the dame are gone, and the capture of a dead stone in a seki, which is no prisoner until it is taken.
func Secure(given *board.Board, dead *survey.Marks, fought []board.Vertex, next board.Color,
	moves []board.Play) []board.Play {
	f := finishers.Get().(*Finisher)
	defer finishers.Put(f)
	f.solver.Nodes = nodesPerGame
	e := epilogue{solver: &f.solver, board: &f.board, given: given, wasDead: dead, next: next}
	e.board.CopyFrom(given)
	for _, m := range moves {
		e.play(m)
	}
	for _, stone := range fought {
		e.protect(stone)
	}
	f.survey.Take(e.board, e.dead())
	var inSeki []board.Vertex
	for head := range e.board.Heads() {
		if f.survey.Live(head) == board.Empty && f.survey.Plot(head).Seki {
			inSeki = append(inSeki, head)
		}
	}
	for _, stone := range inSeki {
		if e.board.At(stone) == given.At(stone) {
			e.capture(stone)
		}
	}
	return e.moves
}

// epilogue is a game in its last moves.
type epilogue struct {
	solver       *proof.Solver
	board, given *board.Board
	wasDead      *survey.Marks
	next         board.Color
	moves        []board.Play
}

// play has the opponent pass first, if it is his turn.
func (e *epilogue) play(m board.Play) {
	if m.Color != e.next {
		e.moves = append(e.moves, board.Play{Color: e.next, At: board.None})
	}
	if e.board.Pass(); m.At != board.None {
		e.board.Play(m.Color, m.At)
	}
	e.moves, e.next = append(e.moves, m), m.Color.Opponent()
}

// dead marks the dead strings that are left. Nothing is added to one, so it keeps its head.
func (e *epilogue) dead() *survey.Marks {
	var marks survey.Marks
	for head := range e.board.Heads() {
		marks[head] = e.board.At(head) == e.given.At(head) && e.wasDead[e.given.Head(head)]
	}
	return &marks
}

func (e *epilogue) protect(stone board.Vertex) {
	owner := e.given.At(stone)
	for i := 0; i < mostInFight && e.board.At(stone) == owner; i++ {
		e.solver.Take(e.board, e.dead())
		trial, _ := e.solver.Try(stone, protecting)
		at := trial.Attack
		if at == board.None || !e.board.Playable(owner.Opponent(), at) {
			return
		}
		e.play(board.Play{Color: owner.Opponent(), At: at})
	}
}

// capture takes a string off, unless a play on the way would leave the captor in atari.
func (e *epilogue) capture(stone board.Vertex) {
	b, captor := e.board, e.board.At(stone).Opponent()
	liberties := b.Liberties(nil, stone, board.MostCounted)
	slices.Sort(liberties)
	played, isSafe := 0, true
	for isSafe && played < len(liberties) && b.Try(captor, liberties[played]) {
		isSafe = !b.InAtari(liberties[played])
		played++
	}
	isSafe = isSafe && b.At(stone) == board.Empty
	for range played {
		b.Undo()
	}
	for i := 0; isSafe && i < played; i++ {
		e.play(board.Play{Color: captor, At: liberties[i]})
	}
}
