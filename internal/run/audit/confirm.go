package audit

import (
	"fmt"

	"kifu/internal/record/words"
	"kifu/internal/run/duplicates"
	"kifu/internal/verdict"
	"kifu/rules"
	"kifu/scoring"
	"kifu/sgf"
	"kifu/sgf/code"
)

// A count that differs from the recorded result is one sign of a slip. The functions here take a second sign.

// These chances are chosen. witnessErrs is the chance that a copy or the table has a wrong result which is kifu's
// count. otherKomiInEvent is the chance that a game really had its own komi, and not the komi of its event.
const witnessErrs, otherKomiInEvent = 0.0001, 0.001

// witness is what a copy or the table says of a game's result.
type witness struct {
	// name starts a clause, as in "the copy a.sgf".
	name   string
	result sgf.Result
	// exchanged says that the witness gives each player the other colour.
	exchanged bool
}

// confirmResult proposes the witness's result if the count then bears it out, and reports whether it does.
func (l *List) confirmResult(id int32, w witness) bool {
	p := l.find(id, code.Contradicts, code.Doubtful)
	if p == nil || p.Property != "" {
		return false
	}
	c := l.load(id)
	isOtherWinner := c.Recorded.Winner != rules.Empty && w.result.Winner == c.Recorded.Winner.Opponent()
	if !duplicates.Conflict(c.Recorded, w.result) || w.exchanged && !isOtherWinner {
		return false
	}
	result := w.result
	if result.Kind == sgf.Won && isOtherWinner {
		result = c.Recorded
		result.Winner = w.result.Winner
	}
	changes, kind := []change{{"RE", result.String()}}, verdict.WrongMargin
	switch {
	case w.exchanged:
		changes, kind = append(changes, change{"PB", c.White}, change{"PW", c.Black}), verdict.ExchangedNames
	case isOtherWinner:
		kind = verdict.WrongWinner
	}
	fixed := l.tryFix(id, p.Code, changes...)
	if fixed == nil || !fixed.bearsOut(w.result) {
		return false
	}
	evidence := fmt.Sprintf("%s has %s", w.name, w.result)
	if w.exchanged {
		evidence += fmt.Sprintf(" with %s as Black, so accept the fixes of RE, PB and PW together", c.White)
	}
	p.confirm(changes[0], evidence, kind, witnessErrs)
	for _, further := range changes[1:] {
		row := *p
		row.Property, row.Value = further.property, further.value
		l.add(id, &row)
	}
	return true
}

// bearsOut reports whether the count gives a result, or its winner if the result names no more.
func (c *Case) bearsOut(result sgf.Result) bool {
	if result.Kind == sgf.Won && c.Counted() {
		return c.Report.Own.Result().Winner == result.Winner
	}
	return c.Report.Verdict == scoring.Matches
}

// confirmKomi proposes a komi if the count then gives the recorded margin, and reports whether it does.
func (l *List) confirmKomi(id int32, komi float64, evidence string) bool {
	p := l.find(id, code.Contradicts, code.Doubtful)
	if p == nil || p.Property != "" {
		return p != nil && p.Property == "KM"
	}
	fix := change{"KM", words.Number(komi)}
	fixed := l.tryFix(id, p.Code, fix)
	if fixed == nil {
		return false
	}
	if _, isMargin := fixed.Recorded.Points(); !isMargin || !fixed.bearsOut(fixed.Recorded) {
		return false
	}
	p.confirm(fix, evidence+", with which the count is the recorded result", verdict.WrongKomi, otherKomiInEvent)
	return true
}

// confirm gives the problem of a result its fix. The evidence speaks for one kind of explanation,
// and has only a small chance under any other.
func (p *Problem) confirm(fix change, evidence string, kind verdict.Kind, otherwise float64) {
	p.explain(p.explanations.Given(func(e *verdict.Explanation) float64 {
		if e.Kind == kind {
			return 1
		}
		return otherwise
	}))
	p.Property, p.Value, p.rank = fix.property, fix.value, contradicted
	p.Message = p.claim + "; " + evidence
}
