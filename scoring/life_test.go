package scoring_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kifu/internal/kifutest"
	"kifu/rules"
	"kifu/scoring"
)

// In these diagrams x and o are dead, s is an eye in seki, and f is a false eye.
var lifeAndDeath = map[string]string{
	"seki without eyes": `
		. . O X . O X . .
		. . O X . O X . .
		. . O X X O X . .
		. . O O O X X . .
		. . . . O X . . .
		. . . . O X . . .`,
	"seki with an eye each": `
		s X . O s O X . .
		X X X O O O X . .
		O O O X X X X . .
		. . O X . . . . .
		. . O X . . . . .
		. . O X . . . . .
		. . O X . . . . .`,
	"seki with a false eye": `
		O O O . X O . O X . .
		O O X X X O . O X . .
		O X s X O O . O X . .
		. X X O O . . O X . .
		X X O O . . . O X . .
		O O O . . . . O X . .
		. . . . . . . O X . .`,
	"double-ko seki": `
		. . O X X s X O O O X . .
		. . O X X X O O s O X . .
		. . O X s X X O O O X . .
		. . O X X X X O O O X . .
		. . O X X X O s O O X . .`,
	// Whoever captures the three stones first loses the race that follows.
	"hane-seki": `
		. . O X O O O . X . O . X X X O X . .
		. . O X X X X X X O O O O O O O X . .
		. . O O O O O O O X X X X X X X X . .
		. . . . . . . . O X . . . . . . . . .
		. . . . . . . . O X . . . . . . . . .
		. . . . . . . . O X . . . . . . . . .`,
	"a dead stone inside a seki": `
		o s X . O s O X . .
		X X X X O O O X . .
		O O O O X X X X . .
		. . . O X . . . . .
		. . . O X . . . . .
		. . . O X . . . . .`,
	"two real eyes": `
		. O . O X . . X O . .
		O O O O X . . X O . .
		X X X X X . . X O . .
		. . . . . . . X O . .
		. . . . . . . X O . .`,
	"a real eye and a false one": `
		. o . o X . . X O . .
		o o o X X . . X O . .
		X X X X . . . X O . .
		. . . . . . . X O . .
		. . . . . . . X O . .`,
	"two-headed dragon": `
		. X X X X X X O O . O X . .
		X O O O O O X O O . O X . .
		X O . O . O X X O . O X . .
		X O O O O O X X O . O X . .
		X X X X X X . X O . O X . .
		O O O O O X X O O . O X . .
		. . . . O O O O . . O X . .
		. . . . . . . . . . O X . .`,
	"bent four in the corner": `
		O O . x O . O X . .
		O x x x O . O X . .
		. x O O O . O X . .
		x x O . . . O X . .
		O O O . . . O X . .
		. . . . . . O X . .`,
	"an eyeless string between two with an eye": `
		s X . O . X s X O . . . .
		X X X O X X X X O . . . .
		O O O X O O O O O O O O O
		. . O X X X X X X X X X X
		. . O O O O O O X . . . .
		. . . . . . . O X . . . .
		. . . . . . . O X . . . .`,
	"two shared liberties, but a bulky five to come": `
		O . x O . O X . .
		O . x O . O X . .
		O O x O . O X . .
		x x x O . O X . .
		O O O O . O X . .
		. . . . . O X . .`,
	"seki with an eye each and outside liberties": `
		s X . O s O . X . .
		X X X O O O . X . .
		. . O X X X X X . .
		O O O X . . . . . .
		. . O X X X . . . .
		. . O O O X . . . .
		. . . . O X . . . .
		. . . . O X . . . .`,
	"three points without capturing": `
		. X X O . . O X . .
		O X X O . . O X . .
		X O O O . . O X . .
		X X X O . . O X . .
		. . X O O O O X . .
		. . X X X X X X . .
		. . . . . . . . . .`,
	"three points without capturing, beside a thin territory": `
		. X X O . . . . .
		O X X O . . . . .
		X O O O . . . . .
		X X X O O O O O O
		X X X X X X X X X
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`,
	"an eye against none": `
		. O . x O . O X . .
		O O x x O . O X . .
		x x x x O . O X . .
		O O O O O . O X . .
		. . . . . . O X . .`,
	"a false eye behind an open dame": `
		. X f X . O .
		. X X O O O .
		. . X O . . .
		. . X O . . .
		. . X O . . .`,
}

func checkDiagram(t *testing.T, diagram string) {
	t.Helper()
	for _, next := range []string{"PL[B]", "PL[W]"} {
		report := scoring.Game(kifutest.Replay(t, kifutest.Diagram(diagram, next)), scoring.Options{})
		if got, want := report.Map.Dead(), kifutest.Find(diagram, "xo"); !slices.Equal(got, want) {
			t.Fatalf("%s: dead %v, want %v in%s", next, got, want, diagram)
		}
		for y, row := range kifutest.Rows(diagram) {
			for x, letter := range row {
				cell := report.Map.At(rules.Point{X: x, Y: y})
				if cell.Dead == rules.Empty &&
					((cell.Kind == scoring.Seki) != (letter == 's') || (cell.Kind == scoring.FalseEye) != (letter == 'f')) {
					t.Errorf("%s: column %d, row %d is %+v, want %c", next, x, y, cell, letter)
				}
			}
		}
	}
}

func TestLifeAndDeath(t *testing.T) {
	for name, diagram := range lifeAndDeath {
		t.Run(name, func(t *testing.T) { checkDiagram(t, diagram) })
	}
}

// enclose puts an eye space, drawn in e (empty) and X or x, inside a White wall
// inside Black's territory. The first of the dame between the two are left open.
func enclose(space string, wall byte, open int) string {
	rows := make([][]byte, 13)
	for y := range rows {
		rows[y] = []byte("............XO...")
	}
	for _, layer := range []struct {
		reach  int
		letter byte
	}{{3, 'X'}, {2, 'd'}, {1, wall}, {0, 0}} {
		for _, p := range kifutest.Find(space, "eXx") {
			for y := p.Y - layer.reach; y <= p.Y+layer.reach; y++ {
				for x := p.X - layer.reach; x <= p.X+layer.reach; x++ {
					rows[y+3][x+3] = cmp.Or(layer.letter, kifutest.Rows(space)[p.Y][p.X])
				}
			}
		}
	}
	diagram := "\n" + string(bytes.Join(rows, []byte("\n")))
	diagram = strings.Replace(diagram, "d", "X", 1) // a corner, which is nobody's liberty
	return strings.ReplaceAll(strings.Replace(diagram, "d", ".", open), "d", "X")
}

func TestBigEyesWhetherOrNotTheOutsideDameAreFilled(t *testing.T) {
	for _, c := range []struct {
		name, space string
		wall        byte
	}{
		{"straight three", "eXe", 'o'},
		{"bent three", "Xe e-", 'o'},
		{"pyramid four", "eXe -e-", 'o'},
		{"square four", "ee ee", 'o'},
		{"bulky five", "eXe ee-", 'o'},
		{"crossed five", "-e- eXe -e-", 'o'},
		{"rabbity six", "ee- eXe -e-", 'o'},
		{"three that become a pyramid", "eXX -X- -e-", 'o'},
		{"three that become a square", "XXe Xe-", 'o'},
		{"almost filled bulky five", "XXe XX-", 'o'},
		{"square that becomes a bulky five", "eXXe -XX-", 'o'},
		{"almost filled rabbity six", "XX- XXe -e-", 'o'},
		{"straight four", "eeee", 'O'},
		{"zigzag four", "ee- -ee", 'O'},
		{"rectangular six", "eee eee", 'O'},
		{"straight four with a stone at the end", "xeee", 'O'},
		{"straight five, almost filled", "xxxxe", 'O'},
		{"seki of three in a row", "eXXXe", 'O'},
		{"seki of a bent three", "eXX --X --e", 'O'},
		{"seki of a pyramid", "eXXXe --X--", 'O'},
		{"seki of a bulky five", "eXXXe -XX--", 'O'},
	} {
		for open := range 6 {
			if open == 0 && c.space == "xxxxe" {
				continue // both are in atari, so whoever moves would capture
			}
			t.Run(fmt.Sprint(c.name, ", open ", open), func(t *testing.T) {
				checkDiagram(t, enclose(strings.ReplaceAll(c.space, " ", "\n"), c.wall, open))
			})
		}
	}
}
