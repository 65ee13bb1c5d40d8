package reading

import (
	"testing"

	"kifu/internal/board"
)

const ladder = `
	. X . . . . . . .
	X o . . . . . . .
	X . . . . . . . .
	. . . . . . . . .
	. . . . . . . . .`

func TestRecallChargesForTheNodesOfItsSearch(t *testing.T) {
	b, target := load(t, ladder)
	r := new(Reader)
	r.Forget(b)
	attack, nodes := r.Recall(b, target, Effort{Nodes: 100})
	if attack == board.None || nodes < 2 || nodes >= 100 {
		t.Fatalf("%d, in %d nodes", attack, nodes)
	}
	r.Forget(b)
	if again, same := r.Recall(b, target, Effort{Nodes: 500}); again != attack || same != nodes {
		t.Errorf("with more to spend: %d, in %d nodes", again, same)
	}
	if attack, nodes := r.Recall(b, target, Effort{Quiet: 1}); attack != board.None || nodes != 0 {
		t.Errorf("with nothing to spend: %d, in %d nodes", attack, nodes)
	}
}

func TestWhatMakesRecallReadAgain(t *testing.T) {
	usual := Effort{Nodes: 100}
	for name, c := range map[string]struct {
		change func(*Reader, *board.Board)
		effort Effort
		reads  bool
	}{
		"nothing":           {func(*Reader, *board.Board) {}, usual, false},
		"a stone far away":  {func(_ *Reader, b *board.Board) { b.Play(board.White, b.Vertex(8, 0)) }, usual, false},
		"a ladder breaker":  {func(_ *Reader, b *board.Board) { b.Play(board.White, b.Vertex(2, 3)) }, usual, true},
		"a weaker attacker": {func(_ *Reader, b *board.Board) { b.Play(board.White, b.Vertex(0, 3)) }, usual, true},
		"a guarded stone":   {func(r *Reader, b *board.Board) { r.Guarded[b.Vertex(1, 1)] = true }, usual, true},
		"a new game":        {(*Reader).Forget, usual, true},
		"more nodes":        {func(*Reader, *board.Board) {}, Effort{Nodes: 200}, true},
		"a ko threat":       {func(*Reader, *board.Board) {}, Effort{Nodes: 100, Kos: 1}, true},
	} {
		b, target := load(t, ladder)
		r := new(Reader)
		r.Forget(b)
		r.Recall(b, target, usual)
		c.change(r, b)
		if _, nodes := r.Recall(b, target, c.effort); (nodes > 0) != c.reads {
			t.Errorf("%s: it reads %d nodes", name, nodes)
		}
	}
}

func TestOnlyAWeakEnemyIsPartOfAFight(t *testing.T) {
	for diagram, isWeak := range map[string]bool{
		"o X X . .\n. . . . .\n. . . . .":                               true,
		"o X X X X X X X X X\n. . . . . . . . . .\n. . . . . . . . . .": false,
	} {
		b, target := load(t, diagram)
		r := &Reader{board: b}
		r.Forget(b)
		before := r.weakEnemies(target)
		if b.Play(board.White, b.Vertex(2, 1)); (r.weakEnemies(target) != before) != isWeak {
			t.Errorf("want %v for\n%s", isWeak, diagram)
		}
	}
}

func TestASearchWithNoQuietMoveIsNotNarrowed(t *testing.T) {
	b, target := load(t, ladder)
	r, effort := new(Reader), Effort{Nodes: 4}
	r.Forget(b)
	if attack, nodes := r.Recall(b, target, effort); attack != board.None || len(r.findings) != 1 {
		t.Errorf("%d, in %d nodes of %d searches", attack, nodes, len(r.findings))
	}
}
