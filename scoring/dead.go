package scoring

import (
	"errors"
	"slices"

	"kifu/internal/board"
	"kifu/internal/code"
	"kifu/internal/judge"
	"kifu/internal/survey"
	"kifu/rules"
	"kifu/sgf"
)

// findDead marks the dead strings on the table. It reports false if the engine could not say.
func (c *counter) findDead() bool {
	clear(c.dead[:c.board.Len()])
	c.Source = c.options.Dead
	if c.Source == "" || c.Source == DeadMarks {
		black, white := c.replay.Record.Marks()
		if c.Source == "" && black == nil && white == nil {
			c.Source = DeadAuto
		} else {
			c.Source = DeadMarks
			c.markDead(black, board.White)
			c.markDead(white, board.Black)
		}
	}
	switch c.Source {
	case DeadMarks:
		if c.options.AuditMarks {
			c.auditMarks()
		}
	case DeadAuto:
		for _, s := range judge.Strings(&c.board, board.Color(c.replay.Next)) {
			if c.dead[s.Head] = s.Dead; s.Unsure {
				c.doubts = append(c.doubts, s.Head)
			}
		}
	case DeadGiven:
		c.markGiven()
	case DeadEngine:
		return c.askEngine()
	}
	return true
}

func (c *counter) vertex(p rules.Point) board.Vertex { return c.board.Vertex(p.X, p.Y) }

// markDead marks the strings of one colour that have a stone on any of the points.
func (c *counter) markDead(points []rules.Point, color board.Color) {
	for _, p := range points {
		if v := c.vertex(p); c.board.At(v) == color {
			c.dead[c.board.Head(v)] = true
		}
	}
}

func (c *counter) markGiven() {
	width, height := c.board.Size()
	for _, name := range c.options.Given {
		if p, ok := rules.ParsePoint(name, width, height); ok && c.replay.Position.At(p) != rules.Empty {
			c.dead[c.board.Head(c.vertex(p))] = true
		} else {
			c.say(sgf.Warning, code.DeadPoint, "", name+" is named as dead, but there is no stone there")
		}
	}
}

func (c *counter) askEngine() bool {
	points, err := []rules.Point(nil), errors.New("none is set")
	if c.options.Engine != nil {
		points, err = c.options.Engine.DeadStones(c.replay.Position, c.replay.Record.Komi)
	}
	if err == nil && slices.ContainsFunc(points, func(p rules.Point) bool { return c.replay.Position.At(p) == rules.Empty }) {
		err = errors.New("it named a point that holds no stone")
	}
	if err != nil {
		c.say(sgf.Error, code.Engine, "", "the game is not counted, as the engine failed: "+err.Error())
		return false
	}
	c.markDead(points, board.Black)
	c.markDead(points, board.White)
	return true
}

// auditMarks warns of the strings on which the judge is sure and the marks disagree.
func (c *counter) auditMarks() {
	var markedDead, leftAlive []rules.Point
	for _, s := range judge.Strings(&c.board, board.Color(c.replay.Next)) {
		switch p := survey.Point(&c.board, s.Head); {
		case s.Unsure || s.Dead == c.dead[s.Head]:
		case s.Dead:
			leftAlive = append(leftAlive, p)
		default:
			markedDead = append(markedDead, p)
		}
	}
	warn := func(points []rules.Point, complaint string) {
		if height := c.replay.Record.Height; points != nil {
			c.say(sgf.Warning, code.Marks, points[0].Name(height), "the stones at "+listPoints(points, height)+complaint)
		}
	}
	warn(markedDead, " are marked dead, but look alive")
	warn(leftAlive, " are not marked dead, but look it")
}

// weighDoubts lists the unsure stones, and tries them all for Black and then all for White.
func (c *counter) weighDoubts() {
	if len(c.doubts) == 0 {
		return
	}
	var unsure survey.Marks
	for _, v := range c.doubts {
		unsure[c.board.Head(v)] = true
	}
	c.Unsure = c.Map.where(func(i int, _ Cell) bool {
		return unsure[c.board.Head(c.board.Vertex(i%c.Map.width, i/c.Map.width))]
	})
	for loser := board.Black; loser <= board.White; loser++ {
		dead := c.dead
		for _, v := range c.doubts {
			dead[c.board.Head(v)] = c.board.At(v) == loser
		}
		m := c.draw(&dead)
		for _, s := range c.Scores {
			c.WinnerUnsure = c.WinnerUnsure || leader(c.score(s.Rules, m).Margin()) != leader(s.Margin())
		}
	}
}
