package scoring

import (
	"cmp"
	"errors"
	"slices"

	"kifu/internal/record/parsed"
	"kifu/internal/record/words"
	"kifu/internal/verdict"
	"kifu/rules"
	"kifu/sgf"
	"kifu/sgf/code"
)

var defaultRules = []rules.Ruleset{rules.PassStones, rules.Chinese, rules.Japanese}

// game is what every stage of a count reads. No stage changes it.
type game struct {
	replay  *sgf.Replay
	record  *sgf.Record
	options Options
	// practice is how the record's source counted, and sets are the rule sets to count under.
	practice sgf.Practice
	sets     []rules.Ruleset
	// marked is set if the record ends in marks that kifu wrote. replay then stops before the moves that it added.
	marked *ownMarks
}

// Game counts a replayed game. It is safe for concurrent use if the Engine is.
func Game(replay *sgf.Replay, options Options) *Report {
	if err := cmp.Or(options.Validate(), whyNotCountable(replay)); err != nil {
		return &Report{Err: err}
	}
	g := game{replay: replay, record: replay.Record, options: options, practice: replay.Record.Practice()}
	g.sets = rulesets(options.Rules, g.practice.Rules)
	report := &Report{Ending: ending(g.record.Result)}
	switch {
	case g.stopsInCycle(report):
	case report.Ending == Counted:
		g.beforeOwnMarks().count(report)
	case (report.Ending == Resigned || report.Ending == Timeout) && options.insists() && g.countIfFinished(report):
	case report.Ending == Resigned:
		g.judgeResignation(report)
	}
	report.Findings = slices.DeleteFunc(report.Findings, func(f sgf.Finding) bool {
		return parsed.CourseOf(replay).Waives(f.Code)
	})
	return report
}

func whyNotCountable(replay *sgf.Replay) error {
	if replay.Countable {
		return nil
	}
	isCause := func(f sgf.Finding) bool {
		return f.Severity == sgf.Error && (f.Move == 0 || f.Code == code.Occupied || f.Code == code.OffBoard)
	}
	if i := slices.IndexFunc(replay.Findings, isCause); i >= 0 {
		return errors.New("the game cannot be counted: " + replay.Findings[i].Message)
	}
	return errors.New("the game cannot be counted, as it is unreadable or has a move that cannot be played")
}

// count is one pass: dead stones, finishing, the map, the counts, the odds and the verdict.
func (g game) count(report *Report) {
	recorded := load(g.replay.Position)
	defer recorded.release()
	ways, source := g.possibleRules()
	own := ways[0]

	fates := g.findDead(recorded, own)
	if g.options.amends() && !fates.failed {
		report.Unamended = g.scores(g.conclude(recorded, fates))
		fates = g.amended(recorded, fates)
	}
	report.Source = fates.source
	if g.marked != nil {
		report.Source = DeadMarks
	}
	report.Findings = fates.findings
	if fates.failed {
		return
	}
	end := g.conclude(recorded, fates)
	if why := g.whyNotCounted(end, own); why != "" {
		*report = Report{Ending: Unfinished, Findings: []sgf.Finding{g.notCounted(why)}}
		return
	}
	if end.isUnfinished() && !g.needsNoJudge(own, end.agreed) {
		report.Ending = Unfinished
		report.Findings = append(report.Findings, g.unfinished(end))
	}
	c := counted{fates, end, g.weigh(fates, end, own)}
	if g.wantsOpinion(c) {
		c.odds = g.hear(report, recorded, c, own)
	}
	g.fill(report, recorded, fates, end)
	f := g.forecast(c, ways, source)
	verdict.Of(report).Board = c.odds
	report.BoardConfidence, report.Confidence = c.odds.Chance(0), f.Confidence()
	if g.claimsCount(end) {
		g.judgeCount(report, f)
	}
	if habit := g.practice.Habit; habit != "" {
		message := "the " + g.practice.Rules.Name + " count follows the record's source, where " + habit
		report.Findings = append(report.Findings, sgf.Finding{Severity: sgf.Note, Code: code.Dialect, Message: message})
	}
}

// countIfFinished counts the board of a game that ended otherwise. The count says nothing of its recorded result.
func (g game) countIfFinished(report *Report) bool {
	trial := &Report{Ending: report.Ending}
	g.options.Analyst = nil
	g.beforeOwnMarks().count(trial)
	if trial.Ending == Unfinished || trial.Scores == nil {
		return false
	}
	*report = *trial
	return true
}

// fill puts the counts into a report.
func (g game) fill(report *Report, recorded *goban, fates *fates, end *final) {
	report.Map = end.m
	report.Agreed = end.agreed && fates.judged == nil
	if g.marked == nil || g.marked.added == nil {
		report.Added = end.added
	}
	report.OpenDame = end.openDame
	report.Scores = g.scores(end)
	own := g.practice.Rules
	if i := slices.IndexFunc(report.Scores, func(s Score) bool { return s.Rules.Name == own.Name }); i >= 0 {
		report.Own = &report.Scores[i]
	} else if len(g.options.Rules) == 0 {
		report.Own = new(g.score(own, end))
	}
	isShared := func(s Score) bool { return end.byTheBook(s.Rules) == end.m }
	if fates.source == DeadByRule || !slices.ContainsFunc(report.Scores, isShared) {
		report.Map = report.Scores[0].Map
	}
	report.Shapes = end.shapes()
	if g.options.Explain {
		report.Rulings = g.rulings(report, end)
	}
	report.Differences = end.differences(report.Scores)
	report.Unsure = fates.unsureStones(recorded, end.m)
	report.WinnerUnsure = g.winnerDependsOn(report.Unsure, end, report.Scores)
	if g.options.WhatIfs {
		report.WhatIfs = g.whatIfs(recorded, fates)
	}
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

func isOwn(set rules.Ruleset) bool { return set.Name == "" }

func rulesets(asked []rules.Ruleset, own rules.Ruleset) []rules.Ruleset {
	if len(asked) == 0 {
		return defaultRules
	}
	var sets []rules.Ruleset
	for _, set := range asked {
		if isOwn(set) {
			set = withKomiOf(set, own)
			// A column has one name, so a source's own way gives way to the rule book's if both are asked for.
			isTwin := func(other rules.Ruleset) bool {
				return other.Name == set.Name && other.FixedKomi == set.FixedKomi && other.Komi == set.Komi
			}
			if i := slices.IndexFunc(asked, isTwin); i >= 0 {
				set = asked[i]
			}
		}
		if !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	named := slices.Clone(sets)
	for i, set := range sets {
		if set.FixedKomi &&
			slices.ContainsFunc(sets, func(other rules.Ruleset) bool { return other.Name == set.Name && other != set }) {
			named[i].Name += ":" + words.Number(set.Komi)
		}
	}
	return named
}

func withKomiOf(asked, set rules.Ruleset) rules.Ruleset {
	if asked.FixedKomi {
		set.FixedKomi, set.Komi, set.HandicapKomi = true, asked.Komi, asked.HandicapKomi
	}
	return set
}

func (g game) komi(set rules.Ruleset) (komi float64, assumed bool) {
	switch {
	case set.FixedKomi:
		return set.KomiFor(g.record.Handicap), false
	case g.options.Komi != nil:
		return *g.options.Komi, false
	case g.options.RulesKomi || g.record.KomiAssumed && !g.record.StatesKomi():
		return set.KomiFor(g.record.Handicap), !g.options.RulesKomi
	}
	return g.record.Komi, false
}

// keepsAll reports whether a rule set removes no stones from this game.
func (g game) keepsAll(set rules.Ruleset, end *final) bool {
	marked := end.agreed && end.m.hasDead()
	disputed := set.PassStones && g.replay.ClosingPasses >= 4 && g.options.Dead == "" && !marked && !end.amended
	return set.AllAlive || disputed
}

// mapFor is the final map, unless a rule set has its own say on which stones are dead.
func (g game) mapFor(set rules.Ruleset, end *final) *Map {
	switch {
	case g.playsOut(set, end.agreed):
		return end.m.playedOut(set.SelfCapture)
	case g.keepsAll(set, end) && end.m.hasDead():
		return end.m.bare()
	}
	return end.byTheBook(set)
}

func (g game) score(set rules.Ruleset, end *final) Score {
	m := g.mapFor(set, end)
	komi, assumed := g.komi(set)
	s := reckoning{&end.ledger, set, m, komi}
	score := s.count()
	score.Legal = g.replay.Legal(set)
	score.KomiAssumed = assumed
	return score
}

// winnerDependsOn tries the unsure stones all for Black, and then all for White.
func (g game) winnerDependsOn(unsure []rules.Point, end *final, scores []Score) bool {
	if len(unsure) == 0 {
		return false
	}
	for _, loser := range players {
		other := end.withLoser(loser, unsure)
		for _, s := range scores {
			if g.score(s.Rules, other).Result().Winner != s.Result().Winner {
				return true
			}
		}
	}
	return false
}

func (g game) name(p rules.Point) string { return p.Name(g.record.Height) }
