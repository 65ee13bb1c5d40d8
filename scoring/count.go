package scoring

import (
	"kifu/internal/verdict"
	"kifu/rules"
	"kifu/sgf"
)

// Count is one player's points, line by line. Lines that the rule set does not count are 0.
type Count struct {
	Stones, Territory, Prisoners, PassStones int
	Komi                                     float64
	// Compensation is what White receives for handicap stones.
	Compensation int
	// GroupTax is 0 or less. CleanUp is what the last phase of KataGo's territory rules adds.
	GroupTax, CleanUp int
	Button            float64
	// Correction is what an Analyst finds beyond the points that kifu counts.
	Correction int
}

// Total adds up the lines.
func (c Count) Total() float64 { return verdict.Rounded(c.sum()) }

// sum is what the points of countLines come to. A test holds it to that.
func (c *Count) sum() float64 {
	whole := c.Stones + c.Territory + c.Prisoners + c.PassStones + c.GroupTax + c.CleanUp + c.Compensation + c.Correction
	return float64(whole) + c.Button + c.Komi
}

// Score is the count under one rule set.
type Score struct {
	Rules rules.Ruleset
	// Legal says that the rule set allows every move.
	Legal        bool
	Black, White Count
	// KomiAssumed says that the komi is the rule set's own, since the record gives none.
	KomiAssumed bool
	// KeptByPasses says that stones which would be dead stay on the board, since the game ended with four passes.
	KeptByPasses bool
	// Map is the one counted. It is Report.Map unless this rule set removes other stones.
	Map *Map
}

// Margin is Black's total less White's.
func (s Score) Margin() float64 { return verdict.Rounded(s.Black.sum() - s.White.sum()) }

// Result is the winner and the margin.
func (s Score) Result() sgf.Result { return verdict.ResultUnder(s.Rules, s.Margin()) }

// Line is one line of a player's count.
type Line struct {
	// Name is for people, such as "Pass stones".
	Name   string
	Points float64
	// Counts is false if the line does not apply to this player under this rule set.
	Counts bool
}

// Lines returns a player's count. Every Score has the same lines in the same order.
func (s Score) Lines(player rules.Color) []Line {
	count := *s.of(player)
	lines := make([]Line, len(countLines))
	for i, line := range countLines {
		points := line.points(count)
		lines[i] = Line{line.name, points, line.counts(s.Rules, player) && !(line.occasional && points == 0)}
	}
	return lines
}

func (s *Score) of(player rules.Color) *Count {
	if player == rules.Black {
		return &s.Black
	}
	return &s.White
}

// reckoning is all that one count is made from.
type reckoning struct {
	*ledger
	rules rules.Ruleset
	m     *Map
	komi  float64
	// tally is the count that the lines are filling in.
	tally Count
}

func (s *reckoning) count() Score {
	score := Score{Rules: s.rules, Map: s.m}
	for _, player := range players {
		s.tally = Count{}
		for i := range countLines {
			if countLines[i].counts(s.rules, player) {
				countLines[i].fill(s, player)
			}
		}
		*score.of(player) = s.tally
	}
	return score
}
