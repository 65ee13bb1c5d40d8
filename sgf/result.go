package sgf

import (
	"cmp"
	"math"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
	"kifu/sgf/code"
)

// ResultKind says how a game ended.
type ResultKind uint8

// The kinds of result. Won names a winner and nothing more.
const (
	NoResult ResultKind = iota
	ByPoints
	Draw
	Won
	ByResignation
	ByTime
	ByForfeit
	Void
)

// Result is the outcome of a game.
type Result struct {
	Kind   ResultKind
	Winner rules.Color
	// Margin is the winner's lead in points, for ByPoints.
	Margin float64
	// Agreed marks a Draw that the players settled on without a count.
	Agreed bool
	// Estimate marks a margin that nobody counted, which KaTrain writes as B+6.5?.
	Estimate bool
}

// ResultOf returns the result of a count in which Black leads by margin.
func ResultOf(margin float64) Result {
	switch {
	case margin > 0:
		return Result{Kind: ByPoints, Winner: rules.Black, Margin: margin}
	case margin < 0:
		return Result{Kind: ByPoints, Winner: rules.White, Margin: -margin}
	}
	return Result{Kind: Draw}
}

// Points returns Black's lead, and whether the result is a count at all.
func (r Result) Points() (margin float64, counted bool) {
	if r.Winner == rules.White {
		return -r.Margin, r.Kind == ByPoints
	}
	return r.Margin, r.Kind == ByPoints || r.Kind == Draw && !r.Agreed
}

// String gives B+3.5, Draw, B+, W+R, W+T, B+F or Void, and "" for NoResult.
func (r Result) String() string {
	winner := r.Winner.String()[:1] + "+"
	switch r.Kind {
	case ByPoints:
		return winner + words.Number(r.Margin)
	case Draw:
		return "Draw"
	case Won:
		return winner
	case ByResignation:
		return winner + "R"
	case ByTime:
		return winner + "T"
	case ByForfeit:
		return winner + "F"
	case Void:
		return "Void"
	}
	return ""
}

// standardResult reads the forms that FF[4] prescribes, and a margin that is marked as an estimate.
func standardResult(text string) (Result, bool) {
	switch text {
	case "", "?":
		return Result{}, true
	case "0", "Draw":
		return Result{Kind: Draw}, true
	case "Void":
		return Result{Kind: Void}, true
	}
	who, how, ok := strings.Cut(text, "+")
	if !ok || who != "B" && who != "W" {
		return Result{}, false
	}
	result := Result{Winner: rules.Black}
	if who == "W" {
		result.Winner = rules.White
	}
	switch how {
	case "":
		result.Kind = Won
	case "R", "Resign":
		result.Kind = ByResignation
	case "T", "Time":
		result.Kind = ByTime
	case "F", "Forfeit":
		result.Kind = ByForfeit
	default:
		result.Kind = ByPoints
		how, result.Estimate = strings.CutSuffix(how, "?")
		result.Margin, ok = phrase.Number(how)
		if !ok || result.Margin < 0 {
			return Result{}, false
		}
	}
	return result, true
}

var resultKinds = map[phrase.Ending]ResultKind{
	phrase.Won: Won, phrase.Counted: ByPoints, phrase.Resigned: ByResignation, phrase.TimedOut: ByTime,
	phrase.Forfeited: ByForfeit, phrase.Drawn: Draw, phrase.Void: Void, phrase.Unfinished: NoResult,
}

// ParseResult reads a result as RE has it or as people say it, such as "B+3.5", "w+resign" or "Black wins on time".
func ParseResult(text string) (Result, bool) {
	if result, ok := standardResult(text); ok {
		return result, true
	}
	said, ok := phrase.ReadResult(text)
	return resultOf(said), ok
}

func resultOf(said phrase.Result) Result {
	return Result{Kind: resultKinds[said.Ending], Winner: said.Winner, Margin: said.Amount.InPoints()}
}

func (t *conditions) readResult() {
	text := t.Text(syntax.RE)
	if result, ok := standardResult(text); ok {
		t.result = result
		// FF[4] has no mark for an estimate, so an export names the result in KE too.
		isOwnEstimate := result.Kind == ByPoints && t.Has(syntax.KE) && t.Text(syntax.KE) == text && t.IsOwn()
		t.result.Estimate = result.Estimate || isOwnEstimate
		return
	}
	said, ok := phrase.ReadResult(text)
	switch {
	case !ok:
		t.say(Warning, code.BadResult, syntax.RE, "is not a result")
	case t.isTotal(said.Amount), said.Total > 0:
		t.total = &said
	default:
		t.result = resultOf(said)
		t.inPoints = said.Amount.Unit != phrase.NoUnit
		t.say(Note, code.Dialect, syntax.RE, "is read as "+cmp.Or(t.result.String(), "no result"))
	}
}

// isTotal reports whether an amount is a player's whole area. As a margin, it would be nearly all of the board.
func (t *conditions) isTotal(amount phrase.Amount) bool {
	const leastShare = 0.45
	return amount.Unit == phrase.Zi && amount.Value >= leastShare*float64(t.record.Width*t.record.Height)
}

// resultFromTotal works out the margin, once the komi is known. The rest of the board is the opponent's.
func (t *conditions) resultFromTotal() {
	r, komi := t.record, t.komi
	if !t.hasKomi {
		komi = rules.Chinese.KomiFor(r.Handicap)
	}
	total, player, stated := t.total.Amount.Value, t.total.Subject, Result{}
	if t.total.Total > 0 {
		total, player, stated = t.total.Total, t.total.TotalOf, resultOf(*t.total)
	}
	lead := 2*total - float64(r.Width*r.Height)
	if player == rules.White {
		lead = -lead
	}
	lead -= float64(rules.Chinese.Compensation.Points(r.Handicap))
	margin, hasMargin := stated.Points()
	if hasMargin && t.total.Amount.Unit == phrase.NoUnit && lead-margin != komi {
		margin *= 2 // it is in zi too
	}
	const highestKomi = 8
	if hasMargin && !t.hasKomi && lead-margin >= 0 && lead-margin <= highestKomi {
		komi = lead - margin
	}
	switch result := ResultOf(lead - komi); {
	case hasMargin && lead-komi != margin:
		t.say(Warning, code.BadResult, syntax.RE, "gives a total that does not fit its margin")
	case result.Winner != t.total.Winner && !t.total.Implied:
		t.say(Warning, code.BadResult, syntax.RE, "gives a total that does not fit its winner")
	default:
		t.setResult(result, "it gives a total in zi")
	}
}

func (t *conditions) setResult(result Result, reason string) {
	result.Estimate = t.result.Estimate
	t.result = result
	t.inPoints = true
	t.say(Note, code.Dialect, syntax.RE, "is read as "+result.String()+": "+reason)
}

// SharesPoints reports whether the margin has a fraction that comes of sharing out the points of a seki, as Ing's
// rules do. Only those rules give thirds, so the record need not name them.
func (r Result) SharesPoints(set rules.Ruleset) bool {
	const tolerance = 0.05
	sixths := 6 * r.Margin
	isSixths := math.Abs(sixths-math.Round(sixths)) < tolerance
	return !isWhole(2*r.Margin) && isSixths || set.BlackWinsTies && !isWhole(r.Margin)
}
