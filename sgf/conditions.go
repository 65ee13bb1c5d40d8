package sgf

import (
	"cmp"
	"math"

	"kifu/internal/record/code"
	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/internal/record/words"
	"kifu/rules"
)

// conditions are the conditions and the result of a game, on their way from the raw values to the Record.
type conditions struct {
	*header
	rules    rules.Ruleset
	komi     float64
	hasKomi  bool
	ha       int
	result   Result
	inPoints bool // the margin's unit is known, and it has been converted
}

func (r *Record) readConditions(h *header, defaultRules rules.Ruleset) {
	for own, standard := range r.dialect.aliases {
		h.alias(own, standard)
	}
	t := conditions{header: h}
	t.readRules()
	t.readNumbers()
	t.readResult()
	r.dialect.units(&t)
	r.readHandicap(&t)

	if t.rules.Name == "" && r.dialect.rules.Name != "" {
		t.rules = r.dialect.rules
		r.findings.say(Note, code.Dialect, 0, "no rule set is named; games from "+r.dialect.name+" are read as "+t.rules.Name)
	}
	r.Rules = cmp.Or(t.rules, defaultRules)
	r.RulesAssumed = t.rules.Name == ""
	if r.RulesAssumed && len(h.raw(syntax.RU)) > 0 {
		h.say(Note, code.AssumedRules, syntax.RU, "is not a known rule set; "+r.Rules.Name+" is assumed")
	} else if r.RulesAssumed {
		r.findings.say(Note, code.AssumedRules, 0, "no rule set is named; "+r.Rules.Name+" is assumed")
	}
	r.Komi = t.komi
	r.KomiAssumed = !t.hasKomi
	r.Result = t.result
	if r.KomiAssumed {
		r.Komi = r.Rules.KomiFor(r.Handicap)
		r.findings.say(Note, code.AssumedKomi, h.at(syntax.KM), "no komi is given; "+words.Number(r.Komi)+" is assumed, as in "+r.Rules.Name+" rules")
	} else if margin, counted := r.Result.Points(); counted && !isWhole(margin+r.Komi) {
		h.say(cmp.Or(r.dialect.sloppy, Warning), code.ImpossibleMargin, syntax.RE, "is not possible with a komi of "+words.Number(r.Komi))
	}
	r.Date = h.text(syntax.DT)
	if r.Date != "" && !isDate(r.Date) {
		h.say(cmp.Or(r.dialect.sloppy, Warning), code.BadDate, syntax.DT, "is not a date of the form YYYY-MM-DD")
	}
}

func isWhole(n float64) bool { return math.Abs(n-math.Round(n)) < 1e-6 }

func (t *conditions) readRules() {
	text := t.text(syntax.RU)
	if set, ok := kataGoRules(t, text); ok {
		t.rules = set
		t.record.asItStands = true
		return
	}
	t.rules, _ = rules.Lookup(text)
	if t.rules.Name == rules.Ing.Name {
		t.say(Note, code.Dialect, syntax.RU, "is judged by positional superko; Ing's own ko rule is not applied")
	}
}

func (t *conditions) readNumbers() {
	if text := t.text(syntax.KM); text != "" {
		t.komi, t.hasKomi = phrase.Number(text)
		if !t.hasKomi {
			t.readWordedKomi(text)
		}
	}
	if text := t.text(syntax.HA); text != "" {
		var ok bool
		t.ha, ok = phrase.Whole(text)
		if !ok || t.ha < 0 {
			t.ha = 0
			t.say(Warning, code.BadValue, syntax.HA, "is not a number of stones, and is ignored")
		}
	}
}

func (t *conditions) readResult() {
	text := t.text(syntax.RE)
	if result, ok := standardResult(text); ok {
		t.result = result
	} else if t.result, t.inPoints, ok = wordedResult(text); ok {
		t.say(Note, code.Dialect, syntax.RE, "is read as "+cmp.Or(t.result.String(), "no result"))
	} else {
		t.say(Warning, code.BadResult, syntax.RE, "is not a result")
	}
}

func (t *conditions) setResult(result Result, reason string) {
	t.result = result
	t.inPoints = true
	t.say(Note, code.Dialect, syntax.RE, "is read as "+result.String()+": "+reason)
}

// marginFromZi doubles a margin that is given in zi.
func (t *conditions) marginFromZi(zi float64) {
	if t.result.Kind == ByPoints && !t.inPoints {
		t.setResult(Result{Kind: ByPoints, Winner: t.result.Winner, Margin: 2 * zi}, "the margin is in zi")
	}
}

func (t *conditions) countsArea() bool { return t.rules.Counting == rules.Area }
