package scoring

import (
	"kifu/internal/board"
	"kifu/internal/survey"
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
	// FalseEye is surrounded, but must be filled. It counts as Seki does.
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
	if c.Kind == Stone && set.Counting != rules.Area || (c.Kind == Seki || c.Kind == FalseEye) && !set.SekiPoints {
		return rules.Empty
	}
	return c.Owner
}

// Map says what every point is. All counts and diagrams derive from it.
type Map struct {
	width, height int
	cells         []Cell
	// totals counts the cells of each kind and owner, and dead the dead stones of each colour.
	totals [FalseEye + 1][3]int
	dead   [3]int
}

// Size returns the width and the height.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// At returns the cell of a point on the board.
func (m *Map) At(p rules.Point) Cell { return m.cells[p.Y*m.width+p.X] }

// where lists the points whose cells pass a test, row by row from the top.
func (m *Map) where(test func(i int, c Cell) bool) []rules.Point {
	var points []rules.Point
	for i, c := range m.cells {
		if test(i, c) {
			points = append(points, rules.Point{X: i % m.width, Y: i / m.width})
		}
	}
	return points
}

// Dead lists the dead stones, row by row from the top.
func (m *Map) Dead() []rules.Point {
	return m.where(func(_ int, c Cell) bool { return c.Dead != rules.Empty })
}

func (m *Map) hasDead() bool { return m.dead[rules.Black]+m.dead[rules.White] > 0 }

// lead is Black's cells of a kind less White's.
func (m *Map) lead(kind Kind) int { return lead(m.totals[kind]) }

func (m *Map) areaLead() int {
	return m.lead(Stone) + m.lead(Territory) + m.lead(Seki) + m.lead(FalseEye)
}

// draw surveys the table's board without the dead strings, and makes the map.
func (c *counter) draw(dead *survey.Marks) *Map {
	b, s := &c.board, &c.survey
	s.Take(b, dead)
	m := new(Map)
	m.width, m.height = b.Size()
	m.cells = make([]Cell, 0, m.width*m.height)
	for y := range m.height {
		for v := b.Vertex(0, y); b.At(v) != board.Edge; v++ {
			cell := Cell{Kind: Stone, Owner: rules.Color(s.Live(v))}
			if cell.Owner == rules.Empty {
				cell = Cell{Kind: c.emptyKind(v), Owner: rules.Color(s.Owner(v)), Dead: rules.Color(b.At(v))}
			}
			m.cells = append(m.cells, cell)
			m.totals[cell.Kind][cell.Owner]++
			m.dead[cell.Dead]++
		}
	}
	return m
}

func (c *counter) emptyKind(v board.Vertex) Kind {
	switch s := &c.survey; {
	case s.Owner(v) == board.Empty:
		return Dame
	case s.Group(v).Seki:
		return Seki
	case s.FalseEye(v) && !c.finished:
		return FalseEye
	}
	return Territory
}

// Marks returns the points for TB and TW: each player's territory, and the dead
// stones that the player takes. Eyes in seki and false eyes are left unmarked.
func (m *Map) Marks() (black, white []rules.Point) {
	of := func(player rules.Color) []rules.Point {
		return m.where(func(_ int, c Cell) bool {
			return c.Kind == Territory && c.Owner == player && c.Dead != player || c.Dead == player.Opponent()
		})
	}
	return of(rules.Black), of(rules.White)
}
