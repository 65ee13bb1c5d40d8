package sgf

import (
	"cmp"
	"math"
	"strings"

	"kifu/internal/record/dialect"
	"kifu/internal/record/parsed"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
)

// conditions are the conditions and the result of a game, on their way from the raw values to the Record.
type conditions struct {
	*parsed.Header
	record   *Record
	rules    rules.Ruleset
	komi     float64
	hasKomi  bool
	ha       int
	result   Result
	inPoints bool // the margin's unit is known, and it has been converted
	// total is a result that gives a player's total, and so waits for the komi.
	total *phrase.Result
}

func (t *conditions) say(severity Severity, kind string, id syntax.Property, message string) {
	t.record.say(severity, kind, id, message)
}

func (r *Record) readConditions() {
	h := &r.game.Header
	for _, a := range r.dialect.Aliases {
		if h.Alias(a.Own, a.Standard) {
			r.say(Note, code.Dialect, a.Own, "is read as "+a.Standard.String())
		}
	}
	t := conditions{Header: h, record: r}
	t.readRules()
	t.readKomi()
	t.readHandicapNumber()
	t.readResult()
	t.convertUnits()
	r.readHandicap(&t)
	if t.total != nil {
		t.resultFromTotal()
	}
	r.Result = t.result
	r.Result.Agreed = r.Result.Kind == Draw && r.origin.AgreesDraws && !isWhole(t.komi)
	if date := h.Text(syntax.DT); !phrase.IsBlankDate(date) {
		r.Date = date
	}
	t.checkSize()
	t.settleRules(r.defaultRules)
	t.settleKomi()
	t.readPrisoners()
	t.readUnsure()
	t.checkDate()
	t.checkKomi()
	t.checkPlayers()
}

func (t *conditions) settleRules(defaultRules rules.Ruleset) {
	r := t.record
	r.Rules = t.rules
	if r.Rules.Name != "" {
		return
	}
	if r.dialect.Rules.Name != "" {
		r.Rules = r.dialect.Rules
		message := "no rule set is named; games from " + r.dialect.Name + " are read as " + r.Rules.Name
		r.findings.say(Note, code.Dialect, 0, message)
		return
	}
	r.RulesAssumed = true
	r.Guessed.Rules = defaultRules.Name == ""
	r.Rules = cmp.Or(defaultRules, rules.PassStones)
	assumed := r.Rules.Name + " is assumed"
	if r.Guessed.Rules && r.Professional() {
		r.Rules = rules.Japanese
		assumed = "japanese is assumed, as the ranks are professional"
	}
	if len(t.Raw(syntax.RU)) > 0 {
		t.say(Note, code.AssumedRules, syntax.RU, "is not a known rule set; "+assumed)
	} else {
		r.findings.say(Note, code.AssumedRules, 0, "no rule set is named; "+assumed)
	}
}

func isWhole(n float64) bool { return math.Abs(n-math.Round(n)) < 1e-6 }

func (t *conditions) readRules() {
	t.rules, _ = rules.Lookup(t.Text(syntax.RU))
	if amend := t.record.origin.Amend; amend != nil && t.rules.Name != "" {
		t.rules = amend(t.rules, t.Text(syntax.RU))
	}
	switch {
	case t.rules.PlayedOut:
		t.rules.Name = "katago"
		t.say(Note, code.Dialect, syntax.RU, "is read as katago rules, with "+t.rules.Ko.String())
	case t.rules.Name == rules.Ing.Name:
		t.say(Note, code.Dialect, syntax.RU, "is judged by positional superko; Ing's own ko rule is not applied")
	}
}

// readPrisoners reads what each player had taken before a typed position, which kifu writes as KP[black:white].
// A question mark says that only their difference was worked out.
func (t *conditions) readPrisoners() {
	if !t.Has(syntax.KP) || !t.IsOwn() {
		return
	}
	text, areDerived := strings.CutSuffix(t.Text(syntax.KP), "?")
	if t.record.Guessed.Prisoners = areDerived; areDerived {
		message := "the diagram gives no prisoners; " +
			"their difference is worked out from the stones on the board, and includes any passes"
		t.record.findings.say(Note, code.AssumedPrisoners, 0, message)
	}
	black, white, _ := strings.Cut(text, ":")
	for color, text := range map[rules.Color]string{rules.Black: black, rules.White: white} {
		taken, _ := phrase.Whole(text)
		t.record.prisoners[color] = max(taken, 0)
	}
}

// readUnsure reads the points of a typed or photographed board that may be wrong, which kifu writes as KQ[A1 D4].
func (t *conditions) readUnsure() {
	if !t.Has(syntax.KQ) || !t.IsOwn() {
		return
	}
	for name := range strings.FieldsSeq(t.Text(syntax.KQ)) {
		if p, isPoint := rules.ParsePoint(name, t.record.Width, t.record.Height); isPoint {
			t.record.UnsurePoints = append(t.record.UnsurePoints, p)
		}
	}
}

// convertUnits brings the komi and the margin to points.
func (t *conditions) convertUnits() {
	if t.record.dialect.Units == nil {
		return
	}
	terms := dialect.Terms{
		Header: t.Header, Rules: t.rules, Komi: t.komi, HasKomi: t.hasKomi, Even: t.ha == 0 && t.record.isEven(),
		Margin: t.result.Margin, HasMargin: t.result.Kind == ByPoints, InPoints: t.inPoints,
	}
	terms = t.record.dialect.Units(terms)
	if terms.WhyKomi != "" {
		t.setKomi(terms.Komi, terms.WhyKomi)
	}
	if terms.WhyRules != "" {
		t.rules = terms.Rules
		t.say(Note, code.Dialect, syntax.KM, terms.WhyRules)
	}
	switch {
	case terms.WhyMargin == "":
	case terms.HasMargin:
		t.setResult(Result{Kind: ByPoints, Winner: t.result.Winner, Margin: terms.Margin}, terms.WhyMargin)
	default:
		t.setResult(Result{Kind: Won, Winner: t.result.Winner}, terms.WhyMargin)
	}
}
