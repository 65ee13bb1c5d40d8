package sgf

import (
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/words"
	"kifu/rules"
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
}

// ResultOf returns the result of a count in which Black leads by margin.
func ResultOf(margin float64) Result {
	switch {
	case margin > 0:
		return Result{ByPoints, rules.Black, margin}
	case margin < 0:
		return Result{ByPoints, rules.White, -margin}
	}
	return Result{Kind: Draw}
}

// Points returns Black's lead, and whether the result is a count at all.
func (r Result) Points() (margin float64, counted bool) {
	if r.Winner == rules.White {
		return -r.Margin, r.Kind == ByPoints
	}
	return r.Margin, r.Kind == ByPoints || r.Kind == Draw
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

// standardResult reads the forms that FF[4] prescribes.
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
		result.Margin, ok = phrase.Number(how)
		if !ok || result.Margin < 0 {
			return Result{}, false
		}
	}
	return result, true
}
