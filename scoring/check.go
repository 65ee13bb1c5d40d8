package scoring

import (
	"fmt"
	"math"
	"slices"

	"kifu/internal/board"
	"kifu/internal/code"
	"kifu/internal/words"
	"kifu/rules"
	"kifu/sgf"
)

// ownMargin counts m as the record would: with its komi, whatever the options say.
func (c *counter) ownMargin(set rules.Ruleset, m *Map) float64 {
	s := c.score(set, m)
	s.White.Komi = c.ownKomi(set)
	return s.Margin()
}

func (c *counter) ownKomi(set rules.Ruleset) float64 {
	if record := c.replay.Record; !record.KomiAssumed {
		return record.Komi
	}
	komi, _ := c.komi(set)
	return komi
}

func (c *counter) ownRules() []rules.Ruleset {
	record := c.replay.Record
	if !record.RulesAssumed {
		return []rules.Ruleset{record.Rules}
	}
	return append([]rules.Ruleset{record.Rules}, defaultRules...)
}

func (c *counter) reproduces(sets []rules.Ruleset, m *Map) (rules.Ruleset, bool) {
	result := c.replay.Record.Result
	recorded, counted := result.Points()
	for _, set := range sets {
		if margin := c.ownMargin(set, m); counted && margin == recorded || !counted && leader(margin) == result.Winner {
			return set, true
		}
	}
	return rules.Ruleset{}, false
}

// checkResult holds the count against RE.
func (c *counter) checkResult() {
	result := c.replay.Record.Result
	recorded, counted := result.Points()
	if !counted && (result.Kind != sgf.Won || c.Ending == Unfinished) {
		return
	}
	own := c.ownRules()
	if _, ok := c.reproduces(own, c.Map); ok {
		c.Verdict = Matches
		return
	}
	nearest := own[0]
	distance := func(set rules.Ruleset) float64 { return math.Abs(c.ownMargin(set, c.Map) - recorded) }
	for _, set := range own {
		if distance(set) < distance(nearest) {
			nearest = set
		}
	}
	margin := c.ownMargin(nearest, c.Map)
	message := fmt.Sprintf("the record says %s, but the count under %s rules is %s", result, nearest.Name, sgf.ResultOf(margin))
	stoppedEarly := c.replay.ClosingPasses == 0 && (c.OpenDame > 0 || len(c.Added) > 0) && distance(nearest) <= 2
	if c.Verdict = Contradicts; len(c.Unsure) > 0 || stoppedEarly {
		c.Verdict = Doubtful
	}
	if how := c.otherVerdict(own); how != "" {
		message += "; they would agree " + how
	} else if stoppedEarly && !c.finished {
		message += fmt.Sprintf("; it stops with %d dame open, so a protective move may be missing", c.OpenDame)
	} else if how := c.otherTerms(c.ownKomi(nearest), rounded(margin-recorded)); how != "" && counted && !stoppedEarly {
		message += "; they would agree " + how
	}
	c.say(sgf.Warning, code.Mismatch, "", message)
}

var usualKomi = []float64{0, 0.5, 4.5, 5.5, 6.5, 7, 7.5}

// otherVerdict looks for doubtful stones that would give the recorded result the other way.
func (c *counter) otherVerdict(own []rules.Ruleset) string {
	for _, strings := range c.alternatives() {
		dead := c.dead
		for _, v := range strings {
			dead[c.board.Head(v)] = !c.dead[c.board.Head(v)]
		}
		if _, ok := c.reproduces(own, c.draw(&dead)); ok {
			state := "alive"
			if dead[c.board.Head(strings[0])] {
				state = "dead"
			}
			return fmt.Sprintf("if the %s stones at %s were %s", rules.Color(c.board.At(strings[0])), c.name(strings[0]), state)
		}
	}
	return ""
}

// otherTerms looks for a rule set or a komi that would give the recorded result.
func (c *counter) otherTerms(komi, excess float64) string {
	if set, ok := c.reproduces(rules.All(), c.Map); ok {
		return "under " + set.Name + " rules"
	}
	if other := komi + excess; slices.Contains(usualKomi, other) || other == -komi && math.Abs(komi) > 1 {
		return "with a komi of " + words.Number(other)
	}
	return ""
}

// alternatives lists the first doubtful strings one by one, and then all of one colour and state together.
func (c *counter) alternatives() [][]board.Vertex {
	const most = 16
	var lists [][]board.Vertex
	var alike [4][]board.Vertex
	for _, v := range c.doubts {
		if len(lists) < most {
			lists = append(lists, []board.Vertex{v})
		}
		kind := c.board.At(v) - board.Black
		if c.dead[c.board.Head(v)] {
			kind += 2
		}
		alike[kind] = append(alike[kind], v)
	}
	for _, list := range alike {
		if len(list) > 1 {
			lists = append(lists, list)
		}
	}
	return lists
}
