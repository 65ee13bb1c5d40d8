package reading

import (
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// load returns the board and the target, which is the string drawn in o.
func load(t *testing.T, diagram string) (*board.Board, board.Vertex) {
	b := new(board.Board)
	b.Load(board.Snapshot(kifutest.Replay(t, kifutest.Diagram(diagram, "")).Position))
	p := kifutest.Find(diagram, "o")[0]
	return b, b.Vertex(p.X, p.Y)
}

func TestAttack(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		falls         bool
	}{
		{"ladder", `
			. X . . . . .
			X o . . . . .
			X . . . . . .
			. . . . . . .
			. . . . . . .`, true},
		{"room to run", `
			. . . . . . .
			. . . X . . .
			. . . o . . .
			. . . . . . .
			. . . . . . .`, false},
		{"an approach move", `
			o o . . X
			. o X . X
			X X X X X`, true},
		{"two eyes", `
			. o . o X .
			o o o o X .
			X X X X X .`, false},
		{"seki", `
			o . X O .
			o . X O .
			X O O O .
			X X X X .`, false},
		{"a race that it wins by a move", `
			. o X . O .
			. o X O O .
			. o X O . .
			X X O O . .
			. X . . . .`, false},
		{"snapback", `
			X o o . . O X
			X X X O O O X
			. . X X X X X`, true},
	} {
		b, target := load(t, c.diagram)
		before, r := b.Hash(), new(Reader)
		r.Guarded[target] = true
		if falls := r.Attack(b, target, Effort{Quiet: 1, Nodes: 500}) != board.None; falls != c.falls || b.Hash() != before {
			t.Errorf("%s: falls is %v", c.name, falls)
		}
	}
}

func TestTheEffortThatAnAttackTakes(t *testing.T) {
	for _, c := range []struct {
		name, diagram string
		less, enough  Effort
	}{
		{"a ladder takes nodes", ".X.....\nXo.....\nX......\n.......\n.......", Effort{Nodes: 2}, Effort{Nodes: 50}},
		{"three liberties take a quiet move", "ooo.X\n..XXX\nXXX.X\n.XXXX", Effort{Nodes: 200}, Effort{Quiet: 1, Nodes: 200}},
	} {
		b, target := load(t, c.diagram)
		r := new(Reader)
		if r.Attack(b, target, c.less) != board.None || r.Attack(b, target, c.enough) == board.None ||
			b.CountLiberties(target, board.MostCounted) != c.enough.Reach() {
			t.Errorf("it is not so that %s", c.name)
		}
	}
}

func TestAKoIsRetakenOnlyWithAThreat(t *testing.T) {
	b, _ := load(t, ".XO..\nX.Xo.\n.XO..")
	ko := b.Vertex(1, 1)
	b.Play(board.White, ko)
	for kos, want := range []board.Vertex{board.None, b.Vertex(2, 1)} {
		if got := new(Reader).Attack(b, ko, Effort{Nodes: 50, Kos: kos}); got != want {
			t.Errorf("with %d threats: %d", kos, got)
		}
	}
}

func TestADoubleAtariWinsEitherGuardedStone(t *testing.T) {
	b, target := load(t, `
		. . . . . . .
		. . . X . . .
		. . X o . . .
		. X O . . . .
		. . X O . . .
		. . . . . . .`)
	other := b.Vertex(2, 3)
	b.Play(board.White, b.Vertex(5, 1)) // it breaks the ladders
	b.Play(board.White, b.Vertex(5, 3))
	b.Play(board.White, b.Vertex(4, 1))
	for _, isGuarded := range []bool{false, true} {
		r := new(Reader)
		r.Guarded[other] = isGuarded
		if falls := r.Attack(b, target, Effort{Nodes: 200}) != board.None; falls != isGuarded {
			t.Errorf("with the other stone guarded: %v, falls is %v", isGuarded, falls)
		}
	}
}

func TestWhetherTheFirstMoveSavesAString(t *testing.T) {
	for diagram, want := range map[string]bool{
		"..X..\n.XoX.\n.....\n.....\n.....": true,  // it runs
		"oX...\n.....\nXX...":               false, // it has nowhere to run
		"oXO..\n.....\nXX...":               true,  // it captures
		"o.XO.\no.XO.\nXOOO.\nXXXX.":        true,  // it does nothing, in seki
	} {
		b, target := load(t, diagram)
		if got := new(Reader).Defensible(b, target, Effort{Quiet: 1, Nodes: 500}); got != want {
			t.Errorf("%v for\n%s", got, diagram)
		}
	}
}
