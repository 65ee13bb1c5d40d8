package proof_test

import (
	"math/rand/v2"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// work is what some searches have cost, and how many of them gave no answer.
type work struct{ nodes, unsolved int }

func (w *work) try(s *proof.Solver, stone board.Vertex) {
	before := s.Nodes
	trial, _ := s.Try(stone, proof.Effort{Empty: 16, Nodes: 2500})
	w.nodes += before - s.Nodes
	w.unsolved += board.Bit(trial.Attacked == proof.Unknown || trial.Defended == proof.Unknown)
}

// The order of moves and the pruning change no answer, but they decide which fights are solved within an Effort, and the
// judge's model is fitted on that. After a change to these figures, measure the judge, and fit it again if it is worse.
func TestTheSearchDoesTheWorkThatTheJudgeWasMeasuredWith(t *testing.T) {
	var corners, boards work
	for seed := range uint64(60) {
		b, stone, dead := corner(t, sketch(rand.New(rand.NewPCG(seed, 2))))
		corners.try(solver(b, dead), stone)
		g := survey.GobanOf(kifutest.Scrappy(seed))
		s := solver(&g.Board, &g.Dead)
		for head := range g.Heads() {
			boards.try(s, head)
		}
		g.Release()
	}
	if got, want := [2]work{corners, boards}, ([2]work{{5672, 0}, {713_638, 252}}); got != want {
		t.Errorf("the work is %v, and was %v", got, want)
	}
}
