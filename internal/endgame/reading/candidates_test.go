package reading

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/kifutest"
)

// In these diagrams a is always tried, and q only with a quiet move to spare.
func TestTheMovesThatTheAttackerThinksOf(t *testing.T) {
	for name, diagram := range map[string]string{
		"the liberties of a stone": `
			. . X . .
			. a o a .
			. . X . .`,
		"three liberties": `
			. . X . .
			. q o q .
			. . q . .`,
		"two liberties that are each touched four times": `
			. X X X X X .
			X o o o o o X
			X o a o a o X
			X o o o o o X
			. X X X X X .`,
		"saving his own stone first": `
			. O X o a .
			. . q a . .
			. . . . . .`,
		"an approach to a liberty that is a self-atari": `
			X o a q . .
			X a O . . .
			X q . . . .`,
	} {
		b, target := load(t, diagram)
		for quiet, letters := range []string{"a", "aq"} {
			r := new(Reader)
			r.start(b, target, Effort{})
			r.proposeAttacks(0, quiet)
			want := kifutest.Vertices(b, diagram, letters)
			if slices.Sort(r.moves); !slices.Equal(r.moves, want) {
				t.Errorf("%s, with %d quiet moves: %v, want %v", name, quiet, r.moves, want)
			}
		}
	}
}

// In these diagrams x is the attacker's last play, and d a move that is tried.
func TestTheMovesThatTheDefenderThinksOf(t *testing.T) {
	for name, c := range map[string]struct {
		diagram  string
		isUrgent bool
	}{
		"running or capturing, in atari": {`
			. . . . . .
			. . X O . .
			. x o X d .
			. . d O . .
			. . . . . .`, true},
		"the liberties of a weak attacker": {`
			. . . . . .
			. d d . . .
			d x o d . .
			. d d . . .
			. . . . . .`, false},
		"the liberties of an earlier attacker that it may outrace": {`
			. . . . . . .
			. . . . . . .
			. . . d d . .
			. x d o X d .
			. . . d d . .
			. . . . . . .`, false},
		"no attack on a strong one": {`
			. . . . . . .
			. . . . . . .
			. . . d . . .
			. X x o d . .
			. . . d . . .
			. . . . . . .`, false},
		"nothing for a string with six liberties": {`
			. . . . . . .
			. . . . . . .
			. . . o o . .
			. x . . . . .
			. . . . . . .`, false},
	} {
		b, target := load(t, c.diagram)
		r := new(Reader)
		r.start(b, target, Effort{})
		last, want := kifutest.Vertices(b, c.diagram, "x")[0], kifutest.Vertices(b, c.diagram, "d")
		isUrgent := r.proposeDefences(0, last)
		if slices.Sort(r.moves); isUrgent != c.isUrgent || !slices.Equal(r.moves, want) {
			t.Errorf("%s: %v, want %v, and urgent is %v", name, r.moves, want, isUrgent)
		}
	}
}

func TestAFightTakesInEachGuardedStringOnce(t *testing.T) {
	b, target := load(t, "o o . O .\no . . . .\n. . O . .")
	r, guarded := new(Reader), b.Vertex(3, 0)
	r.Guarded[target], r.Guarded[guarded] = true, true
	r.start(b, target, Effort{})
	for _, v := range []board.Vertex{b.Vertex(2, 0), b.Vertex(2, 1), b.Vertex(3, 1)} {
		r.widenFocus(v)
	}
	if !slices.Equal(r.focus, []board.Vertex{target, guarded}) {
		t.Errorf("the fight has %v", r.focus)
	}
}

func TestTakingAStoneThatWasThrownInWinsNothing(t *testing.T) {
	b, target := load(t, `
		. . X o . O .
		. O O X X O .
		. . O O O O .`)
	if attack := new(Reader).Attack(b, target, Effort{Nodes: 50}); attack != board.None {
		t.Errorf("Black wins with %d, although White takes back more", attack)
	}
}

func TestRetakingAKoSpendsAThreat(t *testing.T) {
	b, _ := load(t, ".XO..\nX.Xo.\n.XO..")
	ko, r := b.Vertex(1, 1), new(Reader)
	b.Play(board.White, ko)
	if left := r.start(b, ko, Effort{Kos: 2}); !r.try(b.Ko(), &left) || left.kos != 1 {
		t.Errorf("%d threats are left", left.kos)
	}
}

func TestALibertyThatIsTouchedFourTimesIsStillOne(t *testing.T) {
	const ring = `
		. O O O .
		O X X X O
		O X a X o
		O X X X O
		. O O O .`
	b, target := load(t, ring)
	r := new(Reader)
	r.start(b, target, Effort{})
	if r.proposeAgainst(0, target, 1); !slices.Equal(r.moves, kifutest.Vertices(b, ring, "a")) {
		t.Errorf("the moves against the ring are %v", r.moves)
	}
}
