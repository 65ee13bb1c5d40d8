// Package scoring counts a replayed game under several rule sets, itemises where
// they differ, and checks the count against the recorded result. The recorded
// result is never an input to the count.
package scoring

import (
	"kifu/internal/private"
	"kifu/internal/verdict"
	"kifu/rules"
	"kifu/sgf"
)

// Ending says how a game ended.
type Ending string

// The endings. An Unfinished game has open borders. It is counted all the same,
// unless it has hardly begun or stops in the middle.
const (
	Counted    Ending = "counted"
	Resigned   Ending = "resigned"
	Timeout    Ending = "timeout"
	Forfeit    Ending = "forfeit"
	Void       Ending = "void"
	Unfinished Ending = "unfinished"
)

// Verdict is how a count compares with the recorded result.
type Verdict uint8

const (
	// NotCompared means that there is no count, or no result to hold it against.
	NotCompared Verdict = iota
	// Matches means that the count gives the recorded result.
	Matches
	// Doubtful is another result that the players may well have reached.
	Doubtful
	// Contradicts is a result that they are very unlikely to have reached.
	Contradicts
)

// String gives matches, doubtful or contradicts, and "" for NotCompared.
func (v Verdict) String() string {
	return [...]string{NotCompared: "", Matches: "matches", Doubtful: "doubtful", Contradicts: "contradicts"}[v]
}

// Report is the count of one game.
type Report struct {
	// Err says that the options are wrong, or that the replay is not Countable. If it is set, nothing else is.
	Err    error
	Ending Ending
	// Scores has an entry for each rule set, and none if the game was not counted.
	Scores []Score
	// Own is the count under the record's own rules. It is nil if Options names rule sets, and not those.
	Own *Score
	// Differences itemises the gap from the first rule set to each other one.
	Differences []Difference
	// Map is the final board, after the moves in Added. It is nil if the game was not counted.
	Map *Map
	// Added holds the moves that were played to finish the game.
	Added  []rules.Move
	Source DeadSource
	// Agreed says that a person has settled the dead stones, so that they are no opinion of kifu's.
	Agreed bool
	// Unsure lists the stones, dead or alive, that a person should look at, and
	// WinnerUnsure says that the winner depends on them.
	Unsure       []rules.Point
	WinnerUnsure bool
	// WhatIfs has an entry for each unsure string, if Options asks for that.
	WhatIfs []WhatIf
	// Unamended holds the Scores that there would be without AlsoDead and Alive, if those name any point.
	Unamended []Score
	// Rulings has an entry for each dead group, seki and unsure string, if Options asks for that.
	Rulings []Ruling
	// Shapes names what is on the final board.
	Shapes []Shape
	// OpenDame counts the dame that a player could still fill.
	OpenDame int
	// Confidence is the chance that the players reached kifu's count, in the record's own way of counting.
	// The recorded result plays no part in it. BoardConfidence is the same if their rules and komi are as kifu has them.
	Confidence, BoardConfidence float64
	// Consulted says that the Analyst's opinion is in the odds. Correction is what it has added to Black's lead
	// in the record's own way of counting, and Corrected holds the points concerned, if any can be named.
	Consulted  bool
	Correction int
	Corrected  []rules.Point
	// Estimate is Black's lead in a resigned game, by the Analyst. It is no count.
	Estimate *float64
	Verdict  Verdict
	// RecordChance is the chance that they reached the recorded result, if there is a Verdict.
	RecordChance float64
	// FaultChance is the chance that the record is at fault, and not kifu, if there is a Verdict.
	FaultChance float64
	// Named holds the points that the Verdict's finding speaks of.
	Named []rules.Point
	// VerdictRules is the rule set whose count the Verdict is about.
	VerdictRules rules.Ruleset
	// RecordGap is the margin of that count, with the user's komi or else the record's, less the recorded one.
	// It is 0 if none is recorded.
	RecordGap float64
	// Excuse says why a Verdict is only Doubtful.
	Excuse string
	// Findings are those of the count, in addition to the Replay's.
	Findings []sgf.Finding

	workings //nolint:unused // It is reached through verdict.Of.
}

type workings = private.Box[verdict.Workings] //nolint:unused // It is reached through verdict.Of.

// Disagree reports whether the rule sets give different margins.
func (r *Report) Disagree() bool {
	for i := 1; i < len(r.Scores); i++ {
		if r.Scores[i].Margin() != r.Scores[0].Margin() {
			return true
		}
	}
	return false
}

// WinnerChanges reports whether the winner, or a draw, depends on the rule set.
func (r *Report) WinnerChanges() bool {
	for i := 1; i < len(r.Scores); i++ {
		if r.Scores[i].Result().Winner != r.Scores[0].Result().Winner {
			return true
		}
	}
	return false
}
