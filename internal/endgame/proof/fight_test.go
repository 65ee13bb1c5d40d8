package proof_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
	"kifu/internal/kifutest"
)

func TestAFightDoesNotRunAlongAWall(t *testing.T) {
	for gap, isIn := range map[string]bool{".": true, "..": false, ".......": false} {
		b, stone, dead := corner(t, "q"+gap+"o..X")
		trial, _ := solver(b, dead).Try(stone, ample)
		if trial.Fate() != dies || slices.Contains(trial.Strings, b.Vertex(1+len(gap), 0)) != isIn {
			t.Errorf("with the gap %s: %+v", gap, trial)
		}
	}
}

func TestFalseEyesNeedNoReading(t *testing.T) {
	for _, rows := range []string{".o.o.oX\nqoXXXXX", ".oXXXX\nqoooXX\nXo.oXX\nXXoXXX"} {
		b, stone, dead := corner(t, rows)
		if trial, _ := solver(b, dead).Try(stone, proof.Effort{Empty: 8, Nodes: 1}); trial.Fate() != dies {
			t.Errorf("%+v in\n%s", trial, rows)
		}
	}
}

func TestOutsideLibertiesMakeAFightNoHarder(t *testing.T) {
	const long = 8
	rows := "..o" + strings.Repeat("o", long) + "X\n..o" + strings.Repeat(".", long) + "X\nqoo" + strings.Repeat("X", long+1)
	b, stone, dead := corner(t, rows)
	if trial, _ := solver(b, dead).Try(stone, proof.Effort{Empty: 8, Nodes: 2500}); trial.Fate() != dies {
		t.Errorf("%+v", trial)
	}
}

func TestAnAnswerDoesNotDependOnTheFightsBefore(t *testing.T) {
	b, dead := kifutest.Board(t, "oX..oX.X\n.XXX.XXX\nXXOOOOOO\nOOO.O.OO\nOOOOOO.x")
	used := solver(b, dead)
	for head := range b.Heads() {
		got, _ := used.Try(head, ample)
		if want, _ := solver(b, dead).Try(head, ample); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, want %+v", name(b, head), got, want)
		}
	}
}

func TestTheLinesOfGeneratedFights(t *testing.T) {
	for seed := range uint64(120) {
		b, stone, dead := corner(t, sketch(rand.New(rand.NewPCG(seed, 2))))
		dead[b.Head(stone)] = seed%4 > 0
		if p, isProved := solver(b, dead).Prove([]board.Vertex{stone}, proof.Resumed, ample, true); isProved {
			checkLine(t, b, stone, dead[b.Head(stone)], p)
		}
	}
}

func TestTheKillerFillsOutsideLibertiesBeforeHeThrowsIn(t *testing.T) {
	b, stone, dead := corner(t, "q..o.X\noooo.X")
	p, _ := solver(b, dead).Prove([]board.Vertex{stone}, proof.Resumed, ample, false)
	if got := spell(b, p.Line[:4]); strings.Count(got, "B e") != 2 {
		t.Error(got)
	}
}
