package judge

import (
	"slices"
	"testing"

	"kifu/internal/board"
	"kifu/internal/endgame/forest"
	"kifu/internal/kifutest"
)

// posed returns a judge of a diagram as it lies, who holds its small letters to be dead, and doubts nothing.
func posed(t *testing.T, diagram string) *Judge {
	t.Helper()
	b, dead := kifutest.Board(t, diagram)
	j := &Judge{given: b, dead: *dead}
	j.board.CopyFrom(b)
	j.passAlive.Take(b, false)
	j.listStrings()
	j.results.playouts = 10
	for i := range j.strings {
		s := &j.strings[i]
		if s.owned, s.odds = 100, -Settled; dead[s.head] {
			s.owned, s.odds = 0, Settled
		}
	}
	return j
}

func (j *Judge) at(x, y int) *evidence { return j.of(j.board.Vertex(x, y)) }

func (j *Judge) doubt(x, y, owned, odds int) *evidence {
	s := j.at(x, y)
	s.doubtful, s.owned, s.odds = true, owned, odds
	return s
}

// Two white strings can make two eyes in the corner if White starts, and a black stone lies in White's territory.
const corner = `
	. o . o X . X O .
	o o . o X . X O .
	X X X X X . X O x
	. . . . . . X O .
	. . . . . . X O .`

func TestWhatTheModelIsToldOfAString(t *testing.T) {
	j := posed(t, corner)
	left, right := j.doubt(1, 0, 40, forest.Unit), j.doubt(3, 0, 20, 3*forest.Unit)
	left.captured, left.shared, right.captured = 60, 10, 80
	j.results.black[j.board.Vertex(0, 0)], j.results.black[j.board.Vertex(2, 0)] = -4, 10
	j.gather(left.head)
	row := features.Row(j.describe(left, j.describeCluster()))
	for name, want := range map[string]int16{
		"own life": 25, "own share owned": 40, "own stones": 3, "own liberties": 3, "own eyes": 1,
		"own private liberties": 2, "own links": 0, "own best ownership of a liberty": 70, "own mean ownership of liberties": 40,
		"own attackable": 1, "own defensible": 1, "captured": 60, "contacts with the edge": 2, "liberties after a move": 2,
		"life of the best friend in reach": 13, "rival's stones": 7, "rival's life": 96, "liberties beyond the rival's": -6,

		"cluster: points on the board": 45, "cluster: to move": 0, "cluster: strings": 2, "cluster: stones": 5,
		"cluster: owned": 32, "cluster: captured": 68, "cluster: shared": 6, "cluster: life": 20,
		"cluster: least owned": 20, "cluster: most owned": 40, "cluster: all liberties": 3, "cluster: enemies": 1,
		"cluster: doubtful enemy stones": 0, "cluster: life of doubtful enemies": 100, "cluster: dead enemy stones": 0,
		"cluster: strongest enemy": 96, "cluster: liberties beyond the rival's": -6, "cluster: held dead": 1,
		"cluster: fewest dame": 0, "cluster: more if alive: dame": 2, "cluster: more if alive: stray stones": 0,
		"cluster: if alive, liberties in own territory": 1, "cluster: if alive, liberties on dame": 2,
		"cluster: if dead, liberties in own territory": 0, "cluster: if dead, territory": 23,
		"cluster: if dead, least territory of an enemy": 23, "cluster: if dead, false eyes or region": 8,
	} {
		if got := row[slices.Index(Features(), name)]; got != want {
			t.Errorf("%s: %d, want %d", name, got, want)
		}
	}
}

func TestTheRivalIsTheEnemyLikeliestToDie(t *testing.T) {
	j := posed(t, corner)
	j.doubt(1, 0, 40, forest.Unit)
	j.doubt(3, 0, 20, 3*forest.Unit)
	wall := j.doubt(0, 2, 80, -forest.Unit)
	j.gather(wall.head)
	got := j.describeCluster()
	if !got.toMove || got.heldDead || got.rival.stones != 2 || got.doubtfulEnemies != 5 || got.deadEnemies != 5 ||
		got.doubtfulLife != 3*25+2*13 || got.liberties.links != 3 || got.strongestEnemy != 25 {
		t.Errorf("%+v", got)
	}
	// Dead by itself, the wall would lie in Black's own territory. With its rivals alive too, the border is open.
	if got.alone != (outlook{stray: -7}) || got.withRivals.open >= 0 {
		t.Errorf("alone: %+v, and with its rivals: %+v", got.alone, got.withRivals)
	}
}

func TestStringsThatShareALibertyAndAVerdictAreOneCluster(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Judge)
		want   int
	}{
		"both doubtful and dead": {func(*Judge) {}, 2},
		"one settled":            {func(j *Judge) { j.at(3, 0).doubtful = false }, 1},
		"one held alive":         {func(j *Judge) { j.dead[j.at(3, 0).head] = false }, 1},
	} {
		j := posed(t, corner)
		j.doubt(3, 0, 0, 1)
		j.doubt(8, 2, 0, 1)
		c.change(j)
		if j.gather(j.doubt(1, 0, 0, 1).head); len(j.cluster.members) != c.want {
			t.Errorf("%s: the cluster is %v", name, j.cluster.members)
		}
	}
}

func TestTheOutlookOfABoard(t *testing.T) {
	for diagram, want := range map[string]outlook{
		corner: {},
		`
		. . X . . O . .
		. . X o . O . .
		. . X . . O . .
		. . X X X O . .`: {dame: 6, stray: 1},
		`
		. . O X . O X . .
		. . O X . O X . .
		. . O X X O X . .
		. . O O O X X . .
		. . . . O X . . .`: {dame: 2, seki: 7},
	} {
		j := posed(t, diagram)
		j.takeSurvey()
		if got := j.look(&j.survey); got != want {
			t.Errorf("%+v, want %+v, for%s", got, want, diagram)
		}
	}
}

func TestALaterStageLeavesOutWhatIsPlainOnALargeBoard(t *testing.T) {
	for name, c := range map[string]struct{ size, stages, odds, want int }{
		"the first stage": {19, 0, -plain, 1}, "a later one": {19, 1, -plain, 0},
		"a string that is not plain": {19, 1, 1 - plain, 1}, "a small board": {9, 1, -plain, 1},
	} {
		j := posed(t, halved(c.size))
		for range c.stages {
			j.Apply(nil)
		}
		if j.doubt(3, 0, 50, c.odds); len(j.Samples()) != c.want {
			t.Errorf("%s: %d samples", name, len(j.Samples()))
		}
	}
}

func TestAClusterIsDescribedByItsLargestStringAndItsWeakestRival(t *testing.T) {
	const mirrored = `
		o . o . X . X
		o . o o X . X
		X X X X X . X`
	for _, odds := range [][2]int{{forest.Unit, 3 * forest.Unit}, {3 * forest.Unit, forest.Unit}} {
		j := posed(t, mirrored)
		two, three := j.doubt(0, 0, 50, odds[0]), j.doubt(2, 0, 50, odds[1])
		j.playout.start, j.playout.frozen = make([]board.Vertex, 4), make([]board.Vertex, 3)
		j.gather(two.head)
		j.doubt(0, 2, 50, 0)
		facts := j.describeCluster()
		row := clusterFeatures.Row(facts)
		of := func(name string) int16 { return row[slices.Index(clusterFeatures.Names, name)] }
		if facts.largest.stones != 3 || of("share of the board empty") != 33 || of("life of doubtful enemies") != 56 {
			t.Errorf("%+v", facts)
		}
		if rival := j.describeRival([]board.Vertex{two.head, three.head}); rival.life != 13 {
			t.Errorf("with the odds %v, the rival is %+v", odds, rival)
		}
	}
}

func TestOutlooksAreComparedFieldByField(t *testing.T) {
	if got := (outlook{9, 8, 7, 6, 5}).less(outlook{1, 2, 3, 4, 6}); got != (outlook{8, 6, 4, 2, -1}) {
		t.Errorf("%+v", got)
	}
}

func TestASettledLivingStringIsNotRead(t *testing.T) {
	for diagram, want := range map[string]bool{"oX.\n...\nXX.": true, "OX.\n...\nXX.": false} {
		if j := posed(t, diagram); j.describeString(j.at(0, 0)).attackable != want {
			t.Errorf("want %v for\n%s", want, diagram)
		}
	}
}
