package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// decision is what is known of the end of a game, with where it comes from.
type decision struct {
	*endgame.Decision
	source   DeadSource
	findings []sgf.Finding
}

// decide gathers what people have said of the board, and has the rest decided. Only an Engine can fail.
func (g *game) decide(own rules.Ruleset) (*decision, error) {
	o, d := &g.options, &decision{source: g.deadSource(own)}
	c := &endgame.Case{
		Position: g.replay.Position, Next: g.replay.Next, LastPlay: g.replay.LastPlay, Source: endgame.People,
		Amended: o.amends(), MostOpen: g.mostOpenToFinish(d.source),
		WhatIfs: o.WhatIfs, Explain: o.Explain, ExplainAt: o.ExplainAt,
	}
	for _, set := range append([]rules.Ruleset{own}, g.sets...) {
		c.Books[bookOf(set)] = true
	}
	var err error
	switch d.source {
	case DeadAuto:
		c.Source = endgame.Judge
	case DeadMarks:
		black, white := g.record.Marks()
		c.Dead, c.SecondOpinion = slices.Concat(g.stonesOn(black, rules.White), g.stonesOn(white, rules.Black)), o.AuditMarks
	case DeadGiven:
		c.Dead = g.stonesNamed(d, o.Given, Dead)
	case DeadByRule:
		if !g.sets[0].AllAlive {
			c.Dead = playedOutMap(g.replay.Position, g.sets[0].SelfCapture).Dead()
		}
	case DeadEngine:
		c.Source = endgame.Engine
		if c.Dead, err = g.askEngine(); err != nil {
			return nil, err
		}
	}
	c.AlsoDead, c.Alive = g.stonesNamed(d, o.AlsoDead, Dead), g.stonesNamed(d, o.Alive, Alive)
	d.Decision = endgame.Decide(c)
	d.findings = slices.Concat(g.disputedMarks(d), g.unsettled(d), d.findings)
	return d, nil
}

func (g *game) deadSource(own rules.Ruleset) DeadSource {
	needsJudge := func(set rules.Ruleset) bool { return !g.needsNoJudge(set, false) }
	switch source := cmp.Or(g.options.Dead, DeadAuto); {
	case g.isMarked:
		return DeadMarks
	case source != DeadAuto, g.options.amends(), needsJudge(own), slices.ContainsFunc(g.sets, needsJudge):
		return source
	}
	return DeadByRule
}

// mostOpenToFinish is more on a large board, where one gap in a border can open a wide territory.
func (g *game) mostOpenToFinish(source DeadSource) int {
	const oneIn = 4
	switch {
	case g.options.Finish:
		return math.MaxInt
	case g.options.NoFinish, !g.stopsBeforeDame(source):
		return endgame.Never
	}
	return max(endgame.MostOpenBeforeDame, (g.record.Width*g.record.Height-9*9)/oneIn)
}

// stopsBeforeDame reports whether the result came from a finished board that the record does not show.
func (g *game) stopsBeforeDame(source DeadSource) bool {
	isWhole := ending(g.record.Result) == Counted && (g.options.Move == nil || g.replay.Moves == len(g.record.Moves))
	return isWhole && source != DeadMarks && source != DeadNone && g.replay.StopsBeforeDame()
}

// stonesOn deletes the points that hold no stone of one colour.
func (g *game) stonesOn(points []rules.Point, color rules.Color) []rules.Point {
	return slices.DeleteFunc(points, func(p rules.Point) bool { return g.replay.Position.At(p) != color })
}

// stonesNamed reads the points that the user gives a fate, and warns of those that hold no stone.
func (g *game) stonesNamed(d *decision, names []string, fate Fate) (stones []rules.Point) {
	for _, name := range names {
		if p, onBoard := rules.ParsePoint(name, g.record.Width, g.record.Height); onBoard &&
			g.replay.Position.At(p) != rules.Empty {
			stones = append(stones, p)
			continue
		}
		message := fmt.Sprintf("%s is named as %s, but there is no stone there", name, fate)
		d.findings = append(d.findings, sgf.Finding{Severity: sgf.Warning, Code: code.DeadPoint, Message: message})
	}
	return stones
}

func (g *game) askEngine() ([]rules.Point, error) {
	komi, _ := g.komi(g.sets[0])
	points, err := g.options.Engine.DeadStones(g.replay.Position, komi, g.replay.Next)
	if err == nil && len(g.stonesOn(slices.Clone(points), rules.Empty)) > 0 {
		err = errors.New("it named a point that holds no stone")
	}
	return points, err
}

// disputedMarks warns of the strings on which the judge is sure and the marks disagree.
func (g *game) disputedMarks(d *decision) (findings []sgf.Finding) {
	for i, complaint := range []string{" are marked dead, but look alive", " are not marked dead, but look it"} {
		var points []rules.Point
		for _, s := range d.Disputed {
			if board.Bit(s.Dead) == i {
				points = append(points, d.Recorded.Point(s.Head))
			}
		}
		if points != nil {
			message := "the stones at " + words.Points(points, g.record.Height) + complaint
			finding := sgf.Finding{Severity: sgf.Warning, Code: code.Marks, Point: g.name(points[0]), Message: message}
			findings = append(findings, finding)
		}
	}
	return findings
}

// unsettled tells of the fights in which a move still gains, although both players have passed.
func (g *game) unsettled(d *decision) (findings []sgf.Finding) {
	var told []board.Vertex
	b := d.Recorded
	for _, s := range d.Judged {
		if s.Gain == board.None || g.replay.ClosingPasses < 2 || slices.Contains(told, s.Gain) {
			continue
		}
		told = append(told, s.Gain)
		owner, at := rules.Color(b.At(s.Head)), g.name(b.Point(s.Gain))
		deed := fmt.Sprintf("%s can still kill the %s stones", owner.Opponent(), owner)
		if s.Dead {
			deed = fmt.Sprintf("%s can still save the stones", owner)
		}
		message := fmt.Sprintf("%s at %s by playing at %s; both have passed, so the board is counted as it stands",
			deed, g.name(b.Point(b.StonesOf(s.Head)[0])), at)
		findings = append(findings, sgf.Finding{Severity: sgf.Note, Code: code.Unsettled, Point: at, Message: message})
	}
	return findings
}
