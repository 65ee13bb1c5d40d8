package sgf

import (
	"slices"
	"unicode"

	"kifu/internal/record/parsed"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// script is what a record does on the board, decoded once. A replay reads nothing else.
type script struct {
	// steps holds a step for each node, in file order.
	steps  []step
	setups []setup
}

// step is a node's setup, and then its move.
type step struct {
	parent int32 // -1 for the root
	// at is the offset of the move. Its setups end at index endSetup, and start where the last step's end.
	at, endSetup int32
	// mover is Empty if there is no move, and player unless PL says whose turn it is.
	mover, player rules.Color
	pass          bool
	// forKo marks a pass that names a point, as KataGo writes one that lifts the ban on a ko.
	forKo bool
	x, y  uint8
}

type setup struct {
	color rules.Color
	area  parsed.Rectangle
	at    int32
}

func (s *step) move() rules.Move {
	return rules.Move{Color: s.mover, Pass: s.pass, Point: rules.Point{X: int(s.x), Y: int(s.y)}}
}

func (s *step) setMove(m rules.Move) {
	s.mover = m.Color
	s.pass = m.Pass
	s.x = uint8(m.Point.X)
	s.y = uint8(m.Point.Y)
}

func (s *script) setupsOf(n int) []setup {
	if n == 0 {
		return s.setups[:s.steps[0].endSetup]
	}
	return s.setups[s.steps[n-1].endSetup:s.steps[n].endSetup]
}

// opening returns the setups before the first move. The setups in that move's node come before it too.
func (s *script) opening(mainLine int) []setup {
	last := 0
	for last < mainLine-1 && s.steps[last].mover == rules.Empty {
		last++
	}
	return s.setups[:s.steps[last].endSetup]
}

// maxSetupPoints bounds the points that a game's point lists expand to.
const maxSetupPoints = 4_000_000

// readScript decodes every point in the tree, and collects the main line's moves.
func (r *Record) readScript() bool {
	t, listed := &r.game.Tree, 0
	for n := 0; n < len(t.Nodes); n++ {
		n = r.readPlays(n)
		s := step{parent: t.Nodes[n].Parent}
		values := t.ValuesOf(n)
		for i := range values {
			if values[i].ID.IsMark() && r.game.IsPlainPoint(&values[i]) {
				listed++
				continue
			}
			switch v := values[i]; {
			case v.ID.IsMove():
				s.setMove(r.readMove(v))
				s.at = v.At
			case v.ID == syntax.TR:
				s.forKo = true
			case v.ID == syntax.PL:
				s.player = r.readPlayer(v)
			case v.ID.IsSetup(), v.ID.IsMark():
				listed += r.readList(v)
				if listed > maxSetupPoints {
					r.fail(code.Limit, v.At, "the game lists more than 4,000,000 setup and territory points")
					return false
				}
			}
		}
		s.endSetup = int32(len(r.script.setups))
		r.script.steps = append(r.script.steps, s)
		if s.mover != rules.Empty && n < r.game.MainLine {
			r.Moves = append(r.Moves, s.move())
			if !s.pass {
				r.game.LastPlay = n
			}
		}
	}
	return true
}

// readPlays is a short cut through the nodes of the main line that hold only a plain play. It returns the first that
// does not, or the last.
func (r *Record) readPlays(first int) int {
	if first+1 >= r.game.MainLine {
		return first
	}
	nodes, values, data := r.game.Nodes[first:r.game.MainLine], r.game.Values, r.game.Data
	width, height := byte(min(r.Width, parsed.LowerCaseLines)), byte(min(r.Height, parsed.LowerCaseLines))
	endSetup := int32(len(r.script.setups))
	r.script.steps = slices.Grow(r.script.steps, len(nodes))
	r.Moves = slices.Grow(r.Moves, len(nodes))
	steps, moves := r.script.steps[first:first+len(nodes)], r.Moves[len(r.Moves):len(r.Moves)+len(nodes)]
	plays := 0
	for ; plays+1 < len(nodes) && nodes[plays+1].FirstValue == nodes[plays].FirstValue+1; plays++ {
		v := &values[nodes[plays].FirstValue]
		mover := movers[v.ID%syntax.Properties]
		if mover == rules.Empty || v.End-v.Start != 2 {
			break
		}
		x, y := data[v.Start]-'a', data[v.Start+1]-'a'
		if x >= width || y >= height {
			break
		}
		// A literal would be put together on the stack in bytes and copied in words, which stalls the processor.
		s := &steps[plays]
		*s = step{}
		s.parent = nodes[plays].Parent
		s.at = v.At
		s.endSetup = endSetup
		s.mover = mover
		s.x = x
		s.y = y
		moves[plays] = rules.Move{Color: mover, Point: rules.Point{X: int(x), Y: int(y)}}
	}
	r.script.steps = r.script.steps[:first+plays]
	r.Moves = r.Moves[:len(r.Moves)+plays]
	if plays > 0 {
		r.game.LastPlay = first + plays - 1
	}
	return first + plays
}

var movers = [syntax.Properties]rules.Color{syntax.B: rules.Black, syntax.W: rules.White}

func (r *Record) readMove(v syntax.Value) rules.Move {
	move, spelling := r.game.Move(v)
	if spelling == parsed.Garbled {
		r.garbled++
	}
	if spelling != parsed.Standard {
		r.reportSpelling(v, spelling, move.Point)
	}
	return move
}

func (r *Record) reportSpelling(v syntax.Value, s parsed.Spelling, p rules.Point) {
	kind, message := code.OddPass, " is read as a pass"
	switch s {
	case parsed.Garbled:
		kind, message = code.BadValue, " is not a point, and is read as a pass"
	case parsed.OddPoint:
		kind, message = code.BadValue, " is not a point of this board as written, and is read as ["+parsed.FormatPoint(p)+"]"
	}
	if r.findings.wants(kind) {
		r.findings.say(Warning, kind, v.At, quote(v.ID, r.game.SimpleText(v))+message)
	}
}

func (r *Record) readPlayer(v syntax.Value) rules.Color {
	player := parsed.PlayerOf(r.game.Raw(v))
	if player == rules.Empty {
		r.findings.say(Note, code.BadValue, v.At, quote(v.ID, r.game.SimpleText(v))+" is not a player, and is ignored")
	}
	return player
}

// readList checks a value of setup or marks, and returns the number of its points.
func (r *Record) readList(v syntax.Value) (points int) {
	if !r.game.IsList(v) {
		return r.readPoints(v)
	}
	r.findings.say(Note, code.Dialect, v.At, quote(v.ID, r.game.SimpleText(v))+" is read as a list of points")
	for item := range r.game.Items(v) {
		points += r.readPoints(item)
		if points > maxSetupPoints {
			break
		}
	}
	return points
}

func (r *Record) readPoints(v syntax.Value) int {
	area, ok := r.game.Rectangle(v)
	if !ok && r.findings.wants(code.BadValue) {
		r.findings.say(Warning, code.BadValue, v.Start-1,
			quote(v.ID, r.game.SimpleText(v))+" is not on the board, and is ignored")
	}
	isSmall := max(r.Width, r.Height) <= parsed.LowerCaseLines
	if area.Size() > 0 && r.game.Spoken == nil && unicode.IsUpper(rune(r.game.Raw(v)[0])) && isSmall {
		r.reportSpelling(v, parsed.OddPoint, area.Corner())
	}
	if v.ID.IsSetup() {
		r.script.setups = append(r.script.setups, setup{parsed.SetupColor(v.ID), area, v.At})
	}
	return area.Size()
}
