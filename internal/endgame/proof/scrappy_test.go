package proof_test

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
)

// eachString gives each string of some beginners' boards, on a goban on which nothing is dead.
func eachString(boards uint64, test func(g *survey.Goban, stone board.Vertex)) {
	for seed := range boards {
		g := survey.GobanOf(kifutest.Scrappy(seed))
		for _, head := range slices.Collect(g.Heads()) {
			test(g, head)
			clear(g.Dead[:])
		}
		g.Release()
	}
}

func TestMostFightsOfBeginnersAreSolvedWithTheJudgesEffort(t *testing.T) {
	fights, solved := 0, 0
	eachString(30, func(g *survey.Goban, stone board.Vertex) {
		trial, _ := solver(&g.Board, &g.Dead).Try(stone, proof.Effort{Empty: 16, Nodes: 6000})
		fights, solved = fights+1, solved+board.Bit(trial.Attacked != proof.Unknown && trial.Defended != proof.Unknown)
	})
	if 2*solved < fights {
		t.Errorf("only %d of %d", solved, fights)
	}
}

func TestNoStringIsProvedBothDeadAndAlive(t *testing.T) {
	proofs, effort := [2]int{}, proof.Effort{Empty: 16, Nodes: 3000}
	eachString(30, func(g *survey.Goban, stone board.Vertex) {
		var isProved [2]bool
		for dead := range isProved {
			g.Dead[stone] = dead == 1
			var p proof.Proof
			p, isProved[dead] = solver(&g.Board, &g.Dead).Prove([]board.Vertex{stone}, proof.Resumed, effort, true)
			if proofs[dead] += board.Bit(isProved[dead]); isProved[dead] {
				checkLine(t, &g.Board, stone, dead == 1, p)
			}
		}
		if isProved[0] && isProved[1] {
			t.Errorf("%v is both", g.Point(stone))
		}
	})
	if min(proofs[0], proofs[1]) < 20 {
		t.Errorf("too few proofs: %v", proofs)
	}
}

// checkLine holds a line to what the manual says of it.
func checkLine(t *testing.T, given *board.Board, stone board.Vertex, dead bool, p proof.Proof) {
	t.Helper()
	b, owner := new(board.Board), given.At(stone)
	b.CopyFrom(given)
	next, tries, isTaken := owner, 0, false
	if !dead {
		next = owner.Opponent()
	}
	for i, m := range p.Line {
		isLosers := i%2 == 0
		if m.At == board.None {
			b.Pass()
		}
		switch {
		case m.Color != next, m.At != board.None && !b.Try(m.Color, m.At):
			t.Fatalf("turn %d is illegal in %s", i, spell(b, p.Line))
		case isTaken:
			t.Errorf("%s goes on after the outcome is plain", spell(b, p.Line))
		case isLosers && i < p.Tried && m.At == board.None:
			t.Errorf("a pass is among the %d turns of tries in %s", p.Tried, spell(b, p.Line))
		case isLosers && i >= p.Tried && m.At != board.None && (!dead || len(b.Removed()) == 0):
			t.Errorf("a play that is no try follows the %d turns of tries in %s", p.Tried, spell(b, p.Line))
		}
		isTaken = b.At(stone) != owner || !dead && !isLosers && m.At != board.None && len(b.Removed()) > 0
		next, tries = next.Opponent(), tries+board.Bit(isLosers && i < p.Tried)
	}
	if dead != (b.At(stone) != owner) || tries > 3 {
		t.Errorf("%s has %d tries, and leaves %d on the stone's point", spell(b, p.Line), tries, b.At(stone))
	}
}
