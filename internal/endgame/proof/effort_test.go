package proof_test

import (
	"fmt"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
)

// Budgets count nodes, so a search must take as many on every machine. These are today's numbers, and no truth:
// a change that means to alter them should show its gain in the benchmark.
func TestTheEffortIsTheSameEverywhere(t *testing.T) {
	for rows, want := range map[string]string{
		"O..OOX\nO...OX\nOO.OOX\nXQOOXX":     "2 823 21 105, 0 6 1 663, 2 823 21 105",
		"...O.X\n...O.X\nQOOO.X":             "0 995 10 3498, 0 734 3 2580, 0 2076 8 2601",
		".X.OO.X\nO.XO..X\nQOOO.XX":          "2 1822 15 2365, 2 3820 20 1203, 2 1822 15 2363",
		".O.XO.X\nQOOXOOX\nXXXO..X":          "2 25 9 276, 0 86 5 146, 2 25 9 276",
		".O.O.O.X\nQOOXO.OX\nXXOOOOXX":       "0 0 4 1, 0 0 3 8, 0 0 4 1",
		"..OX.OX\nQ.OX.OX\nOOOXXOX\nXXXOOOX": "2 128 11 228, 0 3 3 202, 2 128 11 228",
		bentFour:                             "2 94 15 131, 2 102 16 124, 0 127 4 18",
	} {
		b, stone, _ := corner(t, rows)
		var got []string
		for _, terms := range []proof.Terms{
			{First: board.Black}, {First: board.White}, {First: board.Black, Rule: proof.Resumed, Threats: 1},
		} {
			const budget = 20_000
			p := &proof.Prover{Nodes: budget}
			p.Enclose(b, stone, walls(b), 20)
			fate := p.Solve(terms)
			solved := p.Nodes
			line := p.Line(terms, fate, p.Strings())
			got = append(got, fmt.Sprint(fate, budget-solved, len(line), solved-p.Nodes))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q: fate, nodes, moves and their nodes are %q", rows, strings.Join(got, ", "))
		}
	}
}

// On a whole board the walls have to be found first.
func TestRulingsOfWholeGames(t *testing.T) {
	for name, want := range map[string]string{
		"even-19x19": "Q15:3 O7:1 J5:1", "handicap-19x19": "E15:2 B11:3 M6:1 B5:3 Q2:2", "even-13x13": "H7:4", "dead-stones": "G6:4", "seki-eye": "G4:6",
	} {
		replay := kifutest.Replay(t, kifutest.Load(t, "../../../testdata/games/"+name+".sgf"))
		options := scoring.Options{Explain: true, Rules: []rules.Ruleset{rules.Chinese}, Dead: scoring.DeadAuto}
		var got []string
		for _, ruling := range scoring.Game(replay, options).Rulings {
			if ruling.Proved {
				got = append(got, fmt.Sprint(ruling.Points[0].Name(replay.Record.Height), ":", len(ruling.Line)))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: the proved rulings and their moves are %q", name, strings.Join(got, " "))
		}
	}
}
