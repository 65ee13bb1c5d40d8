package survey_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/internal/kifutest"
	"kifu/rules"
)

// In these diagrams b and w are territory, s is an eye in seki, f a false eye, and a dot a dame.
func TestPoints(t *testing.T) {
	for name, c := range map[string]struct {
		diagram string
		sekis   []int
	}{
		"a dead stone and a dame": {diagram: `
			b b X . O w w
			b o X O O w w
			b b X O w w w`},
		"a false eye behind an open dame": {diagram: `
			b X f X . O w
			b X X O O O w
			b b X O w w w
			b b X O w w w`},
		"a dame that connects saves the eye": {diagram: `
			b X b X O w w
			b X X . O w w
			b b X X O w w
			b b b X O w w`},
		"two sekis": {sekis: []int{9, 9}, diagram: `
			s X . O s O X b b
			X X X O O O X b b
			O O O X X X X b b
			w w O X b b b b b
			w w O X b b b b b
			w w O X b b b b b
			O O O X X X X b b
			X X X O O O X b b
			s X . O s O X b b`},
		"a seki without eyes": {sekis: []int{7}, diagram: `
			w w O X . O X b b
			w w O X . O X b b
			w w O X X O X b b
			w w O O O X X b b
			w w w w O X b b b`},
	} {
		b, dead := kifutest.Board(t, c.diagram)
		s := new(survey.Survey)
		s.Take(b, dead)
		for _, p := range kifutest.Find(c.diagram, ".bwsf") {
			v := b.Vertex(p.X, p.Y)
			got := ".bw"[s.Owner(v)]
			if s.Group(v).Seki {
				got = 's'
			} else if s.FalseEye(v) {
				got = 'f'
			}
			if want := kifutest.Rows(c.diagram)[p.Y][p.X]; got != want {
				t.Errorf("%s: %v is %c, want %c", name, p, got, want)
			}
		}
		var sizes []int
		for _, stones := range s.Sekis() {
			sizes = append(sizes, len(stones))
		}
		if !slices.Equal(sizes, c.sekis) {
			t.Errorf("%s: sekis of %v stones, want %v", name, sizes, c.sekis)
		}
	}
}

func TestEyesOfASpace(t *testing.T) {
	for row, want := range map[string]int16{"X . X X X X X": 1, "X . . X X X X": 1, "X . . . X X X": 2, "X . o . X X X": 1, "X . o o o o X": 2, "X . X . X X X": 2} {
		b, dead := kifutest.Board(t, row+"\nX X X X X X X\nO O O O O O O\n. . . . . . .")
		s := new(survey.Survey)
		s.Take(b, dead)
		if got := s.Group(b.Vertex(0, 0)).Eyes; got != want {
			t.Errorf("%s has %d eyes, want %d", row, got, want)
		}
	}
}

func TestOpenBorders(t *testing.T) {
	for gap, open := range map[string]bool{"X": false, ".": true} {
		b, dead := kifutest.Board(t, ". . . . . . "+gap+" O . .\n. . . . . . X O . .\n. . . . . . X O . .")
		s := new(survey.Survey)
		s.Take(b, dead)
		if count, _ := s.Open(); count > 0 != open {
			t.Errorf("with %s in the border, %d points are open", gap, count)
		}
	}
}

func TestBenson(t *testing.T) {
	for row, want := range map[string]bool{". X . X O O": true, ". . . X O O": false, ". X X . X O": true, ". X X X O O": false} {
		b, _ := kifutest.Board(t, row+"\nX X X X X O\nO O O O O O\n. . . . . .")
		p := new(survey.PassAlive)
		p.Take(b, false)
		if got := p.Holds(b.Vertex(0, 1)); got != want {
			t.Errorf("%s: proven %v, want %v", row, got, want)
		}
	}
}

// plainRegion floods from an empty point or a dead stone,
// and returns the points and the colours of the living stones beside them.
func plainRegion(
	b *board.Board,
	dead *survey.Marks,
	from board.Vertex,
) (points []board.Vertex, beside map[board.Color]bool) {
	points, beside = []board.Vertex{from}, map[board.Color]bool{}
	for i := 0; i < len(points); i++ {
		for _, n := range b.Neighbors(points[i]) {
			switch {
			case b.At(n).IsStone() && !dead[b.Head(n)]:
				beside[b.At(n)] = true
			case b.At(n) != board.Edge && !slices.Contains(points, n):
				points = append(points, n)
			}
		}
	}
	return points, beside
}

func TestRegionsAgainstAPlainFlood(t *testing.T) {
	var s survey.Survey
	random, b := board.Random(1), new(board.Board)
	for seed := range uint64(200) {
		b.Load(board.Snapshot(kifutest.Replay(t, kifutest.Random(seed).SGF("")).Position))
		dead := new(survey.Marks)
		for head := range b.Heads() {
			dead[head] = random.Below(4) == 0
		}
		s.Take(b, dead)
		for v := range board.Vertex(b.Len()) {
			if b.At(v) != board.Empty && !dead[b.Head(v)] {
				continue
			}
			points, beside := plainRegion(b, dead, v)
			owner := board.Empty
			if len(beside) == 1 {
				owner = slices.Collect(maps.Keys(beside))[0]
			}
			if s.RegionSize(v) != len(points) || s.Owner(v) != owner || slices.Contains(s.Dame(), v) != (owner == board.Empty) {
				t.Fatalf("seed %d: vertex %d has %d points and the owner %d, want %d and %d",
					seed, v, s.RegionSize(v), s.Owner(v), len(points), owner)
			}
		}
	}
}

func TestNakadeShapes(t *testing.T) {
	for shape, want := range map[string]bool{
		"XXX": true, "XXXX": false, "XX XX": true, "XXX .X.": true, "XXX X..": false, "XX. .XX": false,
		"XXX XX.": true, ".X. XXX .X.": true, "XXXX .X..": false, "XX. XXX .X.": true, "XXX XXX": false,
	} {
		b := new(board.Board)
		b.Reset(5, 5)
		var points []board.Vertex
		for _, p := range kifutest.Find(strings.ReplaceAll(shape, " ", "\n"), "X") {
			points = append(points, b.Vertex(p.X, p.Y))
		}
		if got := survey.Nakade(b, points) != ""; got != want {
			t.Errorf("%s: nakade %v, want %v", shape, got, want)
		}
	}
}

func TestWhatAGroupOwns(t *testing.T) {
	const diagram = `
		o . o X . X O . O x .
		o . . X X X O O O O O
		X X X X X X O X . O X
		O O O O O O O X . O X
		. O . O O O O X X O X`
	b := survey.GobanOf(kifutest.Replay(t, kifutest.Diagram(diagram, "")).Position)
	defer b.Release()
	b.SetFate(true, kifutest.Find(diagram, "ox")...)
	b.Look()
	if got, want := b.Survey.Group(b.Vertex(3, 0)), (survey.Group{Eyes: 3, Territory: 7, Prisoners: 3}); got != want {
		t.Errorf("%+v", got)
	}
	if got := b.Survey.DeadGroup(b.Vertex(0, 1)); !slices.Equal(got, []board.Vertex{b.Vertex(0, 0), b.Vertex(2, 0)}) {
		t.Errorf("the dead group is %v", got)
	}
	points := 0
	for plot := range b.Survey.Plots {
		points += len(plot.Points)
	}
	if got := b.Survey.Groups(); got != [3]int{0, 1, 1} || points != 14 {
		t.Errorf("%v groups, and %d points in plots", got, points)
	}
	play := board.Play{Color: board.White, At: b.Vertex(1, 0)}
	if b.Played(b.Move(play)) != play.At || b.Played(rules.Move{}) != board.None || !b.Move(board.Play{}).Pass {
		t.Error("turns are not converted")
	}
}

func TestAnOpenPointIsMoreThanThreeStepsFromAColour(t *testing.T) {
	for row, want := range map[string]int{"X...O": 0, "X....O": 2, "X.......O": 8, "...": 3} {
		b, dead := kifutest.Board(t, row)
		s := new(survey.Survey)
		s.Take(b, dead)
		if got, at := s.Open(); got != want || (at == board.None) != (want == 0) {
			t.Errorf("%s: %d, as at %d", row, got, at)
		}
	}
}

func TestVitalPoints(t *testing.T) {
	for _, shape := range []string{"X", "XX", "XvX", "Xv .X", "XvX .X.", "XvX XX.", "XX. XvX .X.", "XXXX"} {
		diagram := strings.ReplaceAll(shape, " ", "\n")
		b, want := new(board.Board), board.None
		b.Reset(5, 5)
		var points []board.Vertex
		for _, p := range kifutest.Find(diagram, "Xv") {
			if points = append(points, b.Vertex(p.X, p.Y)); slices.Contains(kifutest.Find(diagram, "v"), p) {
				want = b.Vertex(p.X, p.Y)
			}
		}
		if got := survey.VitalPoint(b, points); got != want {
			t.Errorf("%s: %d, want %d", shape, got, want)
		}
	}
}
