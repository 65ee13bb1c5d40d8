// Package prose words what is known of a game in sentences for people.
package prose

import (
	"fmt"
	"slices"
	"strings"

	"kifu/internal/record/words"
	"kifu/internal/run/row"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

var deadSources = map[scoring.DeadSource]string{
	scoring.DeadMarks: "as the record marks them", scoring.DeadAuto: "as kifu judges", scoring.DeadGiven: "as named",
	scoring.DeadEngine: "as the engine judges", scoring.DeadNone: "as asked", scoring.DeadByRule: "by the rules alone",
}

// Outcome says who won, or why the game is not counted.
func Outcome(r *row.Row) string {
	how := map[sgf.ResultKind]string{
		sgf.ByResignation: "by resignation",
		sgf.ByTime:        "on time",
		sgf.ByForfeit:     "by forfeit",
	}
	aside := map[bool]string{true: " The record says that the game has no result."}[r.Recorded.Kind == sgf.Void]
	if how[r.Recorded.Kind] != "" {
		aside = fmt.Sprintf(" The record says that %s won %s.", r.Recorded.Winner, how[r.Recorded.Kind])
	}
	switch {
	case r.Counted():
		return r.Report.Outcome() + aside
	case r.Report.Ending == scoring.Void && r.Report.Shapes != nil:
		return strings.Join(sentences(r.Report.Findings, code.NoResult), " ")
	case sentences(r.Report.Findings, code.Unfinished) != nil:
		return sentences(r.Report.Findings, code.Unfinished)[0] + aside
	case how[r.Recorded.Kind] != "":
		return fmt.Sprintf("The record says that %s won %s, so the game is not counted.", r.Recorded.Winner,
			how[r.Recorded.Kind])
	case r.Report.Ending == scoring.Void:
		return "The record says that the game has no result, so it is not counted."
	case r.Report.Ending == "":
		return "The game is not counted, as it has a move that cannot be played."
	}
	clause, _, _ := strings.Cut(r.Report.Err.Error(), ": ")
	return words.Sentence(clause) + "."
}

// Answer is the Outcome under the record's own rules alone.
func Answer(r *row.Row) string {
	if !r.Counted() || r.Report.Own == nil {
		return Outcome(r)
	}
	own := *r.Report
	own.Scores = []scoring.Score{*own.Own}
	if own.Border != nil && own.Border.Scores != nil {
		own.Border = &scoring.Border{Point: own.Border.Point, Color: own.Border.Color, Scores: own.Border.Scores[:1]}
	}
	return own.Outcome()
}

// Story is the Reasons and then the Judgement.
func Story(r *row.Row) []string { return append(Reasons(r, true), Judgement(r)...) }

// Reasons tells in sentences why a game was counted as it was. It names the flags that would change that, if asked.
func Reasons(r *row.Row, namesFlags bool) []string {
	report := r.Report
	hint := func(text string) string { return map[bool]string{true: " " + text}[namesFlags] }
	switch {
	case report != nil && report.Estimate != nil && !r.Counted():
		return []string{estimate(report)}
	case !r.Counted():
		return nil
	}
	story := report.Explain()
	say := func(when bool, format string, args ...any) {
		if when {
			story = append(story, fmt.Sprintf(format, args...))
		}
	}
	dead := r.Names(report.Map.Dead())
	source := deadSources[report.Source]
	if report.Estimate != nil {
		story = append(story, estimate(report))
	}
	if more := report.PassedForArea; more != 0 {
		passer := map[bool]rules.Color{true: rules.Black, false: rules.White}[more > 0]
		say(true, "The game was played by area, and %s passed %d more times than %s, whose extra moves cost nothing there. "+
			"Nobody would have played so under Japanese rules.", passer, max(more, -more), passer.Opponent())
	}
	if report.Overruled != nil {
		source += " and then amended"
	}
	if !slices.ContainsFunc(report.Scores, func(s scoring.Score) bool { return !s.KeptByPasses }) {
		source = "as the game ended with four passes in a row"
	}
	say(len(dead) == 0, "No stone is dead, %s.", source)
	say(len(dead) > 0, "Dead, %s: %s.", source, strings.Join(dead, " "))
	for _, stones := range r.Sekis() {
		say(true, "In seki: %s.", strings.Join(r.Names(stones), " "))
	}
	say(slices.Contains(report.Shapes, scoring.TenThousandYearKo), "The seki holds a ten-thousand-year ko, "+
		"which neither player gains by starting. It is counted as it stands.")
	if unsure := strings.Join(r.Names(report.Unsure), " "); unsure != "" {
		say(report.WinnerUnsure, "Unsure: %s. The winner depends on these stones.", unsure)
		say(!report.WinnerUnsure, "Unsure: %s. The winner does not depend on these stones.", unsure)
	}
	say(len(r.Misread) > 0, "The picture may be misread at %s.", strings.Join(r.Names(r.Misread), " "))
	for _, w := range report.WhatIfs {
		fate := map[bool]string{true: "dead", false: "alive"}[w.Dead]
		say(true, "If %s %s were %s: %s.", w.Color, strings.Join(r.Names(w.Stones), " "), fate, Results(w.Scores))
	}
	say(len(report.Added) > 0, "Added to finish the game: %s.", r.Added())
	say(report.Correction != 0, "%s", correction(r))
	say(
		report.OpenDame > 0 && report.Ending == scoring.Counted,
		"Some neutral points are still open (%d).%s",
		report.OpenDame, hint("--finish fills them before counting."),
	)
	say(
		report.Ending == scoring.Unfinished && len(report.Added) == 0,
		"The game is unfinished, and is counted as the board stands.",
	)
	for _, s := range report.Scores {
		say(!s.Legal, "The game has a move that %s rules forbid.", words.Rules(s.Rules.Name))
	}
	return slices.Concat(story, sentences(report.Findings, code.Unsettled), assumptions(r, hint))
}

// Judgement gives the verdict, unless a finding words it, and says how sure kifu is.
func Judgement(r *row.Row) (sentences []string) {
	switch {
	case r.Report == nil || r.Report.Verdict != scoring.Matches:
	case r.Counted() && !r.EndedEarly():
		rules := words.Rules(r.Report.VerdictRules.Name)
		sentences = []string{fmt.Sprintf("The count under %s rules matches the recorded result, %s.", rules, r.Recorded)}
	default:
		sentences = []string{"The estimate matches the recorded winner."}
	}
	if r.Counted() {
		sentences = append(sentences, confidence(r)...)
	}
	return sentences
}

// sentences turns the findings of one kind into sentences.
func sentences(findings []sgf.Finding, kind string) (list []string) {
	for _, f := range findings {
		if f.Code != kind {
			continue
		}
		for clause := range strings.SplitSeq(f.Message, "; ") {
			list = append(list, words.Sentence(clause)+".")
		}
	}
	return list
}

func hasFinding(r *row.Row, kind string) bool {
	return slices.ContainsFunc(r.Findings, func(f sgf.Finding) bool { return f.Code == kind })
}

// assumptions tells of what the record leaves out, where a count depends on that.
func assumptions(r *row.Row, hint func(string) string) (sentences []string) {
	anySet := func(test func(rules.Ruleset) bool) bool {
		return slices.ContainsFunc(r.Report.Scores, func(s scoring.Score) bool { return test(s.Rules) })
	}
	if r.Report.Scores[0].KomiAssumed {
		sentences = append(sentences, "No komi is given, so each rule set's own is assumed."+hint("--komi sets it."))
	}
	if hasFinding(r, code.AssumedPrisoners) &&
		anySet(func(set rules.Ruleset) bool { return set.Counting == rules.Territory && !set.PassStones }) {
		sentences = append(
			sentences,
			"No prisoners are given, so their difference is worked out from the stones. "+
				"Where passes cost nothing, that is a point off for each pass that one player made more."+
				hint("--black-prisoners and --white-prisoners set them."),
		)
	}
	if hasFinding(r, code.AssumedTurn) && anySet(func(set rules.Ruleset) bool { return set.PassStones || set.Button }) {
		sentences = append(
			sentences,
			"White is assumed to have moved last, which matters where passes count."+hint("--to-play sets whose turn it is."),
		)
	}
	return sentences
}

func estimate(report *scoring.Report) string {
	return fmt.Sprintf("KataGo's estimate, which is no count, is %s.", sgf.ResultOf(*report.Estimate))
}

// confidence says how sure kifu is of a count. Where the terms are a guess, it says how sure it is of the board too.
// It claims nothing of a count that the user has set the fates of, or that the players did not make.
func confidence(r *row.Row) []string {
	all, board := words.Percent(r.Report.Confidence), words.Percent(r.Report.BoardConfidence)
	switch source := r.Report.Source; {
	case r.Report.Overruled != nil:
		return []string{words.Sentence(Amendment(r)) + "."}
	case r.Report.Unamended != nil, source == scoring.DeadGiven, source == scoring.DeadNone, r.Report.AtMove:
		return nil
	case len(r.Misread) > 0:
		return []string{"If the picture is read rightly, the chance that the players reached this count is " + all + "."}
	case r.Report.BoardConfidence-r.Report.Confidence < 0.05:
		return []string{"The chance that the players reached this count is " + all + "."}
	}
	return []string{"The chance that kifu has read the board as the players did is " + board +
		". Their rules or komi are not certain, so the chance that they reached the same count is " + all + "."}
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

// Results lists them, such as "chinese B+0.5, japanese W+0.5".
func Results(scores []scoring.Score) string {
	results := make([]string, len(scores))
	for i, s := range scores {
		results[i] = s.Rules.Name + " " + s.Result().String()
	}
	return strings.Join(results, ", ")
}

// Amendment says which stones the user has overruled, and what the count would be otherwise.
func Amendment(r *row.Row) string {
	return "the fate of the stones at " + words.Points(r.Report.Overruled, r.Height) +
		" was overruled; kifu would have counted " + Results(r.Report.Unamended)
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
