package output

import (
	"fmt"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
)

var deadSources = map[scoring.DeadSource]string{
	scoring.DeadMarks: "as the record marks them", scoring.DeadAuto: "as kifu judges", scoring.DeadGiven: "as named",
	scoring.DeadEngine: "as the engine judges", scoring.DeadNone: "as asked", scoring.DeadByRule: "by the rules alone",
}

// Story tells in sentences why a game was counted as it was, or why it was not.
func Story(r *row.Row) []string {
	report := r.Report
	switch {
	case report == nil:
		return nil
	case report.Estimate != nil:
		const text = "Not counted, as the result is %s. KataGo's estimate, which is no count, is %s."
		return []string{fmt.Sprintf(text, r.Recorded, sgf.ResultOf(*report.Estimate))}
	case !r.Counted() && r.EndedEarly():
		return []string{fmt.Sprintf("Not counted, as the result is %s.", r.Recorded)}
	case !r.Counted() && report.Ending == scoring.Unfinished:
		return nil // its finding says why
	case !r.Counted():
		return []string{"Not counted: " + strings.Join(Remarks(r), "; ") + "."}
	}
	story := report.Explain()
	say := func(when bool, format string, args ...any) {
		if when {
			story = append(story, fmt.Sprintf(format, args...))
		}
	}
	dead := r.Names(report.Map.Dead())
	source := deadSources[report.Source]
	if report.Unamended != nil {
		source += " and then amended"
		story = append(story, "As amended, "+amendment(r)+".")
	}
	say(len(dead) == 0, "No stone is dead, %s.", source)
	say(len(dead) > 0, "Dead, %s: %s.", source, strings.Join(dead, " "))
	for _, stones := range r.Sekis() {
		say(true, "In seki: %s.", strings.Join(r.Names(stones), " "))
	}
	if unsure := strings.Join(r.Names(report.Unsure), " "); unsure != "" {
		say(report.WinnerUnsure, "Unsure: %s. The winner depends on these stones.", unsure)
		say(!report.WinnerUnsure, "Unsure: %s. The winner does not depend on these stones.", unsure)
	}
	for _, w := range report.WhatIfs {
		fate := map[bool]string{true: "dead", false: "alive"}[w.Dead]
		say(true, "If %s %s were %s: %s.", w.Color, strings.Join(r.Names(w.Stones), " "), fate, Results(w.Scores))
	}
	say(len(report.Added) > 0, "Added to finish the game: %s.", r.Added())
	say(report.Correction != 0, "%s", correction(r))
	say(report.OpenDame > 0 && report.Ending == scoring.Counted, "Open dame: %d; --finish fills them before counting.", report.OpenDame)
	say(report.Ending == scoring.Unfinished && len(report.Added) == 0, "The game is unfinished, and is counted as the board stands.")
	say(report.Scores[0].KomiAssumed, "The record gives no komi, so each rule set's own is assumed.")
	for _, s := range report.Scores {
		say(!s.Legal, "The game has a move that %s rules forbid.", s.Rules.Name)
	}
	say(report.Odds != nil, "The chance that the players reached this count is %s.", Percent(report.Confidence))
	say(report.Verdict == scoring.Matches, "The count under %s rules matches the recorded result, %s.", report.VerdictRules.Name, r.Recorded)
	return story
}

func correction(r *row.Row) string {
	gains, points := rules.Black, r.Report.Correction
	if points < 0 {
		gains, points = rules.White, -points
	}
	text := fmt.Sprintf("KataGo corrects kifu's count by %s for %s", words.Plural(points, "point"), gains)
	if r.Report.Corrected == nil {
		return text + ", at no point that kifu can name."
	}
	return text + ", probably at " + words.List(r.Names(r.Report.Corrected)) + "."
}

// Percent words a chance, and never as a certainty.
func Percent(chance float64) string {
	switch {
	case chance > 0.99:
		return "over 99%"
	case chance < 0.01:
		return "under 1%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// Results lists them, such as "chinese B+0.5, japanese W+0.5".
func Results(scores []scoring.Score) string {
	results := make([]string, len(scores))
	for i, s := range scores {
		results[i] = s.Rules.Name + " " + s.Result().String()
	}
	return strings.Join(results, ", ")
}

func amendment(r *row.Row) string {
	return "the result was " + Results(r.Report.Unamended) + "; it now is " + Results(r.Report.Scores)
}

// Advice words the suggestions for a game, if they were sought.
func Advice(r *row.Row) (advice []string) {
	if r.Suggestions != nil && len(r.Suggestions) == 0 {
		return []string{"none, as no single edit was found that mends the main line"}
	}
	for _, s := range r.Suggestions {
		advice = append(advice, s.Message)
	}
	return advice
}
