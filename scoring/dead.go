package scoring

import (
	"errors"
	"slices"

	"kifu/internal/board"
	"kifu/internal/endgame/judge"
	"kifu/internal/endgame/survey"
	"kifu/internal/record/parsed"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

// fates says which strings of the recorded board are dead.
type fates struct {
	source DeadSource
	dead   survey.Marks
	// neutral holds the empty points that the players gave to nobody.
	neutral []rules.Point
	// judged holds the strings whose fate is an opinion, and unsure those to look at, the least sure first.
	judged, unsure []judge.String
	findings       []sgf.Finding
	reprieves      []reprieve
	// binding says that the record's marks outrank a rule set's own say, although kifu wrote them.
	binding bool
	// amended says that the user has had a say.
	amended bool
	// failed says that the engine gave no answer.
	failed bool
}

func (g game) findDead(b *goban, own rules.Ruleset) *fates {
	f := &b.fates
	*f = fates{source: g.options.Dead}
	if g.marked != nil {
		g.followOwnMarks(b, f)
		return f
	}
	if f.source == "" || f.source == DeadMarks {
		black, white := g.record.Marks()
		neutral, agreed := parsed.Of(g.record).Neutral()
		if f.source == "" && black == nil && white == nil && !agreed {
			f.source = DeadAuto
		} else {
			f.source, f.neutral = DeadMarks, neutral
			f.mark(b, black, board.White)
			f.mark(b, white, board.Black)
		}
	}
	switch f.source {
	case DeadMarks:
		if g.options.AuditMarks {
			f.findings = g.auditMarks(b, &f.dead)
		}
	case DeadAuto:
		needsJudge := func(set rules.Ruleset) bool { return !g.needsNoJudge(set, false) }
		if g.options.amends() || needsJudge(own) || slices.ContainsFunc(g.sets, needsJudge) {
			f.follow(g.judge(b))
			g.resume(b, f, own)
		} else {
			f.followRules(b, g.sets[0])
		}
	case DeadGiven:
		g.decree(b, f, g.options.Given, true)
	case DeadEngine:
		g.askEngine(b, f)
	}
	return f
}

// isAgreed reports whether a person has settled the dead stones. Marks that kifu wrote are only its opinion.
func (f *fates) isAgreed() bool {
	return f.amended || f.source == DeadGiven || f.source == DeadNone || f.source == DeadMarks || f.binding
}

func (g game) judge(b *goban) []judge.String {
	return judge.Strings(&b.Board, board.Color(g.replay.Next))
}

func (f *fates) follow(verdicts []judge.String) {
	f.judged = verdicts
	for _, s := range verdicts {
		f.dead[s.Head] = s.Dead
		if s.Unsure {
			f.unsure = append(f.unsure, s)
		}
	}
	slices.SortStableFunc(f.unsure, func(a, b judge.String) int { return abs(a.Odds) - abs(b.Odds) })
}

// mark kills the strings of one colour that have a stone on any of the points.
func (f *fates) mark(b *goban, points []rules.Point, color board.Color) {
	for _, p := range points {
		v := b.vertex(p)
		if b.At(v) == color {
			f.dead[b.Head(v)] = true
		}
	}
}

// decree gives the strings on the named points a fate, and returns their heads.
func (g game) decree(b *goban, f *fates, names []string, dead bool) (heads []board.Vertex) {
	fate := map[bool]string{true: "dead", false: "alive"}[dead]
	for _, name := range names {
		p, onBoard := rules.ParsePoint(name, g.record.Width, g.record.Height)
		if onBoard && g.replay.Position.At(p) != rules.Empty {
			f.dead[b.Head(b.vertex(p))] = dead
			heads = append(heads, b.Head(b.vertex(p)))
			continue
		}
		message := name + " is named as " + fate + ", but there is no stone there"
		f.findings = append(f.findings, sgf.Finding{Severity: sgf.Warning, Code: code.DeadPoint, Message: message})
	}
	return heads
}

func (g game) askEngine(b *goban, f *fates) {
	points, err := g.enginesDead()
	if err != nil {
		message := "the game is not counted, as the engine failed: " + err.Error()
		f.findings = append(f.findings, sgf.Finding{Severity: sgf.Error, Code: code.Engine, Message: message})
		f.failed = true
		return
	}
	f.mark(b, points, board.Black)
	f.mark(b, points, board.White)
	for head := range b.Heads() {
		f.judged = append(f.judged, judge.String{Head: head, Dead: f.dead[head], Odds: -judge.Settled})
	}
}

func (g game) enginesDead() ([]rules.Point, error) {
	komi, _ := g.komi(g.sets[0])
	points, err := g.options.Engine.DeadStones(g.replay.Position, komi, g.replay.Next)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(points, func(p rules.Point) bool { return g.replay.Position.At(p) == rules.Empty }) {
		return nil, errors.New("it named a point that holds no stone")
	}
	return points, nil
}

// auditMarks warns of the strings on which the judge is sure and the marks disagree.
func (g game) auditMarks(b *goban, marked *survey.Marks) (findings []sgf.Finding) {
	var markedDead, leftAlive []rules.Point
	for _, s := range g.judge(b) {
		switch {
		case s.Unsure || s.Dead == marked[s.Head]:
		case s.Dead:
			leftAlive = append(leftAlive, b.point(s.Head))
		default:
			markedDead = append(markedDead, b.point(s.Head))
		}
	}
	warn := func(points []rules.Point, complaint string) {
		if points != nil {
			message := "the stones at " + words.Points(points, g.record.Height) + complaint
			findings = append(
				findings,
				sgf.Finding{Severity: sgf.Warning, Code: code.Marks, Point: g.name(points[0]), Message: message},
			)
		}
	}
	warn(markedDead, " are marked dead, but look alive")
	warn(leftAlive, " are not marked dead, but look it")
	return findings
}

// unsureStones lists the stones of the unsure strings that are still on the final map.
func (f *fates) unsureStones(recorded *goban, m *Map) []rules.Point {
	if len(f.unsure) == 0 {
		return nil
	}
	var unsure survey.Marks
	for _, s := range f.unsure {
		unsure[s.Head] = true
	}
	return m.where(func(p rules.Point, c Cell) bool {
		v := recorded.vertex(p)
		return unsure[recorded.Head(v)] && c.stone() == rules.Color(recorded.At(v))
	})
}

// overturned is the same fates with some strings the other way.
func (f *fates) overturned(heads []board.Vertex) *fates {
	other := *f
	other.judged, other.reprieves = nil, nil
	for _, head := range heads {
		other.dead[head] = !f.dead[head]
	}
	return &other
}

// fought lists the dead strings whose fate was in real doubt.
func (f *fates) fought() (heads []board.Vertex) {
	for _, s := range f.judged {
		if s.Fought && s.Dead {
			heads = append(heads, s.Head)
		}
	}
	return heads
}
