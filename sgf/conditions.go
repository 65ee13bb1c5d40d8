package sgf

import (
	"cmp"
	"math"
	"strings"

	"kifu/internal/record/phrase"
	"kifu/internal/record/syntax"
	"kifu/rules"
	"kifu/sgf/code"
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
	// total is a result that gives a player's total, and so waits for the komi.
	total *phrase.Result
}

func (r *Record) readConditions(h *header, defaultRules rules.Ruleset) {
	for _, a := range r.dialect.aliases {
		if h.alias(a.own, a.standard) {
			h.say(Note, code.Dialect, a.own, "is read as "+a.standard.String())
		}
	}
	t := conditions{header: h}
	t.readRules()
	t.readKomi()
	t.readHandicapNumber()
	t.readResult()
	r.dialect.units(&t)
	r.readHandicap(&t)
	if t.total != nil {
		t.resultFromTotal()
	}
	r.Result = t.result
	r.Result.Agreed = r.Result.Kind == Draw && r.origin.agreesDraws && !isWhole(t.komi)
	r.Date = h.text(syntax.DT)
	t.settleRules(defaultRules)
	t.settleKomi()
	t.readPrisoners()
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
	if r.dialect.rules.Name != "" {
		r.Rules = r.dialect.rules
		message := "no rule set is named; games from " + r.dialect.name + " are read as " + r.Rules.Name
		r.findings.say(Note, code.Dialect, 0, message)
		return
	}
	r.RulesAssumed = true
	r.RulesGuessed = defaultRules.Name == ""
	r.Rules = cmp.Or(defaultRules, rules.PassStones)
	assumed := r.Rules.Name + " is assumed"
	if r.RulesGuessed && r.Professional() {
		r.Rules = rules.Japanese
		assumed = "japanese is assumed, as the ranks are professional"
	}
	if len(t.raw(syntax.RU)) > 0 {
		t.say(Note, code.AssumedRules, syntax.RU, "is not a known rule set; "+assumed)
	} else {
		r.findings.say(Note, code.AssumedRules, 0, "no rule set is named; "+assumed)
	}
}

func isWhole(n float64) bool { return math.Abs(n-math.Round(n)) < 1e-6 }

func (t *conditions) readRules() {
	t.rules, _ = rules.Lookup(t.text(syntax.RU))
	switch {
	case t.rules.PlayedOut:
		t.rules.Name = "katago"
		t.say(Note, code.Dialect, syntax.RU, "is read as katago rules, with "+t.rules.Ko.String())
	case t.rules.Name == rules.Ing.Name:
		t.say(Note, code.Dialect, syntax.RU, "is judged by positional superko; Ing's own ko rule is not applied")
	}
}

func (t *conditions) countsArea() bool { return t.rules.Counting == rules.Area }

// readPrisoners reads what each player had taken before a typed position, which kifu writes as KP[black:white].
func (t *conditions) readPrisoners() {
	if !t.has(syntax.KP) || !t.isOwn() {
		return
	}
	black, white, _ := strings.Cut(t.text(syntax.KP), ":")
	for color, text := range map[rules.Color]string{rules.Black: black, rules.White: white} {
		taken, _ := phrase.Whole(text)
		t.record.prisoners[color] = max(taken, 0)
	}
}
