package mend_test

import (
	"slices"
	"testing"

	"kifu/internal/kifutest"
	"kifu/internal/record/mend"
	"kifu/rules"
)

func lineOf(game kifutest.Game, moves []rules.Move) *mend.Line {
	line := &mend.Line{Width: game.Width, Height: game.Height, Illegal: -1}
	line.Forbids = func(o rules.Outcome) bool { return rules.Japanese.Check(o) != rules.Legal }
	board, _ := rules.NewGame(game.Width, game.Height)
	for i, m := range moves {
		line.Turns = append(line.Turns, mend.Turn{Move: m})
		if line.Forbids(board.Play(m)) && line.Illegal < 0 {
			line.Illegal = i
		}
		if i > 0 && m.Color == moves[i-1].Color {
			line.Strays = append(line.Strays, i)
		}
	}
	return line
}

func apply(moves []rules.Move, e mend.Edit) []rules.Move {
	moves = slices.Clone(moves)
	if e.Kind == mend.Missing {
		return slices.Insert(moves, e.At, e.Move)
	}
	if e.Kind.Removes() {
		return slices.Delete(moves, e.At, e.At+1)
	}
	moves[e.At] = e.Move
	return moves
}

// Random play has no shape to rank by, so this asks only that the slip is among the edits, and that all of those work.
func TestEverySlipIsFoundAndEveryEditIsLegal(t *testing.T) {
	tried := map[mend.Kind]int{}
	for seed := range uint64(150) {
		game := kifutest.Random(seed)
		at := len(game.Moves) / 2
		if game.Handicap != nil || game.Moves[at].Pass {
			continue
		}
		truth := mend.Edit{Kind: []mend.Kind{mend.Point, mend.Color, mend.Missing}[seed%3], At: at, Move: game.Moves[at]}
		moves := slices.Clone(game.Moves)
		switch truth.Kind {
		case mend.Point:
			moves[at].Point.X++
		case mend.Color:
			moves[at].Color = moves[at].Color.Opponent()
		case mend.Missing:
			moves = slices.Delete(moves, at, at+1)
		}
		line := lineOf(game, moves)
		if line.Illegal < 0 && line.Strays == nil {
			continue
		}
		tried[truth.Kind]++
		edits := mend.Search(line)
		if !slices.ContainsFunc(edits, func(e mend.Edit) bool {
			return e.Kind == truth.Kind && e.At == at && (e.Move == truth.Move || e.Kind == mend.Missing)
		}) {
			t.Errorf("seed %d: %+v is not among %+v", seed, truth, edits)
		}
		for _, e := range edits {
			if lineOf(game, apply(moves, e)).Illegal >= 0 {
				t.Errorf("seed %d: %+v leaves an illegal move", seed, e)
			}
		}
	}
	if min(tried[mend.Point], tried[mend.Color], tried[mend.Missing]) < 10 {
		t.Errorf("too few slips were tried: %v", tried)
	}
}
