// Package scoring counts a replayed game under several rule sets, itemises where
// they differ, and checks the count against the recorded result. The recorded
// result is never an input to the count.
package scoring

import (
	"cmp"
	"slices"

	"kifu/internal/verdict"
	"kifu/internal/verdict/odds"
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
type Verdict = verdict.Verdict

const (
	// NotCompared means that there is no count, or no result to hold it against.
	NotCompared = verdict.NotCompared
	// Matches means that the count gives the recorded result.
	Matches = verdict.Matches
	// Doubtful is another result that the players may well have reached.
	Doubtful = verdict.Doubtful
	// Contradicts is a result that they are very unlikely to have reached.
	Contradicts = verdict.Contradicts
)

// Explanations lists the ways in which a recorded result may have come about, the likeliest first.
// Each has a Kind such as "same-count" or "wrong-winner", a Chance, a clause that it Says, and the Points in that
// clause. The chances add up to 1. Given weighs in more evidence, and FaultChance adds up the kinds in which the
// record is wrong.
type Explanations = verdict.Explanations

// Report is the count of one game.
type Report struct {
	// Err says why there is no count, and is nil if there is one. Ending is empty if the options are wrong,
	// or if the replay is not Countable.
	Err    error
	Ending Ending
	// Scores has an entry for each rule set, and none if the game was not counted.
	Scores []Score
	// Own is the count under the record's own rules. It is nil if Options names rule sets, and not those.
	Own *Score
	// Border is set if the game is Unfinished and has an open border.
	Border *Border
	// AtMove says that Options named the move after which the board is counted.
	AtMove bool
	// PassedForArea is how many more times Black passed than White, in a game by area in which one of them passed at
	// least three times more, and on which the rule sets disagree. Nobody would play so where territory counts.
	PassedForArea int
	// Differences itemises the gap from the first rule set to each other one.
	Differences []Difference
	// Map is the final board, after the moves in Added. It is nil if the game was not counted.
	Map *Map
	// Moves counts the moves of the record that were counted. It leaves out those that kifu added with signed marks.
	Moves int
	// Added holds the moves that kifu plays after those, to finish the game.
	Added  []rules.Move
	Source DeadSource
	// Agreed says that a person or an Engine has had the last word on the dead stones.
	Agreed bool
	// Unsure lists the stones, dead or alive, that a person should look at, and
	// WinnerUnsure says that the winner depends on them.
	Unsure       []rules.Point
	WinnerUnsure bool
	// Misread lists the points in the record's UnsurePoints on which the winner depends.
	Misread []rules.Point
	// WhatIfs has an entry for each unsure string, if Options asks for that.
	WhatIfs []WhatIf
	// Unamended holds the Scores that there would be without AlsoDead and Alive, if those name any point.
	// Overruled lists the stones whose fate they change.
	Unamended []Score
	Overruled []rules.Point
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
	// Estimate is Black's lead in a resigned game, or in an unfinished one after Options.Move, by the Analyst.
	// It is no count.
	Estimate *float64
	Verdict  Verdict
	// Explanations is what the Verdict is read from.
	Explanations Explanations
	// BoardOdds has the Chance that the players' count was any number of points better for Black than kifu's.
	// Unless Options asks for WhatIfs, it may leave out the counts that other dead stones give.
	BoardOdds *odds.Odds `json:"-"`
	// RecordChance is the chance that the players reached the recorded result, if there is a Verdict.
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
	// Findings holds what the count found, in addition to the Replay's findings.
	Findings []sgf.Finding

	// retold is nil if Options names the rule sets.
	retold *retold
}

// retold is what it takes to tell of a count from its own rules.
type retold struct {
	end     *final
	rulings []Ruling
}

// OwnFirst returns the same report with Own as the first of its Scores, and the Differences from there.
// It returns the report itself if Options named the rule sets, whose order then stands.
func (r *Report) OwnFirst() *Report {
	if r.retold == nil || r.Own == &r.Scores[0] {
		return r
	}
	other := *r
	other.Scores, other.Rulings = r.ownFirst(), r.retold.rulings
	other.Own, other.Differences = &other.Scores[0], r.retold.end.differences(other.Scores)
	return &other
}

// ownFirst puts Own before the other Scores. If one of those has its name and another margin, Own is named "record".
func (r *Report) ownFirst() []Score {
	if r.Own == nil {
		return r.Scores
	}
	own := *r.Own
	others := slices.DeleteFunc(slices.Clone(r.Scores), func(s Score) bool { return s.Rules == own.Rules })
	if slices.ContainsFunc(others, func(s Score) bool { return s.Rules.Name == own.Rules.Name }) {
		own.Rules.Name = "record"
	}
	return append([]Score{own}, others...)
}

// Marks returns the options with which sgf.Record.Write puts the count into its record. They mark the dead stones, and
// the points that count under Own, or else under the first rule set. The marks are signed unless they are Agreed.
func (r *Report) Marks() sgf.WriteOptions {
	if r.Map == nil {
		return sgf.WriteOptions{}
	}
	own := cmp.Or(r.Own, &r.Scores[0])
	black, white := own.Map.marks(own.Rules.SekiPoints)
	return sgf.WriteOptions{BlackMarks: black, WhiteMarks: white, Added: r.Added, Judged: !r.Agreed}
}

// Disagree reports whether the rule sets give different margins.
func (r *Report) Disagree() bool {
	return slices.ContainsFunc(r.Scores, func(s Score) bool { return s.Margin() != r.Scores[0].Margin() })
}

// WinnerChanges reports whether the winner, or a draw, depends on the rule set.
func (r *Report) WinnerChanges() bool {
	return slices.ContainsFunc(r.Scores, func(s Score) bool { return s.Result().Winner != r.Scores[0].Result().Winner })
}

func (r *Report) note(severity sgf.Severity, code, message string) {
	r.Findings = append(r.Findings, sgf.Finding{Severity: severity, Code: code, Message: message})
}
