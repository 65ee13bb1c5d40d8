package proof_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/proof"
)

// plain tries every sequence on some points, on the real board. It shares no code with the prover.
type plain struct {
	*board.Board
	points []board.Vertex
	stone  board.Vertex
	// noKo is the player who may not take a ko. An answer counts only if it is the same for either.
	noKo  board.Color
	known map[[2]uint64]bool
}

// kills reports whether Black captures the stone, with c to move.
func (f *plain) kills(c board.Color) bool {
	key, wanted := [2]uint64{f.Hash(), uint64(c)}, c == board.Black
	if kills, found := f.known[key]; found || f.At(f.stone) != board.White {
		return kills || !found
	}
	f.known[key] = false // going round in circles captures nothing
	for _, v := range f.points {
		if f.Pass(); !f.Try(c, v) {
			continue
		}
		decides := (f.Ko() == board.None || c != f.noKo) && f.kills(c.Opponent()) == wanted
		f.Undo()
		if decides {
			f.known[key] = wanted
			return wanted
		}
	}
	f.known[key] = !wanted && f.kills(board.Black)
	return f.known[key]
}

// sketch draws a large White string along the edge. Its space has stones of both colours, which make big eyes with the
// killer inside, and false eyes. Some outside liberties are open.
func sketch(random *rand.Rand) string {
	rows := [][]byte{[]byte("OOOOOOOX"), []byte("OOOOOOOX"), []byte("QOOOOOOX"), []byte("XXXXXXXX")}
	left, width, height := random.IntN(2), 2+random.IntN(3), 1+random.IntN(2)
	for y := range height {
		for x := range width + 2*(2-height) {
			rows[y][min(left+x, 6)] = "....XXO"[random.IntN(7)]
		}
	}
	for range random.IntN(3) {
		rows[3][random.IntN(6)] = '.'
	}
	return string(bytes.Join(rows, []byte("\n")))
}

func TestGeneratedFightsAgreeWithExhaustiveSearch(t *testing.T) {
	fights, seen := 1500, map[proof.Fate]int{}
	if testing.Short() {
		fights = 250
	}
	for seed := range uint64(fights) {
		rows := sketch(rand.New(rand.NewPCG(seed, 1)))
		b, stone, dead := corner(t, rows)
		f, ground, isLegal := &plain{Board: b, stone: stone}, wallOf(b), true
		for i := range 4 * 7 {
			v := b.Vertex(i%7, i/7)
			if b.Head(v) != b.Head(stone) && ground(v) == board.Empty {
				f.points = append(f.points, v)
			}
			isLegal = isLegal && (b.At(v) == board.Empty || b.Contacts(v) > 0)
		}
		if !isLegal || len(f.points) > 9 {
			continue
		}
		dead[b.Head(stone)] = seed%2 == 0
		trial, _ := solver(b, dead).Try(stone, proof.Effort{Empty: 20, Nodes: 500_000})
		for first, got := range map[board.Color]proof.Fate{board.Black: trial.Attacked, board.White: trial.Defended} {
			var kills []bool
			for _, f.noKo = range []board.Color{board.Black, board.White} {
				f.known = map[[2]uint64]bool{}
				kills = append(kills, f.kills(first))
			}
			if seen[got]++; got == proof.Unknown || kills[0] == kills[1] && kills[0] != (got == dies) {
				t.Fatalf("fate %d with %d first in\n%s", got, first, rows)
			}
		}
	}
	if min(seen[lives], seen[dies]) < fights/5 {
		t.Errorf("too few fights of one kind: %v", seen)
	}
}
