package scoring

import (
	"fmt"
	"slices"

	"kifu/internal/record/code"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
)

var defaultRules = []rules.Ruleset{rules.PassStones, rules.Chinese, rules.Japanese}

// game is what every stage of a count reads. No stage changes it.
type game struct {
	replay  *sgf.Replay
	record  *sgf.Record
	options Options
	// sets are the rule sets to count under.
	sets []rules.Ruleset
}

// Game counts a replayed game. It is safe for concurrent use if the Engine is.
func Game(replay *sgf.Replay, options Options) *Report {
	if !replay.Countable {
		return new(Report)
	}
	g := game{replay, replay.Record, options, rulesets(options.Rules, replay.Record)}
	report := &Report{Ending: ending(g.record.Result)}
	estimate := options.Resigned && (report.Ending == Resigned || report.Ending == Timeout)
	if report.Ending != Counted && !estimate {
		return report
	}
	recorded := load(replay.Position)
	defer recorded.release()

	fates := g.findDead(recorded)
	if options.amends() && !fates.failed {
		report.Unamended = g.scores(g.conclude(recorded, fates))
		fates = g.amended(recorded, fates)
	}
	report.Source = fates.source
	report.Findings = g.unwaived(fates.findings)
	if fates.failed {
		return report
	}
	end := g.conclude(recorded, fates)
	report.Map = end.m
	report.Added = end.added
	report.OpenDame = end.openDame
	if end.isUnfinished() && !estimate && fates.source != DeadByRule {
		report.Ending = Unfinished
		report.Findings = append(report.Findings, g.unwaived([]sgf.Finding{g.unfinished(end)})...)
	}
	report.Scores = g.scores(end)
	if fates.source == DeadByRule {
		report.Map = report.Scores[0].Map
	}
	report.Differences = end.ledger.differences(report.Scores)
	report.Unsure = fates.unsureStones(recorded, end.m)
	report.WinnerUnsure = g.winnerDependsOn(report.Unsure, end, report.Scores)
	if options.WhatIfs {
		report.WhatIfs = g.whatIfs(recorded, fates)
	}
	if !estimate {
		check := g.checkResult(recorded, fates, end)
		report.Verdict = check.verdict
		report.VerdictRules = check.rules
		report.RecordGap = check.gap
		report.Excuse = check.excuse
		report.Findings = append(report.Findings, g.unwaived(check.findings)...)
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

func rulesets(asked []rules.Ruleset, record *sgf.Record) []rules.Ruleset {
	if len(asked) == 0 {
		return defaultRules
	}
	var sets []rules.Ruleset
	for _, set := range asked {
		if set.Name == "" {
			set = withKomiOf(set, record.Rules)
		}
		if !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	named := slices.Clone(sets)
	for i, set := range sets {
		if set.FixedKomi && slices.ContainsFunc(sets, func(other rules.Ruleset) bool { return other.Name == set.Name && other != set }) {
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
	case g.options.RulesKomi || g.record.KomiAssumed:
		return set.KomiFor(g.record.Handicap), !g.options.RulesKomi
	}
	return g.record.Komi, false
}

// keepsAll reports whether a rule set removes no stones from this game.
func (g game) keepsAll(set rules.Ruleset, end *final) bool {
	marked := end.source == DeadMarks && end.m.hasDead()
	disputed := set.PassStones && g.replay.ClosingPasses >= 4 && g.options.Dead == "" && !marked && !end.amended
	return set.AllAlive || disputed
}

// mapFor is the final map, unless a rule set has its own say on which stones are dead.
func (g game) mapFor(set rules.Ruleset, end *final) *Map {
	switch {
	case g.playsOut(set, end.source) && !end.amended:
		return end.m.playedOut(set.SelfCapture)
	case g.keepsAll(set, end) && end.m.hasDead():
		return end.m.bare()
	}
	return end.m
}

func (g game) score(set rules.Ruleset, end *final) Score {
	m := g.mapFor(set, end)
	komi, assumed := g.komi(set)
	s := sheet{&end.ledger, set, m, komi}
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

func (g game) unfinished(end *final) sgf.Finding {
	name := g.name(end.openAt)
	message := fmt.Sprintf("the game is not finished: the border of the area around %s is open", name)
	if !end.finished {
		message += "; it is counted as the board stands"
	}
	return sgf.Finding{Severity: sgf.Warning, Code: code.Unfinished, Point: name, Message: message}
}

func (g game) name(p rules.Point) string { return p.Name(g.record.Height) }

func (g game) unwaived(findings []sgf.Finding) []sgf.Finding {
	return slices.DeleteFunc(findings, func(f sgf.Finding) bool { return g.replay.Waives(f.Code) })
}
