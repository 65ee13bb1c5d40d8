package output

import (
	"fmt"
	"strings"

	"kifu/internal/run/referee"
	"kifu/scoring"
)

var deadSources = map[scoring.DeadSource]string{
	scoring.DeadMarks: "as the record marks them", scoring.DeadAuto: "as kifu judges", scoring.DeadGiven: "as named",
	scoring.DeadEngine: "as the engine judges", scoring.DeadNone: "as asked", scoring.DeadByRule: "by the rules alone",
}

// Story tells in sentences why a game was counted as it was, or why it was not.
func Story(r *referee.Row) []string {
	report := r.Report
	switch {
	case report == nil:
		return nil
	case !r.Counted() && r.EndedEarly() && report.Source == "":
		return []string{fmt.Sprintf("Not counted, as the result is %s; --resigned gives an estimate.", r.Recorded)}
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
	say(len(dead) == 0, "No stone is dead, %s.", deadSources[report.Source])
	say(len(dead) > 0, "Dead, %s: %s.", deadSources[report.Source], strings.Join(dead, " "))
	if unsure := strings.Join(r.Names(report.Unsure), " "); unsure != "" {
		say(report.WinnerUnsure, "Unsure: %s. The winner depends on these stones.", unsure)
		say(!report.WinnerUnsure, "Unsure: %s. The winner does not depend on these stones.", unsure)
	}
	say(len(report.Added) > 0, "Added to finish the game: %s.", r.Added())
	say(report.OpenDame > 0 && report.Ending == scoring.Counted, "Open dame: %d; --finish fills them before counting.", report.OpenDame)
	say(report.Ending == scoring.Unfinished && len(report.Added) == 0, "The game is unfinished, and is counted as the board stands.")
	say(r.EndedEarly(), "The count is an estimate, as the result is %s.", r.Recorded)
	say(report.Scores[0].KomiAssumed, "The record gives no komi, so each rule set's own is assumed.")
	for _, s := range report.Scores {
		say(!s.Legal, "The game has a move that %s rules forbid.", s.Rules.Name)
	}
	say(report.Verdict == scoring.Matches, "The count under %s rules matches the recorded result, %s.", report.VerdictRules.Name, r.Recorded)
	return story
}

// Results lists a counted game's results, such as "chinese B+0.5, japanese W+0.5".
func Results(r *referee.Row) string {
	results := make([]string, len(r.Report.Scores))
	for i, s := range r.Report.Scores {
		results[i] = s.Rules.Name + " " + s.Result().String()
	}
	return strings.Join(results, ", ")
}
