package finish

import (
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/endgame/reading"
	"kifu/internal/kifutest"
)

// asItLies loads a diagram without turning it, and returns the vertices of some of its letters.
func asItLies(t *testing.T, diagram, letters string) (*Finisher, []board.Vertex) {
	t.Helper()
	b, dead := kifutest.Board(t, diagram)
	f := new(Finisher)
	f.load(b, dead, board.Black, board.None)
	f.board.CopyFrom(b)
	f.reader.Forget(b)
	f.dead = [board.Cells]board.Color{}
	for _, v := range kifutest.Vertices(b, diagram, "xo") {
		f.dead[v] = b.At(v)
	}
	f.findDame()
	return f, kifutest.Vertices(b, diagram, letters)
}

// squeezed has White fill each w, and returns a spot that watches every string.
func squeezed(t *testing.T, diagram string) (*Finisher, *spot) {
	t.Helper()
	f, dame := asItLies(t, diagram, "w")
	for _, v := range dame {
		f.play(play{board.White, v, fillsDame})
	}
	f.guard(nil, nil)
	return f, &spot{watched: slices.Collect(f.board.Heads())}
}

// protected returns Black's protective moves on a squeezed board.
func protected(t *testing.T, diagram string, effort reading.Effort) (*Finisher, defence) {
	t.Helper()
	f, here := squeezed(t, diagram)
	var d defence
	f.protect(board.Black, here, effort, &d)
	return f, d
}

const (
	atari = `
		. . . X p X X w O . .
		. . . X X O O O O . .
		. . . X O O . . . . .
		. . . X O . . . . . .`
	doubleAtari = `
		. . . . . . . X O . .
		. . . . X X X X O . .
		. . . . . . . X O . .
		. . . . . p X O O . .
		. X . . . X O O . . .
		. X . . X O O . . . .
		. X X X O O . . . . .
		. . . X O . . . . . .`
	twoCaptures = `
		. . . . X . o X . X O .
		. . . . X . o X X X O .
		. . . . X X X O w w O .
		. . . . X O O O O O O .`
	bigEye = `
		X . o p o . X O . .
		X X X X X X X O . .
		O O O O O O w O . .
		. . . . . O O O . .`
)

func TestWhatTheModelIsToldOfAProtectiveMove(t *testing.T) {
	for name, c := range map[string]struct {
		diagram string
		want    map[string]int
	}{
		"an atari": {atari, map[string]int{
			"subtlety": int(inAtari), "stones": 2, "liberties": 1, "squeezed": 1, "grown": 0, "sacrifice": 0, "invades": 1,
			"answers": 1, "on the point of attack": 1, "line": 0,
			"liberties after": 4, "captures": 0, "false eye": 1,
		}},
		"a double atari": {doubleAtari, map[string]int{
			"subtlety": int(byAtaris), "stones": 1, "liberties": 2, "squeezed": 0, "line": 3, "false eye": 0,
		}},
		"an invasion": {bigEye, map[string]int{
			"subtlety": int(byInvasion), "stones": 9, "liberties": 3, "captures": 1,
		}},
	} {
		f, d := protected(t, c.diagram, usual)
		if want := kifutest.Vertices(&f.board, c.diagram, "p"); len(d.moves) != 1 || d.moves[0].at != want[0] || d.conceded > 0 {
			t.Fatalf("%s: %+v", name, d)
		}
		describes(t, name, protectionFeatures, &d.moves[0], c.want)
	}
}

func describes[T any](t *testing.T, name string, table forest.Table[T], subject *T, want map[string]int) {
	t.Helper()
	row := table.Row(subject)
	for feature, value := range want {
		if got := row[slices.Index(table.Names, feature)]; int(got) != value {
			t.Errorf("%s: %s is %d, want %d", name, feature, got, value)
		}
	}
}

func TestADefenceIsSummedUp(t *testing.T) {
	d := &defence{conceded: 1}
	for s, times := range []int{inAtari: 1, byAtaris: 1, byQuietMove: 2, byKo: 3, byDeepReading: 4, byInvasion: 5} {
		d.moves = append(d.moves, slices.Repeat([]protection{{danger: danger{subtlety: subtlety(s)}}}, times)...)
	}
	d.moves[0].grown, d.moves[1].grown, d.moves[1].squeezed = 1, 1, 1
	describes(t, "the defence", defenceFeatures, d, map[string]int{
		"moves": 16, "moves for no atari": 15, "moves for a quiet threat": 2, "moves for a ko": 3,
		"moves for a deep threat": 4, "moves for an invasion": 5, "moves for a filled dame": 1, "conceded": 1,
	})
	if d.leastNeeded() != &d.moves[15] {
		t.Errorf("the least needed move is %+v", d.leastNeeded())
	}
}

func TestHowMuchReadingAThreatTakes(t *testing.T) {
	for name, c := range map[string]struct {
		diagram string
		want    subtlety
	}{
		"ataris": {`
			X X . O .
			X . . O .
			O O O O .`, byAtaris},
		"a quiet move": {`
			X X X . O .
			X . . . O .
			O O O O O .`, byQuietMove},
	} {
		f, _ := asItLies(t, c.diagram, "")
		f.guard(nil, nil)
		if got := f.subtlety(f.board.Vertex(0, 0), deep); got != c.want {
			t.Errorf("%s: %d", name, got)
		}
	}
}

func TestDeadStonesAreTakenOffInAsFewMovesAsItTakes(t *testing.T) {
	_, d := protected(t, twoCaptures, usual)
	if len(d.moves) != 2 {
		t.Fatalf("%+v", d)
	}
	for i := range d.moves {
		describes(t, "the capture", protectionFeatures, &d.moves[i], map[string]int{
			"answers": 2, "earlier answers": i, "captures": 1,
		})
	}
}

func TestAStringBeyondRescueIsConceded(t *testing.T) {
	_, d := protected(t, `
		. . . X O . . X w O .
		. . . X O O O X O O .
		. . . X O . O O O . .
		. . . X O . . . . . .`, usual)
	o := outcome{value: 1, open: 2, defences: [3]defence{board.Black: d}}
	if len(d.moves) > 0 || d.conceded != 1 || o.worth() != 1-concession || o.undone() != 3 {
		t.Errorf("%+v is worth %d", o, o.worth())
	}
}

func TestWhichStonesMatter(t *testing.T) {
	f, _ := asItLies(t, `
		X X . X X X . X O . .
		. . . . . . . X O x .
		. . o X . . X O O . .
		. . . . . . . X O . .`, "")
	for name, c := range map[string]struct {
		x, y int
		want bool
	}{
		"two stones at home": {0, 0, false}, "three at home": {3, 0, false}, "one on the border": {6, 2, true},
		"one beside a dead stone": {3, 2, false}, "a dead stone": {9, 1, false},
	} {
		if f.matters(f.board.Head(f.board.Vertex(c.x, c.y))) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}

func TestTheLineOfAMoveIsCountedFromTheNearestEdge(t *testing.T) {
	f, _ := asItLies(t, strings.Repeat("........\n", 6)+"X.......", "")
	stone := f.board.Vertex(0, 6)
	for at, want := range map[[2]int]int{{1, 3}: 1, {4, 2}: 2, {6, 3}: 1, {3, 4}: 2, {7, 3}: 0, {4, 6}: 0, {3, 3}: 3} {
		if got := f.describe(f.board.Vertex(at[0], at[1]), danger{threat: threat{stone, stone}}).line; got != want {
			t.Errorf("%v is on line %d, want %d", at, got, want)
		}
	}
}

func TestARescueKeepsToItsNumberOfMoves(t *testing.T) {
	f, here := squeezed(t, twoCaptures)
	const dame = 2
	threats := f.threats(board.Black, here.watched, usual, len(here.watched))
	if f.rescue(here, threats, usual, 1) || len(f.trail) != dame {
		t.Errorf("one move is enough: %v", f.trail)
	}
	if !f.rescue(here, threats, usual, 2) || len(f.trail) != dame+2 {
		t.Errorf("two moves are not enough: %v", f.trail)
	}
}

func TestADefenceMayLieOneStepFromTheLiberties(t *testing.T) {
	f, cut := asItLies(t, doubleAtari, "p")
	b := &f.board
	moves := f.defences(new(spot), []threat{{b.Vertex(6, 3), cut[0]}})
	for _, v := range []board.Vertex{cut[0], b.Vertex(6, 2), b.Vertex(5, 2), b.Vertex(4, 3)} {
		if !slices.Contains(moves, v) {
			t.Errorf("%v lacks %d", moves, v)
		}
	}
}

func TestARescueClosesInOnTheWeakestDeadStonesFirst(t *testing.T) {
	f, last := asItLies(t, `
		. . o o X o p X O .
		. . . . X X X X O .
		X X X X X O O O O .`, "p")
	if moves := f.preparations(f.board.Vertex(4, 0)); len(moves) == 0 || moves[0] != last[0] {
		t.Errorf("the moves are %v, want %d first", moves, last[0])
	}
}
