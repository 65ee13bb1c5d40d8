package scoring

import (
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/survey"
	"kifu/rules"
)

// Kind says what a point is at the end of the game.
type Kind uint8

const (
	// Dame belongs to nobody.
	Dame Kind = iota
	// Stone is a living stone.
	Stone
	// Territory is surrounded by one colour.
	Territory
	// Seki is surrounded by a group in seki. It counts only under rules with SekiPoints.
	Seki
	// FalseEye is surrounded, but must be filled. It counts as Seki does, and wherever stones count.
	FalseEye
)

// Cell is one point of a Map.
type Cell struct {
	Kind Kind
	// Owner is the colour of a living stone, or the colour that surrounds the point.
	Owner rules.Color
	// Dead is the colour of a dead stone on the point, if any.
	Dead rules.Color
}

// Scorer returns the player who gets a point for the cell under a rule set, or
// Empty. A dead stone's worth as a prisoner is apart from that.
func (c Cell) Scorer(set rules.Ruleset) rules.Color {
	if !countsKind(set, c.Kind) {
		return rules.Empty
	}
	return c.Owner
}

// Map says what every point is. All counts and diagrams derive from it.
type Map struct {
	position      rules.Position
	width, height int
	cells         []Cell
	// totals counts the cells of each kind and owner, and dead the dead stones of each colour.
	totals [FalseEye + 1][3]int
	dead   [3]int
	// sekis holds the living stones of each seki.
	sekis [][]rules.Point
	// loneEyes holds the territory of the groups that have one eye, and are in no seki.
	loneEyes []rules.Point
	// groups counts the groups of each colour that live on their own.
	groups [3]int
	// loose holds, on a played-out map, the stones whose points KataGo treats as seki.
	loose []rules.Point
}

// Size returns the width and the height.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// At returns the cell of a point on the board.
func (m *Map) At(p rules.Point) Cell { return m.cells[p.Y*m.width+p.X] }

// where lists the points that pass a test, row by row from the top.
func (m *Map) where(test func(p rules.Point, c Cell) bool) (points []rules.Point) {
	for y := range m.height {
		for x, c := range m.cells[y*m.width:][:m.width] {
			if p := (rules.Point{X: x, Y: y}); test(p, c) {
				points = append(points, p)
			}
		}
	}
	return points
}

// Dead lists the dead stones, row by row from the top.
func (m *Map) Dead() []rules.Point {
	return m.where(func(_ rules.Point, c Cell) bool { return c.Dead != rules.Empty })
}

// Sekis lists the living stones of each seki, row by row from the top, whether or not it has eyes.
// Callers only read them.
func (m *Map) Sekis() [][]rules.Point { return m.sekis }

func (m *Map) hasDead() bool { return m.dead[rules.Black]+m.dead[rules.White] > 0 }

// stones counts the stones on the board, dead or alive.
func (m *Map) stones() int {
	return m.totals[Stone][rules.Black] + m.totals[Stone][rules.White] + m.dead[rules.Black] + m.dead[rules.White]
}

// lead is Black's cells of a kind less White's.
func (m *Map) lead(kind Kind) int { return lead(m.totals[kind]) }

// blankMap has the stones of a goban, and no cell set.
func blankMap(b *survey.Goban) *Map {
	width, height := b.Size()
	return &Map{position: rules.Position(b.Snapshot()), width: width, height: height, cells: make([]Cell, width*height)}
}

// mapOf makes the map of a goban that is surveyed.
func mapOf(b *survey.Goban) *Map {
	m := blankMap(b)
	var stones [board.Edge + 1]int
	for y := range m.height {
		first, row := b.Vertex(0, y), m.cells[y*m.width:][:m.width]
		for x := range row {
			c := b.Survey.Live(first + board.Vertex(x))
			row[x].Kind = Stone
			row[x].Owner = rules.Color(c)
			stones[c&board.Edge]++
		}
	}
	m.totals[Stone] = [3]int{rules.Black: stones[board.Black], rules.White: stones[board.White]}
	for plot := range b.Survey.Plots {
		if !plot.Seki && b.Survey.Group(plot.Points[0]).Eyes == 1 {
			m.loneEyes = append(m.loneEyes, b.Points(plot.Points)...)
		}
		for _, v := range plot.Points {
			m.set(b.Point(v), Cell{emptyKind(plot, b.Survey.FalseEye(v)), rules.Color(plot.Owner), rules.Color(b.At(v))})
		}
	}
	m.groups = b.Survey.Groups()
	for _, stones := range b.Survey.Sekis() {
		m.sekis = append(m.sekis, b.Points(stones))
	}
	return m
}

// set takes a cell that is in no total yet.
func (m *Map) set(p rules.Point, cell Cell) {
	m.cells[p.Y*m.width+p.X] = cell
	m.totals[cell.Kind][cell.Owner]++
	m.dead[cell.Dead]++
}

func emptyKind(plot survey.Plot, isFalseEye bool) Kind {
	switch {
	case plot.Owner == board.Empty:
		return Dame
	case plot.Seki:
		return Seki
	case isFalseEye:
		return FalseEye
	}
	return Territory
}

// Position returns the stones, dead and alive.
func (m *Map) Position() rules.Position { return m.position }

// redrawn is the map with the cells of some points changed. It is the same map if there are none.
func (m *Map) redrawn(points []rules.Point, change func(Cell) Cell) *Map {
	if len(points) == 0 {
		return m
	}
	other := *m
	other.cells = slices.Clone(m.cells)
	for _, p := range points {
		c := other.At(p)
		other.totals[c.Kind][c.Owner]--
		other.dead[c.Dead]--
		other.set(p, change(c))
	}
	return &other
}

// withFates is the map with the strings on some points dead, and those on others alive.
func (m *Map) withFates(dead, alive []rules.Point) *Map {
	b := survey.GobanOf(m.position)
	defer b.Release()
	b.SetFate(true, slices.Concat(m.Dead(), dead)...)
	b.SetFate(false, alive...)
	b.Look()
	return mapOf(b)
}

// withLoser is the map with one player's strings on these points dead, and the other's alive.
func (m *Map) withLoser(loser rules.Color, points []rules.Point) *Map {
	winners := slices.DeleteFunc(slices.Clone(points), func(p rules.Point) bool { return m.position.At(p) == loser })
	return m.withFates(points, winners)
}

// Marks returns the points for TB and TW: each player's territory, and the dead
// stones that the player takes. Eyes in seki and false eyes are left unmarked.
func (m *Map) Marks() (black, white []rules.Point) { return m.marks(false) }

func (m *Map) marks(withAllEyes bool) (black, white []rules.Point) {
	of := func(player rules.Color) []rules.Point {
		return m.where(func(_ rules.Point, c Cell) bool {
			counts := c.Kind == Territory || withAllEyes && c.Kind != Stone
			return counts && c.Owner == player && c.Dead != player || c.Dead == player.Opponent()
		})
	}
	return of(rules.Black), of(rules.White)
}
