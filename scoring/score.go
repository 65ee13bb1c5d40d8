package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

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
	// isMarked says that the record's marks are to be followed.
	isMarked bool
}

// Game counts a replayed game. It is safe for concurrent use if the Engine is.
func Game(replay *sgf.Replay, options Options) *Report {
	if err := options.Validate(); err != nil {
		return &Report{Err: err}
	}
	g := newGame(replay, options)
	if err := whyNotCountable(g.replay); err != nil {
		return &Report{Err: err}
	}
	report := &Report{Ending: ending(g.record.Result), Moves: g.replay.Moves}
	switch {
	case options.Move != nil:
		g.countAtMove(report)
	case report.Ending != Counted && options.insists() && g.countIfFinished(report):
	case (report.Ending == Void || !options.insists()) && g.stopsInCycle(report):
	case report.Ending == Counted:
		g.count(report)
	case report.Ending == Resigned:
		g.judgeResignation(report)
	}
	if report.Scores == nil && report.Err == nil {
		report.Err = errors.New("the game is not counted, as " + uncounted[report.Ending])
	}
	report.Findings = slices.DeleteFunc(report.Findings, func(f sgf.Finding) bool { return replay.Waives(f.Code) })
	return report
}

var uncounted = map[Ending]string{
	Resigned: "it was resigned", Timeout: "it was lost on time", Forfeit: "it was forfeited", Void: "it has no result",
}

// newGame settles which board is counted, and whether the record's marks are followed.
func newGame(replay *sgf.Replay, options Options) *game {
	g := &game{replay: replay, record: replay.Record, options: options}
	if !g.record.Readable() {
		return g
	}
	g.practice = g.record.Practice()
	g.sets = rulesets(options.Rules, g.practice.Rules)
	moves := replay.Moves
	if options.Move != nil {
		moves = min(moves, *options.Move)
	}
	if added, isSigned := g.record.Signed(); isSigned && options.Dead != DeadMarks {
		// Signed marks are only kifu's opinion, so the game is counted as it was played.
		moves = min(moves, len(g.record.Moves)-added)
	} else if options.Dead == "" || options.Dead == DeadMarks {
		black, white := g.record.Marks()
		_, agreed := g.record.Neutral()
		g.isMarked = options.Dead == DeadMarks || (black != nil || white != nil || agreed) && moves == len(g.record.Moves)
	}
	if moves < replay.Moves {
		g.replay = replay.After(moves)
	}
	return g
}

// countAtMove counts the board after the move that the options name. An Analyst estimates one that is not finished.
func (g *game) countAtMove(report *Report) {
	if moves := len(g.record.Moves); *g.options.Move > moves {
		report.Err = fmt.Errorf("the game is not counted after move %d, as it has only %d", *g.options.Move, moves)
		report.note(sgf.Warning, code.Unfinished, report.Err.Error())
		return
	}
	report.Ending = Counted
	if g.count(report); report.Ending == Unfinished && g.options.Analyst != nil {
		g.estimate(report, new(verdict.Resignation))
	}
	report.AtMove = true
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
func (g *game) count(report *Report) {
	ways, source := g.possibleRules()
	own := ways[0]
	d, err := g.decide(own)
	if err != nil {
		report.Source, report.Err = DeadEngine, fmt.Errorf("the game is not counted, as the engine failed: %w", err)
		report.note(sgf.Error, code.Engine, report.Err.Error())
		return
	}
	defer d.Release()
	report.Source, report.Findings = d.source, d.findings
	if d.Unamended != nil {
		report.Unamended, report.Overruled = g.scores(g.finalOf(d, d.Unamended, false)), d.Overruled
	}
	end := g.finalOf(d, d.Outcome, g.options.amends())
	if d.Gap != nil && !g.needsNoJudge(own, end.agreed) {
		report.Ending, report.Border = Unfinished, g.border(d)
	}
	if why := g.whyNotCounted(end, own, report.Border); why != "" {
		*report = Report{Ending: Unfinished, Moves: report.Moves, Border: report.Border}
		g.refuse(report, why, report.Border)
		return
	}
	if report.Border != nil {
		report.Findings = append(report.Findings, g.unfinished(end, report.Border))
	}
	report.BoardOdds = g.weigh(end, ways)
	if g.wantsOpinion(end, report.BoardOdds) {
		g.applyOpinion(report, end, own)
	}
	g.fill(report, end)
	f := g.forecast(end, report.BoardOdds, ways, source)
	report.BoardConfidence, report.Confidence = report.BoardOdds.Chance(0), f.Confidence()
	if g.claimsCount(end) {
		g.judgeCount(report, f)
	}
	if habit := g.practice.Habit; habit != "" {
		report.note(sgf.Note, code.Dialect, "the "+g.practice.Rules.Name+" count follows the record's source, where "+habit)
	}
}

// countIfFinished counts the board of a game that ended otherwise. The count says nothing of its recorded result.
func (g *game) countIfFinished(report *Report) bool {
	trial, alone := new(*report), *g
	alone.options.Analyst = nil
	alone.count(trial)
	if trial.Ending == Unfinished || trial.Scores == nil {
		why := "it has hardly begun"
		if trial.Border != nil {
			why = "its border is open at " + g.name(trial.Border.Point)
		}
		g.refuse(report, why, trial.Border)
		return false
	}
	*report = *trial
	return true
}

// fill puts the counts into a report.
func (g *game) fill(report *Report, end *final) {
	d := end.decision
	report.Map, report.Added, report.OpenDame = end.m, end.Added, end.openDame
	report.Agreed = end.agreed || d.source == DeadEngine
	report.Scores = g.scores(end)
	g.findOwn(report, end)
	report.PassedForArea = g.passedForArea(report, end)
	isShared := func(s Score) bool { return end.byTheBook(s.Rules) == end.m }
	if d.source == DeadByRule || !slices.ContainsFunc(report.Scores, isShared) {
		report.Map = report.Scores[0].Map
	}
	report.Shapes = end.shapes()
	report.Differences = end.differences(report.Scores)
	if len(g.options.Rules) == 0 {
		report.retold = &retold{end: end.lasting()}
	}
	if report.Rulings = g.rulings(report.Scores, end); g.options.Explain && report.retold != nil {
		report.retold.rulings = g.rulings(report.ownFirst(), end)
	}
	report.Unsure = d.UnsureStones()
	report.WinnerUnsure = g.winnerDependsOn(report.Unsure, end, report.Scores)
	report.WhatIfs, report.Misread = g.whatIfs(d), g.misread(report)
}

// findOwn counts by the record's own rules, unless one of the scores does. A server's way may differ from the rule book
// of the same name, and then stands beside it as "record".
func (g *game) findOwn(report *Report, end *final) {
	own := g.practice.Rules
	i := slices.IndexFunc(report.Scores, func(s Score) bool { return s.Rules.Name == own.Name })
	if i >= 0 {
		report.Own = &report.Scores[i]
	}
	if len(g.options.Rules) > 0 || i >= 0 && report.Own.Rules == own {
		return
	}
	if score := g.score(own, end); i < 0 || score.Margin() != report.Own.Margin() {
		report.Own = &score
	}
}

func (g *game) passedForArea(report *Report, end *final) int {
	const many = 3
	more := lead(end.ledger.passes)
	if g.practice.Rules.Counting != rules.Area || g.record.Guessed.Rules || abs(more) < many || !report.Disagree() {
		return 0
	}
	return more
}

func ending(result sgf.Result) Ending { return cmp.Or(endings[result.Kind], Counted) }

var endings = map[sgf.ResultKind]Ending{
	sgf.ByResignation: Resigned, sgf.ByTime: Timeout, sgf.ByForfeit: Forfeit, sgf.Void: Void,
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
		isNamesake := func(other rules.Ruleset) bool { return other.Name == set.Name && other != set }
		if set.FixedKomi && slices.ContainsFunc(sets, isNamesake) {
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

func (g *game) komi(set rules.Ruleset) (komi float64, assumed bool) {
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
func (g *game) keepsAll(set rules.Ruleset, end *final) bool {
	marked := end.agreed && end.m.hasDead()
	disputed := set.PassStones && g.replay.ClosingPasses >= 4 && g.options.Dead == "" && !marked && !end.amended
	return set.AllAlive || disputed
}

// mapFor is the final map, unless a rule set has its own say on which stones are dead.
func (g *game) mapFor(set rules.Ruleset, end *final) *Map {
	switch {
	case g.playsOut(set, end.agreed):
		m := playedOutMap(end.m.position, set.SelfCapture)
		m.sekis = end.m.sekis
		return m
	case g.keepsAll(set, end) && end.m.hasDead():
		return end.m.withFates(nil, end.m.Dead())
	}
	return end.byTheBook(set)
}

func (g *game) score(set rules.Ruleset, end *final) Score {
	m := g.mapFor(set, end)
	komi, assumed := g.komi(set)
	s := reckoning{ledger: &end.ledger, rules: set, m: m, komi: komi}
	score := s.count()
	score.Legal, score.KomiAssumed = g.replay.Legal(set), assumed
	score.KeptByPasses = !set.AllAlive && g.keepsAll(set, end) && end.m.hasDead()
	return score
}

// winnerDependsOn tries the unsure stones all for Black, and then all for White.
func (g *game) winnerDependsOn(unsure []rules.Point, end *final, scores []Score) bool {
	if len(unsure) == 0 {
		return false
	}
	for _, loser := range players {
		other := end.withMap(end.m.withLoser(loser, unsure))
		for _, s := range scores {
			if g.score(s.Rules, other).Result().Winner != s.Result().Winner {
				return true
			}
		}
	}
	return false
}

func (g *game) name(p rules.Point) string { return p.Name(g.record.Height) }
