package scoring

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kifu/internal/endgame/odds"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf"
)

// contradictingOdds is how many times as likely as the recorded result kifu's count must be to contradict it.
// A server works its result out itself, so where kifu has had to judge the dead stones, it takes more.
func (g game) contradictingOdds(f *fates) float64 {
	const usual, onServer = 90, 900
	if g.record.FromServer() && f.source != DeadMarks && !g.practice.Rules.AllAlive {
		return onServer
	}
	return usual
}

// forecast gives each margin its chance: the odds of the board, under each of the terms that the players may have used.
type forecast struct {
	board *odds.Odds
	// terms has kifu's own first.
	terms []terms
}

// chanceOf returns that of a margin.
func (f forecast) chanceOf(margin float64) (chance float64) {
	for _, t := range f.terms {
		if gain, whole := t.gainTo(margin); whole {
			chance += float64(t.chance * f.board.Chance(gain))
		}
	}
	return significant(chance)
}

func (f forecast) chanceOfWin(winner rules.Color) (chance float64) {
	for _, t := range f.terms {
		for gain := -f.board.Reach(); gain <= f.board.Reach(); gain++ {
			if resultUnder(t.rules, t.margin+float64(gain)).Winner == winner {
				chance += float64(t.chance * f.board.Chance(gain))
			}
		}
	}
	return significant(chance)
}

// significant keeps three digits, which is more than the odds can tell.
func significant(chance float64) float64 {
	kept, _ := strconv.ParseFloat(strconv.FormatFloat(min(chance, 1), 'e', 2, 64), 64) // it is a number
	return kept
}

// gainTo returns what the count lacks to be a margin, and whether points on the board can make that up.
func (t terms) gainTo(margin float64) (gain int, whole bool) {
	lacking := rounded(margin - t.margin)
	return int(lacking), lacking == math.Trunc(lacking)
}

// gives reports whether a count is the recorded result, which may name only a winner.
func (t terms) gives(result sgf.Result) bool {
	if margin, counted := result.Points(); counted {
		return t.margin == margin
	}
	return resultUnder(t.rules, t.margin).Winner == result.Winner
}

// claimsCount reports whether the recorded result is one that a count can be held against.
func (g game) claimsCount(end *final) bool {
	result := g.record.Result
	_, counted := result.Points()
	if result.Kind == sgf.Draw {
		// A draw that ends a triple ko, or a game with open borders, was not counted.
		return counted && !g.replay.CalledDraw && end.open <= mostOpenBeforeDame
	}
	return counted || result.Kind == sgf.Won && !end.isUnfinished()
}

// judgeResult is the only step that reads the recorded result.
func (g game) judgeResult(r *Report, f forecast, end *final) {
	result, own := g.record.Result, f.terms[0]
	margin, counted := result.Points()
	matching := slices.IndexFunc(f.terms, func(t terms) bool { return t.own && t.gives(result) })
	// However unlikely kifu finds other terms, a guess of its own is no evidence against a record.
	onlyGuessedWrong := slices.ContainsFunc(f.terms, func(t terms) bool { return t.gives(result) })
	if matching < 0 {
		f.terms = slices.Concat(f.terms, g.misstatedTerms(own, end))
	} else {
		own = f.terms[matching]
	}
	r.VerdictRules = own.rules
	if counted {
		r.RecordGap = rounded(own.margin - margin)
		r.RecordChance = f.chanceOf(margin)
	} else {
		r.RecordChance = f.chanceOfWin(result.Winner)
	}
	if matching >= 0 {
		r.Verdict = Matches
		return
	}
	how, least := g.likeliestWay(f, end), r.leastBelievable
	if result.Estimate {
		how = "the result is marked as an estimate"
	}
	r.Verdict = Contradicts
	if r.RecordChance >= least || onlyGuessedWrong || result.Estimate {
		r.Verdict, r.Excuse = Doubtful, how
	}
	message := fmt.Sprintf("the record says %s, but the count under %s rules is %s",
		result, own.rules.Name, resultUnder(own.rules, own.margin))
	if how != "" {
		message += "; " + how
	}
	r.Findings = append(r.Findings, sgf.Finding{Severity: sgf.Warning, Code: r.Verdict.String(), Message: message})
}

// likeliestWay words the likeliest way to the recorded result, or gives "" if nothing can be named.
func (g game) likeliestWay(f forecast, end *final) string {
	var best odds.Path
	var under terms
	for _, t := range f.terms {
		gain, whole := g.gainToResult(f, t)
		if !whole {
			continue
		}
		path := f.board.Likeliest(gain)
		path.Odds *= t.chance
		if t.chance == misstated && (path.Unseen != 0 || path.Ways != nil) {
			continue // two faults at once explain anything
		}
		if path.Odds > best.Odds {
			best, under = path, t
		}
	}
	if best.Odds == 0 {
		return ""
	}
	var clauses []string
	if own := f.terms[0]; under.rules != own.rules {
		clauses = append(clauses, "under "+under.rules.Name+" rules")
	}
	if komi, _ := g.ownKomi(under.rules); under.komi != komi {
		clauses = append(clauses, "with a komi of "+words.Number(under.komi))
	}
	for i, way := range best.Ways {
		clauses = append(clauses, []string{"if ", "and "}[i]+g.describe(way, under.rules))
	}
	switch {
	case best.Unseen == 0:
		return "they would agree " + strings.Join(clauses, " ")
	case clauses != nil:
		return "they would be " + words.Plural(abs(best.Unseen), "point") + " apart " + strings.Join(clauses, " ")
	}
	return g.describeUnseen(best.Unseen, f.board.Evidence().Kind, end)
}

// gainToResult returns the gain that gives the recorded margin, or the likeliest one that gives the recorded winner.
func (g game) gainToResult(f forecast, t terms) (gain int, possible bool) {
	result := g.record.Result
	if margin, counted := result.Points(); counted {
		return t.gainTo(margin)
	}
	for other := -f.board.Reach(); other <= f.board.Reach(); other++ {
		wins := resultUnder(t.rules, t.margin+float64(other)).Winner == result.Winner
		if wins && (!possible || f.board.Chance(other) > f.board.Chance(gain)) {
			gain, possible = other, true
		}
	}
	return gain, possible
}

func (g game) describe(way *odds.Way, set rules.Ruleset) string {
	points := listPoints(way.Points, g.record.Height)
	counted := map[bool]string{true: " were not counted", false: " were counted"}[set.SekiPoints]
	switch way.Cause {
	case odds.GroupMayLive, odds.StringMayLive:
		return fmt.Sprintf("the %s stones at %s were alive", way.Color, points)
	case odds.GroupMayDie, odds.StringMayDie:
		return fmt.Sprintf("the %s stones at %s were dead", way.Color, points)
	case odds.NoneRemoved:
		return "no dead stones were removed"
	case odds.FalseEyes:
		return "the false eyes at " + points + counted
	case odds.SekiEyes:
		return "the eyes in seki at " + points + counted
	}
	return "the players finished otherwise at " + points
}

func (g game) describeUnseen(gain int, kind odds.Kind, end *final) string {
	const oneMove = 2
	switch {
	case end.open > mostOpenAsItStands && kind != odds.ByRule && abs(gain) <= 2*end.open:
		return "they could agree, depending on how the border around " + g.name(end.openAt) + " is closed"
	case abs(gain) > oneMove:
		return ""
	case kind == odds.Finished:
		return "they could agree if the players made a protective move, or won a last ko, that kifu does not see"
	case kind == odds.OpenDame:
		return "they could agree once the dame are filled"
	}
	return ""
}
