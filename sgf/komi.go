package sgf

import (
	"strconv"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/sgf/code"
)

func (t *conditions) readKomi() {
	text := t.Text(syntax.KM)
	if text == "" {
		t.readKomiFromEvent()
		return
	}
	t.komi, t.hasKomi = phrase.Number(text)
	if t.hasKomi {
		return
	}
	amount, ok := phrase.Komi(text)
	if !ok {
		t.say(Warning, code.BadKomi, syntax.KM, "is not a number")
		return
	}
	t.hasKomi = true
	t.setKomi(amount.InPoints(), "it is in words")
}

func (t *conditions) readKomiFromEvent() {
	if !t.Has(syntax.EV) {
		return
	}
	if amount, ok := phrase.KomiIn(t.Text(syntax.EV)); ok {
		t.komi, t.hasKomi = amount.InPoints(), true
		t.say(Note, code.Dialect, syntax.EV, "gives a komi of "+words.Number(t.komi)+" points")
	}
}

// firstYearOfKomi is when tournaments began to use one.
const firstYearOfKomi = 1930

// settleKomi supplies a komi that the record lacks, and checks the margin against one that it has.
func (t *conditions) settleKomi() {
	r := t.record
	margin, counted := r.Result.Points()
	usual, year := r.Rules.KomiFor(r.Handicap), r.Year()
	assume := func(message string) {
		r.findings.say(Note, code.AssumedKomi, t.At(syntax.KM), "no komi is given"+message)
	}
	switch {
	case t.hasKomi:
		r.Komi, r.hasKomi = t.komi, true
		if counted && !isWhole(margin+r.Komi) && !r.Rules.Button && !r.Result.Estimate && !r.Result.SharesPoints(r.Rules) {
			t.say(r.lapse(), code.ImpossibleMargin, syntax.RE, "is not possible with a komi of "+words.Number(r.Komi))
		}
	case year > 0 && year < firstYearOfKomi && isWhole(margin):
		assume(", and none was in use in " + strconv.Itoa(year))
	case counted && isWhole(margin) && !isWhole(usual) && !r.Rules.Button && !r.Result.Estimate:
		r.Guessed.Komi = true
		assume(", and a margin of whole points rules out the usual " + words.Number(usual) + "; there is none")
	default:
		r.Komi, r.KomiAssumed, r.Guessed.Komi = usual, true, true
		assume("; " + words.Number(usual) + " is assumed, as in " + r.Rules.Name + " rules")
	}
}

func (t *conditions) setKomi(points float64, reason string) {
	t.komi = points
	t.say(Note, code.Dialect, syntax.KM, "is read as "+words.Number(points)+" points: "+reason)
}

type komiFields struct {
	points  float64
	assumed bool
}

func (r *Record) komiIsSet() bool { return r.komiAsRead != komiFields{r.Komi, r.KomiAssumed} }

// StatesKomi reports whether Komi is the record's own or the caller's, and not one that kifu supplied.
func (r *Record) StatesKomi() bool { return r.hasKomi || r.komiIsSet() }
