package scoring

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"kifu/internal/board"
	"kifu/internal/code"
	"kifu/internal/finish"
	"kifu/internal/survey"
	"kifu/rules"
	"kifu/sgf"
)

var defaultRules = []rules.Ruleset{rules.PassStones, rules.Chinese, rules.Japanese}

// table is the board being counted, with the memory that counting reuses.
type table struct {
	board  board.Board
	survey survey.Survey
	dead   survey.Marks
}

var tables = sync.Pool{New: func() any { return new(table) }}

// counter counts one game.
type counter struct {
	*table
	*Report
	replay  *sgf.Replay
	options Options
	ledger  ledger
	// doubts holds a stone of each string that the judge is unsure of.
	doubts []board.Vertex
	// finished says that every point which had to be filled has been.
	finished bool
	// bare is the map with no stone removed, once a rule set has needed it.
	bare *Map
}

// Game counts a replayed game. It is safe for concurrent use if the Engine is.
func Game(replay *sgf.Replay, options Options) *Report {
	report := new(Report)
	if !replay.Countable {
		return report
	}
	report.Ending = ending(replay.Record.Result)
	estimate := options.Resigned && (report.Ending == Resigned || report.Ending == Timeout)
	if report.Ending != Counted && !estimate {
		return report
	}
	c := counter{table: tables.Get().(*table), Report: report, replay: replay, options: options}
	defer tables.Put(c.table)
	survey.Load(&c.board, replay.Position)
	if !c.findDead() {
		return report
	}
	c.openLedger()
	if options.Finish {
		c.finish()
	}
	c.closeLedger()
	c.Map = c.draw(&c.dead)
	c.checkBorders()
	if !c.finished {
		c.OpenDame = c.openDame()
	}
	for _, set := range c.rulesets() {
		c.Scores = append(c.Scores, c.score(set, c.Map))
	}
	for _, to := range c.Scores[1:] {
		c.Differences = append(c.Differences, c.ledger.differences(c.Scores[0], to)...)
	}
	c.weighDoubts()
	if !estimate {
		c.checkResult()
	}
	return report
}

func ending(result sgf.Result) Ending {
	switch result.Kind {
	case sgf.ByResignation:
		return Resigned
	case sgf.ByTime:
		return Timeout
	case sgf.ByForfeit:
		return Forfeit
	case sgf.Void:
		return Void
	}
	return Counted
}

func (c *counter) rulesets() []rules.Ruleset {
	if len(c.options.Rules) == 0 {
		return defaultRules
	}
	var sets []rules.Ruleset
	for _, set := range c.options.Rules {
		if set = cmp.Or(set, c.replay.Record.Rules); !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	return sets
}

func (c *counter) openLedger() {
	r, l := c.replay, &c.ledger
	l.handicap, l.handicapStones = r.Record.Handicap, r.Black.Handicap
	for color, tally := range []sgf.Tally{rules.Black: r.Black, rules.White: r.White} {
		l.setup[color], l.plays[color], l.passes[color], l.prisoners[color] = tally.Setup, tally.Plays, tally.Passes, tally.Prisoners
	}
}

func (c *counter) closeLedger() {
	next, passed := c.replay.Next, c.replay.ClosingPasses
	if len(c.Added) > 0 {
		next, passed = c.Added[len(c.Added)-1].Color.Opponent(), 0
	}
	c.ledger.close(next, passed)
}

// finish plays the game out on the table, and books the added moves.
func (c *counter) finish() {
	var moves []finish.Move
	moves, c.finished = finish.Play(&c.board, &c.dead, board.Color(c.replay.Next))
	for _, m := range moves {
		move := rules.Move{Color: rules.Color(m.Color), Pass: m.At == board.None}
		if move.Pass {
			c.ledger.passes[move.Color]++
		} else {
			move.Point = survey.Point(&c.board, m.At)
			c.ledger.plays[move.Color]++
			c.ledger.prisoners[move.Color] += m.Captured
			c.doubts = slices.DeleteFunc(c.doubts, func(v board.Vertex) bool { return v == m.At || c.board.At(v) == board.Empty })
		}
		c.Added = append(c.Added, move)
	}
}

func (c *counter) komi(set rules.Ruleset) (komi float64, assumed bool) {
	switch record := c.replay.Record; {
	case c.options.Komi != nil:
		return *c.options.Komi, false
	case c.options.RulesKomi || record.KomiAssumed:
		return set.KomiFor(record.Handicap), !c.options.RulesKomi
	default:
		return record.Komi, false
	}
}

// keepsAll reports whether a rule set removes no stones from this game.
func (c *counter) keepsAll(set rules.Ruleset) bool {
	noneMarked := c.Source != DeadMarks || !c.Map.hasDead()
	return set.AllAlive || set.PassStones && c.replay.ClosingPasses >= 4 && c.options.Dead == "" && noneMarked
}

// score counts m under a rule set, or the bare board if the rule set removes nothing.
func (c *counter) score(set rules.Ruleset, m *Map) Score {
	if c.keepsAll(set) && m.hasDead() {
		if c.bare == nil {
			c.bare = c.draw(new(survey.Marks))
		}
		m = c.bare
	}
	komi, assumed := c.komi(set)
	score := c.ledger.count(set, m, komi)
	score.Legal, score.KomiAssumed = c.replay.Legal(set), assumed
	return score
}

// checkBorders reads the survey of the main map.
func (c *counter) checkBorders() {
	const tolerated = 2
	if open, example := c.survey.Open(); open > tolerated && c.Ending == Counted {
		c.Ending = Unfinished
		name := c.name(example)
		c.say(sgf.Warning, code.Unfinished, name, fmt.Sprintf(
			"the game is not finished: the border of the area around %s is open; it is counted as the board stands", name))
	}
}

// openDame leaves out the shared liberties of a seki, which neither side can fill.
func (c *counter) openDame() (count int) {
	for _, v := range c.survey.Dame() {
		if c.board.At(v) == board.Empty && (!c.board.SelfAtari(board.Black, v) || !c.board.SelfAtari(board.White, v)) {
			count++
		}
	}
	return count
}

func (c *counter) name(v board.Vertex) string {
	return survey.Point(&c.board, v).Name(c.replay.Record.Height)
}

func (c *counter) say(severity sgf.Severity, kind, point, message string) {
	if !c.replay.Waives(kind) {
		c.Findings = append(c.Findings, sgf.Finding{Severity: severity, Code: kind, Point: point, Message: message})
	}
}
